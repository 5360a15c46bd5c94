"""What follows from a sheet: armor, limits, condition monitors, and wound modifiers."""

from counterplay.rulesets.sr5.sheet import Sr5Sheet
from counterplay.rulesets.sr5.tables import Sr5Tables
from counterplay.rulesets.sr5.weapons import rounded_up


def worn_armor(best_piece: int, accessories: int, strength: int) -> int:
    return best_piece + min(accessories, strength)


def inherent_limit(main: int, second: int, third: int, modifier: int) -> int:
    return max(1, rounded_up(2 * main + second + third, 3) + modifier)


def track_boxes(tables: Sr5Tables, attribute: int, modifier: int) -> int:
    return max(1, tables.track_base + rounded_up(attribute, tables.track_step) + modifier)


class WoundSteps:
    """Counts the steps of a fighter's wound modifier."""

    def __init__(self, sheet: Sr5Sheet, tables: Sr5Tables) -> None:
        self.step = max(1, tables.wound_step + sheet.wound_step_modifier)
        self.tolerance = sheet.wound_tolerance
        self.shared = sheet.shared_wound_tolerance
        self.physical = "physical" not in sheet.painless
        self.stun = "stun" not in sheet.painless

    def count(self, physical: int, stun: int) -> int:
        """Shared tolerance is split between the tracks in whichever way hurts least."""
        physical, stun = physical if self.physical else 0, (stun if self.stun else 0) - self.shared
        steps = self._on_a_track(physical) + self._on_a_track(stun)
        for boxes in range(1, self.shared + 1):
            steps = min(steps, self._on_a_track(physical - boxes) + self._on_a_track(stun + boxes))
        return steps

    def _on_a_track(self, boxes: int) -> int:
        return max(0, boxes - self.tolerance) // self.step
