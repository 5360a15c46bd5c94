"""A house's own reactions against spells that allow no defense test."""

from functools import cache

from counterplay.kit import DEFENSE, Guard, Window
from counterplay.rulesets.sr5.attack import Attack
from counterplay.rulesets.sr5.defense import NO_INTERRUPT, Incoming
from counterplay.rulesets.sr5.fight import Sr5Fight
from counterplay.rulesets.sr5.fighter import Sr5Fighter


class IncomingSpell(Incoming):
    """A direct or area spell. A guard's dice join the test that resists it."""


@cache
def _window_of(guards: tuple[str, ...]) -> Window[Sr5Fight, Sr5Fighter, Incoming]:
    return Window(DEFENSE, only=guards, decline=NO_INTERRUPT.name)


def offer_spell_guards(fight: Sr5Fight, attack: Attack) -> None:
    guards = [each for each in fight.own_reactions if isinstance(each, Guard)]
    ids = tuple([each.id for each in guards if not each.against or "spell" in each.against])
    if ids:
        _window_of(ids).offer(fight, attack.target, IncomingSpell(attack))


def guard_dice(fight: Sr5Fight, who: Sr5Fighter) -> tuple[tuple[str, int], ...]:
    """The name and dice of each guard that `who` has up. They end as the attack hits or misses."""
    return tuple([(effect[0], effect[2]) for effect in who.effects if effect[0] in fight.guards])
