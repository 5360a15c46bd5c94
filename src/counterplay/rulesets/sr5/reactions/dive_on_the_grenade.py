"""Dive on the Grenade: take all of its damage, and spare the others."""

from counterplay.kit import ASSUMED, TEXT, Cost, Note, Reaction, Step, then
from counterplay.rulesets.sr5 import events
from counterplay.rulesets.sr5.areas import Blast
from counterplay.rulesets.sr5.fight import Sr5Fight
from counterplay.rulesets.sr5.fighter import Sr5Fighter
from counterplay.rulesets.sr5.grenades import (
    LANDING,
    Landing,
    come_to_rest,
    go_for_grenade,
    grenade_in_reach,
)
from counterplay.rulesets.sr5.requirements import aware, free_to_move, not_surprised


class DiveOnTheGrenade(Reaction[Sr5Fight, Sr5Fighter, Landing]):
    def __init__(self) -> None:
        super().__init__(
            "dive-on-the-grenade",
            "Dive on the Grenade",
            window=LANDING.topic,
            cost=Cost(5),
            source=TEXT,
            trigger="A grenade comes down",
            effect="Move to it and go prone on it. The diver takes its full damage, and nobody "
            "else any. Gas is not stopped, but its radius is halved.",
            requires=(not_surprised, aware, free_to_move, grenade_in_reach),
            notes=(
                Note(
                    ASSUMED,
                    "It is offered once the scatter is known, whatever the trigger, and never "
                    "against a spell. The diver soaks as usual, and must still be lying there "
                    "when the grenade goes off.",
                ),
            ),
        )

    def apply(self, fight: Sr5Fight, who: Sr5Fighter, trigger: Landing) -> None:
        trigger.sequel = go_for_grenade(fight, trigger, then(_dive, who, trigger.blast))


def _dive(fight: Sr5Fight, who: Sr5Fighter, blast: Blast) -> Step | None:
    """The grenade remembers who lies on it until it goes off: see `Blast.value_for`."""
    if fight.mapped:
        who.move_to(blast.spot.at)
    who.fall_prone()
    fight.report(events.LIES_ON_GRENADE, who, blast.weapon.name)
    return come_to_rest(fight, blast.placed(blast.spot, diver=who.place))
