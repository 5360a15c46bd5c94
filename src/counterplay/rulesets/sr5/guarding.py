"""How a reaction that a house rule adds fits in: as an interrupt that Full Defense can join."""

from typing import Any, ClassVar

from counterplay.kit import Guard, Guarding
from counterplay.rulesets.sr5 import tactics
from counterplay.rulesets.sr5.defenses import FULL_DEFENSE, Incoming
from counterplay.rulesets.sr5.pools import defense_limit
from counterplay.rulesets.sr5.weapons import Spell


class Sr5Guarding(Guarding):
    KINDS: ClassVar[tuple[str, ...]] = ("melee", "ranged", "spell")
    JOINS: ClassVar[tuple[str, ...]] = (FULL_DEFENSE.id,)
    ADDS_TO: ClassVar[str] = "the dice of the defense test"

    def kind(self, fight: Any, who: Any, trigger: Any) -> str:
        incoming: Incoming = trigger
        weapon = incoming.attack.weapon
        return "spell" if isinstance(weapon, Spell) else "melee" if weapon.melee else "ranged"

    def refusal(self, fight: Any, who: Any, trigger: Any) -> str | None:
        incoming: Incoming = trigger
        target = incoming.attack.target
        return target.unready(incoming.attack.attacker) or target.pinned()

    def worth(self, fight: Any, who: Any, trigger: Any, guard: Guard) -> float:
        incoming: Incoming = trigger
        if not incoming.calls_for(fight, guard):
            return 0.0
        threat = incoming.threat(fight)
        saved = threat.saved_by(threat.defense + guard.bonus(fight, who), defense_limit(fight, who))
        return saved - tactics.burden(fight, who, guard)
