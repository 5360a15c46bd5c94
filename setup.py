"""Compiles the hot modules with mypyc where there is a C compiler. All else is in pyproject.toml.

Editable installs stay uncompiled, as do builds with COUNTERPLAY_COMPILE=0 and those in which
compiling fails for any reason.
"""

import ast
import os
import re
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory

from setuptools import Distribution, Extension, setup
from setuptools.command.build_ext import build_ext

SOURCE = Path("src/counterplay")
HOT = ("engine", "rulesets")
# Modules and folders. Pydantic and dataclasses read annotations, which compiled classes lose.
INTERPRETED = {
    "__init__",
    "amending",
    "chummer",
    "deriving",
    "engine/events",
    "migrations",
    "options",
    "orders",
    "ruleset",
    "schema",
    "scripts",
    "sheet",
    "spellings",
    "wording",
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


def is_compiled(path: Path) -> bool:
    return INTERPRETED.isdisjoint({path.stem, path.parent.name, f"{path.parent.name}/{path.stem}"})


def translated() -> list[Extension]:
    from mypyc.build import mypycify

    paths = [path for package in HOT for path in sorted((SOURCE / package).rglob("*.py"))]
    paths.append(SOURCE / "analysis" / "simulation" / "scoring.py")
    modules = [path.as_posix() for path in paths if is_compiled(path)]
    # What the uncompiled modules import need not be installed in order to build.
    lenient = ["--ignore-missing-imports", "--follow-imports=silent"]
    shadows = with_open_reactions(modules, Path("build", "shadows"))
    built = mypycify(
        lenient + shadows + modules,
        opt_level="2",
        debug_level="0",
        multi_file=True,
        group_name="counterplay",
    )
    for extension in built:
        extension.sources = joined_by_package(extension.sources)
        # A newer compiler's new warning is no reason to stay uncompiled.
        flags = [flag for flag in extension.extra_compile_args if flag != "-Werror"]
        # Nearly every line calls into Python, and this saves each call a jump.
        extension.extra_compile_args = flags + ["-fno-plt"] * (sys.platform == "linux")
    return built


def joined_by_package(sources: list[str]) -> list[str]:
    """One C file for the engine and one for each game, largest first.

    A single file takes gcc several times as long, and a file for each module repeats the headers.
    """
    joined, others = {}, []
    for source in sources:
        found = re.search(r"__native_counterplay___(?:rulesets___)?([a-z0-9]+)___", source)
        if found is None:
            others.append(source)
        else:
            path = Path(source).with_name(f"all_of_{found[1]}.c")
            joined[path] = joined.get(path, b"") + Path(source).read_bytes()
    for path, code in joined.items():
        path.write_bytes(code)
    return sorted([*map(str, joined), *others], key=os.path.getsize, reverse=True)


def with_open_reactions(modules: list[str], folder: Path) -> list[str]:
    """Arguments that let `Amended` extend any reaction, which a compiled class must allow.

    mypyc is given copies that say so, with the same line numbers, so that the rules need not.
    """
    sources = {module: Path(module).read_text(encoding="utf-8") for module in modules}
    classes = [
        (module, node)
        for module, source in sources.items()
        for node in ast.parse(source).body
        if isinstance(node, ast.ClassDef) and not node.decorator_list
    ]
    reactions, found = {"Reaction", "Guard"}, []
    while more := [each for each in classes if each not in found and extends(each[1], reactions)]:
        found += more
        reactions |= {node.name for _, node in more}

    arguments = []
    for module in dict.fromkeys(module for module, _ in found):
        lines = sources[module].split("\n")
        for number in [node.lineno for each, node in found if each == module]:
            assert lines[number - 3 : number - 1] == ["", ""], f"{module}:{number}"
            lines[number - 3] = "from mypy_extensions import mypyc_attr"
            lines[number - 2] = "@mypyc_attr(allow_interpreted_subclasses=True)"
        copy = folder / module
        copy.parent.mkdir(parents=True, exist_ok=True)
        copy.write_text("\n".join(lines), encoding="utf-8")
        arguments += ["--shadow-file", module, str(copy)]
    return arguments


def extends(node: ast.ClassDef, names: set[str]) -> bool:
    return any(ast.unparse(base).partition("[")[0] in names for base in node.bases)


def give_up(error: BaseException) -> None:
    print(f"Installing uncompiled, which is only slower: {error!r}", file=sys.stderr)


class AllOrNothing(build_ext):
    """The modules share one library, so a build that fails halfway must leave none of them."""

    def build_extensions(self) -> None:
        """Compile the files of the library on all cores, which setuptools does only for modules."""
        compile_files = self.compiler.compile

        def in_parallel(sources: list[str], **options: object) -> list[str]:
            with ThreadPoolExecutor(os.cpu_count()) as pool:
                objects = pool.map(lambda source: compile_files([source], **options), sources)
                return [each for some in objects for each in some]

        self.compiler.compile = in_parallel
        super().build_extensions()

    def run(self) -> None:
        try:
            super().run()
        except Exception as error:
            give_up(error)
            for output in self.get_outputs():
                Path(output).unlink(missing_ok=True)


setup(ext_modules=extensions(), cmdclass={"build_ext": AllOrNothing})
