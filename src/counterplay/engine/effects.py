"""Named effects, such as darkness, a drug or a sustained spell, that change some rolls."""

from typing import Final

from counterplay.words import counted, listed, signed

ALL_ROLLS: Final = "all"
UNTIL_ENDED: Final = 0
THIS_ACTION: Final = -1
UNSUSTAINED: Final = -1

Effect = tuple[str, tuple[str, ...], int, int, int]
"""Its name, the rolls it changes, by how much, the rounds left, and the place of who sustains it.

A plain tuple, because it is part of a fighter's state.
"""


def a_round_later(effects: tuple[Effect, ...]) -> tuple[Effect, ...]:
    return tuple(
        [
            (name, rolls, amount, rounds - 1 if rounds > 0 else rounds, sustainer)
            for name, rolls, amount, rounds, sustainer in effects
            if rounds != 1
        ]
    )


def names_of(effects: tuple[Effect, ...]) -> list[str]:
    return [each[0] for each in effects]


def without(effects: tuple[Effect, ...], name: str) -> tuple[Effect, ...]:
    return tuple([each for each in effects if each[0] != name])


def without_sustainer(effects: tuple[Effect, ...], place: int) -> tuple[Effect, ...]:
    return tuple([each for each in effects if each[4] != place])


def for_one_action(effects: tuple[Effect, ...]) -> list[str]:
    return [each[0] for each in effects if each[3] == THIS_ACTION]


def an_action_later(effects: tuple[Effect, ...], unused: tuple[str, ...]) -> tuple[Effect, ...]:
    return tuple([each for each in effects if each[3] != THIS_ACTION or each[0] in unused])


def without_guards(effects: tuple[Effect, ...], guards: frozenset[str]) -> tuple[Effect, ...]:
    return tuple([each for each in effects if each[3] != THIS_ACTION or each[0] not in guards])


def describe(effect: Effect) -> str:
    name, rolls, amount, rounds, _ = effect
    lasts = f", {counted(rounds, 'round')}" if rounds > 0 else ", this action" if rounds else ""
    return f"{name} ({signed(amount)} on {listed(rolls)}{lasts})"
