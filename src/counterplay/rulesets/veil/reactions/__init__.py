"""Every reaction and use of Grit, in the order in which they are offered and listed."""

from typing import Final

from counterplay.kit import AnyReaction
from counterplay.rulesets.veil.reactions.attack_of_opportunity import AttackOfOpportunity
from counterplay.rulesets.veil.reactions.brace import Brace
from counterplay.rulesets.veil.reactions.counterstrike import Counterstrike
from counterplay.rulesets.veil.reactions.dive_for_cover import DIVE_FOR_COVER
from counterplay.rulesets.veil.reactions.dodge import Dodge
from counterplay.rulesets.veil.reactions.evade import Evade
from counterplay.rulesets.veil.reactions.granted_defense import Granted
from counterplay.rulesets.veil.reactions.grit import ActFirst, BuyAp, RerollBonus, RerollD100
from counterplay.rulesets.veil.reactions.hit_the_dirt import HitTheDirt
from counterplay.rulesets.veil.reactions.hold import HOLD
from counterplay.rulesets.veil.reactions.melee import Melee, ShieldMelee
from counterplay.rulesets.veil.reactions.throw_it_back import THROW_IT_BACK

ACTIVE_DEFENSES: Final = (Dodge(), Melee(), ShieldMelee(), Granted())
ACTIVE_DEFENSE_IDS: Final = tuple(dict.fromkeys(each.id for each in ACTIVE_DEFENSES))

REACTIONS: Final[tuple[AnyReaction, ...]] = (
    *ACTIVE_DEFENSES,
    Brace(ACTIVE_DEFENSE_IDS),
    Counterstrike(),
    AttackOfOpportunity(),
    Evade(),
    HitTheDirt(),
    DIVE_FOR_COVER,
    THROW_IT_BACK,
    HOLD,
)
GRIT: Final[tuple[AnyReaction, ...]] = (RerollD100(), RerollBonus(), BuyAp(), ActFirst())
