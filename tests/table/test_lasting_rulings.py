"""How long a ruling lasts, and what it comes to when something before it is changed."""

import pytest

import counterplay
from counterplay import RulingError, Table
from support import duel, veil
from support.playouts import view


def play(table, *answers):
    for answer in answers:
        table.answer(answer)
    return table


def with_cedar(**changes):
    data = duel.data()
    data["fighters"].append({**data["fighters"][1], "name": "Cedar", "initiative": 2, **changes})
    return Table(counterplay.from_data(data), seed=1, real_dice="all")


@pytest.fixture
def mapped():
    data = duel.data()
    data["fighters"][0]["at"], data["fighters"][1]["at"] = [0, 0], [6, 0]
    return Table(counterplay.from_data(data), seed=1, real_dice="all")


def test_a_modifier_for_this_action_waits_through_a_move_for_the_attack(mapped):
    mapped.gm.add_effect("Ash", "high ground", 3)
    mapped.move("Ash", 2, 0)
    table = Table.resume(mapped.save())
    table.move("Ash", 5, 0)
    assert "high ground +3" in play(table, "attack:sword", "none").prompt.title
    assert play(table, "0", "0").gm.effects("all") == ()


def test_an_allowed_reaction_waits_through_a_move_too(mapped):
    mapped.gm.allow("Birch", "riposte")
    mapped.move("Ash", 5, 0)
    assert play(mapped, "attack:sword").prompt["riposte"].refusal is None


def test_another_action_uses_up_only_the_modifiers_of_its_own_rolls():
    table = duel.table(real_dice="all")
    table.gm.add_effect("Ash", "slippery", -1, rolls="action")
    table.gm.add_effect("Ash", "high ground", 3, rolls="attack")
    play(table, "improvise", "Leap", "0", "6", "2")
    assert table.gm.effects("Ash") == ("high ground",)


def test_an_unused_modifier_ends_with_the_turn():
    table = duel.table()
    table.gm.add_effect("Ash", "high ground", 3)
    assert play(table, "end").gm.effects("all") == ()


def test_an_unused_modifier_ends_with_the_first_of_two_attacks_in_a_turn():
    fight = veil.Fight(veil.ann(), veil.bob())
    fight.table.gm.set("Ann", "ap", 9)
    fight.table.gm.add_effect("Ann", "smoke", -20, rolls="defense")
    fight.attack(34, "dodge", 90)
    assert (fight.table.prompt.who, fight.table.gm.effects("all")) == ("Ann", ())


def test_a_modifier_outlasts_the_moves_that_the_fighter_before_had_left(mapped):
    mapped.move("Ash", 5, 0)
    play(mapped, "attack:sword", "none", "0", "0")
    mapped.gm.add_effect("Birch", "rage", 2)
    for y in (0.2, 0.4):
        mapped.move("Ash", 5.5, y)
    before = view(mapped)
    mapped.undo()
    mapped.redo()
    assert view(mapped) == before
    assert "rage +2)" in play(mapped, "attack:club", "none").prompt.title
    assert mapped.narration.count("The GM rules") == 1


def test_a_modifier_reaches_a_newcomers_initiative():
    table = with_cedar(reserve=True, initiative=None)
    table.gm.bring_in("Cedar")
    play(table, "end").gm.add_effect("Cedar", "haste", 5, rolls="initiative")
    assert "haste +5" in play(table, "3").narration


def test_a_fighter_can_be_made_unaware_in_a_turn_that_another_could_have_cut_into():
    table = play(with_cedar(), "delay", "end")
    assert table.prompt.title == "What does Cedar do?"
    table.gm.set("Cedar", "unaware", True)
    assert "unaware" in table.fighter("Cedar").conditions


def test_a_fighter_can_be_made_unaware_in_a_turn_that_a_coin_gave_it():
    data = duel.data()
    data["fighters"][1] = {**data["fighters"][0], "name": "Birch", "side": "guards"}
    table = Table(counterplay.from_data(data), seed=0, auto="Birch")
    assert (table.events[-2].type, table.prompt.title) == ("roll", "What does Ash do?")
    table.gm.set("Ash", "unaware", True)
    assert "unaware" in table.fighter("Ash").conditions


def test_nobody_who_is_out_can_sustain_an_effect():
    table = with_cedar()
    table.gm.remove("Cedar")
    with pytest.raises(RulingError, match="can sustain nothing"):
        table.gm.add_effect("Ash", "fog", -1, lasts="fight", sustained_by="Cedar")


def hit(table):
    """Birch takes 4 without a reaction."""
    return play(table, "attack:sword", "none", "3", "5 2 2 2 2 2 2", "5")


def dodge_after_all(table):
    table.gm.revise(next(d.id for d in table.gm.decisions if d.who == "Birch" and d.reaction))
    return play(table, "dodge", "6 6")


@pytest.mark.parametrize(("corrected", "left"), [(6, 2), (3, 0)])
def test_a_corrected_track_moves_by_as_much_from_the_revised_result(corrected, left):
    table = hit(duel.table(real_dice="all"))
    table.gm.set("Birch", "physical", corrected)
    assert dodge_after_all(table).fighter("Birch").gauges["Physical"] == left
    assert f"The GM rules: Birch: physical is {left}." in table.narration


def test_a_corrected_score_does_not_refund_the_reaction_that_was_put_in():
    table = hit(duel.table(real_dice="all"))
    table.gm.set("all", "initiative", 15)
    # Birch pays 5, and no longer loses 1 to wounds.
    scores = {each.name: each.gauges["Initiative"] for each in dodge_after_all(table).fighters}
    assert scores == {"Ash": 15, "Birch": 11}


def test_a_heal_does_not_go_past_full_health_when_the_wound_is_revised_away():
    fight = veil.Fight(veil.ann(), veil.bob())
    full = fight.table.fighter("Bob").gauges["Health"]
    fight.attack(34, "dodge", 90)
    assert fight.table.fighter("Bob").gauges["Health"] < full
    fight.table.gm.set("Bob", "health", full)
    fight.table.gm.revise(next(each.id for each in fight.table.gm.decisions if each.reaction))
    fight.table.gm.add_effect("Bob", "smoke", 100, rolls="defense")
    fight.do("dodge")
    assert fight.table.fighter("Bob").gauges["Health"] == full
    assert not fight.events("damage")


def test_an_old_placing_does_not_undo_a_revised_move(mapped):
    play(mapped, "move", "point", "2 0").gm.place("Ash", 2, 1)
    mapped.gm.revise(
        next(each.id for each in mapped.gm.decisions if each.title.startswith("Where"))
    )
    mapped.answer(next(each.id for each in mapped.prompt.legal if each.at and each.at[0] > 4))
    assert mapped.fighter("Ash").at[0] > 4
    assert "(this no longer applies)" in mapped.narration


def test_bringing_somebody_back_does_not_raise_one_who_has_since_been_killed():
    table = with_cedar()
    table.gm.set("Birch", "physical", 9)
    play(table, "attack:sword", "Birch", "dodge", "3", "5 2 2 2 6 6", "end")
    table.gm.remove("Birch")
    table.gm.bring_in("Birch")
    table.gm.revise(next(d.id for d in table.gm.decisions if d.who == "Birch" and d.reaction))
    play(table, "none", "0")
    assert not table.fighter("Birch").standing
