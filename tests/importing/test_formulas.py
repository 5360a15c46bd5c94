"""Formulas are parsed, and nothing else."""

import random
from contextlib import suppress

import pytest

from counterplay.rulesets.sr5.chummer.formulas import evaluate, split_damage
from counterplay.rulesets.sr5.chummer.node import UnreadableError

NAMES = {"str": 5, "rating": 3}


@pytest.mark.parametrize(
    ("formula", "value"),
    [
        ("-", 0),
        ("+5", 5),
        ("1+2*3-4", 3),
        ("10-3-2", 5),
        ("({STR}+1)*2", 12),
        ("STR/2", 3),
        ("-(Rating div 2)", -2),
        ("floor(STR*.5)", 2),
        ("min(STR, Rating, 4)+max(1,2)", 5),
        ("number({STR} >= 5)+number(STR<5)*9", 1),
    ],
)
def test_arithmetic_rounds_away_from_zero(formula, value):
    assert evaluate(formula, NAMES) == value


@pytest.mark.parametrize(
    "formula",
    [
        "1/0",
        "9**9**9",
        "1+",
        "(1",
        "1)",
        "1 2",
        "AGI",
        "exit()",
        "(1,2)",
        "99999*99999",
        "٣",
        "(" * 30 + "1" + ")" * 30,
        "-" * 99 + "1",
        "1+" * 100 + "1",
    ],
    ids=lambda formula: formula[:12],
)
def test_all_else_is_refused(formula):
    with pytest.raises(UnreadableError):
        evaluate(formula, NAMES)


PIECES = [
    *"()+-*/,.<=>!{}0129 PS",
    "STR",
    "{STR}",
    "Rating",
    "min",
    "number",
    "div",
    "(e)",
    "²",
    "\0",
]


def test_any_text_gives_a_number_or_our_error():
    dice, values = random.Random(1), []
    for _ in range(5000):
        text = "".join(dice.choices(PIECES, k=dice.randrange(9)))
        with suppress(UnreadableError):
            values.append(evaluate(text, NAMES))
        with suppress(UnreadableError):
            values.append(evaluate(split_damage(text).formula, NAMES))
    assert {type(value) for value in values} == {int}
    assert len(set(values)) > 20
