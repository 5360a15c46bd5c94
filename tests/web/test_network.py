"""The addresses at which the table answers."""

import socket
import sys
from types import SimpleNamespace

import psutil
import pytest

from counterplay import CounterplayError
from counterplay.web.network import Network, public_origin
from support.served import Client, serving

PUBLIC = "https://table.example.org"


@pytest.mark.parametrize(
    ("public", "host", "origins"),
    [
        (None, "192.168.1.5:8765", ["http://192.168.1.5:8765"]),
        (None, "192.168.1.6:8765", []),
        (None, "192.168.1.5.table.invalid", []),
        (None, "table.example.org", []),
        (None, "", []),
        (PUBLIC, "Table.example.org", [PUBLIC]),
        (PUBLIC, "table.example.org.invalid", []),
        (PUBLIC, "table.example.org/", []),
        (PUBLIC, "127.0.0.1:8765", ["http://127.0.0.1:8765", PUBLIC]),
    ],
)
def test_a_host_is_the_address_arrived_at_or_the_public_one(public, host, origins):
    assert Network(lan=True, public=public).origins(host, arrived_at="192.168.1.5") == origins


@pytest.mark.parametrize(
    ("given", "origin"),
    [
        ("HTTPS://Table.Example.org:443/", PUBLIC),
        ("https://würfel.example:8443", "https://xn--wrfel-kva.example:8443"),
        ("http://[::1]:8000", "http://[::1]:8000"),
    ],
)
def test_a_public_address_is_written_as_a_browser_writes_it(given, origin):
    assert public_origin(given) == origin


@pytest.mark.parametrize(
    "given",
    ["table.example.org", "ftp://a", "https://", "https://a/b", "https://a:x", "https://u@a"],
)
def test_a_public_address_that_would_not_work_is_refused(given):
    with pytest.raises(CounterplayError, match=given):
        public_origin(given)


def test_the_home_network_is_offered_before_tunnels_and_containers(monkeypatch):
    interfaces = {
        "lo": "127.0.0.1",
        "docker0": "172.17.0.1",
        "vEthernet (WSL)": "192.168.0.1",
        "eth0": "10.0.0.7",
        "eth1": "169.254.3.3",
        "unplugged": "192.168.0.9",
        "wlan0": "192.168.1.5",
    }
    addresses = {
        name: [SimpleNamespace(family=socket.AF_INET, address=address)]
        for name, address in interfaces.items()
    }
    stats = {name: SimpleNamespace(isup=name != "unplugged") for name in interfaces}
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: addresses)
    monkeypatch.setattr(psutil, "net_if_stats", lambda: stats)
    assert Network(lan=True, public=PUBLIC).sites(1)[:3] == [
        PUBLIC,
        "http://192.168.1.5:1",
        "http://10.0.0.7:1",
    ]
    assert (len(Network(lan=True).sites(1)), Network().sites(1)) == (4, [])


def test_the_guard_lets_a_proxys_pages_in_and_keeps_others_out(tmp_path):
    with serving(tmp_path, network=Network(public=PUBLIC)) as server, Client(server.link()) as api:
        statuses = [
            api.get("/sites", headers={"Host": host, "Origin": origin}).status_code
            for host in ("table.example.org", f"127.0.0.1:{server.port}")
            for origin in (PUBLIC, "http://table.example.org", "https://table.invalid")
        ]
        assert (statuses, api.json("GET", "/sites")) == ([200, 403, 403] * 2, [PUBLIC])


@pytest.mark.skipif(sys.platform != "linux", reason="needs a second loopback address")
def test_on_a_lan_the_table_answers_at_the_address_that_it_was_reached_by(tmp_path):
    with (
        serving(tmp_path, network=Network(lan=True)) as server,
        Client(server.link().replace("127.0.0.1", "127.0.0.2")) as api,
    ):
        assert api.get("/fights", headers={"Origin": api.site}).status_code == 200
        assert api.get("/fights", headers={"Host": "127.0.0.3"}).status_code == 403
