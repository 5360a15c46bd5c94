"""A house's Python reaches the odds, whatever shortcuts they take for the game's own Criticals."""

from collections import Counter
from dataclasses import replace
from itertools import product

import pytest

import counterplay
from counterplay.kit import Amended, Cost, Reaction
from support.script import assert_same_chances, encounter
from support.sets import ann, bob

GAME = counterplay.find_ruleset("sets").declared()
DIE, DICE = 4, 6


def odds(*reactions, target=None, **top):
    options = {"die": DIE, **top.pop("options", {})}
    target = target or bob(athletics=DICE, health=100)
    duel = encounter("sets", ann(athletics=DICE), target, options=options, **top)
    variant = counterplay.derive(duel.ruleset, "variant", reactions=reactions)
    return counterplay.odds(replace(duel, ruleset=variant), "Ann", "Bob")


def sets_in(throw):
    return tuple(sorted((width, face) for face, width in Counter(throw).items() if width > 1))


THROWS = Counter(map(sets_in, product(range(1, DIE + 1), repeat=DICE)))


def by_brute_force(added=sum, saved=len, loser_spends="spare"):
    """Bob's damage when he defends. `added` and `saved` are given the Faces of the spare Sets."""
    damage = Counter()
    for (attack, n), (defense, m) in product(THROWS.items(), repeat=2):
        dealt = 0
        if attack[-1] > defense[-1]:
            his = [face for _, face in (defense if loser_spends == "all" else defense[:-1])]
            hers = [face for _, face in attack[:-1]]
            dealt = attack[-1][1] + (added(hers) if hers else 0) - saved(his)
        damage[max(0, dealt)] += n * m / DIE ** (2 * DICE)
    return damage


class Unchanged(Amended):
    pass


class OnlyTheHighest(Amended):
    def extra_damage(self, faces):
        return max(faces)


class ByFace(Amended):
    def reduction(self, fight, faces):
        return sum(faces)


class AlwaysMaim(Amended):
    def habit(self, fight, who, trigger):
        return 2.0 if self.variant == "maim" else 0.0


class Added(Reaction):
    def __init__(self, window):
        about = {"trigger": "Spare Sets", "effect": "A test", "source": "house"}
        super().__init__("added", "Added", window=window, cost=Cost(), **about)

    def habit(self, fight, who, trigger):
        return 2.0


class FiveForEachSet(Added):
    def apply(self, fight, who, trigger):
        trigger.damage.add(self.name, 5)
        trigger.spares = trigger.spares[1:]


class StrikeBack(Added):
    def refusal(self, fight, who, trigger):
        return "needs a success" if trigger.victim else None

    def apply(self, fight, who, trigger):
        fight.harm(trigger.foe, sum(trigger.spares), "struck back")
        trigger.spares = ()


@pytest.mark.parametrize(
    ("reactions", "rule"),
    [
        ([], {}),
        ([Unchanged(GAME["critical-hit"]), Unchanged(GAME["flinch"])], {}),
        ([OnlyTheHighest(GAME["critical-hit"])], {"added": max}),
        ([FiveForEachSet("attack-criticals")], {"added": lambda faces: 5 * len(faces)}),
        ([AlwaysMaim(GAME["critical-effect"])], {"added": lambda faces: 0}),
        ([ByFace(GAME["flinch"])], {"saved": sum}),
    ],
)
@pytest.mark.parametrize("loser_spends", ["spare", "all"])
def test_the_damage_is_what_the_houses_criticals_make_it(reactions, rule, loser_spends):
    damage = odds(*reactions, options={"loser_spends": loser_spends})["defend"].damage
    assert_same_chances(damage, by_brute_force(**rule, loser_spends=loser_spends))


def test_a_forbidden_critical_hit_adds_nothing():
    damage = odds(reactions={"critical-hit": {"forbidden": True}})["defend"].damage
    assert_same_chances(damage, by_brute_force(added=lambda faces: 0))


def test_a_critical_that_a_winning_defender_buys_is_counted():
    expected = Counter()
    for (attack, n), (defense, m) in product(THROWS.items(), repeat=2):
        spares = defense[:-1] if defense[-1] > attack[-1] else ()
        expected[sum(face for _, face in spares)] += n * m / DIE ** (2 * DICE)
    assert_same_chances(odds(StrikeBack("defense-criticals"))["defend"].counter.damage, expected)


class Clumsy(Amended):
    def pool(self, fight, attack):
        return super().pool(fight, attack).add("clumsy", -2)


@pytest.mark.parametrize("option", ["defend", "defend:shield"])
def test_an_amended_pool_changes_the_odds_of_every_defense(option):
    def warded(dice):
        return bob(athletics=dice, magic=dice, wards=[{"name": "Shield", "stat": "magic"}])

    clumsy = odds(Clumsy(GAME["defend"]), target=warded(5))[option].hit
    assert clumsy == pytest.approx(odds(target=warded(3))[option].hit)
    assert clumsy > odds(target=warded(5))[option].hit
