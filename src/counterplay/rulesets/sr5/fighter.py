"""A runner or a guard: derived values, condition monitors, and what a fight changes."""

from typing import Any, ClassVar, Final

from counterplay.kit import (
    ASSUMED,
    BOOK,
    HARM,
    LUCK,
    NOBODY,
    Entrant,
    Fighter,
    Gauge,
    Point,
    Rule,
    flagged,
    signed,
    summed,
)
from counterplay.rulesets.sr5 import sheet as sheets
from counterplay.rulesets.sr5.derived import WoundSteps, inherent_limit, track_boxes, worn_armor
from counterplay.rulesets.sr5.dice import NO_LIMIT
from counterplay.rulesets.sr5.tables import Sr5Tables
from counterplay.rulesets.sr5.weapons import Spell, Weapon

RULES: Final = (
    Rule(
        "Grunts",
        ASSUMED,
        "A grunt has one track, the longer of the two, which Stun cannot overflow. The grunts of "
        "one entry share an initiative roll.",
    ),
    Rule(
        "Qualities and augmentations",
        BOOK,
        "Full Defense can add another attribute or a skill, and a skill brings its limit: "
        "Physical for Gymnastics, Mental for Perception. A specialization in blocking, parrying, "
        "dodging or sprinting adds 2 dice. Armor against electricity counts as armor.",
    ),
    Rule(
        "Qualities and augmentations",
        ASSUMED,
        "Bonus dice on a skill join its own tests, but not a defense to which it adds its rating. "
        "Shared wound tolerance is split between the tracks in the way that hurts least. Spell "
        "resistance joins the test against a direct spell, and the soak of an indirect one.",
    ),
)

FISTS: Final = sheets.Weapon.model_validate(
    {"name": "Unarmed", "skill": "unarmed", "damage": "(STR)S"}
)


class Sr5Fighter(Fighter):
    """`ap` counts the Simple actions left in the phase, and `luck` is unspent Edge."""

    STATE: ClassVar[tuple[str, ...]] = (
        *Fighter.STATE,
        "score",
        "physical",
        "stun",
        "defenses",
        "full_defense",
        "protected",
        "seized",
        "pushing",
        "free_action",
        "attacked",
        "aim_dice",
        "aim_accuracy",
        "recoil",
        "ammo",
        "prone",
        "shocked",
        "surprised",
        "recovered",
        "frozen",
        "felt",
        "cover",
        "covered",
        "running",
        "charging",
        "sprints",
        "sprinted",
        "evading",
        "stopped",
        "zone",
        "braved",
        "holding",
        "held_by",
        "subdued",
        "grip",
        "hold_hits",
        "kept_hold",
    )
    ROLLS: ClassVar[tuple[str, ...]] = (
        *Fighter.ROLLS,
        "initiative",
        "surprise",
        "soak",
        "drain",
        "light",
        "visibility",
        "wind",
    )
    ADJUSTABLE: ClassVar[dict[str, str]] = {
        "initiative": "score",
        "edge": "luck",
        "physical": "physical",
        "stun": "stun",
        "simple actions": "ap",
        "free action": "free_action",
        "earlier defenses": "defenses",
        "recoil": "recoil",
        "cover": "cover",
        "grip": "grip",
        "full defense": "full_defense",
        "prone": "prone",
        "running": "running",
        "shocked": "shocked",
        "surprised": "surprised",
    }
    HIGHEST: ClassVar[dict[str, int]] = {"simple actions": 2}
    DOWN: ClassVar[str] = "unconscious"

    def __init__(self, place: int, entrant: Entrant, tables: Sr5Tables) -> None:
        super().__init__(place, entrant)
        sheet = entrant.sheet
        assert isinstance(sheet, sheets.Sr5Sheet)
        stats = sheet.stats
        self.sheet = sheet
        self.tables = tables
        self.body = stats.body
        self.agility = stats.agility
        self.reaction = stats.reaction
        self.strength = stats.strength
        self.magic = stats.magic
        self.willpower = stats.willpower
        self.intuition = stats.intuition
        self.edge = stats.edge
        self.physical_limit = inherent_limit(
            stats.strength, stats.body, stats.reaction, sheet.physical_limit_modifier
        )
        self.mental_limit = inherent_limit(
            stats.logic or 0, stats.intuition, stats.willpower, sheet.mental_limit_modifier
        )
        self.gymnastics = sheet.skills.get("gymnastics", 0)
        self.techniques: frozenset[str] = frozenset(sheet.techniques)
        self.specializations: frozenset[str] = frozenset(sheet.specializations)
        self.armor = worn_armor(sheet.armor, sheet.armor_accessories, stats.strength)
        self.electricity_armor = sheet.electricity_armor
        self.spell_resistance = sheet.spell_resistance
        added = sheet.full_defense
        self.full_defense_rating: int = getattr(stats, added, self.skill(added))
        limits = {"gymnastics": self.physical_limit, "perception": self.mental_limit}
        self.full_defense_limit = limits.get(added, NO_LIMIT)
        self.soak_modifier = sheet.soak_modifier
        self.wound_steps = WoundSteps(sheet, tables)
        self.grunt = sheet.grunt
        self.physical_track = track_boxes(tables, stats.body, sheet.physical_track_modifier)
        self.stun_track = track_boxes(tables, stats.willpower, sheet.stun_track_modifier)
        self.overflow = max(0, stats.body + sheet.overflow_modifier)
        if self.grunt:
            self.physical_track = max(self.physical_track, self.stun_track)
        own = sheet.initiative
        base = stats.reaction + stats.intuition if own is None else own.flat
        self.initiative = base + sheet.initiative_modifier
        self.initiative_dice = sheet.initiative_dice if own is None else len(own.dice)
        self.initiative_roll = summed((6,) * self.initiative_dice)
        self.tie_break = (((stats.edge << 8) + stats.reaction) << 8) + stats.intuition
        self.walking_rate = tables.walk * stats.agility
        self.running_rate = tables.run * stats.agility
        limit = self.physical_limit
        self.weapons = [
            Weapon(n, each, sheet, place, limit, tables) for n, each in enumerate(sheet.weapons)
        ]
        for spell in sheet.spells:
            self.weapons.append(Spell(len(self.weapons), spell, sheet, place, tables))
        hands = [n for n, each in enumerate(sheet.weapons) if each.bare_hands]
        if not hands:
            self.weapons.append(Weapon(len(self.weapons), FISTS, sheet, place, limit, tables))
        self.fists = self.weapons[hands[0] if hands else -1]
        self.group = [self]
        """Those who share its initiative roll."""

        self.starts_hidden = sheet.hidden  # An ambush is settled by the surprise test instead.
        self.starts_prone = "prone" in sheet.conditions
        self.starts_surprised = "surprised" in sheet.conditions
        self.first_cover = tables.cover_dice[sheet.cover]
        self.first_wounds = sheet.wounds
        self.full_ammo = tuple([weapon.capacity for weapon in self.weapons])

    def reset(self) -> None:
        super().reset()
        self.luck = self.edge
        self.score = 0
        self.physical = 0
        self.stun = 0
        self.defenses = 0
        """Defense tests since the fighter's last phase."""
        self.full_defense = False
        self.protected = False
        """Has used Protect the Principal in this combat turn."""
        self.seized = False
        """Has spent Edge to Seize the Initiative in this combat turn."""
        self.pushing = False
        """Edge has been spent to Push the Limit on the next test."""
        self.free_action = True
        self.attacked = False
        self.aim_dice = 0
        self.aim_accuracy = 0
        self.recoil = 0
        """Rounds fired since the last pause."""
        self.ammo: tuple[int, ...] = self.full_ammo
        self.prone = self.starts_prone
        self.shocked = 0
        """How many more combat turns must begin before a shock wears off."""
        self.surprised = self.starts_surprised
        self.recovered = False
        """Surprised, but has spent Edge to make defense tests."""
        self.frozen = False
        """Misses the first phase, after a critical glitch on the surprise test."""
        self.felt = 0
        """The wound modifier that the score already reflects."""

        self.cover = self.first_cover
        """Dice that count from every direction, until the fighter moves on a map."""
        self.covered = False
        """True if the fighter has taken cover behind what is on the map."""
        self.running = False
        self.charging = False
        self.sprints = 0
        self.sprinted = 0
        """Meters gained by sprinting in this combat turn."""
        self.evading = 0
        """How many more interceptors the fighter slips in this phase."""
        self.stopped = False
        """Halted by an Intercept, for the rest of the phase."""

        self.zone: tuple[Any, ...] = ()
        """The fighter's own suppressive fire, which `Zone` reads."""
        self.braved: tuple[int, ...] = ()
        """The places of the shooters whose zones the fighter has already tested against."""

        self.holding = NOBODY
        self.held_by = NOBODY
        self.subdued = False
        """True if the hold on this fighter is a subdual rather than a clinch."""
        self.grip = 0
        self.hold_hits = 0
        """The hits with which the hold on this fighter was taken: a Reversal's threshold."""
        self.kept_hold = False
        """True if this phase has been spent on keeping somebody subdued."""

        self.fill_boxes(self.first_wounds.stun, stun=True)
        self.fill_boxes(self.first_wounds.physical, stun=False)
        self.score = 0

    def weapon(self) -> Weapon:
        """What is in hand, which a spell never is."""
        weapon = self.weapons[self.readied]
        return self.fists if isinstance(weapon, Spell) else weapon

    def melee_weapon(self) -> Weapon:
        return self.weapon() if self.weapon().melee else self.fists

    def unarmed_weapon(self) -> Weapon:
        """What is in hand if it uses the Unarmed skill, as knuckles do, or else the fists."""
        return self.weapon() if self.weapon().unarmed else self.fists

    def skill(self, name: str) -> int:
        return self.sheet.skills.get(name, 0)

    def specialization(self, name: str) -> int:
        """Its dice, or 0 for a fighter who lacks it."""
        return self.tables.specialization if name in self.specializations else 0

    def reach(self) -> float:
        return self.melee_weapon().range

    def attack_range(self) -> float:
        return self.weapons[self.readied].range

    def best_range(self) -> float:
        weapon = self.weapons[self.readied]
        return weapon.bands[1] if weapon.firearm else self.attack_range()

    def cannot_react(self) -> str | None:
        return "surprised until the first action phase" if self.surprised else None

    def lacks_technique(self, technique: str) -> str | None:
        return None if technique in self.techniques else "needs the technique"

    def may_use(self, technique: str) -> bool:
        """True if the fighter knows it, or the GM has allowed it."""
        return technique in self.techniques or technique in self.allowed

    def can_signal_at_once(self) -> bool:
        """True if setting off a wireless grenade would take only the Free action."""
        return self.sheet.neural_interface and self.free_action and self.standing

    def in_hold(self) -> bool:
        return self.holding != NOBODY or self.held_by != NOBODY

    def counts_as_prone(self) -> bool:
        return self.prone or self.subdued

    def subdued_refusal(self) -> str | None:
        return "subdued" if self.subdued else None

    def hold_refusal(self) -> str | None:
        return "in a hold" if self.in_hold() else None

    def cannot_move(self) -> str | None:
        return "prone" if self.prone else self.cannot_crawl()

    def cannot_crawl(self) -> str | None:
        return self.hold_refusal() or ("halted" if self.stopped else None)

    def movement_left(self) -> float:
        return max(0.0, self.running_rate + self.sprinted - self.moved)

    def move_to(self, to: Point) -> None:
        """Leaving a position gives up its cover, and any suppressive fire."""
        if to != self.at:
            self.at, self.cover, self.covered, self.zone = to, 0, False, ()

    def fall_prone(self) -> None:
        self.prone = self.halted = True
        self.zone = ()

    def use_ammo(self, weapon: Weapon, rounds: int) -> None:
        """A weapon without a capacity never runs out."""
        if weapon.capacity:
            self.set_ammo(weapon, self.ammo[weapon.place] - rounds)

    def set_ammo(self, weapon: Weapon, rounds: int) -> None:
        self.ammo = (*self.ammo[: weapon.place], rounds, *self.ammo[weapon.place + 1 :])

    def wound_modifier(self) -> int:
        return self.felt

    def update_wound_modifier(self) -> None:
        """A change in the wound modifier comes off the initiative score at once."""
        steps = self.wound_steps.count(min(self.physical, self.physical_track), self.stun)
        felt, rule = steps * self.tables.wound_dice, self.tables.wound_rule
        felt = felt if rule is None else rule.of(felt, self)
        self.score, self.felt = self.score + felt - self.felt, felt

    def fill_boxes(self, boxes: int, stun: bool) -> None:
        if stun and not self.grunt:
            self.physical += (
                max(0, self.stun + boxes - self.stun_track) // self.tables.stun_overflow
            )
            self.stun = min(self.stun + boxes, self.stun_track)
        elif stun:
            self.physical = max(self.physical, min(self.physical + boxes, self.physical_track))
        else:
            self.physical += boxes
        self.update_wound_modifier()

    def adjustable(self) -> dict[str, int | bool]:
        values = super().adjustable()
        return {**values, "stun": self.physical} if self.grunt else values

    def adjust(self, name: str, value: int | bool) -> None:
        """A grunt's one track takes both kinds of damage, and Stun cannot overfill it."""
        if self.grunt and name == "stun":
            self.physical = min(value, self.physical_track)
        else:
            super().adjust(name, value)

    def damage_left(self) -> int:
        left = self.physical_track - self.physical
        return left if self.grunt else min(left, self.stun_track - self.stun)

    def weapon_names(self) -> list[str]:
        return [weapon.name for weapon in self.weapons]

    def gauges(self) -> list[Gauge]:
        gauges = [Gauge("Initiative", self.score)]
        if self.grunt:
            gauges.append(Gauge("Damage", self.physical, self.physical_track, HARM))
        else:
            gauges.append(Gauge("Physical", self.physical, self.physical_track, HARM))
            gauges.append(Gauge("Stun", self.stun, self.stun_track, HARM))
        if self.edge:
            gauges.append(Gauge("Edge", self.luck, self.edge, LUCK))
        if self.weapon().capacity:
            gauges.append(Gauge("Ammo", self.ammo[self.readied], self.weapon().capacity))
        return gauges

    def derived(self) -> dict[str, int]:
        return {
            "initiative": self.initiative + self.wound_modifier(),
            "initiative_dice": self.initiative_dice,
            "physical_limit": self.physical_limit,
            "physical_track": self.physical_track,
            "stun_track": self.stun_track,
        }

    def lasting(self) -> list[Gauge]:
        guns = [weapon for weapon in self.weapons if weapon.capacity]
        ammo = [Gauge(f"{gun.name} ammo", self.ammo[gun.place], gun.capacity) for gun in guns]
        return super().lasting() + ammo

    def carry_in(self, name: str, value: int) -> None:
        for weapon in self.weapons:
            if name == f"{weapon.name} ammo":
                return self.set_ammo(weapon, value)
        super().carry_in("Physical" if name == "Damage" else name, value)
        self.update_wound_modifier()
        self.score = 0
        return None

    def wounds_taken(self) -> int | str:
        return f"{self.physical}P {self.stun}S" if self.stun else self.physical

    def conditions(self) -> list[str]:
        hold = "subdued" if self.subdued else "clinched"
        cover = "good" if self.cover >= self.tables.cover_dice["good"] else "partial"
        return super().conditions() + flagged(
            {
                f"wounds {signed(self.wound_modifier())}": self.wound_modifier() != 0,
                "surprised": self.surprised,
                "Full Defense": self.full_defense,
                "pushing the limit": self.pushing,
                "aiming": self.aim_dice + self.aim_accuracy > 0,
                "prone": self.prone,
                "shocked": self.shocked > 0,
                f"{cover} cover": self.cover > 0,
                "taking cover": self.covered,
                "sprinting" if self.sprints else "running": self.running,
                "suppressing": bool(self.zone),
                "superior position": self.holding != NOBODY,
                f"{hold}, grip {self.grip}": self.held_by != NOBODY,
            }
        )
