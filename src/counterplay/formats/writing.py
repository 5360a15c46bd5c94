"""Writing a user's file so that a failure leaves the old one as it was."""

import os
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory


def write_file(path: Path, content: bytes) -> None:
    """Write all of it or nothing. A file that exists keeps its mode and the symlinks to it.

    Raises:
        OSError: It could not be written.
    """
    if path.exists() and not path.is_file():
        path.write_bytes(content)  # A pipe or a device must not be replaced by a file.
        return
    target = Path(os.path.realpath(path))
    with TemporaryDirectory(dir=target.parent, prefix=".counterplay-") as folder:
        draft = Path(folder, target.name)
        with draft.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        if target.exists():
            target.open("ab").close()  # Renaming alone would replace a read-only file.
            shutil.copymode(target, draft)
        draft.replace(target)
