"""Gives fields to events that are only a sentence: from `Fight.tell`, or from a save of format 1.

The log keeps them as they were written, and they are converted each time that a seat reads them.
"""

from dataclasses import replace

from counterplay.engine import common_events as common
from counterplay.engine.events import EVERYONE, GM_ONLY, OWN_SIDE, Audience, Event
from counterplay.play.seats.schema import declared_data
from counterplay.play.seats.viewer import Viewer

_MODELS = {
    each.type: each
    for each in (
        *(common.NEW_ROUND, common.NEW_PASS, common.NEW_TURN, common.INITIATIVE, common.ENDS),
        *(common.ROLLED, common.REACTS, common.USES_LUCK, common.HIT, common.MISSED),
        *(common.COMES_IN, common.GOES_OUT),
        *(common.RULED, common.FOLLOWS_ORDER, common.ANSWER_OVERDUE),
    )
}
"""A sentence of one of these types has the audience of the engine's own event."""


def with_fields(event: Event, viewer: Viewer) -> Event:
    model, plain = _MODELS.get(event.type), event.data.get("plain")
    seen_by: Audience = GM_ONLY if model is None else model.seen_by
    onlookers = "" if model is None else model.onlookers
    if plain is True or seen_by == EVERYONE:
        onlookers = "{text}"
    elif plain and isinstance(plain, str):
        onlookers = "{plain}"
    if seen_by == GM_ONLY and event.data.get("own") is True:
        seen_by = OWN_SIDE

    details = event.fields()
    if event.type == "ruling":
        before, _, after = details.get("wording", "").partition("{fighters}")
        details |= {"before": before, "after": after, "moot": False}
    elif event.type == "attack":
        named = [name for name in viewer.weapons if details.get("weapon", "").startswith(name)]
        details |= {"weapon_name": max(named, key=len)} if named else {}

    declared = declared_data(viewer.ruleset.package).get(event.type, {})
    data = {name: value for name, value in event.data.items() if name in declared}
    return replace(event, data=data, seen_by=seen_by, onlookers=onlookers, details=details)
