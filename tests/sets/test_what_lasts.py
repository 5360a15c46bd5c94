"""What is kept from one fight to the next, and from an earlier release."""

import pytest

from counterplay.rulesets.sets.ruleset import RULESET
from support.sets import SWORD, Fight, ann, bob


def test_a_broken_weapon_or_device_is_still_broken_in_the_next_fight():
    fight = Fight(ann(SWORD, devices=[{"name": "Lamp"}, {"name": "Charm"}]), bob())
    fight.table.gm.set("Ann", "Sword Broken", True)
    fight.table.gm.set("Ann", "Lamp Broken", True)
    entry = next(each.entry for each in fight.table.veterans if each.name == "Ann")
    fight = Fight(entry, bob())
    assert fight.conditions("Ann") == ("Sword Broken", "Lamp Broken")
    assert {"attack:unarmed", "repair:sword"} <= set(fight.legal())
    assert "attack:sword" not in fight.legal()


@pytest.mark.parametrize(
    ("stored", "dice"),
    [({}, 10), ({"options": {"die": 10}}, 10), ({"options": {"pool_cap": 0}}, 12)],
)
def test_an_encounter_of_format_1_keeps_its_cap(stored, dice):
    fight = Fight(ann(athletics=12), bob(), **RULESET.migrated(stored, 1))
    assert fight.attack("none").pool() == dice
