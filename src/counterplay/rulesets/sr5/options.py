"""Rule options."""

from typing import Any, Literal

from pydantic import Field, model_validator

from counterplay.kit import Options

_FROM_THE_BOOKS: dict[str, Any] = {
    "armed_means": "defender",
    "skill_defense_limit": True,
    "protect_once": True,
    "intercept_prone": False,
    "grenade_prone": False,
    "shadow_block": "book",
    "sacrifice_throw": "book",
}
PRESETS: dict[str, dict[str, Any]] = {
    "literal": {},
    "standard": _FROM_THE_BOOKS,
    "book": {
        **_FROM_THE_BOOKS,
        "dodge_against": "melee",
        "throw_threshold": "exceeds",
        "holds_need_training": True,
    },
}
"""What each preset changes. The fields' own defaults are the rule text's."""


class Sr5Options(Options):
    preset: Literal["literal", "standard", "book"] = Field(
        "literal",
        description="A set of other options: `literal` is the rule text's table, `book` the "
        "published game, and `standard` a mixture. Options that you set win.",
        json_schema_extra={
            "x-ask": True,
            "x-choices": {
                "literal": "The table of interrupts, word for word.",
                "standard": "The books' restrictions, but Dodge also works against gunfire.",
                "book": "The published game.",
            },
        },
    )
    dodge_against: Literal["any", "melee"] = Field(
        "any", description="The text lets Dodge meet any attack; the books only melee."
    )
    armed_means: Literal["attack", "defender", "both"] = Field(
        "attack",
        description="What armed and unarmed describe in the triggers of Block, Parry, "
        "Counterstrike and Riposte: the incoming attack, the defender's hands, or both.",
    )
    skill_defense_limit: bool = Field(
        False, description="Block, Parry and Dodge cap the whole roll at the Physical limit."
    )
    affordability: Literal["full_cost", "any_positive"] = Field(
        "full_cost",
        description="Whether an interrupt needs its whole cost, or just a score above 0.",
    )
    riposte_tie: Literal["lands", "grazes"] = Field(
        "lands", description="What a Riposte that ties at one hit or more does to the attack."
    )
    protect_once: bool = Field(
        False, description="A fighter can Protect the Principal only once in a combat turn."
    )
    intercept_prone: bool = Field(
        True, description="Whether a prone fighter can Intercept, which the books do not allow."
    )
    grenade_prone: bool = Field(
        True,
        description="Whether a prone fighter can crawl toward or away from a grenade as an "
        "interrupt, which the books do not allow.",
    )
    shadow_block: Literal["text", "book"] = Field(
        "text",
        description="In the text the attacker can Shadow Block any Dodge. The books need melee "
        "reach and a Dodge that won or tied, and let the attacker's allies do it too.",
    )
    sacrifice_throw: Literal["text", "book"] = Field(
        "text",
        description="In the text any unarmed throw will do, and its damage is not soaked. The "
        "books need a hold or a Block, allow soak, and put the thrower prone too.",
    )
    throw_threshold: Literal["meets", "exceeds"] = Field(
        "meets",
        description="Whether a Sacrifice Throw must meet the target's Physical limit, as in the "
        "text, or exceed it, as in the books.",
    )
    reversal_threshold: Literal["hits", "net_hits"] = Field(
        "hits",
        description="Whether a Reversal must match the holder's hits, as in the text, or only the "
        "grip, as Escape must.",
    )
    holds_need_training: bool = Field(
        False, description="Clinch and Throw Person are open only to those who list them."
    )
    area_defense: bool = Field(
        False, description="Grenades and indirect area spells allow a defense test at −2."
    )
    knockdown: bool = Field(
        True, description="More boxes than the Physical limit, or 10, put the target prone."
    )

    @model_validator(mode="before")
    @classmethod
    def _apply_preset(cls, given: Any) -> Any:
        if not isinstance(given, dict):
            return given
        return {**PRESETS.get(str(given.get("preset")), {}), **given}
