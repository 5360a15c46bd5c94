"""The simplest reaction: pay, and have a bonus against one attack. Any game can be given some.

The bonus is an effect on the defense roll, which every game already counts, and the fight ends it
when the attack hits or misses.
"""

from typing import Any, ClassVar, Final

from mypy_extensions import mypyc_attr

from counterplay.engine.effects import THIS_ACTION, UNSUSTAINED
from counterplay.engine.fighter import Fighter
from counterplay.engine.questions import DEFENSE
from counterplay.engine.reactions.costs import Cost
from counterplay.engine.reactions.reaction import BONUS, HOUSE, Reaction, Trigger
from counterplay.words import signed

ANY_ATTACK: Final = "attack"


@mypyc_attr(allow_interpreted_subclasses=True)
class Attacked(Trigger):
    """A trigger for a game's defense window, which tells `Guarding` all that it needs.

    `kind` is one of its `KINDS`. The game's own reactions may raise `bonus`.
    """

    def __init__(self, attacker: Any, target: Any, weapon: str, kind: str = "melee") -> None:
        self.attacker = attacker
        self.target = target
        self.weapon = weapon
        self.kind = kind
        self.bonus = 0

    def title(self) -> str:
        return f"{self.attacker.name} attacks {self.target.name} with {self.weapon}."

    def watch(self) -> Fighter | None:
        target: Fighter = self.target
        return target


@mypyc_attr(allow_interpreted_subclasses=True)
class Guarding:
    """Tells a `Guard` about a game's attacks. Override it unless their trigger is `Attacked`."""

    KINDS: ClassVar[tuple[str, ...]] = ("melee", "ranged")
    JOINS: ClassVar[tuple[str, ...]] = ()
    """The ids of the game's reactions that a guard can be taken along with."""
    ALONE: ClassVar[bool] = True
    """False if a guard can only be taken along with one of `JOINS`."""
    ADDS_TO: ClassVar[str] = "the defense"
    NOT_OFFERED: ClassVar[str] = "not against this kind of attack"
    """The reason that odds give where the target chooses in a window that has no guards."""

    def triggers(self) -> tuple[str, ...]:
        return (ANY_ATTACK, *self.KINDS)

    def attacker(self, fight: Any, who: Any, trigger: Any) -> Fighter:
        if isinstance(trigger, Attacked):
            attacker: Fighter = trigger.attacker
            return attacker
        # Other triggers name no attacker. It is nearly always the foe whose turn it is.
        foes: list[Fighter] = who.rivals
        return next((foe for foe in foes if foe.place == fight.acting), foes[0])

    def kind(self, fight: Any, who: Any, trigger: Any) -> str:
        if isinstance(trigger, Attacked):
            return trigger.kind
        return "ranged" if self.attacker(fight, who, trigger).shoots() else "melee"

    def refusal(self, fight: Any, who: Any, trigger: Any) -> str | None:
        aware = who.notices(self.attacker(fight, who, trigger))
        refusal: str | None = who.cannot_react() or (None if aware else "unaware of the attack")
        return refusal

    def worth(self, fight: Any, who: Any, trigger: Any, guard: "Guard") -> float:
        """The tactics' rating of a guard, on the same scale as the game's own defenses."""
        affordable = fight.would_spend(who, guard.cost_in(fight).points, _badly_hurt(who))
        return float(guard.bonus(fight, who)) if affordable else 0.0


@mypyc_attr(allow_interpreted_subclasses=True)
class Guard(Reaction[Any, Any, Any]):
    """A bonus against one attack of the kinds in `against`, or of any kind if that is empty."""

    def __init__(
        self,
        game: Guarding,
        id: str,
        name: str,
        *,
        cost: Cost,
        bonus: int = 0,
        against: tuple[str, ...] = (),
        effect: str = "",
    ) -> None:
        kinds = " or ".join(against)
        super().__init__(
            id,
            name,
            window=DEFENSE,
            cost=cost,
            trigger=f"A {kinds} attack" if kinds else "Any attack",
            effect=effect or "{bonus:+} to " + game.ADDS_TO + ", against this attack.",
            source=HOUSE,
            joins=game.JOINS,
            alone=game.ALONE,
            numbers={BONUS: bonus},
        )
        self.game = game
        self.against = against

    def bonus(self, fight: Any, who: Any) -> int:
        return self.number(fight, BONUS)

    def refusal(self, fight: Any, who: Any, trigger: Any) -> str | None:
        if self.against and self.game.kind(fight, who, trigger) not in self.against:
            return f"only against a {' or '.join(self.against)} attack"
        return self.game.refusal(fight, who, trigger)

    def detail(self, fight: Any, who: Any, trigger: Any) -> str:
        return f"defense {signed(self.bonus(fight, who))}"

    def apply(self, fight: Any, who: Any, trigger: Any) -> None:
        bonus = self.bonus(fight, who)
        who.effects = (*who.effects, (self.name, (DEFENSE,), bonus, THIS_ACTION, UNSUSTAINED))

    def worth(self, fight: Any, who: Any, trigger: Any) -> float:
        if self.bonus(fight, who) <= 0 or (self.cost_in(fight).luck and not _badly_hurt(who)):
            return 0.0
        return self.game.worth(fight, who, trigger, self)


def _badly_hurt(who: Fighter) -> bool:
    return 2 * who.damage_left() <= who.stamina
