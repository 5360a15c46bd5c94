"""Dive for Cover: get behind something under suppressive fire."""

from typing import Final

from counterplay.kit import ASSUMED, BOOK, Cost, Note, Option, Pick, ask_gm, requirement, written
from counterplay.rulesets.veil.fight import VeilFight
from counterplay.rulesets.veil.fighter import VeilFighter
from counterplay.rulesets.veil.passive_defense import GRADES
from counterplay.rulesets.veil.suppression import (
    SUPPRESSED,
    AvoidsFire,
    Suppressed,
    aware_of_the_shooter,
)


@requirement("cover within {meters} m")
def cover_near(fight: VeilFight, who: VeilFighter, fire: Suppressed) -> str | None:
    if fire.shelter is None and fire.cover == "none":
        return f"no cover within {DIVE_FOR_COVER.as_amended(fight).number(fight, 'meters')} m"
    return None


class DiveForCover(AvoidsFire):
    def __init__(self) -> None:
        super().__init__(
            "dive-for-cover",
            "Dive for Cover",
            window=SUPPRESSED.topic,
            cost=Cost(1),
            source=BOOK,
            numbers={"meters": 2},
            trigger="The fighter is exposed to suppressive fire",
            effect="Move behind that cover and avoid it.",
            requires=(aware_of_the_shooter, cover_near),
            notes=(
                Note(
                    ASSUMED,
                    "The dive goes to the nearest spot that is covered from the shooter, and ends "
                    "a move that is under way. Without a map the GM says what cover is near; "
                    "unattended, none.",
                ),
            ),
        )

    def look_around(self, fight: VeilFight, who: VeilFighter, fire: Suppressed) -> None:
        meters = self.number(fight, "meters")
        if fight.mapped:
            fire.shelter = fight.battlefield.nearest_shelter(who.at, fire.shooter.at, float(meters))
            return
        # The GM is asked only if nothing but the lack of cover could prevent the dive.
        with_cover = Suppressed(fire.shooter, who)
        with_cover.shelter = who.at
        if self.obstacle(fight, who, with_cover) is None:
            options = [Option("none", "No cover", "none")]
            options += [Option(grade, f"{grade.capitalize()} cover", grade) for grade in GRADES[1:]]
            title = f"Is there cover within {meters} m of {who.name}? Unattended: none."
            question = Pick(who, "cover-near", title, options)
            question.aside = True
            fire.cover = ask_gm(fight, question)

    def detail(self, fight: VeilFight, who: VeilFighter, trigger: Suppressed) -> str:
        return "" if trigger.shelter is None else f"to {written(trigger.shelter)}"

    def apply(self, fight: VeilFight, who: VeilFighter, trigger: Suppressed) -> None:
        who.leap(trigger.shelter or who.at)
        who.found_cover = trigger.cover


DIVE_FOR_COVER: Final[DiveForCover] = DiveForCover()
