import pytest

from counterplay.engine.battlefield.geometry import (
    Area,
    Cover,
    Segment,
    approach,
    covers,
    first_within,
    heading,
)

EAST = Segment((0.0, 0.0), (10.0, 0.0))


def test_a_path_enters_and_leaves_a_circle_where_pythagoras_says():
    assert (EAST.enters((5.0, 3.0), 5.0), EAST.leaves((5.0, 3.0), 5.0)) == (1.0, 9.0)


def test_a_path_that_starts_inside_enters_at_once_and_one_that_ends_inside_never_leaves():
    assert (EAST.enters((0.0, 1.0), 2.0), EAST.leaves((10.0, 1.0), 2.0)) == (0.0, None)


@pytest.mark.parametrize("center", [(5.0, 2.1), (12.1, 0.0), (-2.1, 0.0)])
def test_a_path_that_stays_outside_does_neither(center):
    assert (EAST.enters(center, 2.0), EAST.leaves(center, 2.0)) == (None, None)


def test_an_approach_stops_short_or_where_the_movement_ends():
    assert approach((0.0, 0.0), (6.0, 8.0), 20.0, short=5.0) == (3.0, 4.0)
    assert approach((0.0, 0.0), (6.0, 8.0), 2.5, short=5.0) == (1.5, 2.0)


def test_a_heading_can_turn_or_go_backward():
    assert heading((1.0, 1.0), (9.0, 1.0), 2.0, degrees=90.0) == (1.0, 3.0)
    assert heading((1.0, 1.0), (9.0, 1.0), -2.0) == (-1.0, 1.0)


def test_a_wedge_widens_with_distance():
    zone = Area("fire", (0.0, 0.0), 10.0, to=(20.0, 0.0))
    inside = [covers(zone, at) for at in [(10.0, 2.5), (10.0, 2.6), (20.0, -5.0), (21.0, 0.0)]]
    assert inside == [True, False, True, False]
    assert first_within(Segment((10.0, 6.0), (10.0, -6.0)), zone) == 3.5


WALL = Cover("Wall", "good", (5.0, -2.0), (5.0, 2.0))


@pytest.mark.parametrize(
    ("at", "shooter", "sheltered"),
    [
        ((6.0, 0.0), (0.0, 0.0), True),
        ((6.0, 0.0), (-20.0, 15.0), True),
        ((6.0, 0.0), (12.0, 0.0), False),
        ((6.0, 0.0), (6.0, 12.0), False),
        ((8.0, 0.0), (0.0, 0.0), False),
        ((6.0, 3.0), (0.0, 3.0), False),
    ],
)
def test_cover_protects_only_those_close_behind_it(at, shooter, sheltered):
    assert WALL.shelters(at, shooter) is sheltered


@pytest.mark.parametrize("shooter", [(0.0, 0.0), (9.0, 9.0), (5.0, -10.0), (-3.0, 7.0)])
@pytest.mark.parametrize("cover", [WALL, Cover("Crate", "partial", (5.0, 0.0), (5.0, 0.0))])
def test_the_spot_behind_cover_is_sheltered_from_any_direction(cover, shooter):
    assert cover.shelters(cover.shelter((2.0, 1.0), shooter), shooter)
