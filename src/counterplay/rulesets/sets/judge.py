"""What the text leaves to the Judge. The first option of each question is the default."""

from typing import Final, TypeVar

from counterplay.kit import (
    ALL_ROLLS,
    UNSUSTAINED,
    UNTIL_ENDED,
    Effect,
    Option,
    OptionalNumber,
    Pick,
    Text,
    ask_gm,
    counted,
    describe,
    signed,
)
from counterplay.rulesets.sets.fight import SetsFight
from counterplay.rulesets.sets.fighter import SetsFighter

T = TypeVar("T")

MOST_MAIMS: Final = 10
REFUSED: Final = "refuse"
NO_DAMAGE: Final = "no-damage"


def price_of_defiance(fight: SetsFight, who: SetsFighter, gain: str) -> None:
    """`gain` is what `who` gets for it, in words: `lives`."""
    maims = fight.options.defy_maims
    prices = [
        Option("maims", counted(maims, "maim"), "maims"),
        Option("number", "Another number of maims…", "number"),
        Option("trouble", "Other trouble…", "trouble"),
        Option("penalty", "Trouble that costs dice…", "penalty"),
    ]
    price = _choose(fight, who, "defy-price", f"what does defying death cost {who.name}?", prices)
    if price in ("trouble", "penalty"):
        trouble = ask_gm(fight, Text(who, "trouble", "Judge: what is the trouble?", "Trouble"))
        if price == "penalty":
            trouble = _grant(fight, who, trouble, -1)
        fight.tell("condition", f"{who.name} {gain}, at a price: {trouble}.", who, own=True)
        return
    if price == "number":
        title = f"Judge: how many maims? The default is {maims}."
        maims = int(ask_gm(fight, OptionalNumber(who, "maims", title, MOST_MAIMS)) or maims)
    who.maims += maims
    fight.tell(
        "condition", f"{who.name} {gain}, at a price: {counted(maims, 'maim')}.", who, own=True
    )


def judge_danger(fight: SetsFight, who: SetsFighter, danger: str) -> str:
    verdicts = [
        Option("allow", "Allow it; the damage stands", "allow"),
        Option(NO_DAMAGE, "Allow it, and the blow does no damage", NO_DAMAGE),
    ]
    return _verdict(fight, who, "danger-verdict", danger, "seeks to escape", verdicts)


def judge_advantage(fight: SetsFight, who: SetsFighter, foe: SetsFighter, wish: str) -> str:
    no_dice = "an object rolls none" if foe.is_object else None
    verdicts = [
        Option("allow", "Allow it, with no change to dice", "allow"),
        Option("bonus", f"More dice for {who.name}…", "bonus"),
        Option("penalty", f"Fewer dice for {foe.name}…", "penalty", refusal=no_dice),
    ]
    return _verdict(fight, who, "verdict", wish, "asks for", verdicts)


def grant_advantage(
    fight: SetsFight, who: SetsFighter, foe: SetsFighter, wish: str, verdict: str
) -> None:
    if verdict == "penalty":
        fight.tell(
            "condition", f"{foe.name} suffers: {_grant(fight, foe, wish, -1)}.", foe, plain=True
        )
    else:
        gain = _grant(fight, who, wish, 1) if verdict == "bonus" else wish
        fight.tell("condition", f"{who.name} gains: {gain}.", who, own=True)


def _verdict(
    fight: SetsFight,
    who: SetsFighter,
    topic: str,
    wish: str,
    asks: str,
    allowing: list[Option[str]],
) -> str:
    verdicts = [*allowing, Option(REFUSED, "Refuse it; the Set is kept", REFUSED)]
    verdict = _choose(fight, who, topic, f"{who.name} {asks} “{wish}”.", verdicts)
    if verdict == REFUSED:
        fight.tell(
            "note", f"The Judge refuses “{wish}”, and {who.name} keeps the Set.", who, own=True
        )
    return verdict


def _grant(fight: SetsFight, who: SetsFighter, name: str, sign: int) -> str:
    """Put a named effect on `who`, and describe it."""
    amounts = [Option(str(dice), signed(sign * dice), sign * dice) for dice in (1, 2, 3)]
    rolls = [Option(roll, f"{roll.title()} rolls", roll) for roll in (ALL_ROLLS, *who.ROLLS)]
    spans = [
        Option("next", "Through the next round", 2),
        Option("round", "This round", 1),
        Option("fight", "The whole fight", UNTIL_ENDED),
    ]
    amount = _choose(fight, who, "effect-dice", "how many dice?", amounts)
    roll = _choose(fight, who, "effect-rolls", "on which rolls?", rolls)
    rounds = _choose(fight, who, "effect-rounds", "for how long?", spans)
    effect: Effect = (name, (roll,), amount, rounds, UNSUSTAINED)
    who.effects = (*who.effects, effect)
    return describe(effect)


def _choose(
    fight: SetsFight, who: SetsFighter, topic: str, question: str, options: list[Option[T]]
) -> T:
    options[0].label += " (default)"
    return ask_gm(fight, Pick(who, topic, f"Judge: {question}", options))
