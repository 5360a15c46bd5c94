"""The defensive reactions."""

from typing import Any, Final

from counterplay.kit import (
    BONUS,
    DEFENSE,
    HOUSE_RULE,
    TEXT,
    Cost,
    Fighter,
    Option,
    Question,
    Reaction,
    Trigger,
    Window,
    signed,
)
from counterplay.rulesets.saga import tactics
from counterplay.rulesets.saga.dice import DIE
from counterplay.rulesets.saga.fight import SagaFight
from counterplay.rulesets.saga.fighter import SagaFighter
from counterplay.rulesets.saga.luck import Test
from counterplay.rulesets.saga.pools import Attack, defense_bonus


class Incoming(Trigger):
    """A declared attack, and the total that it will have to reach."""

    def __init__(self, attack: Attack) -> None:
        self.attack = attack
        self.change = 0
        self.new_test: NewTest | None = None

    def total(self) -> int:
        return self.attack.round_total() + self.change

    def title(self) -> str:
        attack = self.attack
        total = f"{'Willpower' if attack.mental else 'Defense'} total {self.total()}"
        target = f"{attack.target.name} ({total})"
        return f"{attack.attacker.name} attacks {target} with {attack.name()}."

    def watch(self) -> Fighter | None:
        return self.attack.target

    def marks(self) -> tuple[str, ...]:
        return self.attack.marks()


def cannot_defend(fight: SagaFight, who: SagaFighter, attack: Attack) -> str | None:
    in_turn_too = attack.harrying and fight.options.defend_on_own_turn
    return fight.cannot_react(who, attack.attacker, "attack", in_turn_too)


class WhichTotal(Question[int]):
    """The new total is an offer, not a replacement. Nearly everyone takes the better one."""

    def __init__(self, who: SagaFighter, old: int, new: int) -> None:
        super().__init__(who, "total", aside=True)
        self.better = max(new, old)
        self.worse = min(new, old)

    def title(self) -> str:
        return f"{self.who.name} meets the attack with {self.better}."

    def options(self) -> list[Option[int]]:
        return [
            Option("better", f"Keep {self.better}", self.better, watch=self.who),
            Option("worse", f"Use {self.worse} instead", self.worse, watch=self.who, weight=0.1),
        ]

    def passive(self) -> int:
        return self.better


class NewTest(Reaction[SagaFight, SagaFighter, Incoming]):
    """Dodge against a physical attack, or Resist against a mental one."""

    def refusal(self, fight: SagaFight, who: SagaFighter, trigger: Incoming) -> str | None:
        refusal = cannot_defend(fight, who, trigger.attack)
        if refusal is None and trigger.attack.mental != (self.id == RESIST.id):
            return f"only against a {'mental' if self.id == RESIST.id else 'physical'} attack"
        return refusal

    def apply(self, fight: SagaFight, who: SagaFighter, trigger: Incoming) -> None:
        trigger.new_test = self

    def make(self, fight: SagaFight, attack: Attack, old: int) -> int:
        """The total that then meets the attack."""
        who = attack.target
        bonus = defense_bonus(fight, who, attack.mental)
        bonus.add(HOUSE_RULE, self.number(fight, BONUS))
        new = Test(who, DEFENSE, bonus, old + 1, who).make(fight).total()
        total = old if new == old else fight.ask(WhichTotal(who, old, new))
        if fight.narrating:
            fight.tell("note", f"That is {new}; {who.name} uses {total}.", who, own=True)
        return total

    def worth(self, fight: SagaFight, who: SagaFighter, trigger: Incoming) -> float:
        room = max(0, DIE + self.number(fight, BONUS) - who.round_roll)
        total = trigger.total() + room * (room + 1) / 2 / DIE
        return tactics.worth_of_total(fight, trigger.attack, total, self.cost_in(fight).points)


DODGE: Final = NewTest(
    "dodge",
    "Dodge",
    window=DEFENSE,
    cost=Cost(1),
    trigger="A physical attack is declared",
    effect="Make a fresh Defense test, with Edge if wanted. For this attack its total may stand "
    "in for the round's.",
    source=TEXT,
    numbers={BONUS: 0},
)


class Parry(Reaction[SagaFight, SagaFighter, Incoming]):
    def refusal(self, fight: SagaFight, who: SagaFighter, trigger: Incoming) -> str | None:
        if not trigger.attack.melee:
            return "only against a melee attack"
        unfit = who.lacks_melee_weapon() and not who.weapon().parry
        needs = "needs a readied melee weapon, or one with a Parry bonus" if unfit else None
        return cannot_defend(fight, who, trigger.attack) or needs

    def detail(self, fight: SagaFight, who: SagaFighter, trigger: Incoming) -> str:
        return f"total {signed(self.bonus(fight, who))}"

    def bonus(self, fight: SagaFight, who: SagaFighter) -> int:
        return who.weapon().parry + self.number(fight, BONUS)

    def apply(self, fight: SagaFight, who: SagaFighter, trigger: Incoming) -> None:
        trigger.change += self.bonus(fight, who)

    def worth(self, fight: SagaFight, who: SagaFighter, trigger: Incoming) -> float:
        total = float(trigger.total() + self.bonus(fight, who))
        return tactics.worth_of_total(fight, trigger.attack, total, self.cost_in(fight).points)


PARRY: Final = Parry(
    "parry",
    "Parry",
    window=DEFENSE,
    cost=Cost(1),
    trigger="A melee attack is declared on a fighter with a readied weapon",
    effect="For this attack the Defense total gains the weapon's Parry bonus.",
    source=TEXT,
    numbers={BONUS: 0},
)

RESIST: Final = NewTest(
    "resist",
    "Resist",
    window=DEFENSE,
    cost=Cost(1),
    trigger="A mental attack is declared",
    effect="Make a test with the Willpower score, with Edge if wanted. For this attack its total "
    "may stand in for the round's.",
    source=TEXT,
    numbers={BONUS: 0},
)

DEFENSES: Final[tuple[Reaction[SagaFight, SagaFighter, Any], ...]] = (DODGE, PARRY, RESIST)
ATTACKED: Final = Window[SagaFight, SagaFighter, Incoming](DEFENSE, DEFENSES)
