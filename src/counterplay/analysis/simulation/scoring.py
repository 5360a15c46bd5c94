"""The loop that plays fights and keeps score. It runs for every fight, so it is compiled."""

from typing import Any

from counterplay.engine.drivers.sampling import Sampling
from counterplay.engine.fight import Fight
from counterplay.engine.fighter import Fighter
from counterplay.engine.turns.loop import Turns


class SideScore:
    def __init__(self, members: list[Fighter]) -> None:
        self.members = members
        self.losses = [0] * (len(members) + 1)
        """The number of fights in which none of the side went down, one, two, and so on."""
        self.fatal = 0
        """The number of fights in which any of the side died."""


class Scorer:
    """`winners` and `rounds` have an entry for each fight, `down` and `dead` for each fighter."""

    def __init__(self, driver: Sampling, turns: Turns[Any, Any]) -> None:
        self.driver = driver
        self.turns = turns
        fighters: list[Fighter] = driver.fight.fighters
        self.winners: list[str | None] = []
        self.rounds: list[int] = []
        self.timeouts = 0
        self.down = [0] * len(fighters)
        self.dead = [0] * len(fighters)
        self.sides = {
            side: SideScore([each for each in fighters if each.side == side])
            for side in dict.fromkeys([each.side for each in fighters])
        }

    def play(self, seed: int, first: int, count: int) -> None:
        """The driver's own counts start anew."""
        driver = self.driver
        driver.clear_counts()
        fight: Fight[Any] = driver.fight
        sides = list(self.sides.values())
        for number in range(first, first + count):
            fight.reset()
            driver.reseed(seed, number)
            winner = driver.play_fight(self.turns)
            self.winners.append(winner)
            self.rounds.append(fight.round)
            if winner is None and fight.sides_standing():
                self.timeouts += 1
            for side in sides:
                self._count_losses(side)

    def _count_losses(self, side: SideScore) -> None:
        fallen, fatal = 0, False
        for fighter in side.members:
            if fighter.fell:
                fallen += 1
                self.down[fighter.place] += 1
                if fighter.dead:
                    fatal = True
                    self.dead[fighter.place] += 1
        side.losses[fallen] += 1
        if fatal:
            side.fatal += 1
