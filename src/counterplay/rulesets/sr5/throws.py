"""Throw Person and Sacrifice Throw."""

from typing import ClassVar, Final

from counterplay.kit import (
    BOOK,
    TEXT,
    Cost,
    Fighter,
    Reaction,
    Step,
    Trigger,
    Window,
    heading,
    in_meters,
    then,
)
from counterplay.rulesets.sr5 import tactics
from counterplay.rulesets.sr5.damage import resist_damage, take_damage
from counterplay.rulesets.sr5.fight import Sr5Fight
from counterplay.rulesets.sr5.fighter import Sr5Fighter
from counterplay.rulesets.sr5.pools import Attack, Manner
from counterplay.rulesets.sr5.weapons import Harm

THROWS: Final = "throws the foe"
USUAL_MARGIN: Final = 2


def untrained_in_holds(fight: Sr5Fight, who: Sr5Fighter, technique: str) -> str | None:
    return who.untaught(technique) if fight.options.holds_need_training else None


def overpowers(who: Sr5Fighter, target: Sr5Fighter, net_hits: int) -> bool:
    return who.strength + net_hits > target.physical_limit


def _fall(thrower: Sr5Fighter, value: int) -> Harm:
    return Harm("the fall", value, 0, False, thrower.place)


def _hurl(fight: Sr5Fight, attack: Attack, meters: int) -> None:
    who, target = attack.attacker, attack.target
    flight = float(min(meters, max(0, who.strength - target.body)))
    fight.break_hold(target)
    fight.uncover_grenades(target)
    if fight.mapped:
        target.shift(heading(target.at, who.at, -flight))
    target.fall()
    fight.mark(THROWS)
    text = f"{target.name} is thrown {in_meters(flight)} and lands prone."
    fight.tell("condition", text, target, meters=flight, plain=True)


def _too_solid(fight: Sr5Fight, target: Sr5Fighter) -> None:
    fight.tell("note", f"{target.name} is too solid to be thrown.", target, plain=True)


def _sacrifice_succeeds(fight: Sr5Fight, attack: Attack, net_hits: int) -> bool:
    who = attack.attacker
    margin = who.strength + who.body + net_hits - attack.target.physical_limit
    return margin > 0 or (margin == 0 and fight.options.throw_threshold == "meets")


class Toss(Manner):
    NAME: ClassVar[str] = "Throw Person"

    def hit(self, fight: Sr5Fight, attack: Attack, hits: int, net: int, extra: int) -> Step | None:
        if not overpowers(attack.attacker, attack.target, net):
            _too_solid(fight, attack.target)
            return None
        _hurl(fight, attack, net)
        return then(resist_damage, attack.target, _fall(attack.attacker, 0), net + extra, 0)

    def missed(self, fight: Sr5Fight, attack: Attack, margin: int) -> Step | None:
        if attack.attacker.holding == attack.target.place:
            fight.release(attack.target)
        return None


class Sacrifice(Toss):
    """As the text has it: the thrower stays up, and the damage is not soaked."""

    NAME: ClassVar[str] = "Sacrifice Throw"

    def hit(self, fight: Sr5Fight, attack: Attack, hits: int, net: int, extra: int) -> Step | None:
        who, target, boxes = attack.attacker, attack.target, net + extra
        if not _sacrifice_succeeds(fight, attack, net):
            _too_solid(fight, target)
            return None
        _hurl(fight, attack, 1 + net)
        fight.harm(target, boxes, f"{boxes}P from the fall, with no soak", who.place)
        return then(take_damage, target, _fall(who, boxes), boxes, False)


class BookSacrifice(Sacrifice):
    """As the books have it: the thrower goes down too, and the damage is soaked."""

    def hit(self, fight: Sr5Fight, attack: Attack, hits: int, net: int, extra: int) -> Step | None:
        who, target = attack.attacker, attack.target
        who.fall()
        if _sacrifice_succeeds(fight, attack, net):
            fight.tell("condition", f"{who.name} goes down with the throw.", who, plain=True)
            _hurl(fight, attack, 1 + net)
            return then(resist_damage, target, _fall(who, 0), net + extra, 0)
        target.fall()
        fight.tell(
            "condition", f"{who.name} and {target.name} both go down, unhurt.", target, plain=True
        )
        return None

    def missed(self, fight: Sr5Fight, attack: Attack, margin: int) -> Step | None:
        super().missed(fight, attack, margin)
        who = attack.attacker
        who.fall()
        fight.tell("condition", f"{who.name} goes down alone.", who, plain=True)
        if margin <= who.physical_limit:
            return None
        fight.land(who, "by the ground")
        return then(resist_damage, who, _fall(who, margin - who.physical_limit), 0, 0)


class Throwing(Trigger):
    """A throw that has been declared but not rolled."""

    def __init__(self, who: Sr5Fighter, target: Sr5Fighter) -> None:
        self.who = who
        self.target = target
        self.manner: Manner = Toss()

    def title(self) -> str:
        return f"{self.who.name} is about to throw {self.target.name}."

    def watch(self) -> Fighter | None:
        return self.target

    def marks(self) -> tuple[str, ...]:
        return (THROWS,)


class SacrificeThrow(Reaction[Sr5Fight, Sr5Fighter, Throwing]):
    def refusal(self, fight: Sr5Fight, who: Sr5Fighter, trigger: Throwing) -> str | None:
        return who.cannot_react() or who.untaught(self.id)

    def detail(self, fight: Sr5Fight, who: Sr5Fighter, trigger: Throwing) -> str:
        return f"Body {who.body} joins Strength"

    def apply(self, fight: Sr5Fight, who: Sr5Fighter, trigger: Throwing) -> None:
        trigger.manner = Sacrifice() if fight.options.sacrifice_throw == "text" else BookSacrifice()

    def worth(self, fight: Sr5Fight, who: Sr5Fighter, trigger: Throwing) -> float:
        if overpowers(who, trigger.target, USUAL_MARGIN):
            return 0.0
        return tactics.PHASE_WORTH - tactics.burden(fight, who, self)


SACRIFICE_THROW: Final = SacrificeThrow(
    "sacrifice-throw",
    "Sacrifice Throw",
    window="throwing",
    cost=Cost(10),
    trigger="One's own unarmed throw, before the roll; needs the technique",
    effect="The throw works if Strength + Body + net hits reaches the target's Physical limit. The "
    "target flies 1 m more than the net hits, up to Strength less its Body, and takes the net "
    "hits as damage.",
    source=TEXT,
)


class Blocked(Trigger):
    def __init__(self, who: Sr5Fighter, foe: Sr5Fighter) -> None:
        self.who = who
        self.foe = foe

    def title(self) -> str:
        return f"{self.who.name} has blocked {self.foe.name}."

    def watch(self) -> Fighter | None:
        return self.foe

    def marks(self) -> tuple[str, ...]:
        return (THROWS,)


class ThrowPerson(Reaction[Sr5Fight, Sr5Fighter, Blocked]):
    def refusal(self, fight: Sr5Fight, who: Sr5Fighter, trigger: Blocked) -> str | None:
        refusal = who.cannot_react() or untrained_in_holds(fight, who, self.id)
        return refusal or self.worn_out(fight, who)

    def apply(self, fight: Sr5Fight, who: Sr5Fighter, trigger: Blocked) -> None:
        """The step that offered it makes the attack."""
        self.volley(fight, who)

    def worth(self, fight: Sr5Fight, who: Sr5Fighter, trigger: Blocked) -> float:
        if trigger.foe.prone or not overpowers(who, trigger.foe, USUAL_MARGIN):
            return 0.0
        return 1.0 - tactics.burden(fight, who, self)


THROW_PERSON: Final = ThrowPerson(
    "throw-person",
    "Throw Person",
    window="blocked",
    cost=Cost(10),
    trigger="One's Block has stopped an attack",
    effect="Make an unarmed attack. If Strength + net hits exceeds the attacker's Physical limit, "
    "the attacker is thrown prone and must soak the net hits.",
    source=BOOK,
)

THROWING: Final = Window[Sr5Fight, Sr5Fighter, Throwing](
    "throwing", [SACRIFICE_THROW], decline="An ordinary throw"
)
BLOCKED: Final = Window[Sr5Fight, Sr5Fighter, Blocked]("blocked", [THROW_PERSON], aside=True)
