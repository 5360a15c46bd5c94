"""The rules other than reactions, in our words, for the reference."""

from counterplay.kit import ASSUMED, TEXT, Rule

RULES: tuple[Rule, ...] = (
    Rule(
        "Rolls",
        TEXT,
        "A roll is a derived stat with bonuses and penalties: Athletics in melee and Reflex at "
        "range, for both sides. Dice from abilities count among the bonuses, and a pool has no "
        "cap.",
    ),
    Rule(
        "Rolls",
        ASSUMED,
        "That number is a count of dice, and a weapon's bonus adds to attacks only. Two or more "
        "dice alike are a Set. The best Set contests and the others are spare. Sets rank by how "
        "many dice they have, then by Face. Devices and named effects add or take dice.",
    ),
    Rule(
        "Turns",
        TEXT,
        "An attack, by weapon or spell, on a character or an object of any side, takes a Major "
        "Action and 1 AP. A Defense takes 1 AP, in or out of turn.",
    ),
    Rule(
        "Turns",
        ASSUMED,
        "A turn has one Major Action. Higher Reflex goes first, then Athletics, then listed "
        "order. Readying or picking up a weapon, standing up and fleeing cost 1 AP each. A "
        "newcomer arrives with full AP.",
    ),
    Rule(
        "Movement",
        ASSUMED,
        "On a map a fighter moves 6 m a turn for free, in any stages, prone or not, and provokes "
        "nothing. Melee reaches 1 m. Ranged weapons and spells carry to their `range`, 30 m unless "
        "given, with no modifier for distance or cover.",
    ),
    Rule(
        "Surprise",
        ASSUMED,
        "The first attack of an ambusher or a hidden fighter cannot be defended against, except "
        "by the alerted.",
    ),
    Rule(
        "Attacks",
        TEXT,
        "A target that does not defend has no Sets, but the attacker still rolls. An attacker who "
        "wins deals the Face of the winning Set; a tie or a loss deals nothing.",
    ),
    Rule(
        "Attacks",
        ASSUMED,
        "Objects do not defend. A spell names the stats that cast and resist it, and needs no "
        "readying. Attacking one's own side is an action of its own, so that it is never a slip.",
    ),
    Rule(
        "Defend",
        TEXT,
        "It is optional, and covers any roll to stop or lessen damage: spells that defend and "
        "rolls against spells too.",
    ),
    Rule("Defend", ASSUMED, "A defensive spell has a pool of its own. With no AP there is none."),
    Rule("Criticals", TEXT, "Sets beyond the one that contests can be spent on Criticals."),
    Rule(
        "Criticals",
        ASSUMED,
        "One Set buys one Critical, and the attacker spends first. An attacker who misses buys "
        'none. A beaten defender\'s best Set is used up, unless `loser_spends = "all"`.',
    ),
    Rule(
        "Critical Hit", ASSUMED, "Only a winning attacker buys it, with all the Sets it has left."
    ),
    Rule(
        "Critical Effect",
        ASSUMED,
        "It takes the lowest spare Set and works even at 0 damage. A defender who wins outright "
        "has a success too. Prone costs one die until standing up. Maims are only counted, unless "
        '`maims = "dice_penalty"`.',
    ),
    Rule(
        "Critical Effect",
        ASSUMED,
        "A disarmed weapon lies where its owner stood, who alone can pick it up, from within 1 m. "
        "The weapon in hand, a device or an object can be made Broken, and is then of no use. "
        "Repairing one's own weapon or device takes a Major Action and 1 AP, and no roll; only the "
        "GM mends an object. What is Broken stays so in the next fight.",
    ),
    Rule(
        "Critical Effect",
        ASSUMED,
        "Any other advantage is put to the Judge, who may refuse it, so that the Set is kept, or "
        "make it a named effect on either fighter's dice. Unattended it is allowed, and changes no "
        "dice.",
    ),
    Rule(
        "Flinch", ASSUMED, "Only the defender buys it, with all the Sets it has left. They stack."
    ),
    Rule(
        "Defy Death",
        ASSUMED,
        "It answers a blow that would leave 0 Health or less. The Judge names the maims, or other "
        "trouble, which may be a named effect. Unattended the price is `defy_maims` maims.",
    ),
    Rule(
        "Defy Death",
        ASSUMED,
        "At the same price it averts a Critical Effect, as that is bought. A defender who is "
        "about to be hurt may also name something else as dire. The Judge refuses that, so that "
        "the Set is kept, or allows it with or without the damage. Standing orders take neither.",
    ),
    Rule(
        "Damage",
        TEXT,
        "Armor lessens the damage, and the rest comes off Health. At 0 or below, the rules for "
        "dying apply.",
    ),
    Rule(
        "Damage",
        ASSUMED,
        "Those rules are missing, so a character is then out of the fight, and an object is "
        "Broken. Objects keep a side in the fight only if it has nothing else.",
    ),
)
