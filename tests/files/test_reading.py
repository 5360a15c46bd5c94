"""The same encounter, however it was saved; and anything else is our own error."""

import json
import tomllib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import counterplay
from counterplay import EncounterError, Table
from counterplay.formats.text.decoding import decoded
from support import duel
from support.spreadsheets import CSV


def fight(encounter):
    return Table(encounter, seed=4, auto=True).narration


NAMED = duel.TEXT.replace("Ash", "Æsa 灰")


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.toml", NAMED.encode("utf-8-sig")),
        ("a.toml", NAMED.encode("utf-16")),
        ("a.toml", f"\ufeff{NAMED}".encode("utf-16-be")),
        ("a.toml", NAMED.encode("utf-16-le")),
        ("a.toml", NAMED.encode("utf-16-be")),
        ("a.toml", NAMED.replace("\n", "\r\n").encode()),
        ("a.toml", NAMED.replace("ap = -2", 'ap = "−2"').encode()),
        ("a.toml", NAMED.replace("blades = 5", 'Blades = "5"').encode()),
        ("a.json", json.dumps(tomllib.loads(NAMED)).encode()),
        ("json.txt", json.dumps(tomllib.loads(NAMED), ensure_ascii=False).encode("utf-8-sig")),
    ],
    ids=[
        "bom",
        "utf-16",
        "big-end",
        "le",
        "be",
        "crlf",
        "minus",
        "case",
        "json",
        "json-by-content",
    ],
)
def test_it_is_the_same_fight(tmp_path, name, content):
    (tmp_path / name).write_bytes(content)
    assert fight(counterplay.load(tmp_path / name)) == fight(counterplay.loads(NAMED))


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (duel.TEXT.replace("Ash", "Åsa").encode() + b"\xff\x81", "line 21: is not UTF-8 text"),
        (b'{"ruleset": "sr5", "ruleset": "sets"}', "'ruleset' is given twice"),
        (b"a = " + b"[" * 5000, "nested too deeply"),
        (b"#" * 2_000_001, "larger than 2,000,000 bytes"),
        (b'ruleset = "sr5"\nname = "a\0"\n', "line 2: is not valid TOML"),
        (b"", "is empty"),
    ],
    ids=["code-page", "repeated-key", "deep", "large", "zero-byte", "empty"],
)
def test_a_file_that_cannot_be_used_says_why(tmp_path, content, message):
    (tmp_path / "a.toml").write_bytes(content)
    with pytest.raises(EncounterError, match=message):
        counterplay.load(tmp_path / "a.toml")


WESTERN = "Jürgen – Süß|Zoë Åkesson|Pañcama|Søren|Hélène|Créée|O’Neil|Þórður|Conceição|½ Ork|€uro"


@pytest.mark.parametrize("name", WESTERN.split("|"))
@pytest.mark.parametrize(("file", "text"), [("a.toml", duel.TEXT), ("a.csv", CSV)], ids=["", "csv"])
def test_a_western_name_is_read_right_and_only_a_code_page_is_remarked_on(write, name, file, text):
    for encoding in ("utf-8", "utf-16", "cp1252"):
        encounter = counterplay.load(write(file, text.replace("Ash", name).encode(encoding)))
        assert encounter.fighters[0] == name
        told = [f"read as Windows-1252: '{name.split()[0]}'" in each for each in encounter.warnings]
        assert told == [True] * (encoding == "cp1252")


@pytest.mark.parametrize(
    ("name", "code_page"),
    [
        ("Łukasz", "cp1250"),
        ("Małgorzata", "cp1250"),
        ("Иван", "cp1251"),
        ("Νίκος", "cp1253"),
        ("Renée", "mac_roman"),
        ("Jürgen", "mac_roman"),
        ("René", "mac_roman"),
        ("Zoë", "mac_roman"),
        ("Renée", "cp850"),
        ("Jürgen", "cp850"),
        ("さくら 山田", "cp932"),
        ("김철수", "cp949"),
        ("张伟 王芳", "gbk"),
    ],
)
def test_another_code_page_is_refused_with_its_line_and_the_remedy(write, name, code_page):
    with pytest.raises(EncounterError, match=r"line 4: is not UTF-8 text\. Save the file as UTF-8"):
        counterplay.load(write("a.toml", duel.TEXT.replace("Ash", name).encode(code_page)))


def test_one_stray_byte_does_not_garble_the_names_in_utf_8(write):
    with pytest.raises(EncounterError, match="line 21: is not UTF-8 text"):
        counterplay.load(write("a.toml", duel.TEXT.replace("Ash", "Jürgen").encode() + b"# \xe9"))


def test_a_name_that_can_pass_for_western_is_shown_as_it_was_read(write):
    encounter = counterplay.load(write("a.toml", duel.TEXT.replace("Ash", "Čech").encode("cp1250")))
    assert "line 4: is not UTF-8. It was read as Windows-1252: 'Èech'" in encounter.warnings[0]


def test_a_warning_counts_the_words_that_it_does_not_show(write):
    text = duel.TEXT + "# " + " ".join(f"é{number}" for number in range(14))
    assert (
        "'é9' and 4 more." in counterplay.load(write("a.toml", text.encode("cp1252"))).warnings[0]
    )


@pytest.mark.parametrize("name", ["★Ash★", "→Bo", "AshИван", "Kα"])
def test_utf_8_is_never_taken_for_a_code_page(name):
    for text in (name, f"Name\tSide\n{name}\twatch\n"):
        assert decoded(text.encode(), "a.tsv") == decoded(text.encode("utf-8-sig"), "a.tsv") == text


def test_a_missing_file_or_a_folder_is_named(tmp_path):
    for path in (tmp_path / "absent.toml", tmp_path):
        with pytest.raises(EncounterError, match="cannot be read") as caught:
            counterplay.load(path)
        assert caught.value.source == str(path)


def test_a_count_numbers_the_fighters():
    encounter = counterplay.loads(duel.TEXT.replace("armor = 6", "count = 3"))
    assert encounter.fighters == ("Ash", "Birch 1", "Birch 2", "Birch 3")


def places(value):
    """Every (container, key) in nested data."""
    keys = (
        value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ()
    )
    for key in keys:
        yield value, key
        yield from places(value[key])


junk = st.recursive(
    st.none() | st.booleans() | st.integers(-3, 120) | st.floats() | st.text(max_size=4),
    lambda inner: (
        st.lists(inner, max_size=2) | st.dictionaries(st.text(max_size=3), inner, max_size=2)
    ),
    max_leaves=3,
)


@pytest.mark.parametrize("ruleset", counterplay.ruleset_ids())
@settings(max_examples=150)
@given(data=st.data())
def test_a_damaged_example_is_refused_or_else_can_be_played_and_saved(ruleset, data):
    content = tomllib.loads(counterplay.example(ruleset))
    container, key = data.draw(st.sampled_from(list(places(content))))
    if data.draw(st.booleans()):
        container[key] = data.draw(junk)
    else:
        del container[key]
    try:
        encounter = counterplay.loads(json.dumps(content))
    except EncounterError as error:
        assert error.problems  # noqa: PT017
    else:
        table = Table(encounter, seed=1, auto=True, tactic="random")
        assert Table.resume(table.save()).events[-1].type == "end"
