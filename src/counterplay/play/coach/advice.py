"""Advice at a prompt: the chance to win the fight after each option."""

from dataclasses import dataclass, field
from math import hypot
from typing import Annotated, Any, Literal, NamedTuple

from pydantic import PlainSerializer, computed_field

from counterplay.analysis.race import Race, Record
from counterplay.analysis.reports.figures import points
from counterplay.analysis.simulation.intervals import Estimate, difference, estimated, share
from counterplay.formats.json_data import NotInJson, json_data, json_object
from counterplay.play.coach.reasons import reason
from counterplay.play.prompts import Prompt
from counterplay.words import counted, listed

FIRST_LOOK = 32
"""The playouts after which the first options drop out. They double from one look to the next."""
UNDECIDED = 8
"""Two options that always ended alike count as one only after this many wins and losses."""
WIDE_Z = 2.8
"""Standard errors to each side of an interval. The usual 1.96 would not give 95%, since the
standings are looked at again and again, and play stops when they look clear."""


class Prospect(NamedTuple):
    """What an option leads to. `gain` is over the recommended one, on the same dice."""

    id: str
    label: str
    win: Estimate
    gain: Estimate
    playouts: int
    detour: bool = False
    """True for an action, such as a free step, whose playouts all ended as the choice's did."""

    @property
    def contends(self) -> bool:
        """True if it may be the best."""
        return self.gain.high >= 0

    def to_json(self) -> dict[str, Any]:
        return json_data(self)


json_object(Prospect, properties={"contends": bool})
_ById = Annotated[Prospect, PlainSerializer(lambda option: option.id, return_type=str)]


class Standings(NamedTuple):
    """How far the race between the options has come, for going on with it."""

    about: str
    records: tuple[Record, ...]
    running: tuple[int, ...]
    look: int


@dataclass(frozen=True)
class Advice:
    """Chances are those of `side`, if everyone goes on by their tactic, and people by `default`.

    `choice` is the option that `default` would take, unless the playouts show a better one.
    """

    prompt: str
    side: str
    options: tuple[Prospect, ...]
    choice: _ById
    reason: str
    settled: bool
    """False if time ran out while more playouts could still tell more."""
    standings: NotInJson[Standings] = field(repr=False)
    type: Literal["advice"] = field(default="advice", repr=False)

    def __getitem__(self, id: str) -> Prospect:
        for option in self.options:
            if option.id == id:
                return option
        raise KeyError(id)

    @computed_field
    @property
    def runner_up(self) -> _ById:
        return _runner_up(self.options, self.choice)

    @computed_field
    @property
    def margin(self) -> Estimate:
        """The lead of the choice over the runner-up."""
        return -self.runner_up.gain

    @computed_field
    @property
    def too_close(self) -> bool:
        return self.runner_up.contends

    @computed_field
    @property
    def early(self) -> bool:
        """True if time ran out before the figures could mean much."""
        return self.choice.playouts < FIRST_LOOK and not self.settled

    @computed_field
    @property
    def verdict(self) -> str:
        if self.early:
            return f"Too early to say, after {counted(self.choice.playouts, 'playout')}."
        choice, other = self.choice.label, self.runner_up.label
        wins = f"{estimated(self.choice.win, 0)} to win"
        lead = f"{points(self.margin.value)} ±{self.margin.margin * 100:.1f} points"
        if not self.too_close:
            return f"{choice}: {wins}, {lead} over {other}."
        rest = max(0, sum(each.contends and not each.detour for each in self.options) - 2)
        names = [choice, other, *([f"{rest} more"] if rest else [])]
        return f"Too close to call: {listed(names, 'or')} ({wins}, {lead})."

    def __str__(self) -> str:
        return self.verdict if self.early else f"{self.verdict} {self.reason}"

    def to_json(self) -> dict[str, Any]:
        return json_data(self)


def advice_from(
    race: Race, sides: dict[str, str], prompt: Prompt, standings: Standings, settled: bool
) -> Advice:
    """The race's answers are the prompt's legal options. `sides` has all who may be named."""
    assert prompt.who is not None
    chosen, legal = race.choice(), prompt.legal
    options = tuple(
        Prospect(
            option.id,
            option.label,
            _win(race, place, chosen),
            Estimate(0.0, 0.0, 0.0) if place == chosen else gain(race, place, chosen),
            race.records[place].playouts,
            prompt.topic == "action" and _is_detour(race, place, chosen),
        )
        for place, option in enumerate(legal)
    )
    side = race.side
    is_friend = {name: theirs == side for name, theirs in sides.items()}
    other = _option_to_compare(prompt, chosen, options.index(_runner_up(options, options[chosen])))
    why = reason(
        legal[chosen],
        legal[other],
        race.lead(chosen, other),
        options[chosen].win.value,
        options[other].contends,
        is_friend,
    )
    return Advice(prompt.id, side, options, options[chosen], why, settled, standings)


def gain(race: Race, answer: int, over: int) -> Estimate:
    return difference(*race.lead(answer, over), WIDE_Z)


def _win(race: Race, answer: int, chosen: int) -> Estimate:
    """For an option that dropped out early, its gap to the choice is the better estimate."""
    own, best = race.records[answer], race.records[chosen]
    if own.playouts >= best.playouts or not own.wins:
        return share(own.wins, own.playouts, WIDE_Z)
    anchor, gap = share(best.wins, best.playouts, WIDE_Z), gain(race, answer, chosen)
    value = anchor.value + gap.value
    low = value - hypot(anchor.value - anchor.low, gap.value - gap.low)
    high = value + hypot(anchor.high - anchor.value, gap.high - gap.value)
    return Estimate(*(min(1.0, max(0.0, each)) for each in (value, low, high)))


def _is_detour(race: Race, answer: int, chosen: int) -> bool:
    """True if it always ended as the choice did, in a fight that either side can win."""
    lead, record = race.lead(answer, chosen), race.records[answer]
    open_fight = min(record.wins, record.playouts - record.wins) >= UNDECIDED
    return answer != chosen and open_fight and not lead.gained and not lead.lost


def _option_to_compare(prompt: Prompt, chosen: int, runner_up: int) -> int:
    """The runner-up, except that a costly reaction is compared with a free one."""
    free = [place for place, option in enumerate(prompt.legal) if not option.cost]
    return runner_up if prompt.topic == "action" or chosen in free or not free else free[0]


def _runner_up(options: tuple[Prospect, ...], choice: Prospect) -> Prospect:
    others = (each for each in options if each.id != choice.id)
    return max(others, key=lambda each: (not each.detour, each.contends, each.gain.value))
