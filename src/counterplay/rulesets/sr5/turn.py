"""Combat turns: initiative, surprise, passes and phases."""

from typing import Any

from counterplay.kit import (
    ATTACK,
    NOBODY,
    Action,
    Check,
    Entrant,
    Step,
    Trigger,
    Turns,
    in_order,
    summed,
    then,
)
from counterplay.rulesets.sr5.actions import FREE_ROLL
from counterplay.rulesets.sr5.defenses import PASS_ENDS
from counterplay.rulesets.sr5.detonation import DETONATE, set_off, timers_due
from counterplay.rulesets.sr5.dice import NO_LIMIT, coin
from counterplay.rulesets.sr5.fight import Sr5Fight
from counterplay.rulesets.sr5.fighter import Sr5Fighter
from counterplay.rulesets.sr5.luck import BEFORE_INITIATIVE, BLITZ, Coming, Test, offer_push
from counterplay.rulesets.sr5.menu import actions_of
from counterplay.rulesets.sr5.movement import MOVE
from counterplay.rulesets.sr5.options import Sr5Options
from counterplay.rulesets.sr5.out_of_phase import out_of_phase
from counterplay.rulesets.sr5.pools import hampered
from counterplay.rulesets.sr5.suppression import brave_zones, unbraved_zones
from counterplay.rulesets.sr5.tables import COMPLEX, SIMPLE, USUAL, Sr5Tables


class PassEnds(Trigger):
    def __init__(self, who: Sr5Fighter) -> None:
        self.who = who

    def title(self) -> str:
        who = self.who
        return f"Before the pass ends and {who.name} loses {who.tables.each_pass} initiative."


class Sr5Turns(Turns[Sr5Fight, Sr5Fighter]):
    def own_actions(self, who: Sr5Fighter) -> list[Action[Any, Any]]:
        return actions_of(who)

    def is_due(self, who: Sr5Fighter) -> bool:
        return who.standing and who.score > 0

    def rank(self, who: Sr5Fighter) -> int:
        """Seizing, then score, Edge, Reaction and Intuition, as the digits of one number."""
        return ((who.score + (10_000 if who.seized else 0)) << 24) + who.tie_break

    def keeps_order(self, first: Sr5Fighter, second: Sr5Fighter) -> bool:
        return first.sheet is second.sheet and not first.player

    def break_tie(self, tied: list[Sr5Fighter]) -> Sr5Fighter:
        names = ", ".join([each.name for each in tied]) if self.fight.narrating else ""
        return tied[self.fight.roll(Check(None, f"tie between {names}", coin(len(tied))))]

    def proceed(self) -> Step | None:
        between = self._between_phases() if self.fight.acting == NOBODY else None
        if between is None:
            return super().proceed()
        self.fight.begin_action()
        return between

    def _between_phases(self) -> Step | None:
        fight = self.fight
        if fight.lingering != NOBODY:
            lingerer, fight.lingering = fight.fighters[fight.lingering], NOBODY
            return brave_zones(fight, lingerer)
        if not fight.grenades:
            return None
        # A timer has a place in the order, after those whose score is as high.
        ahead = [who for who in self.waiting() if not who.delayed]
        if any([who.seized for who in ahead]):
            return None
        return set_off(fight, timers_due(fight, max([0, *[who.score for who in ahead]])))

    def after_pass(self) -> Step | None:
        fight = self.fight
        standing, each_pass = fight.standing(), fight.tables.each_pass
        if not any(each.score > each_pass for each in standing):
            last_timers = timers_due(fight, None) if fight.grenades else []
            if last_timers:
                return set_off(fight, last_timers)
            return self._begin_combat_turn(standing) if fight.begin_round() else None
        for who in PASS_ENDS.audience(fight):
            if who.standing and not who.full_defense:
                PASS_ENDS.offer(fight, who, PassEnds(who))
        for who in standing:
            who.score -= each_pass
            who.free_action = not who.running
        fight.passes += 1
        fight.begin_pass()
        if fight.narrating and self.waiting():
            fight.tell("pass", f"Pass {fight.passes + 1}", number=fight.passes + 1)
        return None

    def _begin_combat_turn(self, standing: list[Sr5Fighter]) -> Step | None:
        fight = self.fight
        fight.passes, fight.suppressed = 0, False
        for who in standing:
            _refresh(who)
            who.shocked = max(0, who.shocked - 1)
        # Everyone decides on Edge before anybody's dice are seen.
        blitzing = [who for who in BEFORE_INITIATIVE.audience(fight) if _blitzes(fight, who)]
        standing = [who for who in standing if who.standing]  # The GM may have ruled meanwhile.
        leaders = [who for who in standing if not who.grunt or _leads(who)]
        steps = [then(roll_initiative, who, who in blitzing) for who in leaders]
        if fight.round == 1 and any(each.ambusher for each in standing):
            steps += [
                then(test_surprise, who)
                for who in standing
                if not (who.ambusher and who.sheet.watching)
            ]
        return in_order(steps)

    def arrive(self, who: Sr5Fighter) -> Step | None:
        _refresh(who)
        _set_score(self.fight, who, _initiative_dice(self.fight, who, False), self.fight.passes)
        return None

    def begin_turn(self, who: Sr5Fighter) -> None:
        who.stopped = who.kept_hold = False
        who.braved = ()
        if who.frozen:
            who.frozen = False
            self.fight.tell("note", f"{who.name} is too startled to act.", who, plain=True)
            return
        who.ap = COMPLEX
        who.surprised = who.recovered = False

    def before_action(self, who: Sr5Fighter) -> None:
        if who.standing and who.ap and not who.attacked:
            offer_push(self.fight, who, ATTACK, None)

    def out_of_turn(self, who: Sr5Fighter) -> list[Action[Any, Any]]:
        return out_of_phase(who, self.actions(who))

    def can_act(self, who: Sr5Fighter) -> bool:
        fight = self.fight
        if not who.standing or who.ap:
            return who.standing
        if who.surprised:
            return False
        can_move = (fight.mapped or who.evading > 0) and MOVE.refusal(fight, who) is None
        return can_move or (DETONATE.shown(fight, who) and DETONATE.refusal(fight, who) is None)

    def has_leftovers(self, who: Sr5Fighter) -> bool:
        return who.attacked or not (who.ap or self.fight.fresh)

    def end_turn(self, who: Sr5Fighter) -> None:
        if who.ap >= SIMPLE:
            who.recoil = 0
        # Not when the phase opens: one that is delayed or missed has not been taken.
        if not who.surprised:
            who.defenses = 0
        who.ap = who.evading = 0
        who.attacked = who.charging = who.stopped = False
        if self.fight.suppressed and unbraved_zones(self.fight, who):
            self.fight.lingering = who.place
        if who.holding != NOBODY and self.fight.held(who).subdued and not who.kept_hold:
            self.fight.release(who)

    def rehearse(self, attacker: Sr5Fighter, defender: Sr5Fighter) -> None:
        attacker.ap = COMPLEX
        attacker.score = defender.score = 100


def _refresh(who: Sr5Fighter) -> None:
    """Clear what lasts for a combat turn."""
    who.score = who.sprints = who.sprinted = 0
    who.full_defense = who.protected = who.seized = who.frozen = False
    who.running = who.stopped = False
    who.zone, who.braved = (), ()
    who.free_action = True


def _blitzes(fight: Sr5Fight, who: Sr5Fighter) -> bool:
    coming = Coming(who, "initiative")
    if who.standing and who.luck:
        BEFORE_INITIATIVE.offer(fight, who, coming)
    return coming.blitz


def _leads(who: Sr5Fighter) -> bool:
    """Whether `who` rolls initiative for its group."""
    return who is next(each for each in who.group if each.standing)


def roll_initiative(fight: Sr5Fight, who: Sr5Fighter, blitz: bool) -> Step | None:
    rolled = _initiative_dice(fight, who, blitz)
    for each in who.group:
        if each.standing:
            _set_score(fight, each, rolled, 0)
    return None


def _initiative_dice(fight: Sr5Fight, who: Sr5Fighter, blitz: bool) -> int:
    dice = summed((6,) * BLITZ.number(fight, "dice")) if blitz else who.initiative_roll
    return fight.throw(who, "initiative", dice)


def _set_score(fight: Sr5Fight, who: Sr5Fighter, rolled: int, passes_missed: int) -> None:
    score = fight.tally("initiative").add("base", who.initiative).add("dice", rolled)
    score.add("wounds", who.wound_modifier())
    if passes_missed:
        score.add("late", -fight.tables.each_pass * passes_missed)
    who.affected(score, "initiative", among_all=False)
    rule = fight.tables.initiative_rule
    who.score = (score if rule is None else rule.settle(score, who)).total
    if fight.narrating:
        fight.tell("initiative", f"{who.name} has {score.describe()}.", who, score=who.score)


def test_surprise(fight: Sr5Fight, who: Sr5Fighter) -> Step | None:
    tables, threshold = fight.tables, fight.tables.surprise_threshold
    dice = fight.tally("pool").add("Reaction", who.reaction).add("Intuition", who.intuition)
    dice.add("alerted", tables.alerted_dice if who.alerted else 0)
    dice.add("ambushing", tables.ambusher_dice if who.ambusher else 0)
    dice.add("modifier", who.sheet.surprise_modifier)
    offer_push(fight, who, "surprise", None)
    test = Test(who, "surprise", hampered(dice, who, "surprise"), NO_LIMIT, threshold)
    if test.make(fight) < threshold:
        score = who.score
        who.surprised = True
        who.frozen = test.critical
        who.score -= tables.surprise_initiative * (2 if test.critical else 1)
        fight.tell(
            "condition",
            f"{who.name} is surprised: initiative {score} → {who.score}.",
            who,
            own=True,
        )
    return None


def set_up(entrants: list[Entrant], options: Sr5Options, tables: Sr5Tables = USUAL) -> Sr5Turns:
    fighters = [Sr5Fighter(place, entrant, tables) for place, entrant in enumerate(entrants)]
    fight = Sr5Fight(fighters, options, tables)
    return Sr5Turns(fight, FREE_ROLL, MOVE, flee_cost=tables.flee_cost, word="phase")
