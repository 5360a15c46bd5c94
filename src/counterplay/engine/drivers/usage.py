"""Which of the GM's rulings for one action an action uses up, at the table or in a playout."""

from typing import Any

from counterplay.engine.dice.tally import Tally
from counterplay.engine.effects import for_one_action
from counterplay.engine.fight import NOBODY, Fight
from counterplay.engine.fighter import Fighter
from counterplay.engine.questions import Question
from counterplay.engine.reactions.windows import Offer

UsageSoFar = tuple[int, bool, frozenset[str]]
"""The actor's place, whether it has attacked, and the names of the rulings used."""


class Usage:
    """Watches one action, to tell which of the rulings "for this action" it uses up.

    The acting fighter's attack uses up all of them, and so does the end of its turn. Any other
    action, such as a move, uses up only the modifiers of its rolls and the reactions it offers.
    It needs a driver that narrates, for only then do tallies name their parts.
    """

    def __init__(self, fight: Fight[Any]) -> None:
        self._fight = fight
        self._used: set[str] = set()
        self._attacked = False
        self.actor = fight.acting
        """The place of the fighter whose turn the action is part of."""

    def so_far(self) -> UsageSoFar | None:
        """For going on from the middle of an action. None if no ruling is in force."""
        return (self.actor, self._attacked, frozenset(self._used)) if self._fight.ruled else None

    def go_on_from(self, so_far: UsageSoFar) -> None:
        self.actor, self._attacked, self._used = so_far[0], so_far[1], set(so_far[2])

    def rolled(self, tally: Tally | None) -> None:
        if tally is not None:
            self._used.update([name for name, _ in tally.parts or []])

    def asked(self, question: Question[Any]) -> None:
        if self._fight.acting != NOBODY:
            self.actor = self._fight.acting
        if question.who.allowed and isinstance(question, Offer):
            replies = question.window.replies_for(self._fight, question.who)
            offered = [reaction.id for reply in replies for reaction in reply.reactions]
            self._used.update([id for id in offered if id in question.who.allowed])

    def attacked(self, attacker: Fighter) -> None:
        self._attacked = self._attacked or attacker.place == self._fight.acting

    def keep_the_unused(self) -> None:
        fight = self._fight
        if not self._attacked and self.actor in (NOBODY, fight.acting):
            fight.unused_rulings = tuple([n for n in in_force(fight) if n not in self._used])


def in_force(fight: Fight[Any]) -> list[str]:
    """The names of the modifiers, and the ids of the reactions, that are ruled for one action."""
    fighters: list[Fighter] = fight.fighters if fight.ruled else []
    return sorted(
        {name for who in fighters for name in (*for_one_action(who.effects), *who.allowed)}
    )
