"""The rules other than reactions, in our words, for the reference."""

from counterplay.kit import ASSUMED, BOOK, DEPARTURE, TEXT, Rule

RULES: tuple[Rule, ...] = (
    Rule(
        "Reactions",
        TEXT,
        "They are taken outside one's own turn, for 1 AP each. An offensive one (Harry, Intercept) "
        "or a defensive one (Dodge, Parry, Resist) needs awareness of its trigger. A defensive one "
        "is declared before the attack test, one to an attack, and counts for that attack alone.",
    ),
    Rule(
        "Reactions",
        DEPARTURE,
        "A fighter who is harried on its own turn may still defend. `defend_on_own_turn = false` "
        "keeps strictly to reacting outside one's turn.",
    ),
    Rule("Dodge", ASSUMED, "The better total is used unless the defender says otherwise."),
    Rule(
        "Parry",
        ASSUMED,
        "It takes no roll. A melee weapon's bonus is 0 unless given. Any other weapon can Parry if "
        "it has a bonus, and empty hands cannot.",
    ),
    Rule("Resist", ASSUMED, "The better total is used unless the defender says otherwise."),
    Rule(
        "Harry",
        ASSUMED,
        "Each foe that is left behind gets one, before the mover goes; so does one that it passes "
        "within 1 m. The move goes on unless the mover is felled, knocked prone or grappled. Empty "
        "hands cannot Harry. An attack option with `harry = true` is allowed.",
    ),
    Rule(
        "Intercept",
        ASSUMED,
        "It ends the foe's move at the first point within Move meters: where it stands, if it "
        "starts that close and is not simply getting clear. The dash itself sets nothing off.",
    ),
    Rule(
        "Wait",
        ASSUMED,
        "It costs the response's AP, at least 1, fires once and is never refunded. The trigger is "
        "that a foe attacks, moves or comes within range, or else any words, which the GM calls; "
        "unattended, those never happen. A chase follows its trigger, and any other response comes "
        "first. A foe attacked in this way on its own turn has no defensive reaction.",
    ),
    Rule(
        "Wait",
        ASSUMED,
        "Fleeing is moving, and the GM is asked whether it is a trigger in somebody's own words. "
        "A chase that ends within 1 m of the one who flees keeps them in the fight. Without a map "
        "the GM says whether it does; by default, if the chaser's Move is no less.",
    ),
    Rule(
        "Movement",
        BOOK,
        "Move, in meters, is the median of Speed, Endurance and Determination.",
    ),
    Rule(
        "Movement",
        ASSUMED,
        "1 AP moves up to Move meters, or 5 m if the sheet does not tell. Foes within 1 m are "
        "engaged, the dying too, and a move that ends farther off disengages. Fleeing is a move "
        "away that leaves the fight unless it is stopped.",
    ),
    Rule(
        "Movement",
        ASSUMED,
        "Without a map the GM says whom a mover disengages from (by default, all who could Harry) "
        "and who else could Intercept it (by default, nobody).",
    ),
    Rule(
        "Scores",
        BOOK,
        "Defense is the median of Dexterity, Speed and Perception, and Willpower that of "
        "Intelligence, Charisma and Determination. Health is Strength plus Endurance. Edge is 5.",
    ),
    Rule(
        "Tests",
        BOOK,
        "A d10 plus a stat and a skill; an unskilled fighter halves the stat. Boons add dice and "
        "keep the highest or a matching pair's sum; banes keep the lowest, and two 1s fail "
        "critically. Twice the target is a critical success, and below half a critical failure.",
    ),
    Rule(
        "Tests",
        ASSUMED,
        "Edge is not refilled during a fight. Two 1s do nothing more in a Defense test, which has "
        "no target to fail.",
    ),
    Rule(
        "Rounds",
        BOOK,
        "One test at the start gives each fighter's Defense and Willpower totals. Fast players go "
        "first, then the GM's fighters, then slow players.",
    ),
    Rule(
        "Rounds",
        ASSUMED,
        "AP arrive at the start of the round and lapse at its end. Attacking, changing weapons, "
        "standing up and fleeing cost 1 each. Within a group, higher `initiative` goes first, "
        "then listed order. A newcomer rolls its totals and gets its AP on arriving.",
    ),
    Rule("Surprise", BOOK, "A hidden attacker has a boon, and allows no defensive reaction."),
    Rule(
        "Surprise",
        ASSUMED,
        "An ambusher is hidden until its first attack, except from the alerted.",
    ),
    Rule(
        "Attacks",
        BOOK,
        "Reaching the total hits, for base damage plus the margin, less armor that is not "
        "pierced. A critical makes the wound grave. Too little Strength for a weapon is a bane.",
    ),
    Rule(
        "Attacks",
        ASSUMED,
        "Armor does not stop mental attacks, and they need no readying. Unarmed is Strength and "
        "Melee with base damage 0. Melee needs engagement; other attacks carry to their `range`, "
        "30 m unless given, with no modifier for distance or cover.",
    ),
    Rule(
        "Grapples",
        ASSUMED,
        "A melee attack with Strength and Melee, for no damage. The target is hindered and cannot "
        "move. To escape it spends 1 AP and passes that test against the grappler's Defense total, "
        "which is not an attack: no bane for the hold, and no reaction. The hold also ends if the "
        "grappler lets go, moves off, grapples another or goes down.",
    ),
    Rule(
        "Stunts",
        ASSUMED,
        "An attack with the readied weapon that, in place of damage, leaves the target prone, "
        "dazed or hindered, as the attacker picks after hitting.",
    ),
    Rule(
        "Effects",
        ASSUMED,
        "A named effect adds to a test's total. One on `defense` changes both of the round's "
        "totals while it lasts, and Dodge and Resist.",
    ),
    Rule(
        "Conditions",
        BOOK,
        "Dazed is a bane on everything and hindered on attacks. The stunned cannot react. The "
        "prone have half their Move and a bane in melee, and give attackers a boon in melee and a "
        "bane at range.",
    ),
    Rule(
        "Conditions",
        ASSUMED,
        "Being prone makes no difference to a mental attack. A Defense test uses a score, not "
        "Dexterity or Speed, so being hindered is no bane on it.",
    ),
    Rule(
        "Conditions",
        ASSUMED,
        "Prone ends by standing up. Dazed or hindered from a stunt wears off when its victim next "
        "ends a turn. Other conditions last until the GM lifts them.",
    ),
    Rule(
        "Dying",
        BOOK,
        "Each multiple of Health that wounds reach adds a Dying, as does any wound while past "
        "Health; three is death. The dying have 1 AP, and test Endurance each round against their "
        "excess wounds: a failure adds a Dying and a critical success removes one.",
    ),
    Rule(
        "Dying",
        ASSUMED,
        "With no excess the test passes, never critically. A fighter whose wounds reach Health no "
        "longer stands for its side, even with no Dying left. The dying do not choose a pace; a "
        "player's counts as fast. What a grave wound does is left to the GM.",
    ),
)
