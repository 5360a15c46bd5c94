"""Damage and wounds as they are typed."""

import pytest

import counterplay
from support.sr5 import Fight, ann, bob, sword


@pytest.mark.parametrize("code", ["12P", " 12 p ", "(STR + 9) P", "str+9P"])
def test_spaces_around_a_number_do_not_matter(code):
    fight = Fight(ann(sword(damage=code)), bob()).attack("none").hits(1, 0)
    assert fight.damage_value() == 13


@pytest.mark.parametrize("code", ["1 2P", "1\u00a02P", "(STR+1 2)P"])
def test_a_space_within_a_number_is_refused(code):
    with pytest.raises(counterplay.EncounterError, match="write it as '8P'"):
        Fight(ann(sword(damage=code)), bob())


@pytest.mark.parametrize("code", ["3P 2S", "3 P, 2 S", "2s3p"])
def test_wounds_may_be_spaced_in_any_way(code):
    assert Fight(ann(), bob(wounds=code)).boxes("Bob") == (3, 2)


@pytest.mark.parametrize("code", ["1 2P", "1,2S", "1 2"])
def test_two_numbers_of_wounds_are_not_joined(code):
    with pytest.raises(counterplay.EncounterError, match="both kinds as '3P 2S'"):
        Fight(ann(), bob(wounds=code))
