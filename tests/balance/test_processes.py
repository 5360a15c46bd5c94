"""The worker processes that simulations, the solver, the terminal and the table share."""

import importlib
import os
import subprocess
import sys
import time
from importlib.machinery import EXTENSION_SUFFIXES

import pytest

from counterplay.analysis.processes import WorkerError, Workers, reporting_deaths


def test_a_job_can_be_stopped_and_a_dead_worker_is_reported_and_replaced():
    with Workers() as workers:
        jobs = [workers.submit(time.sleep, 600), workers.submit(len, bytes(10**6))]
        time.sleep(0.1)  # so that the second is stuck in the pipe
        workers.stop()
        assert all(job.exception(0) for job in jobs)
        with pytest.raises(WorkerError, match="was killed"), reporting_deaths():
            workers.submit(os._exit, 1).result()
        assert workers.submit(abs, -1).result() == 1


def test_a_worker_from_source_passes_over_compiled_modules(tmp_path, monkeypatch):
    (tmp_path / "twofold.py").write_text("")
    (tmp_path / f"twofold{EXTENSION_SUFFIXES[0]}").write_text("not a library")
    monkeypatch.syspath_prepend(tmp_path)
    with pytest.raises(ImportError):
        importlib.import_module("twofold")
    with Workers(from_source=True) as workers:
        assert workers.submit(lambda: __import__("twofold").__file__).result().endswith(".py")


@pytest.mark.skipif(sys.platform == "win32", reason="needs signals")
def test_a_killed_parent_leaves_no_process_and_none_imports_from_the_current_folder(tmp_path):
    (tmp_path / "signal.py").write_text("raise SystemExit('imported from the current folder')")
    script = (
        "import os, time\n"
        "from counterplay.analysis.processes import Workers\n"
        "workers = Workers()\n"
        "print(workers.submit(abs, -1).result(), flush=True)\n"
        "workers.submit(time.sleep, 600)\n"
        "os.kill(os.getpid(), 9)\n"
    )
    # The output ends only when every process that inherited it has ended.
    done = subprocess.run(
        [sys.executable, "-P", "-c", script], cwd=tmp_path, capture_output=True, timeout=60
    )
    assert (done.stdout, done.stderr) == (b"1\n", b"")
