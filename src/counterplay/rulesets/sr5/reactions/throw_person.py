"""Throw Person as an interrupt: throw an attacker whom one has blocked."""

from typing import Any, ClassVar, Final

from counterplay.kit import BOOK, Cost, Step, Window, in_order, requirement, then
from counterplay.rulesets.sr5.attack_sequence import FollowUp, Rolled, conclude
from counterplay.rulesets.sr5.fight import Sr5Fight
from counterplay.rulesets.sr5.fighter import Sr5Fighter
from counterplay.rulesets.sr5.holds import lacks_hold_training
from counterplay.rulesets.sr5.requirements import free_uses_left, not_surprised
from counterplay.rulesets.sr5.throws import THROWS, open_throw
from counterplay.rulesets.sr5.trigger import Sr5Trigger


class Blocked(Sr5Trigger):
    def __init__(self, who: Sr5Fighter, attacker: Sr5Fighter) -> None:
        super().__init__(attacker)
        self.who = who
        self.attacker = attacker

    def title(self) -> str:
        return f"{self.who.name} has blocked {self.attacker.name}."

    def marks(self) -> tuple[str, ...]:
        return (THROWS,)


BLOCKED: Final = Window[Sr5Fight, Sr5Fighter, Blocked]("blocked", aside=True)


@requirement("the technique, under `holds_need_training`")
def trained_to_throw(fight: Sr5Fight, who: Sr5Fighter, trigger: Blocked) -> str | None:
    return lacks_hold_training(fight, who, "throw-person")


class ThrowPerson(FollowUp):
    FOLLOWS: ClassVar[str] = "block"

    def __init__(self) -> None:
        super().__init__(
            "throw-person",
            "Throw Person",
            window=BLOCKED.topic,
            cost=Cost(10),
            source=BOOK,
            trigger="One's Block has stopped an attack",
            effect="Make an unarmed attack. If Strength + net hits exceeds the attacker's Physical "
            "limit, the attacker is thrown prone and must soak the net hits.",
            requires=(not_surprised, trained_to_throw, free_uses_left(self)),
        )

    def apply(self, fight: Sr5Fight, who: Sr5Fighter, trigger: Blocked) -> None:
        self.volley(fight, who)
        who.zone = ()
        trigger.sequel = then(open_throw, who, trigger.attacker)

    def aside(self) -> Window[Sr5Fight, Sr5Fighter, Any]:
        return BLOCKED

    def follow(self, fight: Sr5Fight, rolled: Rolled) -> Step | None:
        outcome, attack = conclude(fight, rolled), rolled.attack
        if rolled.hits < rolled.attack_hits:
            return outcome
        return in_order([outcome, then(_offer, attack.target, attack.attacker)])


def _offer(fight: Sr5Fight, who: Sr5Fighter, attacker: Sr5Fighter) -> Step | None:
    able = who.standing and attacker.standing
    return BLOCKED.run(fight, who, Blocked(who, attacker)) if able else None
