"""Dive for Cover: drop prone behind cover, out of suppressive fire."""

from typing import Final

from counterplay.kit import (
    ASSUMED,
    TEXT,
    Cost,
    Note,
    Option,
    Pick,
    Point,
    Reaction,
    ask_gm,
    requirement,
)
from counterplay.rulesets.sr5 import events
from counterplay.rulesets.sr5.fight import Sr5Fight
from counterplay.rulesets.sr5.fighter import Sr5Fighter
from counterplay.rulesets.sr5.requirements import READY, not_in_a_hold
from counterplay.rulesets.sr5.suppression import SUPPRESSED, Suppressed


@requirement("cover that is near enough")
def cover_nearby(fight: Sr5Fight, who: Sr5Fighter, trigger: Suppressed) -> str | None:
    dive = DIVE_FOR_COVER.as_amended(fight)
    if not fight.mapped or who.cover or dive.spots(fight, who, trigger.zone.shooter):
        return None
    return f"no cover within {dive.number(fight, 'meters')} m"


class DiveForCover(Reaction[Sr5Fight, Sr5Fighter, Suppressed]):
    def __init__(self) -> None:
        super().__init__(
            "dive-for-cover",
            "Dive for Cover",
            window=SUPPRESSED.topic,
            cost=Cost(5),
            source=TEXT,
            numbers={"meters": 4},
            trigger="Caught in suppressive fire",
            effect="Go prone behind cover within {meters} m, and make no test against the fire.",
            requires=(*READY, not_in_a_hold, cover_nearby),
            notes=(
                Note(
                    ASSUMED,
                    "The dive counts as taking cover, uses no movement and sets nothing off. "
                    "Without a map the GM says what cover is near; by default it is the sheet's, "
                    "or else partial.",
                ),
            ),
        )

    def spots(self, fight: Sr5Fight, who: Sr5Fighter, shooter: Sr5Fighter) -> list[Option[Point]]:
        """The best cover first."""
        shelters = fight.battlefield.shelters(who.at, shooter.at, self.number(fight, "meters"))
        return [
            Option(piece.name, f"Behind {piece.name}", spot, detail=kind)
            for kind in ("good", "partial")
            for piece, spot in shelters
            if piece.kind == kind
        ]

    def apply(self, fight: Sr5Fight, who: Sr5Fighter, trigger: Suppressed) -> None:
        spots = self.spots(fight, who, trigger.zone.shooter)
        if spots and not who.in_hold():
            who.move_to(fight.ask(Pick(who, "dive", f"Where does {who.name} dive?", spots)))
            who.covered = True
            fight.report(events.DIVES_FOR_COVER, who, who.at)
        elif not who.cover:
            dice = fight.tables.cover_dice
            kinds = [
                Option("partial", "Partial cover (the default)", dice["partial"]),
                Option("good", "Good cover", dice["good"]),
                Option("none", "None", dice["none"]),
            ]
            title = f"What cover is within {self.number(fight, 'meters')} m of {who.name}?"
            who.cover = ask_gm(fight, Pick(who, "cover-near", title, kinds))
        who.fall_prone()


DIVE_FOR_COVER: Final[DiveForCover] = DiveForCover()
