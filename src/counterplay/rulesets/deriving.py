"""A variant of a game, with some of its rules given in Python."""

import inspect
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace
from typing import Any

from counterplay.engine.game.ruleset import Rule, Ruleset
from counterplay.engine.reactions.amending import Amended
from counterplay.engine.reactions.reaction import HOUSE, AnyReaction, Reaction
from counterplay.errors import BrokenRulesetError
from counterplay.words import suggestion


def derive(
    base: Ruleset,
    id: str,
    *,
    name: str = "",
    rules: Mapping[str, Callable[..., int]] | None = None,
    reactions: Iterable[AnyReaction] = (),
) -> Ruleset:
    """A game like `base`, under an id of its own, by which files and saved fights name it.

    Args:
        base: The game that it differs from, which stays as it is.
        id: Lower-case letters, digits and hyphens.
        name: For people.
        rules: A function for each rule to replace, by the names that `counterplay rules` lists.
        reactions: Each replaces the game's reaction of the same id, or is added.
    """
    functions, own = dict(rules or {}), list(reactions)
    problems = [
        *_id_problems(base, id),
        *_function_problems(base, functions),
        *_reaction_problems(base, own),
    ]
    if problems:
        raise BrokenRulesetError(f"cannot derive {id!r} from {base.id}: {' '.join(problems)}")
    notes = [_note(rule, function) for rule, function in functions.items()]
    notes += [_note(each.family, type(each)) for each in own if isinstance(each, Amended)]
    variant = base.with_tables({}, functions).with_reactions(own)
    name = name or f"{base.name} ({id})"
    return replace(variant, id=id, name=name, base=base.id, rules=(*notes, *base.rules))


def _note(topic: str, code: Any) -> Rule:
    return Rule(topic, HOUSE, " ".join((code.__doc__ or "Changed in Python.").split()))


def _id_problems(base: Ruleset, id: str) -> Iterator[str]:
    if id == base.id or not re.fullmatch(r"[a-z0-9]+(-[a-z0-9]+)*", id):
        yield "It needs an id of its own, in lower-case letters, digits and hyphens."


def _function_problems(base: Ruleset, functions: Mapping[str, Callable[..., int]]) -> Iterator[str]:
    known = base.tables.replaceable
    for name, function in functions.items():
        if name not in known:
            yield f"There is no rule {name!r} to replace. {suggestion(name, known)}"
            continue
        arguments = known[name].arguments
        try:
            inspect.signature(function).bind(*arguments)
        except ValueError:
            continue  # A built-in function need not say what it takes.
        except TypeError:
            yield f"{name} needs a function of ({', '.join(arguments)})."


def _reaction_problems(base: Ruleset, reactions: list[Any]) -> Iterator[str]:
    declared = base.declared()
    windows = sorted({each.window for each in (*base.reactions, *base.luck)})
    for each in reactions:
        if not isinstance(each, Reaction):
            yield f"{each!r} is not a reaction."
        elif each.window not in windows:
            hint = suggestion(each.window, windows)
            yield f"There is no window {each.window!r} for {each.name}. {hint}"
        elif not each.is_new() and each.id not in declared:
            yield f"There is no {each.id!r} to amend."
