"""What fills in each interrupt's row of the rule text, in our words."""

from counterplay.kit import ASSUMED, BOOK, Rule

INTERRUPT_RULES: tuple[Rule, ...] = (
    Rule(
        "Block",
        BOOK,
        "It needs the Unarmed skill. In the books it meets any melee attack but needs empty hands "
        "(`armed_means = defender`), and the Physical limit caps the roll (`skill_defense_limit`).",
    ),
    Rule(
        "Parry",
        BOOK,
        "It needs a readied melee weapon and its skill. In the books it also meets an unarmed "
        "attack (`armed_means = defender`), and the Physical limit caps the roll "
        "(`skill_defense_limit`).",
    ),
    Rule(
        "Dodge",
        BOOK,
        "It needs the Gymnastics skill. A blast, suppressive fire and a direct spell have no "
        "defense test for it to join; `area_defense = true` gives blasts one. In the books it "
        "meets only melee (`dodge_against = melee`), and the Physical limit caps the roll "
        "(`skill_defense_limit`).",
    ),
    Rule(
        "Full Defense",
        BOOK,
        "The text's WIS is Willpower. It is paid for once in a combat turn, and brings no limit.",
    ),
    Rule(
        "Counterstrike",
        BOOK,
        "Its damage is soaked as usual. If it does not win, the attack is judged against its "
        "hits, so a tie grazes. In the books it meets any melee attack but needs empty hands "
        "(`armed_means = defender`).",
    ),
    Rule(
        "Riposte",
        ASSUMED,
        "A tie at one hit or more lets the attack land, with the 2 extra damage (`riposte_tie`); "
        "no hits against no hits is a miss.",
    ),
    Rule(
        "Riposte",
        BOOK,
        "It needs a readied melee weapon, and its damage is soaked as usual. In the books it also "
        "meets an unarmed attack (`armed_means = defender`).",
    ),
    Rule(
        "Protect the Principal",
        ASSUMED,
        "The text spells it Principle; both are understood. It is declared before the roll, "
        "against attacks on one target, by any foe of the attacker within 2 m of the line of "
        "attack, or without a map by any at all. It cannot meet a direct spell, or come between a "
        "holder and the held. The damage is soaked as usual.",
    ),
    Rule(
        "Protect the Principal",
        BOOK,
        "The books allow it once in a combat turn: `protect_once = true`.",
    ),
    Rule(
        "Shadow Block",
        ASSUMED,
        "It is open to the attacker, in melee or at range, once the Dodge is rolled. A Dodge that "
        "lost has no net hits, so the threshold is then 0. It never takes a Dodge below no hits.",
    ),
    Rule(
        "Shadow Block",
        BOOK,
        "With `shadow_block = book` the Dodge must have won or tied. It is then open to the "
        "attacker and the attacker's allies within Reach + 1 m of the dodger; without a map, only "
        "to a melee attacker.",
    ),
    Rule(
        "Intercept",
        BOOK,
        "Damage after soak of at least the mover's Body halts the mover. Evade, a Complex action, "
        "rolls Gymnastics + Agility at the Physical limit, and slips one interceptor for each "
        "hit after the first. Fleeing is moving away. The books bar it to a prone fighter: "
        "`intercept_prone = false`.",
    ),
    Rule(
        "Intercept",
        ASSUMED,
        "It is offered at the point where the path leaves the interceptor's reach, and can be "
        "defended against. Someone with a gun in hand intercepts unarmed, and nobody in a hold "
        "can. Being knocked down halts the mover too, and a halt lasts for the rest of the phase. "
        "Without a map the GM says who is passed: by default nobody in a move, and every foe in "
        "a flight.",
    ),
    Rule(
        "Hit the Dirt",
        BOOK,
        "While the Free action is unspent, dropping prone costs that instead.",
    ),
    Rule(
        "Dive for Cover",
        ASSUMED,
        "The dive counts as taking cover, uses no movement and sets nothing off. Without a map "
        "the GM says what cover is near; by default it is the sheet's, or else partial.",
    ),
    Rule(
        "Run for Your Life",
        BOOK,
        "It is offered after the throw or the casting test, and before the scatter is rolled. The "
        "books bar it to a prone fighter, as they do Right Back at Ya! and Dive on the Grenade: "
        "`grenade_prone = false`.",
    ),
    Rule(
        "Run for Your Life",
        ASSUMED,
        "Those in the blast as it was aimed are asked, and those up to 6 m outside it may speak "
        "up. The run needs no Free action, can be intercepted, and is barred to those in a hold. "
        "A prone fighter crawls, and stays prone. Without a map the GM says whether the runner "
        "gets clear; by default it does.",
    ),
    Rule(
        "Right Back at Ya!",
        BOOK,
        "Getting to the grenade uses the movement that is left in the combat turn.",
    ),
    Rule(
        "Right Back at Ya!",
        ASSUMED,
        "It is offered once the scatter is known, and an arm reaches the last meter. Agility "
        "alone is the pool. A missed catch leaves the grenade to land, and others may try. Its "
        "timer is unchanged, and the throw back can be met like any other. By default a wireless "
        "grenade goes off first if its owner has a neural interface and a Free action.",
    ),
    Rule(
        "Dive on the Grenade",
        ASSUMED,
        "It is offered once the scatter is known, whatever the trigger, and never against a "
        "spell. The diver soaks as usual, and must still be lying there when the grenade goes "
        "off.",
    ),
    Rule(
        "Reversal",
        BOOK,
        "The limit is the Physical limit, and it works on a clinch or a subdual. With "
        "`reversal_threshold = net_hits` the threshold is the grip.",
    ),
    Rule(
        "Reversal",
        ASSUMED,
        "The new grip is the net hits, and at least 1. The hold stays of the same kind, and can "
        "be reversed again.",
    ),
    Rule(
        "Sacrifice Throw",
        BOOK,
        "With `sacrifice_throw = book` it needs a hold or a Block, its damage is soaked, and both "
        "end prone. After a hit that is too weak they are prone and unhurt. After a miss only the "
        "thrower falls, and takes the defender's net hits less its own Physical limit. The books "
        "also want the limit exceeded: `throw_threshold = exceeds`.",
    ),
    Rule(
        "Sacrifice Throw",
        ASSUMED,
        "Any unarmed throw will do: from a hold, after a Block, or as the action Throw a foe, "
        "against anyone within reach. The net hits are those of the attack, not of the sum. The "
        "distance is never below 0. The target lands prone, and its damage is Physical and not "
        "soaked.",
    ),
)
