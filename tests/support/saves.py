"""Writes the fights in tests/table/saves. Run it from `tests` as `python -m support.saves`.

Once a format is released its files stay as they are, and a change needs a migration instead.
"""

import gzip
import tempfile
from pathlib import Path

import counterplay
from counterplay.play.storage import database
from counterplay.play.storage.saves import VERSION

FOLDER = Path(__file__).parents[1] / "table" / "saves"


def play_until(table, done):
    while not done():
        table.answer(next(option.id for option in table.prompt.legal if option.suggested))


def in_mid_window(ruleset):
    """The example on its map, with rulings and a revision behind it, at a defense."""
    table = counterplay.Table(counterplay.load(f"example:{ruleset}"), seed=0, auto="gm")
    hero = next(each for each in table.fighters if each.player)
    foe = next(each for each in table.fighters if each.side != hero.side)
    table.gm.add_effect("all", "smoke", -1, rolls="attack", lasts=3)
    table.gm.place(hero.name, hero.at[0], hero.at[1] + 0.5)
    table.gm.add_like(foe.name, "Latecomer")
    play_until(table, lambda: table.prompt.topic == "defense" and len(table.events) > 40)
    table.gm.revise(table.gm.decisions[-1].id)
    play_until(table, lambda: table.prompt.topic == "defense")
    table.gm.add_effect(table.prompt.who, "high ground", 1, rolls="defense")
    return table


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch, counterplay.Library(scratch) as library:
        for ruleset in counterplay.ruleset_ids():
            table = in_mid_window(ruleset)
            (FOLDER / f"{ruleset}-{VERSION}.fight").write_bytes(table.save())
            fight = library.add(table)
        library.links.create("Ann", table.encounter.fighters[:1], fight.id)
        text = counterplay.example("sr5")
        library.encounters.put(counterplay.Draft.read(text.encode(), "dock.toml"), "dock")
        library.close()
        packed = gzip.compress((library.folder / database.FILE_NAME).read_bytes(), mtime=0)
        (FOLDER / f"library-{database.VERSION}.sqlite3.gz").write_bytes(packed)
