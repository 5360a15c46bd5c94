"""The fighters, the map and the rules, as a seat sees them."""

from counterplay.analysis.reference import reference
from counterplay.engine.fighter import ABSENT
from counterplay.play.ground import Feature, features
from counterplay.play.seats import rough
from counterplay.play.seats.eyes import Eyes
from counterplay.play.seats.telling import outward
from counterplay.play.seats.views import SeatFighter, SeatRule, SeatRules
from counterplay.play.status import Status


def fighters(eyes: Eyes, turn: str | None) -> list[SeatFighter]:
    """`turn` is the last that the seat's log has announced."""
    with eyes.without_the_unseen(eyes.fight):
        seen = [each for each in eyes.session.statuses() if each.status != ABSENT]
    if eyes.foes == "nothing":
        # A foe's place in the order would show its initiative, and what its wounds have cost it.
        seen.sort(key=lambda each: -1 if eyes.knows(each.name) else eyes.everyone[each.name].place)
    # A foe stays marked until another is seen to act, whoever is really deciding.
    acting = next((each.name for each in seen if each.acting and each.name in eyes.friends), None)
    if acting is None and turn not in eyes.friends and eyes.session.pause is not None:
        acting = turn
    return [_fighter(eyes, each, each.name == acting) for each in seen]


def _fighter(eyes: Eyes, status: Status, acting: bool) -> SeatFighter:
    name, known, mine = status.name, eyes.knows(status.name), status.name in eyes.mine
    conditions = [each for each in status.conditions if known or each in eyes.sight.conditions]
    judged = status.standing and (known or eyes.foes == "rough")
    return SeatFighter(
        name=name,
        side=status.side,
        player=status.player,
        mine=mine,
        friend=name in eyes.friends,
        status=status.status if known else outward(status.status),
        on_the_field=status.on_the_field,
        acting=acting,
        weapon=status.weapon,
        at=status.at,
        health=rough.health(eyes.everyone[name]) if judged else "",
        conditions=tuple(each for each in conditions if not eyes.betrays(each)),
        gauges=status.gauges if known else {},
        maxima=status.maxima if known else {},
        kinds=status.kinds if known else {},
        reach=status.reach if known else 0,
        range=status.range if known else 0,
        movement=status.movement if known else 0,
        tactic=status.tactic if mine else None,
        real_dice=status.real_dice and mine,
        orders=status.orders if mine else (),
    )


def ground(eyes: Eyes) -> list[Feature]:
    with eyes.without_the_unseen(eyes.fight):
        found = features(eyes.fight)
    return [
        Feature(kind=each.kind, name=each.name, at=each.at, to=each.to, size=each.size)
        for each in found
        if not eyes.betrays(each.name)
    ]


def rules(eyes: Eyes) -> SeatRules:
    """What a house rule keeps for some fighters is as secret as they are."""
    known = {name for name in eyes.everyone if eyes.knows(name)} - eyes.unseen
    declared = reference(eyes.session.encounter)
    reactions, luck = (
        [
            SeatRule(id=each["id"], name=each["name"], effect=each["effect"])
            for each in declared[kind]
            if "only" not in each or known.intersection(each["only"])
        ]
        for kind in ("reactions", "luck")
    )
    return SeatRules(reactions=reactions, luck=luck)
