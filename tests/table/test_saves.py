import json
from pathlib import Path

import pytest

from counterplay import SaveError, Table
from counterplay.play.storage.saves import VERSION, _digest
from support import duel


@pytest.fixture
def table():
    table = duel.table()
    table.answer("attack:sword")
    return table


def tampered(table, change):
    save = json.loads(table.save())
    change(save["fight"])
    return json.dumps({**save, "sha256": _digest(save["fight"])}).encode()


def test_a_fight_resumes_in_an_open_window_with_its_undo_history(table):
    resumed = Table.resume(table.save())
    assert (resumed.prompt, resumed.events) == (table.prompt, table.events)
    resumed.undo()
    assert resumed.prompt.title == "What does Ash do?"


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda save: save[:200], "damaged or cut short"),
        (lambda save: save.replace(b'"armor":9', b'"armor":8'), "checksum"),
        (lambda save: save.replace(b'"version":2', b'"version":3'), "format 3.*Upgrade"),
        (lambda save: duel.TEXT.encode(), "not a saved fight"),
        (lambda save: b"[]", "not a saved fight"),
        (lambda save: b"\xff\x00\xfe", "not a saved fight"),
    ],
)
def test_a_save_that_cannot_be_opened_says_why(table, damage, message):
    with pytest.raises(SaveError, match=message):
        Table.resume(damage(table.save()))


def test_a_state_that_a_later_release_adds_starts_at_its_default(table):
    save = tampered(table, lambda fight: fight["checkpoints"][0]["state"]["1"].pop("shocked"))
    assert Table.resume(save).fighters == table.fighters


def test_a_state_that_this_release_does_not_know_is_not_dropped(table):
    save = tampered(table, lambda fight: fight["checkpoints"][0]["state"]["1"].update(flying=1))
    with pytest.raises(SaveError, match="does not know"):
        Table.resume(save)


def test_a_corrected_rule_leaves_finished_actions_as_they_were():
    table = duel.table(auto=True)
    weaker = tampered(table, lambda fight: fight["encounter"]["fighters"][0]["skills"].clear())
    resumed = Table.resume(weaker)
    assert (resumed.events, resumed.restarted) == (table.events, False)


def test_an_open_action_that_no_longer_replays_asks_again_for_what_does_not_fit():
    table = duel.table(real_dice="all")
    for answer in ("attack:sword", "parry", "6 6 6 2 2 2 2 2 2 2"):
        table.answer(answer)
    save = tampered(table, lambda fight: fight["encounter"]["fighters"][1]["skills"].pop("clubs"))
    resumed = Table.resume(save)
    assert (resumed.restarted, resumed.prompt["parry"].refusal) == (True, "needs the Clubs skill")
    assert resumed.answer("dodge")[1].data["faces"] == [6, 6, 6, 2, 2, 2, 2, 2, 2, 2]


@pytest.mark.parametrize("ruleset", ["saga", "sets", "sr5", "veil"])
@pytest.mark.parametrize("version", range(1, VERSION + 1))
def test_a_fight_of_each_format_opens_whole_and_plays_to_its_end(ruleset, version):
    save = (Path(__file__).parent / "saves" / f"{ruleset}-{version}.fight").read_bytes()
    table = Table.resume(save)
    assert json.loads(save)["version"] == version
    assert table.narration == "\n".join(e["text"] for e in json.loads(save)["fight"]["events"])
    assert table.prompt.topic == "defense"
    assert table.gm.effects(table.prompt.who)[-1] == "high ground"
    assert table.fighter("Latecomer").at is not None
    table.hand_over("all")
    assert table.winner in {each.side for each in table.fighters}
