"""What a clinch or a subdual does when it lands, and Reversal."""

from typing import ClassVar, Final

from counterplay.kit import (
    BONUS,
    NOBODY,
    TEXT,
    Cost,
    Fighter,
    Reaction,
    Step,
    Tally,
    Trigger,
    Window,
    approach,
    distance,
    then,
)
from counterplay.rulesets.sr5 import tactics
from counterplay.rulesets.sr5.fight import Sr5Fight
from counterplay.rulesets.sr5.fighter import Sr5Fighter
from counterplay.rulesets.sr5.luck import Test, offer_push
from counterplay.rulesets.sr5.pools import (
    Attack,
    Manner,
    action_pool,
    gymnastics_pool,
    weapon_pool,
)
from counterplay.rulesets.sr5.throws import overpowers

HOLDS: Final = "takes hold"
REVERSES: Final = "reverses the hold"
ARMS_LENGTH: Final = 1.0


def take_hold(
    fight: Sr5Fight, who: Sr5Fighter, held: Sr5Fighter, subdued: bool, hits: int, grip: int
) -> Step:
    fight.break_hold(who)
    fight.break_hold(held)
    who.holding, who.kept_hold = held.place, True
    held.held_by, held.subdued, held.hold_hits, held.grip = who.place, subdued, hits, max(1, grip)
    held.zone = ()
    if fight.mapped:
        who.shift(approach(who.at, held.at, distance(who.at, held.at), short=ARMS_LENGTH))
    fight.mark(HOLDS)
    deed = "subdues" if subdued else "clinches"
    fight.tell(
        "condition",
        f"{who.name} {deed} {held.name}, with grip {held.grip}.",
        held,
        plain=f"{who.name} {deed} {held.name}.",
    )
    return then(offer_reversal, held)


class Clinching(Manner):
    NAME: ClassVar[str] = "Clinch"

    def skill(self, fight: Sr5Fight, attack: Attack) -> Tally:
        return gymnastics_pool(fight, attack.attacker)

    def hit(self, fight: Sr5Fight, attack: Attack, hits: int, net: int, extra: int) -> Step | None:
        return take_hold(fight, attack.attacker, attack.target, False, hits, net)


class Subduing(Manner):
    NAME: ClassVar[str] = "Subdue"

    def hit(self, fight: Sr5Fight, attack: Attack, hits: int, net: int, extra: int) -> Step | None:
        if overpowers(attack.attacker, attack.target, net):
            return take_hold(fight, attack.attacker, attack.target, True, hits, net)
        fight.tell(
            "note", f"{attack.target.name} is too strong to be held.", attack.target, plain=True
        )
        return None


class Tightening(Manner):
    NAME: ClassVar[str] = "a better grip"

    def hit(self, fight: Sr5Fight, attack: Attack, hits: int, net: int, extra: int) -> Step | None:
        held = attack.target
        return take_hold(fight, attack.attacker, held, True, hits, held.grip + net)

    def missed(self, fight: Sr5Fight, attack: Attack, margin: int) -> Step | None:
        held = attack.target
        held.grip -= margin
        if held.grip <= 0:
            fight.release(held)
        elif margin:
            fight.tell("condition", f"The grip on {held.name} slips to {held.grip}.", held)
        return None


class Flooring(Manner):
    NAME: ClassVar[str] = "a knockdown"

    def hit(self, fight: Sr5Fight, attack: Attack, hits: int, net: int, extra: int) -> Step | None:
        held = attack.target
        if overpowers(attack.attacker, held, net):
            held.fall()
        fight.tell(
            "condition",
            f"{held.name} {'goes down' if held.prone else 'stays up'}.",
            held,
            plain=True,
        )
        return None


class Caught(Trigger):
    def __init__(self, who: Sr5Fighter) -> None:
        self.who = who

    def title(self) -> str:
        return f"{self.who.name} is {'subdued' if self.who.subdued else 'in a clinch'}."

    def watch(self) -> Fighter | None:
        return self.who

    def marks(self) -> tuple[str, ...]:
        return (REVERSES,)


class Reversal(Reaction[Sr5Fight, Sr5Fighter, Caught]):
    def refusal(self, fight: Sr5Fight, who: Sr5Fighter, trigger: Caught) -> str | None:
        return who.cannot_react() or who.untaught(self.id) or self.worn_out(fight, who)

    def threshold(self, fight: Sr5Fight, who: Sr5Fighter) -> int:
        return who.hold_hits if fight.options.reversal_threshold == "hits" else who.grip

    def pool(self, fight: Sr5Fight, who: Sr5Fighter) -> Tally:
        dice = weapon_pool(fight, "Agility", who.agility, who.fists())
        return action_pool(fight, dice.add(self.name, self.number(fight, BONUS)), who)

    def detail(self, fight: Sr5Fight, who: Sr5Fighter, trigger: Caught) -> str:
        return f"threshold {self.threshold(fight, who)}"

    def apply(self, fight: Sr5Fight, who: Sr5Fighter, trigger: Caught) -> None:
        """The test is a step of its own: `reverse`."""
        self.volley(fight, who)

    def worth(self, fight: Sr5Fight, who: Sr5Fighter, trigger: Caught) -> float:
        dice, threshold = self.pool(fight, who).total, self.threshold(fight, who)
        chance = tactics.chance_of_hits(dice, who.physical_limit, threshold)
        gain = tactics.PHASE_WORTH * (3 if who.subdued else 1)
        return chance * gain - tactics.burden(fight, who, self)


REVERSAL: Final = Reversal(
    "reversal",
    "Reversal",
    window="caught",
    cost=Cost(7),
    trigger="Clinched or subdued: offered as the hold is taken, and in one's own phase; needs the "
    "technique",
    effect="Roll Agility + Unarmed, with the holder's hits as threshold. On a success the two "
    "change roles, and the superior position goes with the hold.",
    source=TEXT,
    numbers={BONUS: 0},
)
CAUGHT: Final = Window[Sr5Fight, Sr5Fighter, Caught]("caught", [REVERSAL], decline="No interrupt")


def offer_reversal(fight: Sr5Fight, who: Sr5Fighter) -> Step | None:
    taken = who.held_by != NOBODY and CAUGHT.offer(fight, who, Caught(who))
    return then(reverse, who) if taken else None


def reverse(fight: Sr5Fight, who: Sr5Fighter) -> Step | None:
    if who.held_by == NOBODY:
        return None
    threshold, dice = REVERSAL.threshold(fight, who), REVERSAL.pool(fight, who)
    offer_push(fight, who, REVERSAL.name, None)
    hits = Test(who, REVERSAL.name, dice, who.physical_limit, threshold).make(fight)
    if hits < threshold:
        fight.tell("note", f"{who.name} is still held.", who, plain=True)
        return None
    fight.mark(REVERSES)
    return take_hold(fight, who, fight.fighters[who.held_by], who.subdued, hits, hits - threshold)
