"""Rounds: initiative rolled once, and passes until nobody has AP."""

from typing import Any

from counterplay.kit import Action, Check, Entrant, Step, Turns, in_order, summed, then
from counterplay.rulesets.veil.actions import actions_of, free_roll
from counterplay.rulesets.veil.fight import VeilFight
from counterplay.rulesets.veil.fighter import VeilFighter
from counterplay.rulesets.veil.luck import ROUND_BEGINS, Moment, offer_ap
from counterplay.rulesets.veil.movement import VeilMove
from counterplay.rulesets.veil.options import VeilOptions
from counterplay.rulesets.veil.reactions import HOLD
from counterplay.rulesets.veil.tables import USUAL, VeilTables


class VeilTurns(Turns[VeilFight, VeilFighter]):
    def own_actions(self, who: VeilFighter) -> list[Action[Any, Any]]:
        return actions_of(who)

    def is_due(self, who: VeilFighter) -> bool:
        return who.ap > 0 and who.standing and not who.helpless

    def rank(self, who: VeilFighter) -> int:
        return 2 * (who.initiative + (1_000_000 if who.acts_first else 0)) + int(who.player)

    def after_pass(self) -> Step | None:
        fight = self.fight
        if any([self.is_due(each) for each in fight.fighters]):
            fight.begin_pass()
            return None
        if all([each.helpless for each in fight.standing()]):
            fight.over = True
            return None
        if not fight.begin_round():
            return None
        rolls = [then(roll_initiative, who) for who in fight.standing()] if fight.round == 1 else []
        return in_order([*rolls, then(refill)])

    def begin_turn(self, who: VeilFighter) -> None:
        who.openings, who.openings_earned = who.openings + who.openings_earned, ()
        who.cease_fire()

    def before_action(self, who: VeilFighter) -> None:
        if who.standing:
            offer_ap(self.fight, who, "on their own turn")

    def can_act(self, who: VeilFighter) -> bool:
        if who.cannot_react():
            return False
        fight, move = self.fight, self.move
        return who.ap > 0 or (move.shown(fight, who) and move.refusal(fight, who) is None)

    def has_leftovers(self, who: VeilFighter) -> bool:
        own_business = any([action.cost <= who.ap for action in who.custom_actions])
        return who.ap < who.tables.attack_cost and (who.spent > 0 or not own_business)

    def end_turn(self, who: VeilFighter) -> None:
        if not who.spent and who.ap:
            lost = min(who.ap, who.tables.idle_ap)
            who.ap -= lost
            if self.fight.narrating and who.ap:
                self.fight.tell("note", f"An idle turn costs {who.name} {lost} AP.", who, own=True)
        who.spent = 0
        who.openings, who.run_up = (), (0.0, 0.0)

    def arrive(self, who: VeilFighter) -> Step | None:
        if not self.fight.round:
            return None
        _replenish(who)
        return None if who.initiative else then(roll_initiative, who)

    def rehearse(self, attacker: VeilFighter, defender: VeilFighter) -> None:
        attacker.ap = defender.ap = self.fight.tables.ap_per_round


def roll_initiative(fight: VeilFight, who: VeilFighter) -> Step | None:
    own, tables = who.sheet.initiative, fight.tables
    base = -(-(who.agility + who.instinct) // tables.initiative_step) if own is None else own.flat
    dice = tables.initiative_dice if own is None else own.dice
    rolled = fight.roll(Check(who, "initiative", summed(dice)))
    score = fight.tally("initiative").add("base", base).add("dice", rolled)
    who.affected(score, "initiative", among_all=False)
    if tables.initiative_rule is not None:
        tables.initiative_rule.settle(score, who)
    who.initiative = score.total
    if fight.narrating:
        fight.tell("initiative", f"{who.name} has {score.describe()}.", who, score=score.total)
    return None


def refill(fight: VeilFight) -> Step | None:
    for who in fight.fighters:
        _replenish(who)
        if who.ap and fight.round == 1 and _surprised(fight, who):
            lost = min(who.ap, fight.tables.surprise_ap)
            who.ap -= lost
            fight.tell(
                "condition", f"{who.name} is surprised, and has {lost} AP less.", who, own=True
            )
        if who.ap and who.luck:
            ROUND_BEGINS.offer(fight, who, Moment(who, "as the round begins"))
    return None


def _replenish(who: VeilFighter) -> None:
    who.attacks = 0
    who.bought_ap = who.acts_first = False
    who.ap = who.tables.ap_per_round if who.standing and not who.helpless else 0


def _surprised(fight: VeilFight, who: VeilFighter) -> bool:
    ambushed = any([foe.ambusher for foe in fight.foes(who)]) and not (who.ambusher or who.alerted)
    return ambushed or "surprised" in who.sheet.conditions


def set_up(entrants: list[Entrant], options: VeilOptions, tables: VeilTables = USUAL) -> VeilTurns:
    fighters = [VeilFighter(place, entrant, tables) for place, entrant in enumerate(entrants)]
    fight = VeilFight(fighters, options, tables)
    return VeilTurns(fight, free_roll(tables), VeilMove(), flee_cost=tables.flee_cost, wait=HOLD)
