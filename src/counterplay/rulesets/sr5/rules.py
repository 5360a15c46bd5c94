"""The rules other than reactions, in our words, for the reference."""

from counterplay.kit import ASSUMED, BOOK, TEXT, Rule
from counterplay.rulesets.sr5.interrupt_rules import INTERRUPT_RULES

RULES: tuple[Rule, ...] = (
    Rule(
        "Interrupts",
        TEXT,
        "An interrupt needs an initiative score that covers its cost, and is barred to a "
        "surprised fighter before their first phase.",
    ),
    Rule(
        "Interrupts",
        BOOK,
        "The cost is paid at once, and a score of 0 loses a phase not yet taken.",
    ),
    Rule(
        "Interrupts",
        ASSUMED,
        "An attack allows one of Block, Parry, Dodge, Counterstrike and Riposte. A counter cannot "
        "be defended against. It takes the defense modifiers but not Full Defense's dice, and "
        "counts as a defense.",
    ),
    Rule(
        "Tests",
        BOOK,
        "Fives and sixes hit, up to the limit. Ones on more than half the dice are a glitch, "
        "critical if nothing hits. The GM decides what a glitch does.",
    ),
    Rule(
        "Tests",
        ASSUMED,
        "A glitch is judged on the first throw, with Edge dice added beforehand. Blitz and Seize "
        "the Initiative are declared before initiative is rolled.",
    ),
    Rule(
        "Turns",
        BOOK,
        "Everyone above 0 acts once in a pass, highest first, and then loses 10. Ties go to Edge, "
        "Reaction, Intuition and a coin. A phase is one Complex or two Simple actions, with one "
        "attack at most. A delayed phase costs 1 die. A latecomer loses 10 for each pass that "
        "is over.",
    ),
    Rule(
        "Turns",
        ASSUMED,
        "Tied GM's fighters from one entry go in listed order. Fleeing is a Complex action and "
        "works unless it is halted. "
        "Surprise ends when the first phase comes up, even if it is then delayed.",
    ),
    Rule(
        "Surprise",
        BOOK,
        "In an ambush, Reaction + Intuition must reach 3 hits; the alerted add 3 dice, and "
        "ambushers add 6 or, if watching, do not test. Failure costs 10 initiative and the "
        "defense test until the first phase. A critical glitch costs 10 more and that phase.",
    ),
    Rule(
        "Attacks",
        BOOK,
        "The attacker needs more hits than Reaction + Intuition; a tie grazes. Each earlier "
        "defense since one's last phase costs a die. An unaware target rolls only its cover.",
    ),
    Rule(
        "Attacks",
        ASSUMED,
        "Cover counts only against ranged attacks, and a surprised target keeps it. A fighter "
        "with a gun in hand can still attack unarmed.",
    ),
    Rule(
        "Firearms",
        BOOK,
        "Each round after the first takes a defense die. Rounds beyond the recoil compensation "
        "take attack dice, and add up until the shooter spends an action on something else.",
    ),
    Rule(
        "Firearms",
        ASSUMED,
        "A Simple action left unused clears recoil. Reloading is a Complex action, and a weapon "
        "without `ammo` never runs out. Aim lasts until the next attack or other action.",
    ),
    Rule(
        "Damage",
        BOOK,
        "Damage below the modified armor is Stun. Body + armor soaks it. Every 3 boxes on a track "
        "cost a die and a point of initiative. Excess Stun turns Physical at two for one, and "
        "overflow above Body kills.",
    ),
    Rule(
        "Damage",
        ASSUMED,
        "A full track means unconscious. An odd box of excess Stun is dropped, and overflow adds "
        "no wound modifier. A shock lasts to the end of the next combat turn.",
    ),
    Rule(
        "Grunts",
        ASSUMED,
        "A grunt has one track, the longer of the two, which Stun cannot overflow. The grunts of "
        "one entry share an initiative roll.",
    ),
    Rule(
        "Acting out of phase",
        BOOK,
        "The Free action of a pass can be taken in another fighter's phase, before any of its "
        "actions, and so can Full Defense. The surprised take neither, and tactics never do.",
    ),
    Rule(
        "Movement",
        BOOK,
        "In a combat turn a fighter walks twice Agility in meters, or runs four times Agility in "
        "all. Running lasts until the turn ends, uses the Free action of each pass, takes 2 dice "
        "from actions and adds 2 to defense.",
    ),
    Rule(
        "Movement",
        BOOK,
        "Sprint is a Complex action: Running + Strength at the Physical limit, for 2 m a hit "
        "(`sprint`), at most half Running times in a turn, and at least once. A sprinter adds 4 "
        "dice to defense. Dropping prone is a Free action and standing a Simple one, for which "
        "the wounded need 2 hits on Body + Willpower.",
    ),
    Rule(
        "Movement",
        ASSUMED,
        "The prone cannot move. Running takes no dice from Sprint itself. To charge is to attack "
        "in melee in a phase in which one has run. Without a map each move is one walk's length, "
        "so the second in a turn is a run.",
    ),
    Rule(
        "Position",
        BOOK,
        "A melee attacker adds 2 dice for charging, in place of running's penalty, 2 for superior "
        "position, 1 against a prone target and 1 for any ally in the melee, and loses 1 while "
        "prone. The defender adds the difference in reach, and 1 if charged while delaying.",
    ),
    Rule(
        "Position",
        BOOK,
        "Shooting from a melee costs 3 dice, and so does defending against a shot in one. The "
        "prone lose 2 defense dice in melee and against shots from within 5 m. Partial cover adds "
        "2 and good cover 4, after a Simple action to take it.",
    ),
    Rule(
        "Position",
        ASSUMED,
        "Melee reaches Reach + 1 m, and a fighter is in a melee if it or a foe can reach the "
        "other. Lying prone at 20 m or more is always good cover. A sheet's `cover` counts from "
        "all sides until the fighter moves on a map. Without a map no modifier depends on "
        "distance.",
    ),
    Rule(
        "Range",
        BOOK,
        "The four range bands cost 0, 1, 3 and 6 dice. Of range, light, visibility and wind only "
        "the worst counts, and a tie for worst is one step worse, up to 10. Melee minds only "
        "light and visibility.",
    ),
    Rule(
        "Range",
        ASSUMED,
        "Light, visibility and wind are effects on the rolls of those names. A firearm without "
        "`range` has the bands of a heavy pistol if its skill is Pistols, and otherwise of an "
        "SMG. Called shots, the off hand, blind fire, touch attacks and smartguns are a weapon's "
        "`bonus` or an effect.",
    ),
    Rule(
        "Suppressive fire",
        BOOK,
        "A Complex action and 20 rounds of full auto fill a wedge 10 m wide at its far end, less "
        "1 m for every two rounds lacking. It ignores recoil, and lasts until the combat turn "
        "ends or the shooter moves or acts. The hits of one attack test come off the actions of "
        "all in or beside it; of several zones, the worst.",
    ),
    Rule(
        "Suppressive fire",
        BOOK,
        "Whoever is caught in it, enters, leaves, stands up or stays for a phase rolls Reaction + "
        "Edge rating, with Full Defense, and must match those hits or soak the weapon's damage. "
        "Each further zone costs a die. The prone and the fully covered do not test.",
    ),
    Rule(
        "Suppressive fire",
        ASSUMED,
        "The wedge ends 2 m behind a fighter that it is aimed at, and beside means within 1 m. "
        "Range does not weigh on the test. Good cover counts as full. A zone is tested once in "
        "one's own phase, at its end if not before. Without a map the GM says who is in it; by "
        "default, the target.",
    ),
    Rule(
        "Grenades",
        BOOK,
        "A Simple action throws one at a point: Throwing Weapons + Agility at the Physical limit, "
        "with range by Strength. With 3 hits it lands there. Otherwise it scatters 1d6 m, 2d6 if "
        "aerodynamic or 3d6 from a launcher, less the hits. On 2d6, 7 is long and 2 or 12 short.",
    ),
    Rule(
        "Grenades",
        BOOK,
        "A timer goes off in the next combat turn, at the thrower's score less 10, last among "
        "ties. A motion sensor goes off on impact: a miss scatters in full, a glitch doubles "
        "that, and a critical glitch sets it off at the thrower. A wireless one takes a Free "
        "action with a neural interface, and otherwise a Simple action in a later phase.",
    ),
    Rule(
        "Grenades",
        BOOK,
        "Damage falls off by the meter, or holds to a radius. Blasts at one moment do the highest "
        "damage and half the rest, with the best AP, improved by 1 for each further blast.",
    ),
    Rule(
        "Grenades",
        ASSUMED,
        "Each pip of direction turns 36 degrees, and distances round down. A timer at 0 or less "
        "goes off as that turn ends. Drawing a grenade that is not readied takes a second Simple "
        "action, and leaves the weapon in hand. Gas does its damage once, resisted by Body + "
        "Willpower without armor. One signal sets off all of a fighter's wireless grenades, which "
        "scatter like any other. Walls and cover do nothing to a blast.",
    ),
    Rule(
        "Grenades",
        ASSUMED,
        "A fight is not over while a timer is running: the last side standing must still live "
        "through it, and if nobody does it is a draw. A wireless grenade whose owner is out never "
        "goes off.",
    ),
    Rule(
        "Grenades",
        ASSUMED,
        "Without a map the GM says who is in a blast, by default the target, and is asked again "
        "when one goes off later. They count as standing at the point aimed at. Under "
        "`area_defense` a defense that matches the attacker's hits, and has at least one, avoids "
        "the blast.",
    ),
    Rule(
        "Spells",
        BOOK,
        "Casting is a Complex action: Spellcasting + Magic, limited by a Force of up to twice "
        "Magic. An indirect spell is defended against like a shot, and does Force + net hits with "
        "AP of minus Force. On an area it needs 3 hits, covers Force meters, and adds the hits "
        "beyond 3; with fewer it scatters 2d6 m less the hits.",
    ),
    Rule(
        "Spells",
        BOOK,
        "Drain follows: Force plus the spell's modifier, and at least 2. It is Physical if the "
        "hits exceed Magic, and otherwise Stun.",
    ),
    Rule(
        "Spells",
        ASSUMED,
        "A direct spell is opposed by Body alone, or Willpower for a mana spell, allows no "
        "interrupt, and does its net hits unsoaked; on an area it does not scatter. Willpower and "
        "the tradition's attribute resist Drain. Spells reach anyone in the fight. The odds of "
        "an attack leave its Drain out.",
    ),
    Rule(
        "Holds",
        BOOK,
        "Subdue is an unarmed attack without damage that holds if Strength + net hits exceeds the "
        "target's Physical limit; the net hits are the grip. The victim cannot move and counts "
        "as prone. The holder spends a Complex action in each phase, and with it may roll again "
        "to shift the grip by the margin, deal Strength as Stun, or try a knockdown.",
    ),
    Rule(
        "Holds",
        BOOK,
        "Clinch is a Simple action, with Gymnastics + Agility as the attack, and gives superior "
        "position. For both, reach no longer counts, melee weapons lose their reach in dice and "
        "firearms the grip, and they move only together, 2 m for an action. Letting go is a Free "
        "action. Escape is a Complex action: Unarmed + Strength at the Physical limit, against "
        "the grip.",
    ),
    Rule(
        "Holds",
        BOOK,
        "Throw Person is a Simple action from a hold: an unarmed attack that throws if Strength + "
        "net hits exceeds the target's Physical limit. The target lands prone, as many meters "
        "off as the net hits but at most Strength less its Body, and soaks the net hits. A weaker "
        "hit keeps the hold, and a miss loses it.",
    ),
    Rule(
        "Holds",
        ASSUMED,
        "A fighter is in one hold at a time. Taking one, and a throw, are each the phase's "
        "attack. The subduer's 2 extra dice are its superior position, and a knockdown must beat "
        "the Physical limit as Subdue does. The subdued can still cast, and of the interrupts "
        "keep Full Defense and Reversal. Only the holder moves a clinch. A throw is Physical "
        "damage, and goes straight away from the thrower.",
    ),
    Rule(
        "Training",
        BOOK,
        "Counterstrike, Riposte, Reversal, Sacrifice Throw and Shadow Block need the technique. "
        "So do Clinch and Throw Person, under `holds_need_training`.",
    ),
    Rule(
        "Effects",
        ASSUMED,
        "An effect on all rolls leaves out initiative, soak and Drain, which it must name. "
        "Resisting a direct spell counts as soak, and avoiding suppressive fire as defense.",
    ),
    Rule(
        "Qualities and augmentations",
        BOOK,
        "Full Defense can add another attribute or a skill, and a skill brings its limit: Physical "
        "for Gymnastics, Mental for Perception. A specialization in blocking, parrying, dodging "
        "or sprinting adds 2 dice. Armor against electricity counts as armor.",
    ),
    Rule(
        "Qualities and augmentations",
        ASSUMED,
        "Bonus dice on a skill join its own tests, but not a defense to which it adds its rating. "
        "Shared wound tolerance is split between the tracks in the way that hurts least. Spell "
        "resistance joins the test against a direct spell, and the soak of an indirect one.",
    ),
    *INTERRUPT_RULES,
)
