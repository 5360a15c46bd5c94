"""A seat cannot take anything back, or find out more, unless the GM allows it."""

import pytest

from counterplay import IllegalAnswerError, Seat, StaleAnswerError, Table
from counterplay.play.seats import NotYoursError
from support import squad


def rolls(table):
    return [each.text for each in table.events if each.type == "roll"]


@pytest.fixture
def table():
    """Ash has shot and seen what came of it, and play did not stop for her Edge."""
    table = squad.table(seed=2)
    table.hand_over("guards", "passive")
    squad.say(Seat(table, "Ash"), "attack:rifle:SS", "Guard")
    return table


def missed(table, title="attack test"):
    return next(each for each in Seat(table, "Ash").view().missed if title in each.title)


def test_a_seat_cannot_go_back_by_itself(table):
    before = table.save()
    with pytest.raises(NotYoursError, match="for the GM to allow"):
        Seat(table, "Ash").reopen(missed(table).id)
    with pytest.raises(StaleAnswerError):
        Seat(table, "Ash").answer("second-chance", to=missed(table).id)
    assert table.save() == before


def test_a_request_changes_nothing_until_the_gm_allows_it(table):
    before = table.events
    Seat(table, "Ash").request(missed(table).id)
    table = Table.resume(table.save())
    (request,) = table.screen.requests
    assert (request.who, missed(table).requested, table.events) == ("Ash", True, before)
    assert table.screen.allow(request.id)[0].type == "rewind"
    Seat(table, "Ash").answer("second-chance")
    assert (table.fighter("Ash").gauges["Edge"], table.screen.requests) == (2, ())


def test_a_request_ends_when_it_is_refused_or_a_player_plays_on(table):
    seat, before = Seat(table, "Ash"), table.events
    seat.request(missed(table).id)
    table.screen.refuse(table.screen.requests[0].id)
    assert (table.screen.requests, missed(table).requested, table.events) == ((), False, before)
    seat.request(missed(table).id)
    (request,) = table.screen.requests
    seat.answer("end")
    Seat(table, "Bay").move("Bay", 1, 2)
    with pytest.raises(StaleAnswerError, match="no longer open"):
        table.screen.allow(request.id)


def test_a_switch_to_real_dice_gets_no_new_roll_after_going_back():
    table = squad.table(None)
    seat, before = Seat(table, "Ash"), rolls(table)
    seat.request(missed(table, "initiative").id)
    seat.use_real_dice("Ash")
    table.screen.allow(table.screen.requests[0].id)
    assert rolls(table) != before
    seat.answer("none")
    assert rolls(table) == before


def test_luck_lapses_at_a_foes_secret_roll():
    table = squad.table(seed=2, real_dice="Guard")
    table.hand_over("guards", "passive")
    seat = Seat(table, "Ash")
    squad.say(seat, "attack:rifle:SS", "Guard")
    # Play will then stop between the Guard's roll and its outcome.
    table.take_over("Guard")
    table.gm.set("Guard", "edge", 1)
    table._session.ask_asides = True
    (aside,) = (each for each in seat.view().asides if "attack test" in each.title)
    told = squad.lines(seat)
    table.answer("0 hits")
    assert squad.lines(seat) == told
    assert aside.title in [each.title for each in seat.view().missed]
    with pytest.raises(StaleAnswerError):
        seat.answer("second-chance", to=aside.id)


@pytest.mark.parametrize("foes", ["rough", "nothing"])
def test_orders_cannot_be_used_to_find_the_secret_odds_of_an_open_prompt(foes):
    table = squad.table("Guard", foes)
    table.answer("attack:rifle:SS")
    table.answer("Bay")
    while table.prompt.topic != "defense":
        table.answer("none")
    seat, order = Seat(table, "Bay"), "full defense if the chance to be hit is over 99%"
    assert seat.view().prompts[0].topic == "defense"
    with pytest.raises(IllegalAnswerError, match="odds, which are secret"):
        seat.set_orders("Bay", order)
    seat.set_orders("Bay", "otherwise ask")
    table.screen.set_foes("everything")
    seat.set_orders("Bay", order)
    assert table.fighter("Bay").orders == (order,)
