import pytest
from jsonschema import Draft202012Validator

import counterplay
from counterplay import Seat, Table, event_schema
from counterplay.rulesets import find_ruleset
from support.playouts import playout


@pytest.mark.parametrize("game", ["saga", "sets", "sr5", "veil"])
def test_what_a_game_emits_fits_the_published_schema(game):
    encounter = counterplay.load(f"example:{game}")
    tables = [Table(encounter, seed=seed, auto=True, tactic="random") for seed in range(4)]
    tables.append(played := Table(encounter, seed=1))
    events = [event for move in playout(played, 2, 30) for event in move(played)]
    events += [] if played.over else played.decide(played.prompt.id)
    events += [event for table in tables for event in (*table.events, *Seat(table).log().events)]
    shapes = {
        (e.type, e.who is None, *((k, type(v)) for k, v in e.data.items())): e for e in events
    }
    validator = Draft202012Validator(event_schema(game))
    for event in shapes.values():
        validator.validate({name: getattr(event, name) for name in ("type", "text", "who", "data")})
    assert len({event.type for event in events}) >= 14


def test_the_schema_has_the_manuals_fields_and_those_that_a_game_declares():
    def data(game):
        types = event_schema(game)["oneOf"]
        return {each["title"]: each["properties"]["data"]["properties"] for each in types}

    assert {"target", "weapon", "aware"} <= data("saga")["attack"].keys()
    assert {"round", "pass", "initiative", "mishap", "note", "rewind"} <= data("sets").keys()
    assert data("sr5")["scatter"]["meters"]["type"] in ("integer", "number")
    assert "scatter" not in data("veil")


def test_the_schema_refuses_a_field_or_a_type_that_it_does_not_name():
    validator = Draft202012Validator(event_schema())
    assert validator.is_valid({"type": "damage", "text": "", "data": {"damage": 3}})
    assert not validator.is_valid({"type": "damage", "text": "", "data": {"damage": "3"}})
    assert not validator.is_valid({"type": "damage", "text": "", "data": {"armor": 3}})
    assert not validator.is_valid({"type": "omen", "text": ""})


@pytest.mark.parametrize("game", ["saga", "sets", "sr5", "veil"])
def test_a_game_has_said_what_may_be_shown_of_each_of_its_windows(game):
    ruleset = find_ruleset(game)
    windows = {each.window for each in (*ruleset.reactions, *ruleset.luck)}
    assert windows - {"waited"} <= set(ruleset.sight.topics)
