"""Games derived in Python, starting with the manual's."""

import re
from dataclasses import replace
from pathlib import Path

import pytest

import counterplay
from counterplay.errors import BrokenRulesetError
from counterplay.kit import Amended, Cost, Guard, Reaction
from counterplay.rulesets.scripts import VARIABLE
from support import saga, sets, sr5, veil
from support.script import Script, encounter

PAGE = (Path(__file__).parents[2] / "docs/house-rules.md").read_text(encoding="utf-8")
SR5 = counterplay.find_ruleset("sr5")
DUELS = {
    "sr5": (sr5.ann(sr5.sword()), sr5.bob(armor=2)),
    "veil": (veil.ann(), veil.bob(armor=2)),
    "saga": (saga.ann(), saga.bob(armor=2)),
    "sets": (sets.ann(), sets.bob(armor=2)),
}


@pytest.fixture
def script(tmp_path, monkeypatch):
    monkeypatch.setenv(VARIABLE, "")

    def write(code):
        (tmp_path / "gritty.py").write_text(code, encoding="utf-8")
        return tmp_path / "gritty.py"

    return write


@pytest.fixture
def gritty(script):
    (code,) = re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL)
    counterplay.register(script(code))


def test_the_manuals_samples_fit_the_example(tmp_path):
    *samples, reference = re.findall(r"```toml\n(.*?)```", PAGE, re.DOTALL)
    (tmp_path / "our-table.toml").write_text("".join(samples), encoding="utf-8")
    (tmp_path / "dock.toml").write_text(reference + counterplay.example("sr5"), encoding="utf-8")
    dock = counterplay.load(tmp_path / "dock.toml")
    odds = counterplay.odds(dock, "Lieutenant", "Sable")
    assert (odds["dodge"].cost, odds["sidestep"].cost) == ("3 initiative", "2 initiative")
    for path, first in re.findall(r"--vary (\S+)=(\d+)", PAGE):
        assert counterplay.vary(dock, {path: int(first)}).data != dock.data


@pytest.mark.parametrize("game", DUELS)
def test_the_manual_lists_what_each_game_has(game):
    rules = counterplay.rules(game)
    kinds, replaceable = re.findall(rf"^\|[^|]*`{game}`[^|]*\| (.*?) \|", PAGE, re.MULTILINE)
    assert ["attack", *re.findall("`(.*?)`", kinds)] == rules["triggers"]
    assert set(re.findall("`(.*?)`", replaceable)) == {r["name"] for r in rules["replaceable"]}


def test_the_variant_has_its_rules_and_the_game_keeps_its_own(gritty):
    ann, bob = sr5.ann(sr5.sword()), sr5.bob(wounds=6, gymnastics=2)
    fight = Script("gritty", ann, bob).do("attack:sword")
    assert fight.conditions("Bob") == ("wounds −4",)
    assert fight.refusal("dodge") == fight.refusal("full-defense+dodge") == "too badly hurt"
    assert fight.prompt["anticipate"].detail == "defense +1"
    usual = Script("sr5", ann, bob).do("attack:sword")
    assert usual.conditions("Bob") == ("wounds −2",)
    assert "dodge" in usual.legal()
    assert "anticipate" not in usual.legal()


def test_an_amended_reaction_does_what_it_did_and_takes_house_rules(gritty):
    fighters, rules = (sr5.ann(sr5.sword()), sr5.bob(gymnastics=2)), {"dodge": {"bonus": 2}}
    ours, theirs = (
        counterplay.odds(encounter(game, *fighters, reactions=rules), "Ann", "Bob")["dodge"]
        for game in ("gritty", "sr5")
    )
    assert ours.damage == theirs.damage


def test_its_save_opens_only_where_it_is_known(gritty, monkeypatch):
    saved = (
        Script("gritty", sr5.ann(sr5.sword()), sr5.bob(wounds=3)).do("attack:sword").table.save()
    )
    assert "anticipate" in [each.id for each in counterplay.Table.resume(saved).prompt.legal]
    monkeypatch.setenv(VARIABLE, "")
    with pytest.raises(counterplay.CounterplayError, match="unknown ruleset 'gritty'"):
        counterplay.Table.resume(saved)


def test_worker_processes_play_it_too(gritty):
    duel = encounter("gritty", sr5.ann(sr5.sword()), sr5.bob(sr5.sword(), intuition=8))
    here, there = (counterplay.simulate(duel, fights=20, seed=1, workers=n) for n in (1, 2))
    assert here.reactions["anticipate"] > 0
    assert there.to_json(timed=False) == here.to_json(timed=False)


def test_its_reference_and_example_are_its_own(gritty):
    rules = counterplay.rules("gritty")
    assert [each["name"] for each in rules["replaceable"] if each["replaced"]] == ["wound-modifier"]
    assert rules["rules"][0]["text"] == "Wounds count double, unless Body is 6 or more."
    assert counterplay.load("example:gritty").ruleset.id == "gritty"


def derived(game, *fighters, **changes):
    usual = encounter(game, *(fighters or DUELS[game]))
    return replace(usual, ruleset=counterplay.derive(usual.ruleset, "variant", **changes))


def mean_damage(duel):
    return counterplay.odds(duel, "Ann", "Bob")["none"].mean_damage


@pytest.mark.parametrize(
    ("game", "rule", "hurts"),
    [
        *[(game, "damage", True) for game in DUELS],
        *[(game, "armor", False) for game in ("veil", "saga", "sets")],
        ("sr5", "attack-pool", True),
        ("sr5", "defense-pool", False),
        ("sr5", "soak-pool", False),
    ],
)
def test_a_rule_is_given_what_the_reference_says_and_its_result_counts(game, rule, hurts):
    given = set()

    def same(*arguments):
        given.add(len(arguments))
        return arguments[0]

    usual = mean_damage(derived(game))
    assert mean_damage(derived(game, rules={rule: same})) == usual
    assert given == {len(counterplay.find_ruleset(game).tables.replaceable[rule].arguments)}
    more = mean_damage(derived(game, rules={rule: lambda usual, *_: usual + 1}))
    assert more > usual if hurts else more < usual


def test_veils_wound_modifier_can_be_replaced():
    numb = derived("veil", veil.ann(wounds=10), veil.bob(), rules={"wound-modifier": lambda *_: 0})
    assert mean_damage(numb) == mean_damage(derived("veil", veil.ann(), veil.bob()))


@pytest.mark.parametrize("game", DUELS)
def test_initiative_can_be_replaced(game):
    bob_first = {"initiative": lambda usual, who: 99 if who.name == "Bob" else usual}
    assert counterplay.Table(derived(game), seed=1).prompt.who == "Ann"
    assert counterplay.Table(derived(game, rules=bob_first), seed=1).prompt.who == "Bob"


class Never(Amended):
    def refusal(self, fight, who, trigger):
        return "never"


def test_an_amendment_holds_for_every_form_of_the_reaction():
    never = Never(counterplay.find_ruleset("veil").declared()["melee"])
    duel = derived("veil", veil.ann(), veil.bob(shield={}), reactions=[never])
    unavailable = counterplay.odds(duel, "Ann", "Bob").unavailable
    assert unavailable == {"Melee": "never", "Melee: shield": "never"}


class ClumsyRiposte(Amended):
    def pool(self, fight, attack):
        return super().pool(fight, attack).add("clumsy", -3)


class CappedRiposte(Amended):
    def limit(self, fight, who):
        return 2


@pytest.mark.parametrize(
    ("amendments", "blades", "accuracy"),
    [([ClumsyRiposte], 3, 7), ([CappedRiposte], 6, 2), ([ClumsyRiposte, CappedRiposte], 3, 2)],
)
def test_an_amended_pool_or_limit_changes_the_odds(amendments, blades, accuracy):
    def fencer(blades, accuracy):
        return sr5.bob(sr5.sword(accuracy=accuracy), blades=blades, techniques=["riposte"])

    riposte, attacker = SR5.declared()["riposte"], sr5.ann(sr5.sword())
    for amendment in amendments:
        riposte = amendment(riposte)
    amended = derived("sr5", attacker, fencer(6, 7), reactions=[riposte])
    alike = encounter("sr5", attacker, fencer(blades, accuracy))
    usual = encounter("sr5", attacker, fencer(6, 7))
    hits = [counterplay.odds(each, "Ann", "Bob")["riposte"].hit for each in (amended, alike, usual)]
    assert hits[0] == pytest.approx(hits[1])
    assert hits[0] > hits[2]


def test_an_amendment_holds_where_the_reaction_is_taken_as_an_action():
    duel = derived("sr5", reactions=[Never(SR5.declared()["full-defense"])])
    assert counterplay.Table(duel, seed=1).prompt["full-defense"].refusal == "never"


def test_a_reaction_with_the_same_id_takes_the_place_of_the_games():
    flat = Guard(SR5.guarding, "dodge", "Dodge", cost=Cost(1), bonus=2)
    odds = counterplay.odds(derived("sr5", reactions=[flat]), "Ann", "Bob")
    assert [each.cost for each in odds.options if each.id == "dodge"] == ["1 initiative"]
    assert odds["dodge"].hit < odds["none"].hit


def test_a_function_that_gives_no_whole_number_is_named():
    with pytest.raises(BrokenRulesetError, match=r"soak-pool must give a whole number.* not 2.5"):
        mean_damage(derived("sr5", rules={"soak-pool": lambda usual, who: usual / 2}))


LOST = Reaction("lost", "Lost", window="defence!", cost=Cost(), trigger="", effect="", source="")


@pytest.mark.parametrize(
    ("id", "changes", "message"),
    [
        ("sr5", {}, "an id of its own"),
        ("My Game", {}, "an id of its own"),
        ("ours", {"rules": {"wounds-modifier": max}}, "Did you mean 'wound-modifier'?"),
        ("ours", {"rules": {"damage": lambda usual: 1}}, "a function of (usual, target, net_hits)"),
        ("ours", {"rules": {"damage": 3}}, "damage needs a function"),
        ("ours", {"reactions": [Never]}, "is not a reaction"),
        ("ours", {"reactions": [LOST]}, "Did you mean 'defense'?"),
    ],
)
def test_a_bad_derivation_is_named(id, changes, message):
    with pytest.raises(BrokenRulesetError) as error:
        counterplay.derive(SR5, id, **changes)
    assert message in str(error.value)


@pytest.mark.parametrize(
    ("code", "message"),
    [
        ("x = 1\n1 / 0", "gritty.py, line 2: ZeroDivisionError"),
        ("def (", "SyntaxError"),
        ("x = 1", "no game is at its top level"),
    ],
)
def test_a_broken_file_is_named_and_spares_the_other_games(script, monkeypatch, code, message):
    ids = counterplay.ruleset_ids()
    with pytest.raises(BrokenRulesetError, match=message):
        counterplay.register(script(code))
    monkeypatch.setenv(VARIABLE, str(script(code)))
    assert counterplay.ruleset_ids() == ids
    with pytest.raises(BrokenRulesetError, match=message):
        counterplay.find_ruleset("gritty")


def test_a_file_cannot_take_the_id_of_an_installed_game(script, caplog):
    code = "import counterplay as c\nGAME = c.derive(c.find_ruleset('sr5'), 'veil')"
    counterplay.register(script(code))
    assert counterplay.ruleset_ids().count("veil") == 1
    assert counterplay.find_ruleset("veil").name == "Static Veil"
    assert "another game has the id 'veil'" in caplog.text
