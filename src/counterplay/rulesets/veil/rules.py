"""The rules other than reactions, in our words, for the reference."""

from counterplay.kit import ASSUMED, BOOK, DEPARTURE, TEXT, Rule

RULES: tuple[Rule, ...] = (
    Rule(
        "Tests",
        BOOK,
        "Roll d100 up to two attributes plus a skill, kept within 5 to 150; 96 or more always "
        "fails. Hits are the difference in the tens. A Bonus Die gives a Hit for every 2 above 1. "
        "Hot dice count only with a success and Cold dice always; neither rescues a failure. Odd "
        "doubles bring a Complication and 1 Grit.",
    ),
    Rule(
        "Tests",
        ASSUMED,
        "Only the roll that stands can bring a Complication. Grit rerolls Passive Defense's dice "
        "as Bonus Dice of the defense, even with no Active Defense. A fighter given less than 3 "
        "Grit regains it only up to that number.",
    ),
    Rule(
        "Turns",
        BOOK,
        "Initiative is rolled once, and players win ties. Everyone has 3 AP a round, and passes "
        "repeat until all are spent; a turn takes at most 4, and an idle one costs 1. An attack is "
        "2 AP, at −10 for each earlier one in the round.",
    ),
    Rule(
        "Turns",
        ASSUMED,
        "Other ties go in listed order. Changing weapons is 1 AP and fleeing 2. Aim lasts until "
        "the next attack. A helpless fighter has no AP, and if only the helpless are left it "
        "is a draw. Whoever has no AP gets no turn. A newcomer rolls initiative and has 3 AP.",
    ),
    Rule(
        "Movement",
        BOOK,
        "4 m a round, and 1 more for every 5 of Agility or part of it. It costs no AP and can be "
        "split at will.",
    ),
    Rule(
        "Movement",
        ASSUMED,
        "It is used on one's own turns. The prone crawl at half the rate. Evading and diving use "
        "none of it and set nothing off. Without a map the GM says whom a move passes and which "
        "zones it crosses; unattended, it passes nobody, but fleeing leaves every foe's reach.",
    ),
    Rule(
        "Melee attacks",
        BOOK,
        "Each point of reach beyond the foe's is +5 to attack, and a charge of 4 m or more +10. "
        "The fighter's damage modifier is added. Bare hands have no flat damage and no dice.",
    ),
    Rule(
        "Melee attacks",
        ASSUMED,
        "Melee range is 1 m plus the weapon's reach. A charge is measured straight from where the "
        "fighter began its turn or last attacked in it; it needs a map, and crawling is none.",
    ),
    Rule(
        "Ranged attacks",
        BOOK,
        "Within a quarter, a half, once, twice and three times the weapon's range: +20, +10, 0, "
        "−10 and −20. Within 1 m there is another −20. Each AP of aim is +5, up to three.",
    ),
    Rule(
        "Ranged attacks",
        ASSUMED,
        "Unless the file gives a range it is 20 m, or 10 m for a grenade. Nothing carries beyond "
        "three times its range. Ammunition is not counted.",
    ),
    Rule("Prone", BOOK, "Attacks on the prone have +10, and their own −10. Standing up is 1 AP."),
    Rule("Prone", ASSUMED, "Going prone on one's turn is 1 AP too."),
    Rule(
        "Surprise",
        BOOK,
        "The surprised have 1 AP less in the first round. An unaware or helpless target is "
        "attacked at +20 and has only Passive Defense.",
    ),
    Rule(
        "Surprise",
        ASSUMED,
        "An ambush surprises every foe who is not alerted, and they are unaware of each "
        "ambusher's first attack.",
    ),
    Rule(
        "Active Defense",
        TEXT,
        "A successful attack roll is not yet a hit: a target who is aware and able to react may "
        "defend, for no AP unless a rule names a cost. Melee or Dodge meets a melee attack. Dodge "
        "meets a ranged one, as does any form that a shield, ability or item allows.",
    ),
    Rule(
        "Active Defense",
        TEXT,
        "Roll the d100 with that defense's own Bonus Dice. A success gives its Hits and their "
        "Bonus Hits. A failure gives no Hits, whatever the Bonus Dice show.",
    ),
    Rule(
        "Active Defense",
        ASSUMED,
        "An attack meets one Active Defense at most. To negate it is to succeed with at least its "
        "Hits.",
    ),
    Rule(
        "Melee",
        BOOK,
        "One item's dice count: the weapon's Parry dice or the shield's. Shield armor counts only "
        "after a success with the shield.",
    ),
    Rule(
        "Melee",
        ASSUMED,
        "A rifle or any other object is suitable if the sheet says so, with `intercepts = true` or "
        "as a `shield`, or if the GM rules `suitable object`. Fists, bites and the like are "
        "unarmed even when they are listed as weapons: Melee against them needs nothing, and they "
        "cannot meet a weapon.",
    ),
    Rule(
        "Granted Defense",
        ASSUMED,
        "Its Success Target is two attributes and a skill, like any other. It can be Braced, and "
        "can open a Counterstrike. It does not work against an area effect.",
    ),
    Rule(
        "Abilities and items",
        BOOK,
        "They can add Hot or Cold dice to attacks or to defenses, and all sources stack.",
    ),
    Rule(
        "Abilities and items",
        ASSUMED,
        "Items work without being readied. Cold dice for a defense are Passive Defense. Cold dice "
        "for an attack differ from Hot only in an area effect, where they count after a miss too.",
    ),
    Rule(
        "Passive Defense",
        TEXT,
        "It follows the Active Defense. Its Cold dice always count, and add to the Active "
        "Defense's Hits. Matching the attack's Hits stops it; otherwise the rest are Net Hits. It "
        "never makes an Active Defense succeed, so it opens no Counterstrike. Both are rolled "
        "together, in different colors.",
    ),
    Rule(
        "Passive Defense",
        BOOK,
        "Toughness, a fifth of Fortitude, gives Cold dice: from a d4 at 1 to 2d12 and a d8 at 10.",
    ),
    Rule(
        "Passive Defense",
        ASSUMED,
        "Toughness above 10 counts as 10.",
    ),
    Rule(
        "Cover",
        BOOK,
        "Light, medium and heavy cover give 1, 2 and 3 Cold d6 against ranged attacks and area "
        "effects. Nobody behind full cover can be shot. A shield raised for 1 AP gives its cover "
        "until its bearer moves.",
    ),
    Rule(
        "Cover",
        ASSUMED,
        "Only the best cover counts. A piece on the map protects someone within 1.5 m of it, from "
        "its far side. A shield protects all round, and so does a sheet's cover, which on a map "
        "holds only where the fighter began. From within 1 m, full cover counts as heavy.",
    ),
    Rule(
        "Area effects",
        DEPARTURE,
        "The text gives an Active Defense against every attack. Against a blast or a cone, the "
        "game's own rule puts Evade in its place.",
    ),
    Rule(
        "Area effects",
        BOOK,
        "The attack roll only places the effect, and its Bonus Dice are rolled once for all. Each "
        "fighter in it takes flat damage plus Bonus Hits, less Passive Defense, falloff for each "
        "meter from its origin, and torso armor. Cover is judged from that origin.",
    ),
    Rule(
        "Area effects",
        ASSUMED,
        "A failed blast lands 1 m wide for each negative Hit, at least 1, in the direction of a d8 "
        "(1 is north, then clockwise), and goes off at once. A failed cone catches nobody. Full "
        "cover keeps the effect off. Drawing a grenade is part of the throw. Only whole meters "
        "count for falloff.",
    ),
    Rule(
        "Area effects",
        ASSUMED,
        "Without a map there is no falloff, and the GM says who is in the area. Unattended that "
        "is the target, unless the blast lands wide by more than its radius.",
    ),
    Rule(
        "Evade",
        ASSUMED,
        "The edge of the area is still in it. Without a map, getting out takes more Hits than the "
        "blast's radius less the meters that it went wide, or than half a cone's width.",
    ),
    Rule(
        "Throw It Back",
        ASSUMED,
        "Those who noticed the throw are asked in listed order, before anyone Evades. The new "
        "throw is outside the count of attacks, and can be thrown back in turn. Without a map it "
        "is open to those in the area, if the grenade went no more than 2 m wide.",
    ),
    Rule(
        "Suppressive fire",
        ASSUMED,
        "For 3 AP an automatic weapon holds a zone until the shooter's next turn. Anyone exposed "
        "in it, friend or foe, who neither drops nor dives faces one ranged attack, defended as "
        "usual: at once, or on moving or standing up there. To be exposed is to be neither prone "
        "nor in cover from the shooter. The zone counts as one attack, and its shots as none.",
    ),
    Rule(
        "Suppressive fire",
        BOOK,
        "The zone is 10 m across, around a point. It ends early if the shooter moves.",
    ),
    Rule(
        "Suppressive fire",
        ASSUMED,
        "It also ends if the shooter goes down or changes to a weapon that is not automatic. "
        "Without a map the GM says who is in it; unattended, the target alone.",
    ),
    Rule("Hit the Dirt", ASSUMED, "It ends a move that is under way."),
    Rule(
        "Dive for Cover",
        ASSUMED,
        "The dive goes to the nearest spot that is covered from the shooter, and ends a move that "
        "is under way. Without a map the GM says what cover is near; unattended, none.",
    ),
    Rule(
        "Attack of Opportunity",
        ASSUMED,
        "It takes a readied melee weapon or empty hands, and comes once in each move. Merely "
        "closing in does not provoke it. It stops the mover only by bringing it down.",
    ),
    Rule(
        "Hold",
        ASSUMED,
        "A held move costs 1 AP, and a held attack counts among the round's attacks. The next "
        "turn, at which it lapses, comes in the same round if the fighter has AP left.",
    ),
    Rule(
        "Damage",
        BOOK,
        "Flat damage plus Net Hits, less the armor where it hits. Health of 9, 6 and 3 brings −5, "
        "−10 and −20 to all tests, and at 0 the fighter is out.",
    ),
    Rule(
        "Damage",
        BOOK,
        "The attack roll with its digits swapped is where it hits: up to 10 the head, 50 the "
        "torso, 60 the left arm, 70 the right arm, 85 the left leg, and above that the right leg.",
    ),
    Rule(
        "Damage",
        ASSUMED,
        "Penetration comes off the sum of armor and shield armor, and cannot make it negative.",
    ),
    Rule(
        "Effects",
        ASSUMED,
        "An effect changes the Success Target of attack rolls (throws too), defense rolls (Evade "
        "too) or action rolls. It changes initiative only if it names that roll.",
    ),
)
