"""How a pool is built."""

from counterplay.kit import Check, Tally, titled
from counterplay.rulesets.sets.dice import Sets, pool
from counterplay.rulesets.sets.fight import SetsFight
from counterplay.rulesets.sets.fighter import SetsFighter


def stat_pool(fight: SetsFight, who: SetsFighter, stat: str) -> Tally:
    return fight.tally("pool").add(titled(stat) if fight.narrating else "", who.stat(stat))


def pool_check(
    fight: SetsFight, who: SetsFighter, purpose: str, dice: Tally, detail: str, kind: str = ""
) -> Check[Sets]:
    """A roll of these dice with all else that counts. `kind` is that of the attack, if any."""
    options = fight.options
    for ability in who.sheet.abilities:
        if ability.counts_for(purpose, kind):
            dice.add(ability.name, ability.bonus)
    for place, device in enumerate(who.sheet.devices):
        if purpose in device.rolls and len(who.weapons) + place not in who.broken:
            dice.add(device.name, device.bonus)
    who.affected(dice, purpose).add("prone", fight.tables.prone_dice if who.prone else 0)
    dice.add("maims", who.maims * fight.maim_dice())
    dice.clamp("pool limit", 0, options.pool_cap or max(0, dice.total))
    return Check(who, purpose, pool(dice.total, options.die, fight.face_first, detail), dice)
