"""Measurements that each need a fresh process: `python -m bench.probes NAME ARGUMENTS`."""

import json
import sys
import tomllib
from collections.abc import Callable
from functools import partial
from importlib import import_module
from pathlib import Path
from time import process_time
from typing import Any

import counterplay

STAT_BLOCKS = 60


def installation() -> dict[str, Any]:
    return {"compiled": counterplay.is_compiled(), "games": ["sr5", "veil", "saga", "sets"]}


def _model(game: str) -> tuple[Any, list[Any]]:
    model = import_module(f"support.models.{game}")
    return model, [model.stat_block(seed) for seed in range(STAT_BLOCKS)]


def _seconds(work: Callable[[], object]) -> float:
    start = process_time()
    work()
    return process_time() - start


def odds(game: str) -> float:
    """Both sides get their stat blocks ready to use, and have yet to work out any dice."""
    model, cases = _model(game)
    questions = [model.question(case) for case in cases]
    return _seconds(lambda: [question() for question in questions])


def icepool(game: str) -> float:
    model, cases = _model(game)
    return _seconds(lambda: [model.answers(case) for case in cases])


def agreement(game: str) -> None:
    """Fails unless the two sides give the same answers, to 1e-9."""
    model, cases = _model(game)
    for case in cases:
        import_module("support.models.answers").assert_agree(
            model.question(case)(), model.answers(case)
        )


def duelists(game: str) -> list[str]:
    """The first fighter of the game's example, and its first foe."""
    first, *others = counterplay.load(f"example:{game}").entrants
    return [first.name, next(each.name for each in others if each.sheet.side != first.sheet.side)]


def _army(game: str, size: int, mapped: bool) -> counterplay.Encounter:
    """The fighters of the game's example, in the same mix at any size, and in ranks on a map."""
    entries = tomllib.loads(counterplay.example(game))["fighters"]
    present = [each for each in entries if not (each.get("reserve") or each.get("object"))]
    fighters = []
    for wing, side in zip((-1, 1), dict.fromkeys(each["side"] for each in present), strict=True):
        kinds = [each for each in present if each["side"] == side]
        for rank, entry in enumerate(kinds):
            count = len(range(rank, 5, len(kinds))) * size // 10
            at = [wing * (5 + 2 * rank), -count] if mapped else None
            fighters.append(entry | {"count": count, "at": at, "orders": None, "morale": None})
    given = [{key: value for key, value in each.items() if value is not None} for each in fighters]
    return counterplay.from_data({"ruleset": game, "fighters": given})


def _skirmish(size: int) -> counterplay.Encounter:
    data = dict(counterplay.load(Path(__file__).with_name("skirmish.toml")).data)
    fighters = [each | {"count": each.get("count", 1) * size // 10} for each in data["fighters"]]
    return counterplay.from_data(data | {"fighters": fighters})


def crowd(game: str, ground: str, fights: str, size: str) -> float:
    """Seconds an attack. The fights are played twice, so that neither size pays for cold caches."""
    encounter = (
        _skirmish(int(size)) if game == "skirmish" else _army(game, int(size), ground == "map")
    )
    for _ in range(2):
        result = counterplay.simulate(encounter, fights=int(fights), seed=1, workers=1)
    return result.seconds / result.attacks


def pool(dice: str) -> float:
    """Seconds for the odds of an attack in `sets`, with pools of this size on both sides."""
    sets = import_module("support.sets")
    pair = [each(sets.SWORD, athletics=int(dice), health=60) for each in (sets.ann, sets.bob)]
    encounter = counterplay.from_data({"ruleset": "sets", "fighters": pair})
    return _seconds(partial(counterplay.odds, encounter, "Ann", "Bob"))


def crowded_odds(game: str, size: str, targets: str) -> float:
    """Seconds for the odds on so many targets, among copies of the example's first fighter."""
    entry = tomllib.loads(counterplay.example(game))["fighters"][0]
    del entry["at"]
    sides = [entry | {"name": side, "side": side, "count": int(size) // 2} for side in "AB"]
    encounter = counterplay.from_data({"ruleset": game, "fighters": sides})

    def seconds() -> float:
        table = counterplay.Table(encounter, seed=1)
        while (prompt := table.prompt) and prompt.topic != "target":
            attacks = [each for each in prompt.legal if each.id.startswith("attack:")]
            table.answer((attacks or prompt.legal)[0])
        assert prompt is not None
        return _seconds(lambda: [each.odds for each in prompt.legal[: int(targets)]])

    return min(seconds() for _ in range(5))


def ordered(game: str, fights: str, *orders: str) -> float:
    """Seconds an attack in the example if everyone has these orders, after as many other fights."""
    data = tomllib.loads(counterplay.example(game))
    fighters = [each | {"orders": list(orders)} for each in data["fighters"]]
    encounter = counterplay.from_data(data | {"fighters": fighters})
    counterplay.simulate(encounter, fights=int(fights), seed=1, workers=1)
    start = process_time()
    result = counterplay.simulate(encounter, fights=int(fights), seed=2, workers=1)
    return (process_time() - start) / result.attacks


def prompt(case: str) -> tuple[float, float]:
    """In one attack, the longest wait for a prompt, and for the odds of all that one offers."""
    ruleset, fighters, options = _WORST[case]()
    encounter = counterplay.from_data(
        {"ruleset": ruleset, "fighters": fighters, "options": options}
    )
    table = counterplay.Table(encounter, seed=1, ask_asides=True)
    waits, sums = [], []
    while table.prompt and not (table.prompt.topic == "action" and _attacked(table)):
        legal = table.prompt.legal
        sums.append(_seconds(lambda: [option.odds for option in legal]))  # noqa: B023
        choice = next((each for each in legal if each.id.startswith("attack:")), legal[0])
        waits.append(_seconds(lambda: (table.answer(choice.id), table.prompt)))  # noqa: B023
    if not any(event.type == "damage" for event in table.events):
        raise AssertionError(f"the attack in {case!r} did not get as far as damage")
    return max(waits), max(sums)


def _attacked(table: counterplay.Table) -> bool:
    return any(event.type == "roll" for event in table.events)


Worst = tuple[str, list[Any], dict[str, Any]]


def _soak() -> Worst:
    sr5 = import_module("support.sr5")
    attacker = sr5.ann(sr5.sword(damage="16P", accuracy=12), agility=10, blades=12, edge=6)
    troll = sr5.bob(sr5.sword(), body=14, armor=26, edge=7, blades=6, gymnastics=6)
    return "sr5", [attacker, troll | {"techniques": ["riposte"]}], {}


def _uncapped() -> Worst:
    sets = import_module("support.sets")
    pair = [sets.ann(sets.SWORD, athletics=30), sets.bob(sets.SWORD, athletics=30, health=60)]
    return "sets", pair, {"pool_cap": 0}


def _grenade() -> Worst:
    sr5 = import_module("support.sr5")
    thrower = sr5.ann(sr5.grenade(damage="16P"), throwing_weapons=6, strength=6, at=[0, 0])
    targets = [
        sr5.bob(armor=12, edge=3, at=[12 + place // 4, place % 4]) | {"name": f"Guard {place + 1}"}
        for place in range(12)
    ]
    return "sr5", [thrower, *targets], {}


_WORST = {"soak": _soak, "uncapped": _uncapped, "grenade": _grenade}

if __name__ == "__main__":
    print(json.dumps(globals()[sys.argv[1]](*sys.argv[2:])))
