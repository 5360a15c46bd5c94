"""What a seat gets of one event, whether it is typed or only a sentence."""

import pytest

from counterplay import Event, Seat, Table
from counterplay.kit import EVERYONE, OWN_SIDE, EventType, Phrase
from support import squad

GLOWS = EventType("omen", "{who} glows at {other}.", EVERYONE, data={"lives": int})
BLEEDS = EventType(
    "omen", "{who} loses {blood}.", OWN_SIDE, onlookers="{who} bleeds.", data={"blood": int}
)
DREAMS = EventType("omen", "{who} dreams of {what}.")
SAYS = EventType("omen", "{who} says “{what}”.", EVERYONE)


def seen(act, foes="rough"):
    """The lines that Ash's seat gains, with Sniper hidden."""
    table = squad.table(foes=foes)
    table.screen.hide("Sniper")
    fight, start = table._session.turns.fight, len(Seat(table, "Ash").log().events)
    act(fight, {who.name: who for who in fight.fighters})
    return [(each.text, each.data) for each in Seat(table, "Ash").log(start).events]


def test_onlookers_get_only_the_fields_in_their_sentence():
    def act(fight, who):
        for name in ("Ash", "Guard"):
            fight.report(GLOWS, who[name], who["Bay"], 3)
            fight.report(BLEEDS, who[name], 2)
            fight.report(DREAMS, who[name], "sheep")

    assert seen(act) == [
        ("Ash glows at Bay.", {"lives": 3}),
        ("Ash loses 2.", {"blood": 2}),
        ("Guard glows at Bay.", {}),
        ("Guard bleeds.", {}),
    ]
    assert len(seen(act, "everything")) == 6


@pytest.mark.parametrize("foes", ["everything", "rough", "nothing"])
def test_a_hidden_fighter_is_found_in_any_field(foes):
    def act(fight, who):
        ash, sniper = who["Ash"], who["Sniper"]
        for what in (sniper, [ash, sniper], Phrase("hi, {x}").of(sniper), "mind the Sniper"):
            fight.report(SAYS, ash, what)
        fight.report(SAYS, sniper, "hi")
        fight.report(SAYS, ash, "Snipers")

    assert seen(act, foes) == [("Ash says “Snipers”.", {})]


def test_foes_see_a_weapon_but_not_how_it_is_used():
    def act(fight, who):
        fight.declare(who["Ash"], who["Guard"], "Rifle", Phrase("{n} rounds"), 3)
        fight.declare(who["Guard"], who["Ash"], "Rifle", Phrase("{n} rounds"), 3)
        fight.declare(who["Guard"], who["Ash"], "Rifle, aimed")
        fight.land(who["Ash"], "7 against 2")

    assert [text for text, _ in seen(act)] == [
        "Ash attacks Guard (Rifle, 3 rounds).",
        "Guard attacks Ash (Rifle).",
        "Guard attacks Ash.",
        "Ash is hit.",
    ]


def test_the_sentences_of_a_save_of_format_1_keep_their_secrets():
    burst = {"target": "Ash", "weapon": "Rifle, burst of 3", "aware": True}
    ruling = {"kind": "set", "fighters": ["Ash", "Guard"], "wording": "{fighters}: edge is 2"}
    old = [
        Event("attack", "Guard attacks Ash (Rifle, burst of 3).", "Guard", burst),
        Event("attack", "Sniper attacks Ash (Rifle, burst of 3).", "Sniper", burst),
        Event("roll", "Guard rolls attack, pool 9: 4 hits", "Guard", {"purpose": "attack"}),
        Event("miss", "Ash is not hit: 4 against 5.", "Ash"),
        Event("damage", "Guard takes 1 damage: 7P less 6 soaked.", "Guard", {"damage": 1}),
        Event("move", "Guard engages Sniper.", "Guard", {"to": [1, 2], "plain": True}),
        Event("ruling", "The GM rules: Ash and Guard: edge is 2.", None, ruling),
        Event("out", "Guard is dead.", "Guard", {"status": "dead"}),
    ]
    assert seen(lambda fight, _: [fight.driver.hear(each) for each in old]) == [
        ("Guard attacks Ash (Rifle).", {"target": "Ash"}),
        ("Someone unseen attacks Ash.", {"target": "Ash"}),
        ("Ash is not hit.", {}),
        ("Guard takes a light wound.", {}),
        ("Guard moves to (1, 2).", {"to": [1, 2]}),
        ("The GM rules: Ash: edge is 2.", {"kind": "set", "fighters": ["Ash"]}),
        ("Guard is down.", {"status": "down"}),
    ]


def test_a_save_keeps_every_field_of_its_events():
    table = squad.grenade_thrown()
    table.gm.set("all", "hidden", False)
    assert Table.resume(table.save()).events == table.events
