"""The interrupts of a fighter who is attacked."""

from typing import Any, Final

from mypy_extensions import mypyc_attr

from counterplay.kit import BONUS, DEFENSE, TEXT, Cost, Fighter, Reaction, Tally, Trigger, Window
from counterplay.rulesets.sr5 import tactics
from counterplay.rulesets.sr5.dice import NO_LIMIT, in_dice
from counterplay.rulesets.sr5.fight import Sr5Fight
from counterplay.rulesets.sr5.fighter import Sr5Fighter
from counterplay.rulesets.sr5.pools import (
    FULL_DEFENSE_ID,
    Attack,
    defense_limit,
    defense_modifiers,
    defense_pool,
    full_defense_dice,
    full_defense_limit,
    specialty,
    weapon_pool,
)
from counterplay.rulesets.sr5.weapons import Weapon

FAILURE_DAMAGE: Final = "failure_damage"


@mypyc_attr(free_list_len=1)
class Incoming(Trigger):
    """An attack that has been declared but not rolled."""

    def __init__(self, attack: Attack) -> None:
        self.attack = attack
        self.defense: Defense | None = None
        self._threat: tactics.Threat | None = None

    def calls_for(self, fight: Sr5Fight, reaction: Reaction[Any, Any, Any]) -> bool:
        """Whether it is worth a closer look: a phase is given up only in the face of real harm."""
        who = self.attack.target
        in_danger = self.attack.harm.value >= who.damage_left()
        return fight.would_spend(who, reaction.cost_in(fight).points, in_danger)

    def threat(self, fight: Sr5Fight) -> tactics.Threat:
        if self._threat is None:
            self._threat = tactics.Threat(fight, self.attack)
        return self._threat

    def title(self) -> str:
        attack = self.attack
        return f"{attack.attacker.name} attacks {attack.target.name} with {attack.name()}."

    def watch(self) -> Fighter | None:
        return self.attack.target


def _unready(who: Sr5Fighter, attack: Attack) -> str | None:
    return who.unready(attack.attacker) or who.pinned()


def _unfit_for_melee(fight: Sr5Fight, attack: Attack, armed: bool) -> str | None:
    held = attack.target.weapon()
    if not attack.weapon.melee:
        return "only against a melee attack"
    if fight.armed_means != "defender" and attack.weapon.unarmed == armed:
        return "only against an armed attack" if armed else "only against an unarmed attack"
    if armed and (held.unarmed or not held.melee):
        return "needs a readied melee weapon"
    if not armed and not held.unarmed and fight.armed_means != "attack":
        return "needs empty hands"
    return None


class Defense(Reaction[Sr5Fight, Sr5Fighter, Incoming]):
    """An interrupt that changes or replaces one defense test. An attack allows one of them."""

    def skill(self, who: Sr5Fighter) -> int:
        raise NotImplementedError

    def dice(self, fight: Sr5Fight, who: Sr5Fighter) -> int:
        """What it adds to the defense test."""
        return self.skill(who) + self.number(fight, BONUS)

    def pool(self, fight: Sr5Fight, attack: Attack) -> Tally:
        return defense_pool(fight, attack).add(self.name, self.dice(fight, attack.target))

    def detail(self, fight: Sr5Fight, who: Sr5Fighter, trigger: Incoming) -> str:
        limit = self.limit(fight, who)
        return in_dice(self.dice(fight, who)) + ("" if limit == NO_LIMIT else f", limit {limit}")

    def limit(self, fight: Sr5Fight, who: Sr5Fighter) -> int:
        limit = who.physical_limit if fight.limits_defenses else NO_LIMIT
        return min(limit, defense_limit(fight, who))

    def apply(self, fight: Sr5Fight, who: Sr5Fighter, trigger: Incoming) -> None:
        trigger.defense = self

    def worth(self, fight: Sr5Fight, who: Sr5Fighter, trigger: Incoming) -> float:
        if not trigger.calls_for(fight, self):
            return 0.0
        threat = trigger.threat(fight)
        saved = threat.saved_by(threat.defense + self.dice(fight, who), self.limit(fight, who))
        return saved - tactics.burden(fight, who, self)


class WeaponDefense(Defense):
    """Block with the body, or Parry with a weapon: its skill joins the test."""

    def weapon(self, who: Sr5Fighter) -> Weapon:
        return who.melee_weapon() if self.id == PARRY.id else who.unarmed_weapon()

    def refusal(self, fight: Sr5Fight, who: Sr5Fighter, trigger: Incoming) -> str | None:
        attack, weapon = trigger.attack, self.weapon(who)
        refusal = _unready(who, attack) or _unfit_for_melee(
            fight, attack, armed=self.id == PARRY.id
        )
        return refusal or (None if weapon.rank else f"needs the {weapon.skill} skill")

    def skill(self, who: Sr5Fighter) -> int:
        return self.weapon(who).rank + specialty(
            who, "parrying" if self.id == PARRY.id else "blocking"
        )

    def is_considered(self, fight: Sr5Fight, who: Sr5Fighter) -> bool:
        fit = [each for each in who.weapons if each.melee and each.unarmed == (self.id == BLOCK.id)]
        return any([each.rank for each in fit])


BLOCK: Final = WeaponDefense(
    "block",
    "Block",
    window=DEFENSE,
    cost=Cost(5),
    trigger="An unarmed melee attack",
    effect="The Unarmed skill joins this defense test.",
    source=TEXT,
    numbers={BONUS: 0},
)

PARRY: Final = WeaponDefense(
    "parry",
    "Parry",
    window=DEFENSE,
    cost=Cost(5),
    trigger="An armed melee attack",
    effect="The weapon's skill joins this defense test.",
    source=TEXT,
    numbers={BONUS: 0},
)


class Dodge(Defense):
    def refusal(self, fight: Sr5Fight, who: Sr5Fighter, trigger: Incoming) -> str | None:
        if not trigger.attack.weapon.melee and not fight.dodges_shots:
            return "only against a melee attack"
        refusal = _unready(who, trigger.attack)
        return refusal or (None if who.gymnastics else "needs the Gymnastics skill")

    def skill(self, who: Sr5Fighter) -> int:
        return who.gymnastics + specialty(who, "dodging")


DODGE: Final = Dodge(
    "dodge",
    "Dodge",
    window=DEFENSE,
    cost=Cost(5),
    trigger="Any attack",
    effect="Gymnastics joins this defense test.",
    source=TEXT,
    numbers={BONUS: 0},
)


class FullDefense(Reaction[Sr5Fight, Sr5Fighter, Trigger]):
    def refusal(self, fight: Sr5Fight, who: Sr5Fighter, trigger: Trigger) -> str | None:
        if who.full_defense:
            return "already on Full Defense"
        if isinstance(trigger, Incoming):
            return who.unready(trigger.attack.attacker)
        return who.cannot_react()

    def detail(self, fight: Sr5Fight, who: Sr5Fighter, trigger: Trigger) -> str:
        return f"{in_dice(full_defense_dice(fight, who))} all turn"

    def apply(self, fight: Sr5Fight, who: Sr5Fighter, trigger: Trigger) -> None:
        who.full_defense = True

    def worth(self, fight: Sr5Fight, who: Sr5Fighter, trigger: Trigger) -> float:
        # A sensible player leaves enough for a skill to join, or does not go all in at all.
        if not isinstance(trigger, Incoming) or (
            who.score <= fight.tables.each_pass and not who.acted
        ):
            return 0.0
        if not fight.would_spend(who, self.cost_in(fight).points, in_danger=True):
            return 0.0
        threat = trigger.threat(fight)
        saved = threat.saved_by(
            threat.defense + full_defense_dice(fight, who), full_defense_limit(fight, who)
        )
        burden = tactics.burden(fight, who, self)
        if saved * tactics.MOST_ATTACKS <= burden:
            return 0.0
        return saved * tactics.attacks_to_fear(fight, who) - burden


FULL_DEFENSE: Final = FullDefense(
    FULL_DEFENSE_ID,
    "Full Defense",
    window=DEFENSE,
    cost=Cost(10),
    trigger="Any time: offered when attacked or suppressed, in one's phase, and as a pass ends",
    effect="Willpower joins every defense test until the combat turn ends. Block, Parry or Dodge "
    "can be added.",
    source=TEXT,
    joins=("block", "parry", "dodge"),
    numbers={BONUS: 0},
)


class Counter(Defense):
    """An attack test in place of the defense test."""

    def weapon(self, who: Sr5Fighter) -> Weapon:
        return who.melee_weapon() if self.id == RIPOSTE.id else who.unarmed_weapon()

    def refusal(self, fight: Sr5Fight, who: Sr5Fighter, trigger: Incoming) -> str | None:
        return (
            _unready(who, trigger.attack)
            or _unfit_for_melee(fight, trigger.attack, armed=self.id == RIPOSTE.id)
            or who.untaught(self.id)
        )

    def pool(self, fight: Sr5Fight, attack: Attack) -> Tally:
        who = attack.target
        pool = weapon_pool(fight, "Reaction", who.reaction, self.weapon(who))
        return defense_modifiers(fight, pool.add(self.name, self.number(fight, BONUS)), attack)

    def detail(self, fight: Sr5Fight, who: Sr5Fighter, trigger: Incoming) -> str:
        return ""

    def is_considered(self, fight: Sr5Fight, who: Sr5Fighter) -> bool:
        return self.id in who.techniques

    def limit(self, fight: Sr5Fight, who: Sr5Fighter) -> int:
        return self.weapon(who).accuracy if self.id == RIPOSTE.id else who.physical_limit

    def worth(self, fight: Sr5Fight, who: Sr5Fighter, trigger: Incoming) -> float:
        attack, threat = trigger.attack, trigger.threat(fight)
        dice, limit = self.pool(fight, attack).total, self.limit(fight, who)
        wins = tactics.chance_of_more_hits(dice, limit, threat.dice, threat.limit)
        dealt = wins * tactics.likely_boxes(fight, self.weapon(who).harm, attack.attacker)
        risked = (1 - wins) * self.number(fight, FAILURE_DAMAGE) if self.id == RIPOSTE.id else 0.0
        saved = threat.saved_by(dice, limit) - risked
        return saved + dealt / who.caution - tactics.burden(fight, who, self)


COUNTERSTRIKE: Final = Counter(
    "counterstrike",
    "Counterstrike",
    window=DEFENSE,
    cost=Cost(7),
    trigger="An unarmed melee attack; needs the technique",
    effect="Roll Unarmed + Reaction, at the Physical limit, instead of the defense test. With more "
    "hits the attack fails, and the attacker must soak unarmed damage plus the net hits.",
    source=TEXT,
    numbers={BONUS: 0},
)

RIPOSTE: Final = Counter(
    "riposte",
    "Riposte",
    window=DEFENSE,
    cost=Cost(7),
    trigger="An armed melee attack; needs the technique",
    effect="Roll the weapon's skill + Reaction, at its Accuracy, instead of the defense test. With "
    "more hits the attack fails, and the attacker must soak the weapon's damage plus the net "
    "hits. Without them the attack does {failure_damage} more damage.",
    source=TEXT,
    numbers={BONUS: 0, FAILURE_DAMAGE: 2},
)


DEFENSES: Final[tuple[Reaction[Sr5Fight, Sr5Fighter, Any], ...]] = (
    BLOCK,
    PARRY,
    DODGE,
    FULL_DEFENSE,
    COUNTERSTRIKE,
    RIPOSTE,
)

ATTACKED: Final = Window[Sr5Fight, Sr5Fighter, Incoming](DEFENSE, DEFENSES, decline="No interrupt")
PASS_ENDS: Final = Window[Sr5Fight, Sr5Fighter, Trigger](
    "pass-ends", [FULL_DEFENSE], aside=True, borrows=DEFENSE, considered=False
)
