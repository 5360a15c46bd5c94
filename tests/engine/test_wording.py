import pytest

from counterplay.kit import EventType, Phrase, Tally

POOL = Tally("pool", True).add("Agility", 6).add("wounds", -1)


@pytest.mark.parametrize(
    ("wording", "value", "text"),
    [
        ("{x}", ["A", "B", "C"], "A, B and C"),
        ("{x}", POOL, "pool 5 (Agility 6, wounds −1)"),
        ("{x:itemized no force}", POOL, "Agility 6, wounds −1"),
        ("{x:itemized no force}", Tally("damage", True), "no force"),
        ("{x:meters}", 2.5, "2.5 m"),
        ("{x:signed}", -2, "−2"),
        ("{x:counted Net Hit}", 2, "2 Net Hits"),
        ("{x:titled}, {x:spaced}", "left_arm", "Left Arm, left arm"),
        ("{x:or no} damage", 0, "no damage"),
        ("{x:S|P}", False, "P"),
        ("lies[ at {x:point}]", (3.0, 4.04), "lies at (3, 4)"),
        ("lies[ at {x:point}]", None, "lies"),
        ("hits[ for {x}]", 0, "hits for 0"),
        ("({x})", Phrase("{a} against {b}").of(3, 2), "(3 against 2)"),
        ("says[ {x}]", "[{x}] \\1", "says [{x}] \\1"),
    ],
)
def test_a_field_is_put_into_words(wording, value, text):
    assert EventType("note", wording)(value).text == text


def test_mistakes_in_a_declaration_or_a_report_are_named():
    with pytest.raises(ValueError, match="unknown format, 'metres'"):
        EventType("note", "{x:metres}")
    with pytest.raises(TypeError, match="takes x and y, but got 1"):
        EventType("note", "{x} {y}")(1)
    with pytest.raises(TypeError, match="cannot hold a set"):
        EventType("note", "{x}")({1})
