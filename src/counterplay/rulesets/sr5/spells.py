"""Combat spells, and Drain."""

from typing import Final

from counterplay.kit import ATTACK, Option, Pick, Point, Step, Tally, in_order, then
from counterplay.rulesets.sr5 import tactics
from counterplay.rulesets.sr5.actions import Sr5Strike
from counterplay.rulesets.sr5.aiming import AreaStrike
from counterplay.rulesets.sr5.areas import Blast, Spot
from counterplay.rulesets.sr5.attack import open_attack
from counterplay.rulesets.sr5.blasts import Flight, explode, offer_runs
from counterplay.rulesets.sr5.damage import Blow, take_damage, wound
from counterplay.rulesets.sr5.dice import NO_LIMIT
from counterplay.rulesets.sr5.fight import Sr5Fight
from counterplay.rulesets.sr5.fighter import Sr5Fighter
from counterplay.rulesets.sr5.grenades import USUAL_SCATTER, spot_for
from counterplay.rulesets.sr5.luck import Test, offer_push
from counterplay.rulesets.sr5.pools import SOAK, Attack, action_pool, weapon_pool
from counterplay.rulesets.sr5.weapons import Spell

DRAIN: Final = "drain"


class Casting(Blow):
    """A spell at a chosen Force."""

    def __init__(self, spell: Spell, force: int) -> None:
        super().__init__()
        self.spell = spell
        self.force = force

    def fields(self) -> tuple[object, ...]:
        return (self.spell, self.force)

    def name(self) -> str:
        return f"{self.spell.name}, Force {self.force}"

    def drain(self, who: Sr5Fighter) -> int:
        return max(who.tables.least_drain, self.force + self.spell.drain)

    def skill(self, fight: Sr5Fight, attack: Attack) -> Tally:
        return self.pool(fight, attack.attacker)

    def pool(self, fight: Sr5Fight, who: Sr5Fighter) -> Tally:
        return weapon_pool(fight, "Magic", who.magic, self.spell).add(
            self.spell.name, self.spell.bonus
        )

    def limit(self, attack: Attack) -> int:
        return self.force

    def afterwards(self, attack: Attack, hits: int) -> Step | None:
        return self.draining(attack.attacker, hits)

    def draining(self, who: Sr5Fighter, hits: int) -> Step:
        return then(_resist_drain, who, self.drain(who), hits <= who.magic)

    def roll(self, fight: Sr5Fight, who: Sr5Fighter) -> int:
        dice = action_pool(fight, self.pool(fight, who), who, ATTACK)
        return Test(who, ATTACK, dice, self.force, min(self.force, dice.total // 3)).make(fight)


def _choose_force(fight: Sr5Fight, who: Sr5Fighter, spell: Spell) -> Casting:
    forces = [spell.force] + [n for n in range(1, 2 * who.magic + 1) if n != spell.force]
    options = [
        Option(f"force-{n}", f"Force {n}", n, detail=f"Drain {Casting(spell, n).drain(who)}")
        for n in forces
    ]
    options[0].weight = float(len(forces))
    return Casting(spell, fight.ask(Pick(who, "force", f"{spell.name} at what Force?", options)))


def _drain_pool(fight: Sr5Fight, who: Sr5Fighter) -> Tally:
    tradition = who.sheet.tradition
    dice = fight.tally("pool").add("Willpower", who.willpower)
    dice.add(tradition.capitalize(), getattr(who.sheet.stats, tradition))
    dice.add("Drain resistance", who.sheet.drain_resistance)
    return who.affected(dice, DRAIN, among_all=False)


def _likely_drain(fight: Sr5Fight, who: Sr5Fighter, spell: Spell) -> float:
    boxes = max(0.0, Casting(spell, spell.force).drain(who) - _drain_pool(fight, who).total / 3)
    return 3 * boxes if boxes >= who.damage_left() else boxes


def _resist_drain(fight: Sr5Fight, who: Sr5Fighter, value: int, stun: bool) -> Step | None:
    if not who.standing or not fight.concerns(who):
        return None
    offer_push(fight, who, DRAIN, who)
    hopes = value - who.damage_left() + 2
    resisted = Test(who, DRAIN, _drain_pool(fight, who), NO_LIMIT, hopes, who).make(fight)
    boxes = max(0, value - resisted)
    fight.land(who, "by Drain")
    fight.harm(who, boxes, f"Drain {value}{'S' if stun else 'P'} less {resisted} resisted")
    wound(fight, who, boxes, stun)
    return None


def _cast_directly(
    fight: Sr5Fight, who: Sr5Fighter, casting: Casting, targets: tuple[Sr5Fighter, ...]
) -> Step | None:
    if not who.standing:
        return None
    hits = casting.roll(fight, who)
    steps = [then(_withstand, each, casting.spell, hits) for each in targets]
    return in_order([*steps, casting.draining(who, hits)])


def _withstand(fight: Sr5Fight, who: Sr5Fighter, spell: Spell, hits: int) -> Step | None:
    if not who.standing or not fight.concerns(who):
        return None
    name, rating = ("Willpower", who.willpower) if spell.mana else ("Body", who.body)
    dice = fight.tally("pool").add(name, rating).add("spell resistance", who.spell_resistance)
    who.affected(dice, SOAK, among_all=False)
    offer_push(fight, who, "resistance", who)
    resisted = Test(who, "resistance", dice, NO_LIMIT, hits, who).make(fight)
    score, boxes = f"{hits} against {resisted}", hits - resisted
    if boxes <= 0:
        fight.miss(who, score)
        return None
    fight.land(who, score)
    fight.harm(
        who, boxes, f"{boxes}{'S' if spell.harm.stun else 'P'}, which nothing soaks", spell.harm.by
    )
    return then(take_damage, who, spell.harm, boxes, spell.harm.stun)


def _cast_at_a_spot(fight: Sr5Fight, who: Sr5Fighter, casting: Casting, spot: Spot) -> Step | None:
    if not who.standing:
        return None
    force, hits = casting.force, casting.roll(fight, who)
    threshold, scatter = fight.tables.blast_threshold, fight.tables.scatter_dice["spell"]
    harm = casting.spell.harm.rated(force + max(0, hits - threshold), -force)
    blast = Blast(who, casting.spell, harm, float(force), spot, hits=hits)
    flight = Flight(who, _burst) if hits >= threshold else Flight(who, _burst, scatter, hits)
    return in_order([then(offer_runs, blast, flight, 0), casting.draining(who, hits)])


def _burst(fight: Sr5Fight, blast: Blast, caster: Sr5Fighter) -> Step | None:
    return explode(fight, (blast,))


class Cast(Sr5Strike):
    """A spell needs no readying, and no hands."""

    def __init__(self, spell: Spell, points: int) -> None:
        super().__init__(spell.place, spell.name, points)
        self.spell = spell

    def shown(self, fight: Sr5Fight, who: Sr5Fighter) -> bool:
        return True

    def hindrance(self, fight: Sr5Fight, who: Sr5Fighter) -> str | None:
        return None

    def at(self, fight: Sr5Fight, who: Sr5Fighter, target: Sr5Fighter) -> Step | None:
        spell, who.attacked = self.spell, True
        casting = _choose_force(fight, who, spell)
        if spell.direct:
            fight.declare(who, target, casting.name())
            return then(_cast_directly, who, casting, (target,))
        attack = Attack(who, target, spell, casting, spell.harm_at(casting.force))
        return open_attack(fight, attack, casting.name())

    def worth(self, fight: Sr5Fight, who: Sr5Fighter) -> float:
        spell = self.spell
        power = min(spell.force, (who.magic + spell.rank) / 3) if spell.direct else spell.force
        return max(0.6, 1.0 + power - _likely_drain(fight, who, spell))


class CastOnArea(AreaStrike):
    def __init__(self, spell: Spell, points: int) -> None:
        super().__init__(spell.place, spell.name, points)
        self.spell = spell
        self.weight = 3.0

    def shown(self, fight: Sr5Fight, who: Sr5Fighter) -> bool:
        return True

    def hindrance(self, fight: Sr5Fight, who: Sr5Fighter) -> str | None:
        return None

    def _blast(self, who: Sr5Fighter, force: int, spot: Spot) -> Blast:
        return Blast(who, self.spell, self.spell.harm_at(force), float(force), spot)

    def unleash(
        self, fight: Sr5Fight, who: Sr5Fighter, aim: Point, target: Sr5Fighter | None
    ) -> Step | None:
        casting = _choose_force(fight, who, self.spell)
        fight.tell(
            "note",
            f"{who.name} casts {casting.name()}.",
            who,
            own=True,
            plain=f"{who.name} casts a spell.",
        )
        spot = spot_for(fight, who, aim, target)
        if not self.spell.direct:
            return then(_cast_at_a_spot, who, casting, spot)
        blast = self._blast(who, casting.force, spot)
        inside = [each for each in fight.standing() if blast.value_for(each, fight.mapped)]
        return then(_cast_directly, who, casting, tuple(inside))

    def promise(self, fight: Sr5Fight, who: Sr5Fighter, target: Sr5Fighter) -> float:
        spell = self.spell
        blast = self._blast(who, spell.force, Spot(target.at, (target.place,)))
        inside = [each for each in fight.standing() if blast.value_for(each, fight.mapped)]
        if any([each.side == who.side for each in inside]):
            return 0.0
        if spell.direct:
            dealt = tactics.PHASE_WORTH * len(inside)
        else:
            dealt = tactics.blast_worth(fight, blast, USUAL_SCATTER)
        return max(0.6, 1.0 + dealt - _likely_drain(fight, who, spell)) if dealt else 0.0
