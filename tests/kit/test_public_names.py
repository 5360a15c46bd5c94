"""The kit, its reference and the example that they are for must agree."""

import ast
import re
import sys

import pytest

import counterplay
from counterplay import kit
from support.packages import SHIELDWALL, installed, write_shieldwall
from support.surface import ROOT, kit_members, rows

PAGE = (ROOT / "docs" / "new-games.md").read_text(encoding="utf-8")
SOURCE = (SHIELDWALL / "shieldwall" / "__init__.py").read_text(encoding="utf-8")
NODES = list(ast.walk(ast.parse(SOURCE)))


MEMBERS = kit_members()


@pytest.fixture(scope="module")
def offered(tmp_path_factory):
    """By class, all that an instance has, whether or not it is promised."""
    with installed(*write_shieldwall(tmp_path_factory.mktemp("site"))):
        encounter = counterplay.load("example:shieldwall")
    turns, entrant = encounter.set_up(), encounter.entrants[0]
    who, move, tables = kit.Fighter(0, entrant), turns.move, kit.Tables()
    fight = kit.Fight([who])
    who.reset()
    fight.round = 0
    things = {
        "Tables": [tables, tables.table("some", "")],
        "Fighter": [who],
        "Fight": [fight],
        "Roll": [kit.Roll((6,))],
        "Tally": [fight.tally("")],
        "Action": [kit.Action("", "", 0)],
        "Strike": [kit.Strike(0, "", 0)],
        "Turns": [kit.Turns(turns.fight, turns.free_roll, move, 1)],
        "Amended": [kit.Amended(encounter.ruleset.reactions[0])],
        "Attacked": [kit.Attacked(who, who, "")],
        "Passing": [kit.Passing(who, who)],
    }
    names = {
        name: {member for each in things.get(name, [getattr(kit, name)]) for member in dir(each)}
        for name in MEMBERS
    }
    return names | {"Ruleset": set(dir(encounter.ruleset))}


def test_every_name_in_the_reference_is_in_the_kit():
    listed = [name for names, _ in rows("new-games.md", "Names") for name in names]
    assert sorted(set(listed) - set(dir(kit))) == []


def test_every_promised_member_exists(offered):
    assert {name: set(MEMBERS[name]) - offered[name] for name in MEMBERS} == {
        name: set() for name in MEMBERS
    }


def test_every_base_can_be_extended_when_the_engine_is_compiled():
    bases = {name for (name,), supplied, _ in rows("new-games.md", "Class") if supplied}
    for name in bases - {"Ruleset", "Amended"}:  # These two are never compiled.
        module = ROOT / "src" / f"{getattr(kit, name).__module__.replace('.', '/')}.py"
        assert f"allow_interpreted_subclasses=True)\nclass {name}" in module.read_text("utf-8")


def test_the_example_imports_only_the_kit():
    imported = {
        f"{node.module}.{alias.name}" if isinstance(node, ast.ImportFrom) else alias.name
        for node in NODES
        if isinstance(node, ast.Import | ast.ImportFrom)
        for alias in node.names
    }
    foreign = {name for name in imported if name.split(".")[0] not in sys.stdlib_module_names}
    assert foreign == {"counterplay.kit"}
    assert set(re.findall(r"\bkit\.(\w+)", SOURCE)) <= set(dir(kit))


def test_the_example_uses_only_promised_members(offered):
    used = {node.attr for node in NODES if isinstance(node, ast.Attribute)}
    used |= {node.name for node in NODES if isinstance(node, ast.FunctionDef)}
    promised = {member for members in MEMBERS.values() for member in members}
    from_the_engine = used & set().union(*offered.values())
    assert len(from_the_engine) > 30
    assert from_the_engine - promised == {"__init__"}


def test_the_recipe_quotes_the_example():
    files = [path for path in SHIELDWALL.rglob("*") if path.suffix in (".py", ".toml")]
    package = "".join(path.read_text(encoding="utf-8") for path in files)
    blocks = re.findall(r"```(?:python|toml)\n(.*?)```", PAGE, re.DOTALL)
    assert len(blocks) > 5
    assert [block for block in blocks if block not in package] == []


def test_the_example_stays_small():
    assert len([line for line in SOURCE.splitlines() if line.strip()]) <= 200
