from copy import deepcopy

import pytest

import counterplay
from counterplay import CounterplayError, vary
from support import duel


def sheet(encounter, name):
    return encounter.entrants[encounter.place(name)].sheet


def test_a_path_reaches_any_part_of_the_file_and_leaves_the_original_alone(fight):
    before = deepcopy(fight.data)
    changed = vary(
        fight,
        {
            "birch.count": 2,
            "Ash.stats.Agility": 9,
            "Ash.skills.Unarmed": 2,
            "Ash.weapons.sword.ap": -4,
            "options.knockdown": False,
            "reactions.dodge.cost": 3,
        },
    )
    ash = sheet(changed, "Ash")
    assert changed.fighters == ("Ash", "Birch 1", "Birch 2")
    assert (ash.stats.agility, ash.skills["unarmed"], ash.weapons[0].ap) == (9, 2, -4)
    assert changed.options.knockdown is False
    assert changed.house_rules["dodge"].numbers == {"cost": 3}
    assert (fight.data, changed.name) == (before, fight.name)


@pytest.mark.parametrize(
    ("who", "armor"), [("crew", [1, 6]), ("players", [1, 6]), ("gm", [9, 1]), ("all", [1, 1])]
)
def test_a_side_or_a_seat_stands_for_all_its_fighters(fight, who, armor):
    assert [each.sheet.armor for each in vary(fight, {f"{who}.armor": 1}).entrants] == armor


def test_a_table_that_two_fighters_share_is_changed_for_one(fight):
    ash, birch = fight.data["fighters"]
    shared = counterplay.from_data(
        {**fight.data, "fighters": [ash, birch | {"stats": ash["stats"]}]}
    )
    assert [each.sheet.stats.body for each in vary(shared, {"Ash.stats.body": 9}).entrants] == [
        9,
        4,
    ]


def test_a_name_may_hold_a_dot(fight):
    renamed = vary(fight, {"Ash.name": "Dr. Ash", "Birch.name": "Dr"})
    changed = vary(renamed, {"dr. ash.armor": 1, "Dr.armor": 2})
    assert [each.sheet.armor for each in changed.entrants] == [1, 2]


def test_a_count_of_zero_leaves_a_fighter_out():
    assert "Guard 1" not in vary(counterplay.load("example:sr5"), {"Guard.count": 0}).fighters


def test_every_number_of_every_reaction_can_be_varied(ruleset):
    encounter, rules = counterplay.load(f"example:{ruleset}"), counterplay.rules(ruleset)
    changes = {
        (each["id"], name): usual + 1
        for each in rules["reactions"]
        for name, usual in each["numbers"].items()
    }
    changed = vary(encounter, {f"reactions.{id}.{name}": n for (id, name), n in changes.items()})
    assert changes
    assert {key: changed.house_rules[key[0]].numbers[key[1]] for key in changes} == changes


@pytest.mark.parametrize(
    ("path", "value", "message"),
    [
        ("Brich.armor", 1, "nothing is named 'Brich'. Did you mean 'Birch'"),
        ("option.knockdown", 1, "Did you mean 'options'"),
        ("dodge.cost", 1, "Did you mean 'reactions.dodge.cost'"),
        ("knockdown", True, "Did you mean 'options.knockdown'"),
        ("fire-modes.bf", 4, "Did you mean 'tables.fire-modes.bf'"),
        ("cover.good", 4, "Did you mean 'tables.cover.good'"),
        ("Ash", 1, "say which field"),
        ("Ash.agility", 1, "Did you mean 'Ash.stats.agility'"),
        ("Ash.damage", "8P", "Did you mean 'Ash.weapons.Sword.damage'"),
        ("Ash.armr", 1, "unknown key 'armr'. Did you mean 'armor'"),
        ("Ash.stats.agilty", 1, "Did you mean 'agility'"),
        ("Ash.weapons.Swrod.ap", 1, "none is named 'Swrod'. Did you mean 'Sword'"),
        ("Ash.weapons.Sword", 1, "say which field of 'Sword'"),
        ("Ash.armor.head", 1, "armor is one value"),
        ("Ash.armor", -1, "with Ash.armor = -1: fighter 'Ash': armor: must be at least 0"),
        ("Ash.count", False, "must be a whole number"),
        ("Birch.count", 0, "at least two sides"),
        ("options.nockdown", True, "Did you mean 'knockdown'"),
        ("reactions.doge.cost", 1, "Did you mean 'dodge'"),
        ("reactions.dodge.price", 1, "unknown key 'price'"),
        ("effects.Fog.modifier", 1, "none is named 'Fog'"),
        ("", 1, "nothing is named ''"),
    ],
)
def test_a_bad_change_is_named(fight, path, value, message):
    with pytest.raises(CounterplayError, match=message):
        vary(fight, {path: value})


def test_one_of_a_group_cannot_be_changed_alone(fight):
    with pytest.raises(CounterplayError, match="Did you mean 'Birch'"):
        vary(vary(fight, {"Birch.count": 2}), {"Birch 2.armor": 1})


@pytest.mark.parametrize("before", ["standard", "literal", "book"])
@pytest.mark.parametrize("after", ["standard", "literal", "book"])
def test_a_new_preset_counts_in_an_encounter_that_has_every_option_written_out(before, after):
    def file(preset):
        options = {
            "preset": preset,
            "knockdown": not counterplay.loads(duel.TEXT).options.knockdown,
        }
        return counterplay.from_data(duel.data() | {"options": options})

    saved = counterplay.Table.resume(counterplay.Table(file(before)).save()).encounter
    for written_out in (saved, counterplay.from_data(file(before).data)):
        assert vary(written_out, {"options.preset": after}).options == file(after).options
        assert vary(written_out, {"Ash.armor": 3}).options == file(before).options


@pytest.mark.parametrize("before", ["standard", "literal", "book"])
@pytest.mark.parametrize("after", ["standard", "literal", "book"])
def test_a_new_preset_does_what_it_would_in_the_file(before, after):
    def file(preset):
        options = {"preset": preset, "dodge_against": "any"}
        return counterplay.from_data(duel.data() | {"options": options})

    twice = vary(vary(file(before), {"Ash.armor": 3}), {"options.preset": after})
    assert twice.options == file(after).options
    assert twice.options.dodge_against == "any"
