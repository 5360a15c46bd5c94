"""Full Defense: add Willpower to every defense test in this combat turn."""

from typing import Final

from counterplay.kit import BONUS, BOOK, DEFENSE, TEXT, Cost, Note, Window, requirement
from counterplay.rulesets.sr5.actions.base import InterruptAction
from counterplay.rulesets.sr5.defense import Stance
from counterplay.rulesets.sr5.dice import NO_LIMIT, in_dice
from counterplay.rulesets.sr5.fight import Sr5Fight
from counterplay.rulesets.sr5.fighter import Sr5Fighter
from counterplay.rulesets.sr5.requirements import aware, not_surprised
from counterplay.rulesets.sr5.suppression import SUPPRESSED
from counterplay.rulesets.sr5.trigger import Sr5Trigger


@requirement("not to be on Full Defense already")
def not_yet_taken(fight: Sr5Fight, who: Sr5Fighter, trigger: Sr5Trigger) -> str | None:
    return "already on Full Defense" if who.full_defense else None


class FullDefense(Stance):
    def __init__(self, window: str) -> None:
        super().__init__(
            "full-defense",
            "Full Defense",
            window=window,
            cost=Cost(10),
            source=TEXT,
            numbers={BONUS: 0},
            trigger="Any time: offered when attacked or suppressed, in one's phase, and as a pass "
            "ends",
            effect="Willpower joins every defense test until the combat turn ends. Block, Parry or "
            "Dodge can be added.",
            requires=(not_yet_taken, not_surprised, aware),
            notes=(
                Note(
                    BOOK,
                    "The text's WIS is Willpower. It is paid for once in a combat turn, and "
                    "brings no limit.",
                ),
            ),
        )

    def apply(self, fight: Sr5Fight, who: Sr5Fighter, trigger: Sr5Trigger) -> None:
        who.full_defense = True

    def is_held(self, who: Sr5Fighter) -> bool:
        return who.full_defense

    def dice(self, fight: Sr5Fight, who: Sr5Fighter) -> int:
        """Willpower, unless the sheet names another attribute or a skill."""
        return who.full_defense_rating + self.number(fight, BONUS)

    def limit(self, fight: Sr5Fight, who: Sr5Fighter) -> int:
        """Only a skill brings one."""
        return who.full_defense_limit if fight.limits_defenses else NO_LIMIT

    def detail(self, fight: Sr5Fight, who: Sr5Fighter, trigger: Sr5Trigger) -> str:
        return f"{in_dice(self.dice(fight, who))} all turn"


FULL_DEFENSE: Final = FullDefense(DEFENSE)
FULL_DEFENSE_UNDER_FIRE: Final = FullDefense(SUPPRESSED.topic)


class FullDefenseAction(InterruptAction):
    def __init__(self) -> None:
        super().__init__(FULL_DEFENSE, weight=0.3)

    def shown(self, fight: Sr5Fight, who: Sr5Fighter) -> bool:
        return not who.full_defense


class PassEnds(Sr5Trigger):
    def __init__(self, who: Sr5Fighter) -> None:
        super().__init__()
        self.who = who

    def title(self) -> str:
        who = self.who
        return f"Before the pass ends and {who.name} loses {who.tables.each_pass} initiative."


PASS_ENDS: Final = Window[Sr5Fight, Sr5Fighter, PassEnds](
    "pass-ends", [FULL_DEFENSE], aside=True, borrows=DEFENSE, considered=False
)


def offer_before_pass_ends(fight: Sr5Fight) -> None:
    for who in PASS_ENDS.audience(fight):
        if who.standing and not who.full_defense:
            PASS_ENDS.offer(fight, who, PassEnds(who))
