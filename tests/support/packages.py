"""Packages put on the path with their entry points, as pip would leave them, without running it."""

import sys
import tomllib
from contextlib import contextmanager
from pathlib import Path
from pkgutil import iter_modules

from counterplay import rulesets

SHIELDWALL = Path(__file__).parents[2] / "examples" / "shieldwall"
BUILT_IN = [each.name for each in iter_modules(rulesets.__path__) if each.ispkg]


def write_metadata(site, package, entries):
    """`entries` are the lines of the group of rulesets."""
    folder = site / f"{package.replace('-', '_')}-1.dist-info"
    folder.mkdir(parents=True)
    (folder / "METADATA").write_text(f"Metadata-Version: 2.1\nName: {package}\nVersion: 1\n")
    (folder / "entry_points.txt").write_text("\n".join([f"[{rulesets.GROUP}]", *entries]))


def write_shieldwall(site):
    """Returns the folders that have to be on the path."""
    project = tomllib.loads((SHIELDWALL / "pyproject.toml").read_text())["project"]
    entries = project["entry-points"][rulesets.GROUP].items()
    write_metadata(site, project["name"], [f"{id} = {value}" for id, value in entries])
    return site, SHIELDWALL


def write_game(site, id, *edits, package=None):
    """Shieldwall under another id, with each pair's first text replaced by its second."""
    module = (package or id).replace("-", "_")
    (site / module).mkdir(parents=True)
    texts = {
        name: (SHIELDWALL / "shieldwall" / name).read_text().replace('"shieldwall"', f'"{id}"')
        for name in ("__init__.py", "example.toml")
    }
    for old, new in edits:
        (name,) = (name for name, text in texts.items() if old in text)
        texts[name] = texts[name].replace(old, new)
    for name, text in texts.items():
        (site / module / name).write_text(text)
    write_metadata(site, package or id, [f"{id} = {module}:RULESET"])


@contextmanager
def installed(site, *more):
    """Afterwards nothing is left of what `site` held."""
    path = list(sys.path)
    sys.path[:0] = map(str, (site, *more))
    _look_again()
    try:
        yield
    finally:
        sys.path[:] = path
        for module in site.iterdir():
            sys.modules.pop(module.stem, None)
        _look_again()


def _look_again():
    for remembering in (rulesets._installed, rulesets._load_claimed, rulesets._warn):
        remembering.cache_clear()
