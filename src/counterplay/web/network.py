"""Where the table can be reached: at this computer, on its networks, or at a public address."""

import re
import socket
from dataclasses import dataclass
from ipaddress import IPv4Address
from urllib.parse import urlsplit

from counterplay import CounterplayError

LOOPBACK = "127.0.0.1"
_THIS_COMPUTER = ("localhost", LOOPBACK, "[::1]")
_HOST = re.compile(r"([a-z0-9_.-]+|\[[0-9a-f:]+\])(:[0-9]{1,5})?")
_USUAL_PORTS = {"http": 80, "https": 443}
_VIRTUAL = re.compile("br-|bridge|docker|tailscale|tap|u?tun|vbox|veth|virbr|virtual|vm|wg", re.I)


@dataclass(frozen=True)
class Network:
    """`public` is the origin that browsers see when a proxy is in front of the table."""

    lan: bool = False
    public: str | None = None

    @property
    def interface(self) -> str:
        return "0.0.0.0" if self.lan else LOOPBACK

    def sites(self, port: int) -> list[str]:
        """What players' links can start with, the likeliest first. Empty if none can join."""
        local = [f"http://{each}:{port}" for each in lan_addresses()] if self.lan else []
        return local if self.public is None else [self.public, *local]

    def origins(self, host: str, arrived_at: str) -> list[str]:
        """The origins that may send a request to this host. Empty if the host is not ours.

        Any other name could be a stranger's, pointed at this computer by DNS rebinding.
        """
        name = _name(host)
        public = [] if self.public is None else [self.public]
        if name in (*_THIS_COMPUTER, arrived_at):
            # A proxy may have put the table's own address in place of the public one.
            return [f"http://{host.lower()}", *public]
        return [each for each in public if name == _name(each.partition("//")[2])]


def public_origin(url: str) -> str:
    """The address as a browser would write it in an `Origin` header."""
    try:
        parts = urlsplit(url.strip())
        port, name = parts.port, (parts.hostname or "").encode("idna").decode()
    except ValueError as error:
        raise CounterplayError(f"{url!r} is not an address: {error}.") from error
    name = f"[{name}]" if ":" in name else name
    if parts.scheme not in _USUAL_PORTS or not _HOST.fullmatch(name) or parts.username:
        raise CounterplayError(f"{url!r} is not an address like https://table.example.org.")
    if parts.path.strip("/") or parts.query or parts.fragment:
        raise CounterplayError(f"{url!r} goes on after the host. The table needs a host to itself.")
    usual = port in (None, _USUAL_PORTS[parts.scheme])
    return f"{parts.scheme}://{name}" + ("" if usual else f":{port}")


def lan_addresses() -> list[str]:
    """From the system's list of interfaces, so nothing is sent. Home networks come first."""
    import psutil

    running = {name for name, stats in psutil.net_if_stats().items() if stats.isup}
    found = [
        (bool(_VIRTUAL.match(name)), IPv4Address(each.address))
        for name, addresses in psutil.net_if_addrs().items()
        for each in addresses
        if name in running and each.family == socket.AF_INET
    ]
    ranked = sorted(
        (virtual, not address.is_private, address.packed[:2] != bytes([192, 168]), address)
        for virtual, address in found
        if not (address.is_loopback or address.is_link_local)
    )
    return [str(address) for *_, address in ranked]


def _name(host: str) -> str | None:
    found = _HOST.fullmatch(host.lower())
    return found and found[1]
