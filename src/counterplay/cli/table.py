"""`counterplay table`: print the GM's link, and serve."""

import signal
import sys
import webbrowser
from contextlib import suppress
from threading import Thread

from counterplay import Library, Table
from counterplay.web.network import Network
from counterplay.web.security import GmKey
from counterplay.web.server import TableServer

SWITCH_EVERY = 0.0005
"""Seconds. While one fight's thread is busy, every read and write of the rest waits this long."""
_REVOKED = "The GM's old link no longer works. A table that is running prints its new one."


def serve_table(
    library: Library,
    fight: Table | str | None,
    port: int | None,
    network: Network,
    browser: bool,
    new_key: bool,
) -> None:
    """`fight` is a new one to keep, or the id of a saved one."""
    if new_key:
        # Before listening, which fails if a table that is running has the port.
        GmKey(library.folder, renew=True)
        print(_REVOKED, file=sys.stderr)
    server = TableServer(
        library, port, network, lambda link: print(f"The GM's new link: {link}", flush=True)
    )
    link = server.link(library.add(fight).id if isinstance(fight, Table) else fight)
    print(f"The GM's link: {link}")
    if sites := network.sites(server.port):
        print(f"Players join at {sites[0]}. Phones, in a fight, shows each seat's QR code.")
    elif network.lan:
        print("This computer is on no network, so phones cannot join until it is.")
    if network.lan:
        print("--lan uses plain HTTP, which suits a home network but not a public one.")
    print(f"Fights are saved in {library.folder}. Ctrl-C stops the table.", flush=True)
    server.state.jobs.start()
    sys.setswitchinterval(SWITCH_EVERY)
    if browser:
        Thread(target=webbrowser.open, args=[link], daemon=True).start()
    # Closing the terminal lets a write in progress finish, as SIGTERM does. Under nohup it goes on.
    if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) is signal.SIG_DFL:
        signal.signal(signal.SIGHUP, lambda number, frame: signal.raise_signal(signal.SIGTERM))
    with suppress(KeyboardInterrupt):
        server.serve_forever()
