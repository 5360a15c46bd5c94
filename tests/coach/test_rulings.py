"""A ruling for one action lasts as long in the coach's playouts as it does at the table."""

import pytest

import counterplay
from counterplay import Table
from support import coached, duel


@pytest.mark.parametrize("orders", [[], ["never parry"], ["parry if the mean damage is over 99"]])
def test_a_modifier_waits_through_a_move_for_the_attack(orders):
    data = duel.data()
    ash, birch = data["fighters"]
    twin = {**ash, "name": "Birch", "side": birch["side"], "initiative": 19}
    data["fighters"] = [{**ash, "at": [0, 0]}, {**twin, "at": [6, 0]}]
    encounter = counterplay.vary(counterplay.from_data(data), {"Birch.orders": orders})

    def wins_after_closing_in(modifier):
        table = Table(encounter, seed=1)
        table.gm.add_effect("Ash", "high ground", modifier, rolls="attack")
        table.answer("move")
        advice = counterplay.advise(table, playouts=24)
        return advice["toward:Birch"].win.value

    assert wins_after_closing_in(30) > wins_after_closing_in(-30)


def test_an_attack_that_was_declared_before_the_prompt_still_ends_an_unused_modifier():
    plain, ruled = coached.at_a_defense(), coached.at_a_defense()
    ruled.gm.add_effect(ruled.prompt.who, "rage", 9, rolls="attack")
    with_ruling, without = (counterplay.advise(each, playouts=32) for each in (ruled, plain))
    assert with_ruling.options == without.options
