"""How long the GM's rulings "for this action" last at the table."""

from typing import Any

from counterplay.engine.chance import Check
from counterplay.engine.effects import for_one_action
from counterplay.engine.fight import NOBODY, Fight
from counterplay.engine.fighter import Fighter
from counterplay.engine.questions import Question
from counterplay.engine.windows import Offer


class OneActionRulings:
    """Watches one action, to tell which of those rulings it uses up.

    The acting fighter's attack uses up all of them, and so does the end of its turn. Any other
    action, such as a move, uses up only the modifiers of its rolls and the reactions it offers.
    """

    def __init__(self, fight: Fight[Any]) -> None:
        self._fight = fight
        self._used: set[str] = set()
        self._attacked = False
        self.actor = fight.acting
        """The place of the fighter whose turn the action is part of."""

    def rolled(self, check: Check[Any]) -> None:
        if check.tally is not None:
            self._used.update([name for name, _ in check.tally.parts or []])

    def asked(self, question: Question[Any]) -> None:
        if self._fight.acting != NOBODY:
            self.actor = self._fight.acting
        if question.who.allowed and isinstance(question, Offer):
            ways = question.window.ways_in(self._fight)
            offered = [reaction.id for way in ways for reaction in way.reactions]
            self._used.update([id for id in offered if id in question.who.allowed])

    def attacked(self, attacker: Fighter) -> None:
        self._attacked = self._attacked or attacker.place == self._fight.acting

    def finish(self) -> None:
        """Keep the unused ones for the next action."""
        fight = self._fight
        if not self._attacked and self.actor in (NOBODY, fight.acting):
            fight.unused_rulings = tuple([n for n in in_force(fight) if n not in self._used])


def in_force(fight: Fight[Any]) -> list[str]:
    """The names of the modifiers, and the ids of the reactions, that are ruled for one action."""
    fighters: list[Fighter] = fight.fighters if fight.ruled else []
    return sorted(
        {name for who in fighters for name in (*for_one_action(who.effects), *who.allowed)}
    )
