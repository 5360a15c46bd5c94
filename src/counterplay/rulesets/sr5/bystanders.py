"""Interrupts in somebody else's exchange: Protect the Principal and Shadow Block."""

from typing import Final

from counterplay.kit import (
    BONUS,
    TEXT,
    Cost,
    Fighter,
    Point,
    Reaction,
    Segment,
    Tally,
    Trigger,
    Window,
    approach,
    counted,
    near,
)
from counterplay.rulesets.sr5 import tactics
from counterplay.rulesets.sr5.defenses import Incoming
from counterplay.rulesets.sr5.dice import mean_hits
from counterplay.rulesets.sr5.fight import Sr5Fight
from counterplay.rulesets.sr5.fighter import Sr5Fighter
from counterplay.rulesets.sr5.luck import Test, offer_push
from counterplay.rulesets.sr5.pools import Attack, action_pool, gymnastics_pool


def _in_the_way(who: Sr5Fighter, attack: Attack) -> Point:
    return Segment(attack.attacker.at, attack.target.at).closest(who.at)


class ProtectThePrincipal(Reaction[Sr5Fight, Sr5Fighter, Incoming]):
    def refusal(self, fight: Sr5Fight, who: Sr5Fighter, trigger: Incoming) -> str | None:
        if who.protected and fight.options.protect_once:
            return "only once in a combat turn"
        leap = self.number(fight, "meters")
        if fight.mapped and not near(who.at, _in_the_way(who, trigger.attack), leap):
            return f"more than {leap} m from the line of attack"
        return who.unready(trigger.attack.attacker) or who.tied_up()

    def apply(self, fight: Sr5Fight, who: Sr5Fighter, trigger: Incoming) -> None:
        who.protected = True
        if fight.mapped and not who.in_hold():
            leap = self.number(fight, "meters")
            who.shift(approach(who.at, _in_the_way(who, trigger.attack), leap))
        trigger.attack = trigger.attack.taken_by(who)

    def is_considered(self, fight: Sr5Fight, who: Sr5Fighter) -> bool:
        """Few would take a bullet for somebody else."""
        return who.sheet.bodyguard

    def worth(self, fight: Sr5Fight, who: Sr5Fighter, trigger: Incoming) -> float:
        attack, threat = trigger.attack, trigger.threat(fight)
        if who.side != attack.target.side or threat.damage < attack.target.damage_left():
            return 0.0
        hits = mean_hits(threat.dice, threat.limit)
        return who.damage_left() - tactics.likely_boxes(fight, attack.harm, who) - hits


PROTECT_THE_PRINCIPAL: Final = ProtectThePrincipal(
    "protect-the-principal",
    "Protect the Principal",
    window="another-attacked",
    cost=Cost(5, luck=1),
    trigger="A foe attacks someone else, before the roll",
    effect="Move up to {meters} m into the line of attack and become the target, with no defense "
    "test: every hit is a net hit.",
    source=TEXT,
    numbers={"meters": 2},
)


class Dodged(Trigger):
    """A Dodge that has been rolled."""

    def __init__(self, attack: Attack, attack_hits: int, defense_hits: int) -> None:
        self.attack = attack
        self.attack_hits = attack_hits
        self.defense_hits = defense_hits

    def title(self) -> str:
        deed = "dodges" if self.margin() >= 0 else "fails to dodge"
        return f"{self.attack.target.name} {deed}, {self.defense_hits} to {self.attack_hits}."

    def watch(self) -> Fighter | None:
        return self.attack.target

    def margin(self) -> int:
        return self.defense_hits - self.attack_hits

    def threshold(self) -> int:
        """The Dodge's net hits. One that lost has none."""
        return max(0, self.margin())


def shadow_blockers(fight: Sr5Fight, dodged: Dodged) -> tuple[Sr5Fighter, ...]:
    """Those who are offered a Shadow Block, the attacker first."""
    attacker = dodged.attack.attacker
    if fight.options.shadow_block == "text":
        return (attacker,)
    if dodged.margin() < 0 or not dodged.attack_hits:
        return ()
    allies = [
        who
        for who in DODGED.audience(fight)
        if who.side == attacker.side
        and who is not attacker
        and (SHADOW_BLOCK.id in who.techniques or SHADOW_BLOCK.id in who.allowed)
    ]
    return (attacker, *allies)


def _reaches_the_dodger(fight: Sr5Fight, who: Sr5Fighter, attack: Attack) -> bool:
    if fight.mapped:
        return fight.within(who, attack.target, who.reach())
    return who is attack.attacker and attack.weapon.melee


class ShadowBlock(Reaction[Sr5Fight, Sr5Fighter, Dodged]):
    def refusal(self, fight: Sr5Fight, who: Sr5Fighter, trigger: Dodged) -> str | None:
        attack = trigger.attack
        if fight.options.shadow_block == "book" and not _reaches_the_dodger(fight, who, attack):
            return "the dodger is out of reach"
        return who.unready(attack.target) or who.pinned() or who.untaught(self.id)

    def apply(self, fight: Sr5Fight, who: Sr5Fighter, trigger: Dodged) -> None:
        threshold = trigger.threshold()
        dice, stake = self.pool(fight, who), trigger.attack.target
        offer_push(fight, who, self.name, stake)
        test = Test(who, self.name, dice, who.physical_limit, 2 * threshold, stake)
        lost = min(trigger.defense_hits, max(0, test.make(fight) - threshold))
        trigger.defense_hits -= lost
        fight.tell(
            "note", f"Against threshold {threshold}, the Dodge loses {counted(lost, 'hit')}."
        )

    def pool(self, fight: Sr5Fight, who: Sr5Fighter) -> Tally:
        dice = gymnastics_pool(fight, who).add(self.name, self.number(fight, BONUS))
        return action_pool(fight, dice, who)

    def is_considered(self, fight: Sr5Fight, who: Sr5Fighter) -> bool:
        return self.id in who.techniques

    def worth(self, fight: Sr5Fight, who: Sr5Fighter, trigger: Dodged) -> float:
        hits = mean_hits(self.pool(fight, who).total, who.physical_limit)
        if not trigger.attack_hits or hits < 2 * trigger.threshold() + 1:
            return 0.0
        if trigger.margin() < 0:  # The attack hits anyway, and each hit taken away is a box more.
            boxes = min(hits, float(trigger.defense_hits))
        else:
            boxes = tactics.likely_boxes(fight, trigger.attack.harm, trigger.attack.target)
        return 0.7 * boxes - tactics.burden(fight, who, self)


SHADOW_BLOCK: Final = ShadowBlock(
    "shadow-block",
    "Shadow Block",
    window="dodged",
    cost=Cost(5),
    trigger="The target of one's attack Dodges; needs the technique",
    effect="Roll Gymnastics + Agility, at the Physical limit, with the dodger's net hits as "
    "threshold. The net hits come off the dodger's hits, and the attack is judged again.",
    source=TEXT,
    numbers={BONUS: 0},
)

ANOTHER_ATTACKED: Final = Window[Sr5Fight, Sr5Fighter, Incoming](
    "another-attacked", [PROTECT_THE_PRINCIPAL], aside=True, pressing=True
)
DODGED: Final = Window[Sr5Fight, Sr5Fighter, Dodged](
    "dodged", [SHADOW_BLOCK], aside=True, pressing=True
)
