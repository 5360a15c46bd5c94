"""Compiles the hot modules with mypyc where there is a C compiler. All else is in pyproject.toml.

Editable installs stay uncompiled, as do builds with COUNTERPLAY_COMPILE=0 and those in which
compiling fails for any reason.
"""

import os
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from setuptools import Distribution, Extension, setup
from setuptools.command.build_ext import build_ext

SOURCE = Path("src/counterplay")
HOT = ("dice", "engine", "rulesets")
# Modules and folders. Pydantic and dataclasses read annotations, which compiled classes lose.
INTERPRETED = {
    "__init__",
    "chummer",
    "deriving",
    "events",
    "journal",
    "ledger",
    "migrations",
    "options",
    "orders",
    "ruleset",
    "rulings",
    "schema",
    "scripts",
    "sheet",
    "spellings",
    "table",
}


def extensions() -> list[Extension]:
    building = {"bdist_wheel", "build_ext"} & set(sys.argv)
    if not building or os.environ.get("COUNTERPLAY_COMPILE") == "0":
        return []
    try:
        try_the_compiler()
        return translated()
    except (Exception, SystemExit) as error:  # mypyc exits when it finds fault with the source.
        give_up(error)
        return []


def try_the_compiler() -> None:
    """Finds out in a moment, and not after translating, that it or Python's headers are missing."""
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        source = Path(folder, "trial.c")
        source.write_bytes(b"#include <Python.h>\nPyMODINIT_FUNC PyInit_trial(void) {return 0;}\n")
        command = build_ext(Distribution({"ext_modules": [Extension("trial", [str(source)])]}))
        command.build_lib = command.build_temp = folder
        command.ensure_finalized()
        command.run()


def translated() -> list[Extension]:
    from mypyc.build import mypycify

    paths = [path for package in HOT for path in sorted((SOURCE / package).rglob("*.py"))]
    paths.append(SOURCE / "balance" / "scoring.py")
    modules = [
        path.as_posix() for path in paths if INTERPRETED.isdisjoint({path.stem, path.parent.name})
    ]
    # What the uncompiled modules import need not be installed in order to build.
    lenient = ["--ignore-missing-imports", "--follow-imports=silent"]
    built = mypycify(lenient + modules, opt_level="3", debug_level="0", group_name="counterplay")
    for extension in built:
        # A newer compiler's new warning is no reason to stay uncompiled.
        flags = [flag for flag in extension.extra_compile_args if flag != "-Werror"]
        # Nearly every line calls into Python, and this saves each call a jump.
        extension.extra_compile_args = flags + ["-fno-plt"] * (sys.platform == "linux")
    return built


def give_up(error: BaseException) -> None:
    print(f"Installing uncompiled, which is only slower: {error!r}", file=sys.stderr)


class AllOrNothing(build_ext):
    """The modules share one library, so a build that fails halfway must leave none of them."""

    def run(self) -> None:
        try:
            super().run()
        except Exception as error:
            give_up(error)
            for output in self.get_outputs():
                Path(output).unlink(missing_ok=True)


setup(ext_modules=extensions(), cmdclass={"build_ext": AllOrNothing})
