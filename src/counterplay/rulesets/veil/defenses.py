"""The Active Defenses, and the interrupts around them."""

from functools import lru_cache
from typing import Any, Final

from counterplay.kit import (
    BONUS,
    BOOK,
    DEFENSE,
    HOUSE_RULE,
    TEXT,
    Cost,
    Fighter,
    Reaction,
    Tally,
    Trigger,
    Value,
    Window,
    counted,
    folded,
    signed,
)
from counterplay.rulesets.veil.abilities import hot_defense_dice
from counterplay.rulesets.veil.dice import mean_bonus
from counterplay.rulesets.veil.fight import VeilFight
from counterplay.rulesets.veil.fighter import VeilFighter
from counterplay.rulesets.veil.pools import attributes_target, settled, skill_target
from counterplay.rulesets.veil.sheet import Ability, GrantedDefense, Weapon


class Attack(Value):
    """An attack whose roll has succeeded. `armor` is the target's where it would hit."""

    def __init__(
        self,
        attacker: VeilFighter,
        target: VeilFighter,
        weapon: Weapon,
        hits: int,
        armor: int,
    ) -> None:
        self.attacker = attacker
        self.target = target
        self.weapon = weapon
        self.hits = hits
        self.armor = armor

    def fields(self) -> tuple[object, ...]:
        return (self.attacker, self.target, self.weapon, self.hits, self.armor)

    def ranged(self) -> bool:
        return self.weapon.kind == "ranged"

    def calls_for(self, fight: VeilFight, points: int) -> bool:
        """Whether a sensible target would spend these AP against it."""
        deadly = self.weapon.damage.flat + self.hits - self.armor >= self.target.health + 2
        return self.hits > 1 and fight.would_spend(self.target, points, deadly)


class Incoming(Trigger):
    def __init__(self, attack: Attack) -> None:
        self.attack = attack
        self.defense: ActiveDefense | None = None
        self.braced = False

    def title(self) -> str:
        attack = self.attack
        weapon = f"{attack.attacker.name}'s {attack.weapon.name}"
        return f"{weapon} comes at {attack.target.name} with {counted(attack.hits, 'Hit')}."

    def watch(self) -> Fighter | None:
        return self.attack.target


class ActiveDefense(Reaction[VeilFight, VeilFighter, Incoming]):
    """Unless it says otherwise, its id is the skill that it tests."""

    def own_dice(self, who: VeilFighter) -> tuple[int, ...]:
        raise NotImplementedError

    def unfit(self, who: VeilFighter, attack: Attack) -> str | None:
        """Why this form of defense cannot meet this attack."""
        return None

    def base_target(self, fight: VeilFight, who: VeilFighter) -> Tally:
        return skill_target(fight, who, self.id)

    def refusal(self, fight: VeilFight, who: VeilFighter, trigger: Incoming) -> str | None:
        return who.cannot_answer(trigger.attack.attacker) or self.unfit(who, trigger.attack)

    def known_as(self) -> str:
        """The name by which extra dice can be only for it."""
        return self.id

    def hot_dice(self, who: VeilFighter, attack: Attack) -> tuple[int, ...]:
        return self.own_dice(who) + hot_defense_dice(who, attack.weapon.kind, self.known_as())

    def extra_armor(self, who: VeilFighter) -> int:
        """What a success adds to the armor."""
        return 0

    def target(self, fight: VeilFight, who: VeilFighter, braced: bool) -> Tally:
        target = self.base_target(fight, who).add(HOUSE_RULE, self.number(fight, BONUS))
        target.add("Brace", BRACE.bonus(fight, who) if braced else 0)
        return settled(target.add("modifier", who.defense_modifier), who, DEFENSE)

    def detail(self, fight: VeilFight, who: VeilFighter, trigger: Incoming) -> str:
        target = self.target(fight, who, trigger.braced).total
        dice = [f"d{sides}" for sides in self.hot_dice(who, trigger.attack)]
        return " + ".join([f"ST {target}", *dice])

    def apply(self, fight: VeilFight, who: VeilFighter, trigger: Incoming) -> None:
        trigger.defense = self

    def worth(self, fight: VeilFight, who: VeilFighter, trigger: Incoming) -> float:
        cost = self.cost_in(fight)
        if (cost.points or cost.luck) and not trigger.attack.calls_for(fight, cost.points):
            return 0.0
        target = self.target(fight, who, False).total
        bonus = mean_bonus(fight.scoring, self.hot_dice(who, trigger.attack))
        gain = target / 20 + bonus + self.extra_armor(who)
        return gain * min(target, fight.scoring.always_fails) / 100

    def habit(self, fight: VeilFight, who: VeilFighter, trigger: Incoming) -> float:
        cost = self.cost_in(fight)
        return 0.0 if cost.points or cost.luck else float(self.target(fight, who, False).total)


class Dodge(ActiveDefense):
    def own_dice(self, who: VeilFighter) -> tuple[int, ...]:
        return who.sheet.dodge_dice.dice


DODGE: Final = Dodge(
    "dodge",
    "Dodge",
    window=DEFENSE,
    cost=Cost(),
    trigger="A melee or ranged attack succeeds, and the target is aware and able to react",
    effect="Test Dodge. A success sets its Hits and Bonus Hits against the attack.",
    source=TEXT,
    numbers={BONUS: 0},
)


class Melee(ActiveDefense):
    def unfit(self, who: VeilFighter, attack: Attack) -> str | None:
        held = who.weapon()
        if attack.ranged() and not (held.blocks_ranged or who.sheet.blocks_ranged):
            return "only against a melee attack"
        if not (attack.weapon.is_unarmed() or held.can_intercept() or who.suitable_object):
            return "needs a melee weapon or a suitable object against an armed attack"
        return who.lacks_strength_for(self.id)

    def own_dice(self, who: VeilFighter) -> tuple[int, ...]:
        return who.weapon().parry.dice


_MELEE_TRIGGER: Final = (
    "A melee attack succeeds, and the target is aware and able to react. Against a weapon it takes "
    "a melee weapon, a shield or a suitable object. It also meets a ranged attack if the weapon, "
    "the shield or the fighter has `blocks_ranged`"
)
_MELEE_EFFECT: Final = (
    "Test Melee, with the Hot dice of the weapon or of the shield. A success sets its Hits and "
    "Bonus Hits against the attack, and a shield then adds its armor."
)
MELEE: Final = Melee(
    "melee",
    "Melee",
    window=DEFENSE,
    cost=Cost(),
    trigger=_MELEE_TRIGGER,
    effect=_MELEE_EFFECT,
    source=TEXT,
    numbers={BONUS: 0},
)


class ShieldMelee(ActiveDefense):
    def shown(self, fight: VeilFight, who: VeilFighter) -> bool:
        return who.shield is not None

    def unfit(self, who: VeilFighter, attack: Attack) -> str | None:
        if who.shield is None:
            return "needs a shield"
        blocks_ranged = who.shield.blocks_ranged or who.sheet.blocks_ranged
        return "only against a melee attack" if attack.ranged() and not blocks_ranged else None

    def own_dice(self, who: VeilFighter) -> tuple[int, ...]:
        return () if who.shield is None else who.shield.dice.dice

    def extra_armor(self, who: VeilFighter) -> int:
        return 0 if who.shield is None else who.shield.armor


SHIELD: Final = ShieldMelee(
    "melee",
    "Melee: shield",
    window=DEFENSE,
    cost=Cost(),
    trigger=_MELEE_TRIGGER,
    effect=_MELEE_EFFECT,
    source=TEXT,
    numbers={BONUS: 0},
    variant="shield",
)


GRANTED: Final = Reaction[VeilFight, VeilFighter, Incoming](
    "granted-defense",
    "Granted Defense",
    window=DEFENSE,
    cost=Cost(),
    trigger="An attack of a kind that an ability or item names succeeds, and the target is aware "
    "and able to react",
    effect="An Active Defense with the skill, attributes and Hot dice that the ability or item "
    "gives.",
    source=TEXT,
    numbers={BONUS: 0},
    price="free, unless it names a cost in AP",
)
"""What the reference says of them all. Each fighter is offered its own, by name."""


class Granted(ActiveDefense):
    def __init__(self, name: str, form: GrantedDefense) -> None:
        super().__init__(
            GRANTED.id,
            name,
            window=GRANTED.window,
            cost=Cost(form.cost),
            trigger=GRANTED.trigger,
            effect=GRANTED.effect,
            source=GRANTED.source,
            variant=folded(name),
            numbers=GRANTED.numbers,
        )
        self.form = form

    def unfit(self, who: VeilFighter, attack: Attack) -> str | None:
        against = self.form.against
        return None if attack.weapon.kind in against else f"only against a {against[0]} attack"

    def base_target(self, fight: VeilFight, who: VeilFighter) -> Tally:
        return attributes_target(fight, who, self.form.attributes_used(), self.form.skill or "")

    def known_as(self) -> str:
        return self.name

    def own_dice(self, who: VeilFighter) -> tuple[int, ...]:
        return self.form.dice.dice


class Brace(Reaction[VeilFight, VeilFighter, Incoming]):
    def refusal(self, fight: VeilFight, who: VeilFighter, trigger: Incoming) -> str | None:
        return who.cannot_answer(trigger.attack.attacker)

    def detail(self, fight: VeilFight, who: VeilFighter, trigger: Incoming) -> str:
        return f"ST {signed(self.bonus(fight, who))}"

    def bonus(self, fight: VeilFight, who: VeilFighter) -> int:
        return who.fortitude + self.number(fight, BONUS)

    def apply(self, fight: VeilFight, who: VeilFighter, trigger: Incoming) -> None:
        trigger.braced = True

    def worth(self, fight: VeilFight, who: VeilFighter, trigger: Incoming) -> float:
        called_for = trigger.attack.calls_for(fight, self.cost_in(fight).points)
        return self.bonus(fight, who) / 10 if called_for else 0.0


BRACE: Final = Brace(
    "brace",
    "Brace",
    window=DEFENSE,
    cost=Cost(1),
    trigger="Before an Active Defense",
    effect="Add Fortitude to that defense's Success Target.",
    source=BOOK,
    joins=(DODGE.id, MELEE.id, GRANTED.id),
    alone=False,
    numbers={BONUS: 0},
)


class Negated(Trigger):
    """An attack that the Active Defense stopped by itself."""

    def __init__(self, attacker: VeilFighter, target: VeilFighter) -> None:
        self.attacker = attacker
        self.target = target

    def title(self) -> str:
        return f"{self.target.name} has turned {self.attacker.name}'s attack aside."


class Counterstrike(Reaction[VeilFight, VeilFighter, Negated]):
    def refusal(self, fight: VeilFight, who: VeilFighter, trigger: Negated) -> str | None:
        earned = trigger.attacker.place in who.openings_earned
        return who.cannot_react() or ("already has this opening" if earned else None)

    def detail(self, fight: VeilFight, who: VeilFighter, trigger: Negated) -> str:
        return f"{signed(self.number(fight, BONUS))} against {trigger.attacker.name} next turn"

    def apply(self, fight: VeilFight, who: VeilFighter, trigger: Negated) -> None:
        who.openings_earned = tuple(sorted([*who.openings_earned, trigger.attacker.place]))

    def worth(self, fight: VeilFight, who: VeilFighter, trigger: Negated) -> float:
        # The next turn must have an attack in it: this round's, or with no AP left, the next's.
        left = who.ap - self.cost_in(fight).points
        return float(left == 0 or left >= fight.tables.attack_cost)


COUNTERSTRIKE: Final = Counterstrike(
    "counterstrike",
    "Counterstrike",
    window="negated",
    cost=Cost(1),
    trigger="A successful Active Defense has stopped an attack without help from Passive Defense",
    effect="The first attack on that foe in the fighter's next turn has {bonus:+}. It is not an "
    "attack itself.",
    source=BOOK,
    numbers={BONUS: 10},
)

NEGATED: Final = Window[VeilFight, VeilFighter, Negated](
    "negated", [COUNTERSTRIKE], aside=True, pressing=True
)


@lru_cache(maxsize=256)
def defense_window(grants: tuple[Ability, ...]) -> Window[VeilFight, VeilFighter, Incoming]:
    """The Active Defenses of a fighter with these abilities and items."""
    declared: list[Reaction[VeilFight, VeilFighter, Any]] = [DODGE, MELEE, SHIELD, BRACE]
    declared += [Granted(each.name, each.active_defense) for each in grants if each.active_defense]
    return Window(DEFENSE, declared, decline="No Active Defense")
