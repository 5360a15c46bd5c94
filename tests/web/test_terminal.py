"""The `table` command, and the terminal on a fight that the browser has open too."""

import json
import signal
import subprocess
import sys

import pytest

from support import duel
from support.served import Client


def command(*arguments):
    pipe = subprocess.PIPE
    words = [sys.executable, "-m", "counterplay", *map(str, arguments)]
    return subprocess.Popen(words, stdin=pipe, stdout=pipe, stderr=pipe, text=True)


@pytest.mark.skipif(sys.platform == "win32", reason="needs SIGINT")
def test_the_table_prints_a_link_to_the_files_fight_and_stops_quietly_on_ctrl_c(tmp_path):
    (tmp_path / "duel.toml").write_text(duel.TEXT)
    flags = ("--port", 0, "--no-browser", "--data", tmp_path / "data")
    with command("table", tmp_path / "duel.toml", *flags) as table:
        try:
            site, rest = table.stdout.readline().split()[-1].split("/fights/")
            id, key = rest.split("#")
            with Client(f"{site}/#{key}") as api, api.stream("GET", f"/fights/{id}/stream") as news:
                lines = news.iter_lines()
                assert next(lines) == "event: attendance"
                table.send_signal(signal.SIGINT)
                assert "What does Ash do?" in "".join(lines)
            assert (table.wait(20), table.stderr.read()) == (0, "")
        finally:
            table.kill()


def test_terminal_and_browser_on_one_fight_lose_nothing(api, server):
    view = api.answer(api.start(), "attack:sword")
    with command(
        "play", f"saved:{view['id']}", "--data", server.state.library.folder, "--json"
    ) as play:

        def until_the_prompt(answer=None):
            if answer:
                print(answer, file=play.stdin, flush=True)
            lines = [json.loads(play.stdout.readline())]
            while lines[-1]["type"] != "prompt":
                lines.append(json.loads(play.stdout.readline()))
            return lines

        assert until_the_prompt()[-1]["id"] == view["prompt"]["id"]
        view = api.answer(view, "parry")
        refusal, missed, *_, prompt = until_the_prompt("dodge")
        assert refusal["text"] == "The fight has moved on in another window, so that was not done."
        assert (missed["id"], prompt["id"]) == ("parry", view["prompt"]["id"])

        prompt = until_the_prompt("undo")[-1]
        assert api.attempt(view, "undo").status_code == 409
        assert api.look(view)["prompt"]["id"] == prompt["id"]
