"""Files of the data folder that only their owner may read, and the keys kept in some of them."""

import re
import secrets
from contextlib import suppress
from pathlib import Path

from counterplay.errors import StorageError
from counterplay.formats.writing import write_file

_OWNER_ONLY = 0o600
_OTHERS = 0o077


def create_private(path: Path) -> None:
    """Make an empty file that is private from the start, unless there is one."""
    with suppress(FileExistsError):
        path.touch(_OWNER_ONLY, exist_ok=False)


def make_private(path: Path) -> None:
    """Take away other users' access, if the file exists and its mode is ours to change."""
    with suppress(FileNotFoundError, PermissionError):
        if (mode := path.stat().st_mode) & _OTHERS:
            path.chmod(mode & ~_OTHERS)


def read_key(path: Path) -> str | None:
    """The key in this file, or None if the file is missing or holds none."""
    with suppress(FileNotFoundError):
        if found := re.fullmatch(rb"[A-Za-z0-9_-]{32,}", path.read_bytes().strip()):
            return found[0].decode()
    return None


def stored_key(path: Path, renew: bool = False) -> str:
    """The key in this file. A random one is written if there is none, or with `renew`."""
    try:
        create_private(path)
        make_private(path)
        if renew or (key := read_key(path)) is None:
            key = secrets.token_urlsafe(24)
            write_file(path, key.encode())
    except OSError as error:
        raise StorageError(f"{path} cannot be used: {error.strerror}.") from error
    return key
