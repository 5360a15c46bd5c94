"""Attacks that are aimed at a place."""

from counterplay.kit import (
    Option,
    Point,
    Question,
    Step,
    ask_gm_whom,
    ask_point,
    distance,
    in_meters,
    in_order,
    reveal,
    shortlist,
    then,
    written,
)
from counterplay.rulesets.sr5.actions import Sr5Strike
from counterplay.rulesets.sr5.fight import Sr5Fight
from counterplay.rulesets.sr5.fighter import Sr5Fighter


class AreaStrike(Sr5Strike):
    """It is aimed where a foe stands or, on a map, at any point in range."""

    def unleash(
        self, fight: Sr5Fight, who: Sr5Fighter, aim: Point, target: Sr5Fighter | None
    ) -> Step | None:
        raise NotImplementedError

    def promise(self, fight: Sr5Fight, who: Sr5Fighter, target: Sr5Fighter) -> float:
        """What the `default` tactic expects of aiming there."""
        raise NotImplementedError

    def targets(self, fight: Sr5Fight, who: Sr5Fighter) -> list[Sr5Fighter]:
        return [foe for foe in fight.fighters if self.reaches(fight, who, foe)]

    def refusal(self, fight: Sr5Fight, who: Sr5Fighter) -> str | None:
        if fight.mapped and not who.attacked:
            return self.hindrance(fight, who)
        return super().refusal(fight, who)

    def perform(self, fight: Sr5Fight, who: Sr5Fighter) -> Step | None:
        target = fight.ask(Aim(fight, who, self))
        if target is not None:
            return self.launch(fight, who, target)
        aim = ask_point(fight, who, "At what point?", self.range(fight, who))
        who.attacked = True
        fight.driver.attacked(who, who)
        name = who.weapons[self.weapon].name
        fight.tell(
            "attack", f"{who.name} aims {name} at {written(aim)}.", who, weapon=name, own=True
        )
        return in_order([self.unleash(fight, who, aim, None), then(reveal, who)])

    def at(self, fight: Sr5Fight, who: Sr5Fighter, target: Sr5Fighter) -> Step | None:
        who.attacked = True
        fight.declare(who, target, self.label.removeprefix("Attack: "))
        return self.unleash(fight, who, target.at, target)

    def worth(self, fight: Sr5Fight, who: Sr5Fighter) -> float:
        if self.refusal(fight, who) is not None:
            return 0.0
        foes = shortlist(self.targets(fight, who))
        return max([0.0, *[self.promise(fight, who, foe) for foe in foes]])

    def habit(self, fight: Sr5Fight, who: Sr5Fighter) -> float:
        return 1.0 if who.readied == self.weapon and self.targets(fight, who) else 0.0


class Aim(Question[Sr5Fighter | None]):
    def __init__(self, fight: Sr5Fight, who: Sr5Fighter, strike: AreaStrike) -> None:
        super().__init__(who, "target")
        self.fight = fight
        self.attacker = who
        self.strike = strike

    def title(self) -> str:
        return f"Where does {self.who.name} aim?"

    def options(self) -> list[Option[Sr5Fighter | None]]:
        fight, who = self.fight, self.attacker
        options: list[Option[Sr5Fighter | None]] = [
            Option(
                foe.name,
                f"At {foe.name}",
                foe,
                detail=in_meters(distance(who.at, foe.at)) if fight.mapped else "",
                refusal=self.strike.cannot_target(fight, who, foe),
                watch=foe,
            )
            for foe in fight.foes(who)
        ]
        if fight.mapped:
            options.append(Option("point", "At a point…", None, weight=0.02))
        return options

    def passive(self) -> Sr5Fighter | None:
        targets = self.strike.targets(self.fight, self.attacker)
        return targets[0] if targets else None

    def default(self) -> Sr5Fighter | None:
        best, most = self.passive(), 0.0
        for foe in shortlist(self.strike.targets(self.fight, self.attacker)):
            promise = self.strike.promise(self.fight, self.attacker, foe)
            if promise > most:
                best, most = foe, promise
        return best


def ask_who_is_in(
    fight: Sr5Fight,
    about: Sr5Fighter,
    area: str,
    among: list[Sr5Fighter],
    default: tuple[int, ...],
) -> tuple[int, ...]:
    """The places of those whom the GM puts in an area. On a map nobody is asked."""
    if fight.mapped:
        return ()
    likely = [each for each in among if each.place in default]
    chosen = ask_gm_whom(fight, about, "who-is-in", f"Who is in {area}?", among, likely)
    return tuple([each.place for each in chosen])


def places(target: Sr5Fighter | None) -> tuple[int, ...]:
    return () if target is None else (target.place,)
