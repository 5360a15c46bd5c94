"""An encounter goes into the builder as a file, and comes out as the same file, changed."""

import tomllib
from copy import deepcopy
from random import Random

import pytest

import counterplay
from counterplay import Draft, EncounterError
from counterplay.formats.encounters.unfinished import normalized_data
from support import duel
from support.served import example

TEXT = """\
# Session 4. Do not show the players.
Game = "sr5"
name = "Dock"

# --- The crew ---
[[fighters]]
name = "Ash"  # Mia's
Team = "crew"
stats.BOD = "4"
stats.AGI = 5  # with the implant
stats.REA = 4
stats.STR = 4
stats.WIL = 3
stats.INT = 4
weapons = [
  { name = "Sword", skill = "blades", DMG = "7P", accuracy = 6 },  # an heirloom
  { name = "Knife", skill = "blades", DMG = "5P", accuracy = 5 },  # in the boot
]

# Birch owes them money.
[[fighters]]
name = "Birch"
side = "guards"

[fighters.stats]
body = 4  # tough
agility = 4

# Cole runs at once.
[[fighters]]
name = "Cole"
side = "guards"
"""


def read(text):
    return Draft.read(text.encode(), "dock.toml")


def test_a_file_that_was_not_edited_comes_back_as_it_was():
    for text in (TEXT, *map(counterplay.example, counterplay.ruleset_ids())):
        assert read(text).to_toml() == text
    assert read("\ufeff" + TEXT.replace("\n", "\r\n")).to_toml() == TEXT


def test_an_edit_changes_only_its_own_line_and_comments_go_with_their_fighter():
    draft = read(TEXT)
    ash, _, cole = draft.fighters
    ash["name"], ash["stats"]["agility"] = "Ashe", 6
    del ash["weapons"][0]
    draft.fighters[:] = [ash, cole, {"name": "Dunn", "stats": {"body": 2}}]
    lines = TEXT.replace('"Ash"', '"Ashe"').replace("AGI = 5", "AGI = 6").splitlines(keepends=True)
    kept = "".join(line for line in lines if "Sword" not in line)
    before, after = kept[: kept.index("# Birch")], kept[kept.index("# Cole") :]
    added = '\n[[fighters]]\nname = "Dunn"\nstats = {body = 2}\n'
    assert draft.to_toml() == before + after + added


def edit_at_random(random, data, donor):
    """One change of the kinds that the builder makes, anywhere in the data."""
    node = data
    while random.random() < 0.75:
        inner = node.values() if isinstance(node, dict) else node
        if not (deeper := [each for each in inner if isinstance(each, dict | list)]):
            break
        node = random.choice(deeper)
    keys = [key for key in node if key != "ruleset"] if isinstance(node, dict) else range(len(node))
    kind = random.choice(["remove", "change", "add", "move"])
    if node is data and kind == "add":
        data.update(deepcopy({key: donor[key] for key in ("options", "fighters")}))
    elif keys and kind == "remove":
        del node[random.choice(keys)]
    elif keys and isinstance(node, list):
        item = node.pop() if kind == "move" else deepcopy(random.choice(node))
        node.insert(random.randrange(len(node) + 1), item)
    elif keys and kind == "add" and "name" in node:
        node["carried"] = {"edge": 1}
    elif keys and isinstance(node[key := random.choice(keys)], int):
        node[key] = not node[key] if isinstance(node[key], bool) else node[key] + 1


@pytest.mark.parametrize("text", [TEXT, *map(counterplay.example, ["sr5", "veil"])], ids="abc")
def test_whatever_is_edited_the_download_means_what_the_builder_has(text):
    original = read(text)
    ruleset, donor = counterplay.find_ruleset(original.ruleset), {"options": {}, **original.data}
    for seed in range(15):
        random, data = Random(seed), deepcopy(original.data)
        for _ in range(6):
            edit_at_random(random, data, donor)
        draft = Draft(data)
        draft.text = text
        assert normalized_data(draft.to_toml(), ruleset, "") == draft.data, seed


@pytest.mark.parametrize(
    "unfinished",
    [
        {"fighters": []},
        {"fighters": [{"name": "Fighter"}]},
        {"fighters": [{"name": "A", "side": "a", "armor": "lots", "weapons": [{}], "at": [1, ""]}]},
        {"fighters": duel.data()["fighters"], "ambushers": ["Nobody"], "effects": [{}]},
    ],
)
def test_an_unfinished_encounter_is_read_back_with_what_is_left_to_mend(unfinished):
    data = {"ruleset": "sr5", "name": "Half", **unfinished}
    draft = read(Draft(data).to_toml())
    assert draft.data == data
    with pytest.raises(EncounterError):
        draft.encounter()


def test_half_a_position_can_be_downloaded():
    draft = Draft({"ruleset": "sr5", "fighters": [{"at": [None, 2]}]})
    assert tomllib.loads(draft.to_toml())["fighters"] == [{"at": ["", 2]}]


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("armr = 3", "Did you mean 'armor'"),
        ("team = 'x'", "mean the same"),
        ("weapons = 3", "weapons"),
        ("file = 'cole.chum5'", "refers to another file"),
    ],
)
def test_what_no_form_could_mend_is_refused(line, message):
    with pytest.raises(EncounterError, match=message):
        read(TEXT + line)


def test_an_encounter_plays_without_its_map_and_still_has_it():
    data = example("sr5")
    off = counterplay.from_data({**data, "use_map": False})
    assert (off.mapped, off.cover) == (False, ())
    assert {each.at for each in off.entrants} == {(0, 0)}
    on = counterplay.from_data({**off.data, "use_map": True})
    assert (on.mapped, on.cover[0].name) == (True, data["cover"][0]["name"])


def test_data_that_is_spelled_as_its_text_is_downloaded_whole():
    draft = Draft({**tomllib.loads(TEXT), "ruleset": "sr5"})
    del draft.data["Game"]
    draft.text = TEXT
    assert tomllib.loads(draft.to_toml())["fighters"] == draft.fighters


def test_any_text_comes_back_from_a_download():
    name = "".join(map(chr, range(128))) + "'''\u2028é😀"
    data = {"ruleset": "sr5", "name": name, "fighters": [{"skills": {name: 1, "": 2}}]}
    assert tomllib.loads(Draft(data).to_toml()) == data
