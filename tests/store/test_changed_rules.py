"""A release that corrects a rule must open the fights of the one before."""

from dataclasses import replace

import pytest

from counterplay.formats.encounters import encounter
from support import duel


@pytest.fixture
def correct_a_rule(monkeypatch):
    """From now on Birch has no weapon to parry with, and the blows that Birch takes soak worse."""
    game = encounter.find_ruleset("sr5")

    def set_up(entrants, options):
        turns = game.set_up([entrants[0], disarmed(entrants[1])], options)
        turns.fight.fighters[1].soak_modifier = -8
        return turns

    def disarmed(entrant):
        return entrant._replace(
            sheet=entrant.sheet.model_copy(update={"skills": {"gymnastics": 2}})
        )

    corrected = replace(game, set_up=set_up)
    return lambda: monkeypatch.setattr(encounter, "find_ruleset", lambda id: corrected)


def test_finished_actions_stand_as_they_were_played(library, correct_a_rule):
    fight = library.add(duel.table(real_dice="all"))
    with fight.changing() as table:
        for answer in ("attack:sword", "parry", "5", "1", "4"):
            table.answer(answer)
    correct_a_rule()
    reopened = library.open(fight.id).table
    assert "Birch: Parry" in reopened.narration
    assert (reopened.events, reopened.fighters) == (table.events, table.fighters)
    assert not reopened.restarted


def test_the_open_action_starts_over_with_its_dice_and_the_gm_is_told(library, correct_a_rule):
    fight = library.add(duel.table(real_dice="all"))
    with fight.changing() as table:
        for answer in ("attack:sword", "parry", "6 6 6 2 2 2 2 2 2 2"):
            table.answer(answer)
    before = library.export(fight.id)
    correct_a_rule()
    reopened = library.open(fight.id)
    assert reopened.table.restarted
    assert library.export(fight.id) == before
    with reopened.changing() as table:
        assert table.answer("dodge")[1].data["faces"] == [6, 6, 6, 2, 2, 2, 2, 2, 2, 2]
    again = library.open(fight.id).table
    assert (again.events, again.restarted) == (table.events, False)
