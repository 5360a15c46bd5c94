"""Solving in a process that runs the rules from their source.

Compiled classes cannot be traced, and tracing saves far more than compiling does. The process
takes a duel on its input, and writes its progress and then a solution or an error.
"""

import pickle
import subprocess
import sys
from typing import IO

from counterplay.analysis.solver.duel import Duel, Watcher
from counterplay.analysis.solver.solution import Solution
from counterplay.errors import CounterplayError, SolverError
from counterplay.formats.encounters.encounter import from_data

_FROM_SOURCE = f"""
import signal, sys
from importlib import machinery as m
signal.signal(signal.SIGINT, signal.SIG_IGN)
loaders = (m.SourceFileLoader, m.SOURCE_SUFFIXES), (m.ExtensionFileLoader, m.EXTENSION_SUFFIXES)
sys.path_hooks.insert(0, m.FileFinder.path_hook(*loaders))
sys.path_importer_cache.clear()
sys.path[:] = sys.argv[1:]
from {__name__} import serve
serve()
"""


def work_out_uncompiled(duel: Duel, watcher: Watcher | None) -> Solution:
    encounter, pipe = duel.encounter, subprocess.PIPE
    task = encounter.data, encounter.source, duel.best, duel.tactic, duel.luck, duel.max_states
    command = [sys.executable, "-P", "-c", _FROM_SOURCE, *sys.path]
    with subprocess.Popen(command, stdin=pipe, stdout=pipe) as process:
        assert process.stdin is not None
        assert process.stdout is not None
        try:
            _send(task, process.stdin)
            while isinstance(report := pickle.load(process.stdout), tuple):
                if watcher is not None:
                    watcher(*report)
        except (EOFError, BrokenPipeError):
            raise SolverError("The solver's process died, perhaps for lack of memory.") from None
        finally:
            process.kill()
    if isinstance(report, Solution):
        return report
    raise SolverError(report)


def serve() -> None:
    from counterplay.analysis.solver.working import work_out

    # A game that prints must not garble the reports.
    reports, sys.stdout = sys.stdout.buffer, sys.stderr
    data, source, *terms = pickle.load(sys.stdin.buffer)
    try:
        duel = Duel(from_data(data, source=source), *terms)
        _send(work_out(duel, lambda *counts: _send(counts, reports)), reports)
    except CounterplayError as error:
        _send(str(error), reports)


def _send(message: object, pipe: IO[bytes]) -> None:
    pickle.dump(message, pipe)
    pipe.flush()
