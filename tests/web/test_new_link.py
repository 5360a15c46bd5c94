"""`--new-link` while a table runs."""

from queue import SimpleQueue

from typer.testing import CliRunner

from counterplay.cli.main import app
from counterplay.web.security import KEY_FILE, GmKey
from support import duel
from support.served import Client, messages, serving


def test_the_old_link_and_its_stream_end_and_the_seats_stay(tmp_path):
    announced = SimpleQueue()
    with serving(tmp_path, on_new_link=announced.put) as server, Client(server.link()) as old:
        view = old.start()
        ash = old.invite(view, "Ash")
        with old.stream("GET", f"/fights/{view['id']}/stream") as stream:
            news = messages(stream)
            assert [next(news)[0] for _ in range(2)] == ["attendance", "fight"]
            flags = ["--new-link", "--port", str(server.port), "--data", str(tmp_path)]
            assert "is in use" in str(CliRunner().invoke(app, ["table", *flags]).exception)
            assert old.get("/fights").status_code == 401
            assert list(news) == []
        with Client(announced.get(timeout=10)) as new:
            assert new.look(view)["id"] == view["id"]
        assert ash.look()["seat"] == "Ash"


def test_a_stream_gets_nothing_that_happens_after_its_key_is_replaced(tmp_path):
    with serving(tmp_path) as server, Client(server.link()) as old:
        view = old.start(duel.data())
        with old.stream("GET", f"/fights/{view['id']}/stream") as stream:
            news = messages(stream)
            assert [next(news)[0] for _ in range(2)] == ["attendance", "fight"]
            GmKey(tmp_path, renew=True)
            with Client(server.link()) as new:
                new.answer(view, "attack:sword")
            assert list(news) == []


def test_a_lost_key_file_neither_opens_nor_locks_a_running_table(tmp_path):
    key = GmKey(tmp_path)
    secret = key.current()
    (tmp_path / KEY_FILE).write_text("")
    assert (key.accepts(secret), key.accepts("")) == (True, False)
