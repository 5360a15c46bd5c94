"""The other forms of Active Defense that abilities and items allow."""

from typing import Final

from counterplay.kit import ASSUMED, BONUS, DEFENSE, TEXT, Cost, Note, Requirement, Tally, folded
from counterplay.rulesets.veil.abilities import hot_defense_dice
from counterplay.rulesets.veil.active_defense import ActiveDefense, Attack, Incoming, aware_and_able
from counterplay.rulesets.veil.fight import VeilFight
from counterplay.rulesets.veil.fighter import VeilFighter
from counterplay.rulesets.veil.sheet import GrantedDefense
from counterplay.rulesets.veil.targets import attributes_target


class Granted(ActiveDefense):
    def __init__(self, name: str, form: GrantedDefense) -> None:
        super().__init__(
            "granted-defense",
            name,
            window=DEFENSE,
            cost=Cost(form.cost),
            source=TEXT,
            numbers={BONUS: 0},
            variant=folded(name),
            trigger="An attack succeeds",
            effect="An Active Defense with the skill, attributes and Hot dice that the ability or "
            "item gives.",
            requires=(aware_and_able, _against(form.against)),
            notes=(
                Note(
                    ASSUMED,
                    "Its Success Target is two attributes and a skill, like any other. It can be "
                    "Braced, and can open a Counterstrike. It does not work against an area "
                    "effect.",
                ),
            ),
        )
        self.form = form

    def target(self, fight: VeilFight, who: VeilFighter) -> Tally:
        return attributes_target(fight, who, self.form.attributes_used(), self.form.skill or "")

    def hot_dice(self, who: VeilFighter, attack: Attack) -> tuple[int, ...]:
        return self.form.dice.dice + hot_defense_dice(who, attack.weapon.kind, self.name)


def _against(kinds: tuple[str, ...]) -> Requirement[VeilFight, VeilFighter, Incoming]:
    def refusal(fight: VeilFight, who: VeilFighter, incoming: Incoming) -> str | None:
        return None if incoming.attack.weapon.kind in kinds else f"only against a {kinds[0]} attack"

    return Requirement("an ability or item that names this kind of attack", refusal)


ANY_GRANTED_DEFENSE: Final = Granted("Granted Defense", GrantedDefense(skill="dodge"))
"""Stands for them all in the reference, house rules and orders. Fighters are offered their own."""
ANY_GRANTED_DEFENSE.variant = ""
ANY_GRANTED_DEFENSE.price = "free, unless it names a cost in AP"
