"""Compiles a copy of the source in the background, for `run.py` to use once it is finished.

Each version of the source gets a folder of its own, which appears in one rename and never changes.
So a table that is running keeps its code, and a build that is cut off leaves nothing half done.
"""

import hashlib
import os
import shutil
import subprocess
import sys
import sysconfig
import time
from pathlib import Path

DAY = 24 * 60 * 60
BUILD_FILES = ("setup.py", "pyproject.toml", "constraints.txt", "README.md", "LICENSE")


def finished_build(root: Path, builds: Path, python: Path) -> Path | None:
    """The folder with this source compiled. If there is none yet, start to make it."""
    if os.environ.get("COUNTERPLAY_COMPILE") == "0":
        return None
    build = builds / fingerprint(root)
    if build.is_dir():
        return build if hold(build) else None
    builds.mkdir(exist_ok=True)
    log, failure = builds / "build.log", build.with_suffix(".failed")
    if not has_compiler():
        advice = "With a C compiler and Python's headers, simulations would run many times faster."
        say_once(builds / "no-compiler", advice)
    elif failure.exists() and time.time() - failure.stat().st_mtime < DAY:
        say_once(build.with_suffix(".told"), f"Compiling failed, which only costs speed. See {log}")
    else:
        say_once(build.with_suffix(".begun"), "Compiling in the background, for speed later on.")
        subprocess.Popen(
            [python, Path(__file__).resolve(), root, builds],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
            creationflags=getattr(subprocess, "DETACHED_PROCESS", 0),
        )
    return None


def sources(root: Path) -> list[Path]:
    """Relative to `root`. The README goes into the package's metadata, but changes no code."""
    found = (path for path in (root / "src/counterplay").rglob("*") if path.is_file())
    wanted = (path for path in found if path.suffix not in (".pyc", ".so", ".pyd"))
    return [*sorted(path.relative_to(root) for path in wanted), *map(Path, BUILD_FILES)]


def fingerprint(root: Path) -> str:
    digest = hashlib.sha256(sys.implementation.cache_tag.encode())
    for path in sources(root):
        if path.name != "README.md":
            digest.update(f"\0{path.as_posix()}\0".encode() + (root / path).read_bytes())
    return digest.hexdigest()[:16]


def has_compiler() -> bool:
    """Windows names no compiler, so there only a build can tell."""
    compiler = (os.environ.get("CC") or sysconfig.get_config_var("CC") or "").split()[:1]
    headers = Path(sysconfig.get_path("include"), "Python.h")
    return headers.exists() and all(map(shutil.which, compiler))


def say_once(marker: Path, message: str) -> None:
    if not marker.exists():
        print(message, file=sys.stderr)
        marker.touch()


def hold(build: Path, *, alone: bool = False) -> bool:
    """Lock a build until this process ends, so that none is deleted while it is in use."""
    if sys.platform == "win32":
        return True  # Windows itself refuses to rename a folder whose libraries are loaded.
    import fcntl

    try:
        folder = os.open(build, os.O_RDONLY)
        os.set_inheritable(folder, True)
        fcntl.flock(folder, (fcntl.LOCK_EX if alone else fcntl.LOCK_SH) | fcntl.LOCK_NB)
    except OSError:
        return False
    return build.is_dir()


def compile_copy(root: Path, builds: Path) -> None:
    """Call it with the lock held: it takes whatever is unfinished to be left from a failure."""
    work = builds / "work"
    shutil.rmtree(work, ignore_errors=True)
    for path in sources(root):
        (work / "source" / path).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(root / path, work / "source" / path)
    # The copy's own fingerprint, since the source may have changed while it was copied.
    build = builds / fingerprint(work / "source")
    if not build.exists():
        pip = [sys.executable, "-m", "pip", "install", "--verbose", "--no-deps"]
        with (builds / "build.log").open("wb") as log:
            command = [*pip, "--target", str(work / "site"), str(work / "source")]
            subprocess.run(command, stdout=log, stderr=log, check=False)
        if runs_compiled(work / "site"):
            (work / "site").rename(build)
            delete_unused(builds, but=build)
        else:
            build.with_suffix(".failed").touch()
    shutil.rmtree(work, ignore_errors=True)


def runs_compiled(site: Path) -> bool:
    command = [sys.executable, "-m", "counterplay", "--version"]
    environment = {**os.environ, "PYTHONPATH": str(site)}
    version = subprocess.run(command, env=environment, capture_output=True, check=False)
    return b"(compiled)" in version.stdout


def delete_unused(builds: Path, but: Path) -> None:
    for path in builds.iterdir():
        if path.suffix in (".begun", ".failed", ".told"):
            path.unlink()
        elif path.is_dir() and path not in (but, builds / "work") and hold(path, alone=True):
            try:
                path.rename(builds / "work" / path.name)
            except OSError:
                continue


def main(root: Path, builds: Path) -> None:
    from filelock import FileLock, Timeout

    if sys.platform != "win32":
        os.nice(19)
    try:
        with FileLock(builds / "lock", timeout=0):
            compile_copy(root, builds)
    except Timeout:
        pass  # Another build is under way.


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
