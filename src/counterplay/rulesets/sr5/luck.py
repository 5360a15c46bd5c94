"""Edge, and the test that it can be spent on."""

from typing import Any, Final

from mypy_extensions import mypyc_attr

from counterplay.kit import (
    BOOK,
    Check,
    Cost,
    Dice,
    Fighter,
    Reaction,
    Tally,
    Trigger,
    Window,
    counted,
)
from counterplay.rulesets.sr5.dice import NO_LIMIT, mean_hits, pool
from counterplay.rulesets.sr5.fight import Sr5Fight
from counterplay.rulesets.sr5.fighter import Sr5Fighter
from counterplay.rulesets.sr5.sheet import MOST_INITIATIVE_DICE

EDGE: Final = Cost(luck=1)


@mypyc_attr(free_list_len=1)
class Test(Trigger):
    """A test. `hopes` is how many hits its roller would be content with."""

    def __init__(
        self,
        who: Sr5Fighter,
        purpose: str,
        dice: Tally,
        limit: int = NO_LIMIT,
        hopes: int = 0,
        stake: Sr5Fighter | None = None,
    ) -> None:
        self.who = who
        self.purpose = purpose
        self.dice = dice
        self.limit = limit
        self.hopes = hopes
        self.stake = stake
        self.rolled = 0
        self.glitch = False
        self.critical = False

    def hits(self) -> int:
        return min(self.rolled, self.limit)

    def misses(self) -> int:
        return max(0, self.dice.total - self.rolled)

    def title(self) -> str:
        glitch = ", critical glitch" if self.critical else ", glitch" if self.glitch else ""
        return f"{self.who.name}'s {self.purpose} test: {counted(self.hits(), 'hit')}{glitch}."

    def about(self) -> str:
        return self.purpose

    def watch(self) -> Fighter | None:
        return self.stake

    def make(self, fight: Sr5Fight) -> int:
        """Roll, offer Edge, and return the hits within the limit."""
        who = self.who
        pushed, who.pushing = who.pushing, False
        if pushed:
            self.dice.add("Edge", who.edge)
            self.limit = NO_LIMIT
        if fight.narrating and (pushed or self.limit != NO_LIMIT):
            self.dice.remark = "sixes explode, no limit" if pushed else f"limit {self.limit}"
        score = fight.throw(who, self.purpose, pool(self.dice.total, pushed), self.dice)
        self.rolled, self.glitch = score.hits, score.glitch
        self.critical = score.glitch and not score.hits
        if who.luck and not pushed:
            AFTER_THE_ROLL.offer(fight, who, self)
        if fight.narrating:
            self._tell(fight)
        return self.hits()

    def hits_up_to(self, fight: Sr5Fight, enough: int) -> int:
        """`make`, for a rule that heeds no glitch, and no hits beyond some. Odds use that."""
        who = self.who
        if not fight.forecasting() or who.pushing or not fight.foregone(who, AFTER_THE_ROLL.topic):
            return self.make(fight)
        return fight.stage(_hits_up_to, self.dice.total, min(enough, self.limit))

    def _tell(self, fight: Sr5Fight) -> None:
        if self.rolled > self.limit:
            fight.tell(
                "note", f"The limit cuts {self.rolled} hits to {self.limit}.", self.who, own=True
            )
        if self.glitch:
            kind = "Critical glitch" if self.critical else "Glitch"
            text = f"{kind} for {self.who.name}: the GM says what goes wrong."
            fight.tell("mishap", text, self.who, critical=self.critical, own=True)

    def reroll(self, fight: Sr5Fight, use: str, dice: int, explodes: bool) -> None:
        purpose = f"{use} on {self.purpose}" if fight.narrating else ""
        self.rolled += fight.throw(self.who, purpose, pool(dice, explodes)).hits

    def falls_short(self) -> bool:
        return self.hits() < self.hopes

    def considered(self) -> bool:
        return self.critical or self.falls_short()

    def worth_of(self, gain: float) -> float:
        """Edge is scarce: a sensible player spends it only where it promises two hits."""
        return gain if self.falls_short() and gain >= 2 else 0.0


def _hits_up_to(dice: Dice, count: int, most: int) -> int:
    return min(most, dice.roll(Check(None, "", pool(count, False))).hits)


class Coming(Trigger):
    """A roll that has not been made yet."""

    def __init__(self, who: Sr5Fighter, purpose: str, stake: Sr5Fighter | None = None) -> None:
        self.who = who
        self.purpose = purpose
        self.stake = stake
        self.blitz = False

    def title(self) -> str:
        return f"Before {self.who.name}'s {self.purpose} roll."

    def about(self) -> str:
        return self.purpose

    def watch(self) -> Fighter | None:
        return self.stake


class PushTheLimit(Reaction[Sr5Fight, Sr5Fighter, Coming]):
    def detail(self, fight: Sr5Fight, who: Sr5Fighter, trigger: Coming) -> str:
        return f"+{counted(who.edge, 'die', 'dice')}"

    def apply(self, fight: Sr5Fight, who: Sr5Fighter, trigger: Coming) -> None:
        who.pushing = True


PUSH_THE_LIMIT: Final = PushTheLimit(
    "push-the-limit",
    "Push the Limit",
    window="edge-before",
    cost=EDGE,
    trigger="Before an action, a defense, a soak, Drain, an interrupt's test or a surprise test",
    effect="The fighter's next test gains dice equal to the Edge rating, its sixes explode, "
    "and it has no limit.",
    source=BOOK,
)


class PushAfterwards(Reaction[Sr5Fight, Sr5Fighter, Test]):
    def detail(self, fight: Sr5Fight, who: Sr5Fighter, trigger: Test) -> str:
        return f"+{counted(who.edge, 'die', 'dice')}"

    def apply(self, fight: Sr5Fight, who: Sr5Fighter, trigger: Test) -> None:
        trigger.limit = NO_LIMIT
        # A pool below 0 still has its penalty to make up.
        trigger.reroll(fight, "Edge", who.edge + min(0, trigger.dice.total), explodes=True)

    def worth(self, fight: Sr5Fight, who: Sr5Fighter, trigger: Test) -> float:
        return trigger.worth_of(0.4 * who.edge + trigger.rolled - trigger.hits())


PUSH_AFTERWARDS: Final = PushAfterwards(
    "push-afterwards",
    "Push the Limit",
    window="edge",
    cost=EDGE,
    trigger="After one's own test",
    effect="Roll dice equal to the Edge rating, whose sixes explode, and add their hits. "
    "The test loses its limit.",
    source=BOOK,
)


class SecondChance(Reaction[Sr5Fight, Sr5Fighter, Test]):
    def refusal(self, fight: Sr5Fight, who: Sr5Fighter, trigger: Test) -> str | None:
        if trigger.rolled >= trigger.limit:
            return "the hits are already at the limit"
        return None if trigger.misses() else "there are no dice to reroll"

    def detail(self, fight: Sr5Fight, who: Sr5Fighter, trigger: Test) -> str:
        return f"reroll {trigger.misses()}"

    def apply(self, fight: Sr5Fight, who: Sr5Fighter, trigger: Test) -> None:
        trigger.reroll(fight, self.name, trigger.misses(), explodes=False)

    def worth(self, fight: Sr5Fight, who: Sr5Fighter, trigger: Test) -> float:
        return trigger.worth_of(mean_hits(trigger.misses(), trigger.limit - trigger.rolled))


SECOND_CHANCE: Final = SecondChance(
    "second-chance",
    "Second Chance",
    window="edge",
    cost=EDGE,
    trigger="After one's own test",
    effect="Roll the dice that missed once more. The limit and any glitch remain.",
    source=BOOK,
)


class CloseCall(Reaction[Sr5Fight, Sr5Fighter, Test]):
    def refusal(self, fight: Sr5Fight, who: Sr5Fighter, trigger: Test) -> str | None:
        return None if trigger.glitch else "there is no glitch"

    def apply(self, fight: Sr5Fight, who: Sr5Fighter, trigger: Test) -> None:
        trigger.glitch, trigger.critical = trigger.critical, False

    def worth(self, fight: Sr5Fight, who: Sr5Fighter, trigger: Test) -> float:
        return 1.0 if trigger.critical else 0.0


CLOSE_CALL: Final = CloseCall(
    "close-call",
    "Close Call",
    window="edge",
    cost=EDGE,
    trigger="After one's own test glitches",
    effect="A glitch goes away, or a critical glitch becomes an ordinary one.",
    source=BOOK,
)


class Blitz(Reaction[Sr5Fight, Sr5Fighter, Coming]):
    def refusal(self, fight: Sr5Fight, who: Sr5Fighter, trigger: Coming) -> str | None:
        if who.grunt:
            return "grunts share one initiative roll"
        if not who.initiative_dice:
            return "the initiative score is set, not rolled"
        enough = who.initiative_dice >= self.number(fight, "dice")
        return f"already rolls {counted(who.initiative_dice, 'die', 'dice')}" if enough else None

    def apply(self, fight: Sr5Fight, who: Sr5Fighter, trigger: Coming) -> None:
        trigger.blitz = True


BLITZ: Final = Blitz(
    "blitz",
    "Blitz",
    window="edge-initiative",
    cost=EDGE,
    trigger="Before rolling initiative",
    effect="Roll {dice} initiative dice in this combat turn.",
    source=BOOK,
    numbers={"dice": MOST_INITIATIVE_DICE},
    bounds={"dice": (1, 10)},
)


class Seize(Reaction[Sr5Fight, Sr5Fighter, Coming]):
    def apply(self, fight: Sr5Fight, who: Sr5Fighter, trigger: Coming) -> None:
        who.seized = True


SEIZE_THE_INITIATIVE: Final = Seize(
    "seize-the-initiative",
    "Seize the Initiative",
    window="edge-initiative",
    cost=EDGE,
    trigger="Before rolling initiative",
    effect="Go first in every pass of this combat turn. The score is unchanged, and orders "
    "those who seize.",
    source=BOOK,
)


class Recover(Reaction[Sr5Fight, Sr5Fighter, Coming]):
    def apply(self, fight: Sr5Fight, who: Sr5Fighter, trigger: Coming) -> None:
        who.recovered = True

    def worth(self, fight: Sr5Fight, who: Sr5Fighter, trigger: Coming) -> float:
        return 1.0


RECOVER: Final = Recover(
    "recover",
    "Defend despite surprise",
    window="edge-surprise",
    cost=EDGE,
    trigger="Attacked while surprised",
    effect="Defense tests are allowed again. The lost initiative stays lost, and interrupts "
    "still wait for the first phase.",
    source=BOOK,
)

LUCK: Final[tuple[Reaction[Sr5Fight, Sr5Fighter, Any], ...]] = (
    PUSH_THE_LIMIT,
    SECOND_CHANCE,
    PUSH_AFTERWARDS,
    CLOSE_CALL,
    BLITZ,
    SEIZE_THE_INITIATIVE,
    RECOVER,
)


def _window(topic: str) -> Window[Sr5Fight, Sr5Fighter, Any]:
    return Window(topic, LUCK, decline="Keep the Edge", aside=True)


BEFORE_THE_ROLL: Final = _window("edge-before")
AFTER_THE_ROLL: Final = _window("edge")
BEFORE_INITIATIVE: Final = _window("edge-initiative")
WHILE_SURPRISED: Final = _window("edge-surprise")


def offer_push(fight: Sr5Fight, who: Sr5Fighter, purpose: str, stake: Sr5Fighter | None) -> None:
    if who.luck and not who.pushing and BEFORE_THE_ROLL.is_open(fight, who):
        BEFORE_THE_ROLL.offer(fight, who, Coming(who, purpose, stake))
