"""However the table ends, a copy of its database is whole."""

import shutil
import signal
import subprocess
import sys

import pytest

from counterplay import Library
from counterplay.play.storage.database import FILE_NAME
from support.served import Client


@pytest.mark.skipif(sys.platform == "win32", reason="needs signals")
@pytest.mark.parametrize("ending", ["SIGHUP", "SIGKILL"])
def test_the_database_alone_has_every_answer(tmp_path, ending):
    data, backup = tmp_path / "data", tmp_path / "backup"
    flags = ["--port", "0", "--no-browser", "--data", data]
    command = [sys.executable, "-m", "counterplay", "table", *flags]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as table:
        try:
            with Client(table.stdout.readline().split()[-1]) as api:
                view = api.answer(api.start(), "attack:sword", "parry")
                ash = api.invite(view, "Ash")
                view = api.look(view)
            table.send_signal(getattr(signal, ending))
            table.wait(20)
        finally:
            table.kill()
    backup.mkdir()
    shutil.copy(data / FILE_NAME, backup)
    with Library(backup) as library:
        assert library.open(view["id"]).revision == view["revision"]
        assert library.links.find(ash.secret).name == "Ash"
