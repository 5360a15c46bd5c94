"""Whatever a parser is fed, out comes a value or one of our own errors."""

import json
import tomllib
from contextlib import suppress
from functools import cache
from random import Random

import pytest

import counterplay
from counterplay import CounterplayError, Table
from counterplay.engine.game.schema import MAX_DICE, read_formula
from counterplay.formats.encounters.encounter import read_encounter
from counterplay.formats.rosters.templates import roster_template
from counterplay.play.storage.saves import _digest
from support import duel
from support.spreadsheets import SHEET, repacked, workbook

GAMES = counterplay.ruleset_ids()
SCRAPS = [
    *"\"'[]{}=:,;.#\\/+-−<>&%()\n\r\t \0\x1b\xa0\u202e²٣灰0179dDPS",
    *('"""', "[[", "1e999", "nan", "true", "null", "9" * 30, "1979-05-27", "\\ud800", "if", "or"),
]
JUNK = [None, True, -1, 0, 2.5, 10**12, "", "x", "\ud800", [], [[]], ["x"], [0, 0], {}, {"x": {}}]
HOUSE_RULES = """
[reactions.sidestep]
trigger = "attack"
cost = 1
bonus = 1
only = ["players"]
"""


def damaged(text, random):
    """With a few pieces cut out, repeated, replaced or put in."""
    for _ in range(random.choice((1, 1, 2, 4))):
        start = random.randrange(len(text) + 1)
        end = start + random.choice((0, 1, 1, 2, 9, 60))
        scrap = random.choice(SCRAPS)
        if isinstance(text, bytes):
            scrap = random.choice((scrap.encode(), random.randbytes(1)))
        piece = random.choice((text[:0], text[start:end] * 2, scrap, scrap))
        text = text[:start] + piece + text[end:]
    return text


def places(value):
    """Every (container, key) in nested data."""
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from places(value[key])


def with_junk(data, random):
    data = json.loads(json.dumps(data))
    for _ in range(random.choice((1, 1, 3))):
        container, key = random.choice(list(places(data)))
        if random.random() < 0.25:
            del container[key]
        else:
            container[key] = json.loads(json.dumps(random.choice(JUNK)))
    return data


@cache
def sample(ruleset, format):
    text = counterplay.example(ruleset) + HOUSE_RULES
    if format in ("csv", "xlsx"):
        return roster_template(ruleset, format)
    return (text if format == "toml" else json.dumps(tomllib.loads(text), indent=1)).encode()


def file_of(format):
    return lambda random: read_encounter(
        damaged(sample(random.choice(GAMES), format), random), f"a.{format}"
    )


def encounter_data(random):
    data = json.loads(sample(random.choice(GAMES), "json"))
    return counterplay.from_data(with_junk(data, random))


def workbook_xml(random, book=workbook()):  # noqa: B008
    part = random.choice((SHEET, SHEET, "xl/workbook.xml", "xl/styles.xml"))
    return read_encounter(repacked(book, part, lambda xml: damaged(xml, random)), "a.xlsx")


def formulas(random):
    """Through an encounter, so that each game's own codes are read too."""
    data = json.loads(sample(random.choice(("sr5", "veil")), "json"))
    fighter = data["fighters"][0]
    fighter |= {"initiative": "9+2d6", "wounds": "3"}
    table, key = random.choice(
        [(fighter, "initiative"), (fighter, "wounds"), (fighter["weapons"][0], "damage")]
    )
    table[key] = damaged(table[key], random)
    with suppress(ValueError):
        assert len(read_formula(table[key]).dice) <= MAX_DICE
    return counterplay.from_data(data)


@cache
def rolling(ruleset):
    return Table(counterplay.load(f"example:{ruleset}"), seed=1, real_dice="all")


def typed_dice(random):
    """A fight goes on wherever the typing is understood, and so meets every kind of roll."""
    table = rolling(random.choice(GAMES))
    while table.prompt and table.prompt.legal:
        table.answer(random.choice(table.prompt.legal).id)
    if not table.prompt:
        return rolling.cache_clear()
    faces = " ".join(str(random.randint(1, 6)) for _ in range(random.choice((1, 1, 1, 2, 3, 8))))
    return table.answer(damaged(random.choice((faces, f"={faces}", f"[{faces}]")), random))


def standing_orders(random, table=duel.table()):  # noqa: B008
    orders = (
        "parry or dodge if the chance to go down is over 20%",
        "if I would have at least 1 action left, full defense and parry",
        "never spend my last edge on soak unless mean damage >= 2,5",
    )
    return table.set_orders("Ash", damaged(random.choice(orders), random))


@cache
def save():
    table = duel.table()
    for answer in ("attack:sword", "parry"):
        table.answer(answer)
    return table.save()


def save_bytes(random):
    return Table.resume(damaged(save(), random))


def save_data(random):
    """With a checksum to match, as a program that edits saves would write."""
    whole = json.loads(save())
    fight = with_junk(whole["fight"], random)
    return Table.resume(json.dumps({**whole, "fight": fight, "sha256": _digest(fight)}).encode())


PARSERS = {
    "toml": (file_of("toml"), 120),
    "json": (file_of("json"), 80),
    "data": (encounter_data, 120),
    "csv": (file_of("csv"), 30),
    "xlsx": (file_of("xlsx"), 15),
    "xlsx xml": (workbook_xml, 25),
    "formulas": (formulas, 80),
    "typed dice": (typed_dice, 150),
    "standing orders": (standing_orders, 200),
    "save": (save_bytes, 40),
    "save data": (save_data, 100),
}


@pytest.mark.parametrize("name", PARSERS)
def test_damaged_input_gives_a_value_or_our_own_error(name):
    parser, tries = PARSERS[name]
    messages = set()
    for seed in range(tries):
        try:
            parser(Random(seed))
        except CounterplayError as error:
            messages.add(str(error))
        except Exception as error:
            raise AssertionError(f"seed {seed}") from error
    assert len(messages) > 1
    assert all(messages)
