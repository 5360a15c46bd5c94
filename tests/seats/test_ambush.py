"""In every game an ambusher is kept from the players until it attacks."""

import tomllib
from pathlib import Path

import pytest

import counterplay
from counterplay import Seat, Table
from counterplay.play.drivers import live_driver
from support import squad

OLD_SAVE = Path(__file__).parents[1] / "table" / "saves" / "sr5-1.fight"


def seen(table):
    return {each.name for each in Seat(table).view().fighters}


def ambush():
    """The Sniper has the first turn, and nobody is surprised."""
    data = squad.data("Sniper") | {"ambushers": ["Sniper", "Guard"]}
    for each in data["fighters"]:
        each |= {"surprise_modifier": 20, "stats": squad.STATS}
    return Table(counterplay.from_data(data), seed=3)


@pytest.mark.parametrize("game", ["saga", "sets", "sr5", "veil"])
def test_no_game_shows_its_ambushers_at_the_start(game):
    data = tomllib.loads(counterplay.example(game))
    foes = [each for each in data["fighters"] if not each.get("player")]
    table = Table(counterplay.from_data(data | {"ambushers": [foes[0]["side"]]}), seed=1)
    for level in ("everything", "rough", "nothing"):
        table.screen.set_foes(level)
        seat = Seat(table, [each.name for each in table.fighters if each.player])
        shown = seat.view().model_dump_json(exclude={"name"}) + seat.recap(dice=True)
        assert [each["name"] for each in foes if each["name"] in shown] == []


def test_an_sr5_ambusher_is_seen_from_its_attack_on_and_undo_hides_it_again():
    table = ambush()
    assert set(table.screen.hidden) == {"Sniper", "Guard"}
    table.answer(next(each for each in table.prompt.legal if each.id.startswith("attack")))
    assert "Sniper" not in seen(table)
    table.answer("Ash")
    assert seen(Table.resume(table.save())) == {*squad.PLAYERS, "Grenadier", "Sniper"}
    assert "Sniper attacks Ash (Rifle" in "\n".join(squad.lines(Seat(table, "Ash")))
    table.undo()
    assert "Sniper" not in seen(table)


def test_the_gm_can_reveal_an_sr5_ambusher_and_its_own_side_sees_it():
    table = ambush()
    assert "Guard" in {each.name for each in Seat(table, "Grenadier").view().fighters}
    table.screen.reveal("Guard")
    assert table.screen.hidden == ("Sniper",)


def test_hiding_sr5_ambushers_changes_nothing_in_the_fight(monkeypatch):
    def story():
        return Table(counterplay.load("example:sr5"), seed=1, auto=True).narration

    hidden = story()
    monkeypatch.setattr(live_driver, "lay_ambush", lambda fight: None)
    assert story() == hidden


def test_a_fight_of_format_1_that_has_not_begun_hides_its_ambushers():
    table = Table.resume(OLD_SAVE.with_stem("sr5-1-unbegun").read_bytes())
    assert (table.prompt.title, table.restarted) == ("What does Sniper do?", False)
    assert "Sniper has initiative 20" in table.narration
    assert "Sniper" not in Seat(table, "Ash").view().model_dump_json()
    table.answer("attack:unarmed")
    assert seen(table) == {"Ash", "Sniper"}


def test_ambushers_of_a_fight_under_way_in_format_1_stay_in_sight():
    table = Table.resume(OLD_SAVE.read_bytes())
    assert any(each.ambusher for each in table.encounter.entrants)
    assert table.screen.hidden == ()


def test_one_who_is_hidden_before_the_first_answer_was_hidden_from_the_start(tmp_path):
    data = squad.data("Sniper")
    data["fighters"][-1] |= {"weapons": [], "at": [-60, 0]}
    with counterplay.Library(tmp_path) as library:
        fight = library.add(Table(counterplay.from_data(data), seed=3, auto="gm"))
        before = fight.table.narration
        assert "Sniper moves" in "\n".join(squad.lines(Seat(fight.table)))
        for change in ("hide", "reveal"):
            with fight.changing() as table:
                getattr(table.screen, change)("Sniper")
        table = library.open(fight.id).table
        assert table.narration == before
        assert "Sniper moves" not in "\n".join(squad.lines(Seat(table)))
