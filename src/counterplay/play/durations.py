"""Carrying out the GM's rulings as the table plays an action, and ending those for one action."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import Any

from counterplay.engine.dice.checks import Check
from counterplay.engine.effects import for_one_action
from counterplay.engine.fight import NOBODY, Fight
from counterplay.engine.fighter import Fighter
from counterplay.engine.questions import Question
from counterplay.engine.reactions.windows import Offer
from counterplay.play.journal import By, Input, Journal
from counterplay.play.journal.rulings import WHOEVER, Ruling

START = "start"
_OPENING = (START, "step/0")
"""The points in an action that come before it has ended the last action's rulings."""


class Abandoned(Exception):
    """A ruling has left the rest of the action without a point."""


class ActionRulings:
    """The rulings that the journal has for one action. `on_apply` hears of each as it is made."""

    def __init__(
        self, fight: Fight[Any], journal: Journal, action: int, on_apply: Callable[[Ruling], None]
    ) -> None:
        self._fight = fight
        self._journal = journal
        self._action = action
        self._on_apply = on_apply
        self._applied: dict[int, list[Ruling]] = {}
        """What each ruling came to, by the identity of its input."""
        self.usage = Usage(fight)

    def carry_out(self, point: str, defender: Fighter | None) -> None:
        """Those that apply at this point. `defender` is about to defend, if anyone is."""
        for entry in self._journal.rulings(self._action):
            if entry.applies_at == point and id(entry) not in self._applied:
                self._apply(entry, entry.made_at == point, point in _OPENING, defender)
            elif entry.made_at == point and entry.ruling is not None:
                self._tell(self._applied.get(id(entry), [entry.ruling]))

    def finish(self) -> list[Input]:
        """Apply those whose point a change further back has led the action past.

        Returns those that belong to the next action instead, for the journal.
        """
        following, postponed = self._action + 1, []
        for entry in self._journal.rulings(self._action):
            turn_never_came = entry.by is By.POSTPONED and entry.round < self._fight.round
            if id(entry) in self._applied or turn_never_came:
                continue
            if self._is_for_a_later_turn(entry):
                postponed.append(replace(entry, action=following, by=By.POSTPONED, origin=None))
            else:
                with suppress(Abandoned):
                    self._apply(entry, tell=True, opening=False, defender=None)
        self.usage.keep_the_unused()
        # After a redo, the journal has them already.
        known = any(each.by is By.POSTPONED for each in self._journal.rulings(following))
        return [] if known else postponed

    def _is_for_a_later_turn(self, entry: Input) -> bool:
        """Taking an aside can put actions in before the one that a ruling was made for."""
        if entry.ruling is None or not entry.ruling.for_one_action:
            return False
        round, actor = self._fight.round, self.usage.actor
        return round <= entry.round and (round, actor) != (entry.round, entry.actor)

    def _apply(self, entry: Input, tell: bool, opening: bool, defender: Fighter | None) -> None:
        fight, ruling = self._fight, entry.ruling
        assert ruling is not None
        rulings = self._applied[id(entry)] = ruling.fitted_to(fight)
        if tell:
            self._tell(rulings)
        actor = None if fight.acting == NOBODY else fight.fighters[fight.acting]
        parties = [each for each in (actor, defender) if each and each.can_be_attacked()]
        # End the last action's rulings now, or this one would be ended along with them.
        at_risk = opening and ruling.for_one_action
        if at_risk:
            fight.begin_action()
        for each in rulings:
            each.apply(fight)
            self._on_apply(each)
        if at_risk:
            fight.unused_rulings = tuple(_in_force(fight))
        if fight.over or not all(each.can_be_attacked() for each in parties):
            raise Abandoned

    def _tell(self, rulings: list[Ruling]) -> None:
        for ruling in rulings:
            self._fight.tell(
                "ruling",
                f"The GM rules: {ruling.describe()}.",
                kind=ruling.kind,
                fighters=[self._fight.fighters[place].name for place in ruling.who],
                wording=ruling.describe(WHOEVER),
            )


class Usage:
    """Watches one action, to tell which of the rulings "for this action" it uses up.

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
            replies = question.window.replies_for(self._fight, question.who)
            offered = [reaction.id for reply in replies for reaction in reply.reactions]
            self._used.update([id for id in offered if id in question.who.allowed])

    def attacked(self, attacker: Fighter) -> None:
        self._attacked = self._attacked or attacker.place == self._fight.acting

    def keep_the_unused(self) -> None:
        fight = self._fight
        if not self._attacked and self.actor in (NOBODY, fight.acting):
            fight.unused_rulings = tuple([n for n in _in_force(fight) if n not in self._used])


def _in_force(fight: Fight[Any]) -> list[str]:
    """The names of the modifiers, and the ids of the reactions, that are ruled for one action."""
    fighters: list[Fighter] = fight.fighters if fight.ruled else []
    return sorted(
        {name for who in fighters for name in (*for_one_action(who.effects), *who.allowed)}
    )
