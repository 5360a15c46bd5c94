"""What a program may pass by mistake is refused at once, with the cause."""

import inspect

import pytest

import counterplay
from counterplay import Encounter, Seat, Table


def required(function):
    parameters = inspect.signature(function).parameters.values()
    return [
        each for each in parameters if each.default is each.empty and each.kind != each.VAR_KEYWORD
    ]


PUBLIC = [getattr(counterplay, name) for name in counterplay.__all__]
TAKE_AN_ENCOUNTER = [
    each
    for each in [Table, *filter(inspect.isfunction, PUBLIC)]
    if any(parameter.annotation is Encounter for parameter in required(each))
]


@pytest.fixture
def encounter():
    return counterplay.load("example:saga")


@pytest.mark.parametrize("function", TAKE_AN_ENCOUNTER)
def test_a_path_is_not_taken_for_an_encounter(function):
    with pytest.raises(TypeError, match=r"Expected an Encounter, not str\. Make one with `load`"):
        function(**{each.name: "example:sr5" for each in required(function)})


@pytest.mark.parametrize("function", [Table, counterplay.simulate])
@pytest.mark.parametrize("seed", ["tavern", "7", 1.5])
def test_a_seed_that_no_save_could_hold_is_refused(encounter, function, seed):
    with pytest.raises(TypeError, match="whole number for the seed"):
        function(encounter, seed=seed)


def test_a_path_is_not_called_a_damaged_save(encounter):
    with pytest.raises(TypeError, match="bytes of a save, not str"):
        Table.resume("dock.fight")
    table = Table(encounter, seed=1)
    assert Table.resume(memoryview(table.save())).events == table.events


def test_an_option_answers_as_its_id_does(encounter):
    by_id, by_option, by_seat = (Table(encounter, seed=1, auto="gm") for _ in range(3))
    option = by_id.prompt.legal[-1]
    assert by_option.answer(option) == by_id.answer(option.id) != []
    Seat(by_seat, [by_seat.prompt.who]).answer(option)
    assert by_seat.events == by_id.events
    with pytest.raises(TypeError, match="an Option or text for an answer, not int"):
        by_id.answer(1)


@pytest.mark.parametrize("lone", [3, "cautious"])
def test_one_value_is_not_taken_for_the_values_of_a_sweep(encounter, lone):
    with pytest.raises(counterplay.SimulationError, match="needs a list or a range of values"):
        counterplay.sweep(encounter, {"Husk.count": lone})


def test_missed_asides_and_the_coachs_options_unpack_as_tuples():
    table = Table(counterplay.load("example:sr5"), seed=3)
    id, title = missed = table.prompt.missed[0]
    assert table.prompt.to_json()["missed"][0] == {"id": id, "title": title} == missed._asdict()
    advice = counterplay.advise(Table(counterplay.load("example:sets"), seed=1), playouts=1)
    id, label, win, *_ = first = advice.options[0]
    written = advice.to_json()["options"][0]
    assert (written["id"], written["label"], written["win"]["value"]) == (id, label, win.value)
    assert written["contends"] is first.contends
    assert advice.to_json()["choice"] == advice.choice.id
