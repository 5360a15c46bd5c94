"""Every interrupt and use of Edge, in the order that they are offered."""

from counterplay.kit import AnyReaction
from counterplay.rulesets.sr5.reactions import edge
from counterplay.rulesets.sr5.reactions.block import Block
from counterplay.rulesets.sr5.reactions.counterstrike import Counterstrike
from counterplay.rulesets.sr5.reactions.dive_for_cover import DIVE_FOR_COVER
from counterplay.rulesets.sr5.reactions.dive_on_the_grenade import DiveOnTheGrenade
from counterplay.rulesets.sr5.reactions.dodge import Dodge
from counterplay.rulesets.sr5.reactions.full_defense import FULL_DEFENSE, FULL_DEFENSE_UNDER_FIRE
from counterplay.rulesets.sr5.reactions.hit_the_dirt import DROP_PRONE, HitTheDirt
from counterplay.rulesets.sr5.reactions.intercept import Intercept
from counterplay.rulesets.sr5.reactions.parry import Parry
from counterplay.rulesets.sr5.reactions.protect_the_principal import ProtectThePrincipal
from counterplay.rulesets.sr5.reactions.reversal import REVERSAL
from counterplay.rulesets.sr5.reactions.right_back_at_ya import RightBackAtYa
from counterplay.rulesets.sr5.reactions.riposte import Riposte
from counterplay.rulesets.sr5.reactions.run_for_your_life import RunForYourLife
from counterplay.rulesets.sr5.reactions.sacrifice_throw import SacrificeThrow
from counterplay.rulesets.sr5.reactions.shadow_block import ShadowBlock
from counterplay.rulesets.sr5.reactions.throw_person import ThrowPerson

REACTIONS: tuple[AnyReaction, ...] = (
    Block(),
    Parry(),
    Dodge(),
    FULL_DEFENSE,
    Counterstrike(),
    Riposte(),
    ProtectThePrincipal(),
    ShadowBlock(),
    Intercept(),
    DROP_PRONE,
    HitTheDirt(),
    DIVE_FOR_COVER,
    FULL_DEFENSE_UNDER_FIRE,
    RunForYourLife(),
    RightBackAtYa(),
    DiveOnTheGrenade(),
    REVERSAL,
    ThrowPerson(),
    SacrificeThrow(),
)

USES_OF_EDGE: tuple[AnyReaction, ...] = (
    edge.PushTheLimit(),
    edge.SecondChance(),
    edge.PushAfterwards(),
    edge.CloseCall(),
    edge.BLITZ,
    edge.SeizeTheInitiative(),
    edge.DefendDespiteSurprise(),
)
