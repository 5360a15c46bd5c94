"""The `coach` tactic's reactions.

Its answer depends on the position alone, so it is the same at the table, in a simulation on any
worker and in the solver, and it knows nothing of the dice to come.
"""

from typing import Any

from counterplay.analysis.race import Race
from counterplay.engine.dice.seeded import key_of
from counterplay.engine.drivers.exact import Position
from counterplay.engine.drivers.playouts import Playouts
from counterplay.engine.fight import Fight
from counterplay.engine.reactions.windows import NO_REACTION, Offer, Reply

DUEL_BUDGET = 2048
"""The most playouts for an answer in a duel. Larger fights take longer, and get fewer."""
LEAST_BUDGET = 64
LOOKS = 5
"""The playouts double from one look at the standings to the next."""
HOPELESS = -0.5
"""An answer that leads the usual one by no more standard errors than this is given up."""
BEATEN = 2.5
"""So is any that trails the leader by this many."""
REMEMBERED = 40_000
"""Answers are kept with their positions, up to this many fighters' states in all."""


class Coach:
    """Decides in the midst of a fight, which it plays on and then leaves as it was."""

    def __init__(self, playouts: Playouts) -> None:
        self.playouts = playouts
        self._known: dict[Position, Reply] = {}

    def react(self, offer: Offer, position: Position) -> Reply:
        """`position` is the one that `offer` is asked in."""
        usual = offer.default()
        replies = [usual, *(reply for reply in (NO_REACTION, *offer.legal()) if reply is not usual)]
        if len(replies) == 1:
            return usual
        position = position._replace(blows=())
        if position not in self._known:
            if len(self._known) * len(offer.fight.fighters) >= REMEMBERED:
                self._known.clear()
            self._known[position] = replies[self._race(offer, position, replies)]
        return self._known[position]

    def _race(self, offer: Offer, position: Position, replies: list[Reply]) -> int:
        race = Race(self.playouts, position, replies, 0, offer.who.side, _seed(offer.fight))
        most = budget(offer.fight)
        for halvings in reversed(range(LOOKS)):
            race.run_to(most >> halvings)
            race.running = _hopeful(race)
            if len(race.running) == 1:
                break
        return race.choice()


def budget(fight: Fight[Any]) -> int:
    return max(LEAST_BUDGET, DUEL_BUDGET * 4 // max(2, len(fight.standing())) ** 2)


def _seed(fight: Fight[Any]) -> int:
    """It differs from one decision to the next, lest they all be misled by the same dice."""
    figures = [n for each in fight.fighters for n in (each.damage_left(), each.ap, each.luck)]
    return key_of([fight.round, *figures])


def _hopeful(race: Race) -> list[int]:
    leader = race.leader()

    def has_hope(reply: int) -> bool:
        lead = race.lead(reply, race.usual)
        return reply == race.usual or (lead.gained > 0 and lead.errors > HOPELESS)

    return [w for w in race.running if has_hope(w) and race.lead(leader, w).errors < BEATEN]
