"""How well the `coach` tactic plays: against perfect reactions, and against the fixed tactics.

Its fights are slow, so counting wins would take days to see a point. But what it gains over
`default` is the sum, over its departures from `default`, of what each departure is worth if
`default` plays on. That is measured on fresh playouts, and added to the chance of `default`.
"""

import argparse
import sys
from collections import defaultdict
from collections.abc import Iterator
from math import hypot, sqrt
from statistics import fmean, stdev
from time import process_time
from typing import Any, NamedTuple

from scipy.special import stdtrit

import counterplay
from counterplay import Encounter
from counterplay.analysis.coach_tactic import CoachedSampling
from counterplay.analysis.race import Race
from counterplay.analysis.solver import solve
from counterplay.engine.drivers.sampling import Sampling
from counterplay.engine.orders.following import StandingOrders
from counterplay.engine.questions import Question
from counterplay.engine.tactics import COACH, DEFAULT

FIXED = [each for each in counterplay.TACTICS if each != COACH]
MOST_GIVEN_UP = 0.02
AUDIT = 200
"""The fresh playouts of a departure, and of what `default` would have done."""
PLAIN_FIGHTS = 1000


class Mean(NamedTuple):
    value: float
    margin: float
    """To each side of a 95% interval."""

    def __str__(self) -> str:
        return f"{self.value * 100:+.1f} ±{self.margin * 100:.1f}"


def mean(samples: list[float]) -> Mean:
    error = stdev(samples) / sqrt(len(samples))
    return Mean(fmean(samples), float(stdtrit(len(samples) - 1, 0.975)) * error)


class Audited(CoachedSampling):
    """Notes what each of the coach's departures from `default` is worth."""

    def __init__(self, encounter: Encounter, tactics: list[str]) -> None:
        self.turns = encounter.set_up()
        no_orders = StandingOrders(encounter, self.turns.fight, [()] * len(tactics))
        super().__init__(self.turns, tactics, 0, no_orders)
        self.departures: list[tuple[str, float]] = []

    def by_tactic(self, tactic: str, question: Question[Any]) -> Any:
        answer = super().by_tactic(tactic, question)
        if tactic == COACH and answer != (usual := question.default()):
            position = self.record.position()
            side, seed = question.who.side, -len(self.departures) - 2
            race = Race(self.coach.playouts, position, [usual, answer], 0, side, seed)
            race.run_to(AUDIT)
            gained, lost, _ = race.lead(1, 0)
            occasion = " ".join(filter(None, [question.topic, question.about]))
            what = f"{occasion}: {question.write(answer)} for {question.write(usual)}"
            self.departures.append((what, (gained - lost) / AUDIT))
        return answer

    def play(self, seed: int, number: int) -> tuple[str | None, float]:
        """The winner of a fight, and the worth of its departures."""
        known = len(self.departures)
        self.fight.reset()
        self.reseed(seed, number)
        winner = self.play_fight(self.turns)
        return winner, sum(worth for _, worth in self.departures[known:])


def line_up(encounter: Encounter, side: str, ours: str, theirs: str) -> list[str]:
    return [ours if each.sheet.side == side else theirs for each in encounter.entrants]


def duel(path: str, fights: int, seed: int) -> Iterator[str]:
    encounter = counterplay.load(path)
    plain = solve(encounter, tactic=DEFAULT)
    for side in encounter.sides:
        best = solve(encounter, tactic=DEFAULT, best=side).win[side]
        driver, start = Audited(encounter, line_up(encounter, side, COACH, DEFAULT)), process_time()
        gain = mean([driver.play(seed, number)[1] for number in range(fights)])
        given_up = Mean(best - plain.win[side] - gain.value, gain.margin)
        verdict = "meets" if given_up.value <= MOST_GIVEN_UP else "MISSES"
        yield (
            f"{encounter.name:<22}{side:<10} perfect {best:6.1%}  default {plain.win[side]:6.1%}"
            f"  coach {plain.win[side] + gain.value:6.1%}  gives up {given_up}  {verdict}"
            f"  ({(process_time() - start) / fights:.2f} s a fight)"
        )


def mirror(game: str, rival: str, pairs: int, seed: int, why: bool) -> Iterator[str]:
    """Margins are the share of fights won, less the rival's. A pair has the sides swapped."""
    encounter = counterplay.load(f"example:{game}")
    drivers = {s: Audited(encounter, line_up(encounter, s, COACH, rival)) for s in encounter.sides}
    counted, gains, start = [], [], process_time()
    for number in range(pairs):
        results = {side: driver.play(seed, number) for side, driver in drivers.items()}
        counted.append(fmean(_score(winner, side) for side, (winner, _) in results.items()))
        # A fight that is won instead of lost moves the margin by two.
        gains.append(2 * fmean(worth for _, worth in results.values()))
    seconds = (process_time() - start) / pairs / len(drivers)
    base, gain = _plain_margin(encounter, rival, seed), mean(gains)
    margin, tally = Mean(base.value + gain.value, hypot(base.margin, gain.margin)), mean(counted)
    worse = any(each.value + each.margin < 0 for each in (margin, tally))
    yield (
        f"{game:<5} against {rival:<11} default {base!s:>11}  coach {margin!s:>11}"
        f"  counted {tally!s:>12}  {'WORSE' if worse else 'not worse'}  ({seconds:.2f} s a fight)"
    )
    if why:
        yield from _departures(list(drivers.values()), pairs * len(drivers))


def _score(winner: str | None, side: str) -> int:
    return 0 if winner is None else 1 if winner == side else -1


def _plain_margin(encounter: Encounter, rival: str, seed: int) -> Mean:
    if rival == DEFAULT:
        return Mean(0.0, 0.0)
    scores = [0.0] * PLAIN_FIGHTS
    for side in encounter.sides:
        turns = encounter.set_up()
        driver = Sampling(turns.fight, line_up(encounter, side, DEFAULT, rival), seed)
        for number in range(PLAIN_FIGHTS):
            turns.fight.reset()
            driver.reseed(seed, number)
            scores[number] += _score(driver.play_fight(turns), side) / 2
    return mean(scores)


def _departures(drivers: list[Audited], fights: int) -> Iterator[str]:
    worths: dict[str, list[float]] = defaultdict(list)
    for driver in drivers:
        for what, worth in driver.departures:
            worths[what].append(worth)
    for what, each in sorted(worths.items(), key=lambda item: -abs(sum(item[1])))[:10]:
        yield f"  {sum(each) / fights * 100:+5.2f} points, {len(each) / fights:.2f} a fight: {what}"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m bench.coaching", description=__doc__)
    parser.add_argument("--duels", nargs="*", default=[], metavar="FILE", help="solvable duels")
    parser.add_argument("--games", nargs="*", default=[], choices=counterplay.ruleset_ids())
    parser.add_argument("--rivals", nargs="*", default=FIXED, choices=FIXED)
    parser.add_argument("--fights", type=int, default=100, help="for each side")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--why", action="store_true", help="list the departures that gain most")
    arguments = parser.parse_args()
    if not (arguments.duels or arguments.games) or arguments.fights < 2:
        parser.error("name some --duels or --games, and at least 2 --fights")
    if not counterplay.is_compiled():
        print("This build is uncompiled, and will take some 25 times as long.", file=sys.stderr)
    runs = [duel(path, arguments.fights, arguments.seed) for path in arguments.duels]
    runs += [
        mirror(game, rival, arguments.fights, arguments.seed, arguments.why)
        for game in arguments.games
        for rival in arguments.rivals
    ]
    for run in runs:
        for line in run:
            print(line, flush=True)


if __name__ == "__main__":
    main()
