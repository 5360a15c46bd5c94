"""`play` in a terminal: a log that scrolls, and under it the open prompt."""

import sys
from collections.abc import Iterable, Iterator, Sequence
from functools import partial

from rich.console import Group, RenderableType
from rich.rule import Rule
from rich.text import Text

from counterplay import CounterplayError, Event, Prompt, Status, Table
from counterplay.cli import style
from counterplay.cli.background import BackgroundAdvice, BackgroundOdds
from counterplay.cli.choices import Choices, asides_menu, chances, out_of_turn_menu
from counterplay.cli.interrupts import Interrupts
from counterplay.cli.log import render_event
from counterplay.cli.menu import Menu, Row
from counterplay.cli.picture import picture
from counterplay.cli.report import show_report
from counterplay.cli.roster import roster
from counterplay.cli.rulings import rulings_menu
from counterplay.cli.savefile import SaveFile, TakenBackError
from counterplay.cli.saving import Saving
from counterplay.cli.screen import render_menu
from counterplay.cli.seats import seats_menu
from counterplay.play.coach import review

REVIEW_SECONDS = 8.0
MAP_LINES = 12
LOG_LINES = 6
"""How much of the log stays in view before the panel is cut down to make room."""


class _QuitError(Exception):
    pass


def play_in_terminal(table: Table, saving: Saving, advice: bool) -> None:
    Play(table, saving, advice).run()


class Play:
    def __init__(self, table: Table, saving: Saving, advice: bool) -> None:
        self.table = table
        self.saving = saving
        self.console = style.console()
        self.at_keyboard = sys.stdin.isatty() and sys.stdout.isatty()
        self.odds = BackgroundOdds(on=self.at_keyboard)
        self.coach = BackgroundAdvice(on=advice and self.at_keyboard)
        self.problem = ""

    def run(self) -> None:
        table, saving = self.table, self.saving
        about = f"  {table.encounter.ruleset.name}, seed {table.seed}"
        self.console.print(Text.assemble((table.encounter.name, "bold"), (about, "dim")))
        self._log(table.events)
        if table.restarted:
            self.problem = "A rule has been corrected since this save: the open action restarted."
        try:
            if not table.over:
                with Interrupts(held=self.at_keyboard) as interrupts:
                    self._converse(interrupts)
            saving.leave()
        except _QuitError:
            saving.leave()
        except EOFError:
            saving.end_of_input()
            print(
                "The input ended before the fight did. Use --auto to play it unattended.",
                file=sys.stderr,
            )
        finally:
            self.odds.job.close()
            self.coach.close()
        self.console.print(self._roster())
        if saving.keeper is not None and saving.saved and not table.over:
            self.console.print(Text(f"\nTo go on: counterplay play {saving.keeper.address}"))

    def _converse(self, interrupts: Interrupts) -> None:
        # Imported here because a fight that plays itself needs no keyboard.
        from counterplay.cli.keyboard import read_key, read_line

        by_key = partial(read_key, self.odds, self.coach, interrupts)
        read = by_key if self.at_keyboard else read_line
        menu, quitting = self._main_menu(), False
        while self.at_keyboard or not self.table.over:
            try:
                move = read(self.console, menu, partial(self._panel, menu))
            except (KeyboardInterrupt, EOFError):
                if quitting or not self.at_keyboard:
                    raise
                move = self._quit
            if move != menu.with_odds:
                quitting, self.problem = move == self._quit, ""
            try:
                result = move()
            except CounterplayError as error:
                self.problem = str(error)
                continue
            if isinstance(result, Menu):
                menu = result
                menu.commands = menu.commands or {"u": Row("back", self._main_menu)}
            else:
                self._log(self._save(result))
                menu = self._main_menu()

    def _log(self, events: Iterable[Event]) -> None:
        for event in events:
            self.console.print(render_event(event))

    def _save(self, events: list[Event]) -> list[Event]:
        """Returns what to log, which is not these events if they were taken back."""
        try:
            self.problem = self.saving.save()
        except TakenBackError as error:
            self.problem, events = str(error), error.missed
        return events

    def _main_menu(self) -> Menu:
        table, prompt = self.table, self.table.prompt
        if prompt is None:
            self.coach.close()
            leave = Row("Leave", self._leave)
            return Menu(
                "The fight is over.",
                [leave],
                enter=leave,
                commands={
                    "u": Row("undo", table.undo),
                    "g": Row("GM", partial(rulings_menu, table)),
                    "?": Row("review", self._review),
                    "q": Row("quit", self._leave),
                },
            )
        self.odds.begin(table)
        choices = Choices(table, prompt, self.odds)
        menu = choices.menu()
        menu.with_odds = self._main_menu if choices.pending else None
        in_view = {row.prompt for row in menu.asides}
        self.coach.begin(table, [aside for aside in prompt.asides if aside.id in in_view])
        menu.commands["u"] = Row("undo", table.undo)
        if table.can_redo:
            menu.commands["U"] = Row("redo", table.redo)
        if earlier := len(prompt.missed) + len(chances(prompt)):
            menu.commands["l"] = Row(f"luck ({earlier})", partial(asides_menu, table, prompt))
        if offers := [each for each in prompt.asides if each.out_of_turn]:
            menu.commands["F"] = Row("out of turn", partial(out_of_turn_menu, table, offers))
        menu.commands |= {
            "s": Row("status, map" if table.encounter.mapped else "status", self._status),
            "g": Row("GM", partial(rulings_menu, table)),
            "t": Row("tactics, orders", partial(seats_menu, table)),
        }
        if self.at_keyboard:
            menu.commands["?"] = Row("no coach" if self.coach.on else "coach", self._switch_coach)
        menu.commands["q"] = Row("quit", self._quit)
        self._shrink(menu, prompt)
        return menu

    def _panel(self, menu: Menu) -> RenderableType:
        everyone, prompt = self.table.fighters, self.table.prompt
        involved = [
            each for each in everyone if each.acting or (prompt and each.name == prompt.who)
        ]
        problem = self.problem or self.odds.job.failure or self.coach.job.failure
        lower = render_menu(menu, problem, self.console.width, self.coach)
        for upper, log_lines in () if menu.bare else self._overviews(everyone, involved):
            panel = Group(Rule(style="dim"), upper, Text(), lower)
            if self._fits(panel, log_lines):
                return panel
        return Group(Rule(style="dim"), lower)

    def _overviews(
        self, everyone: Sequence[Status], involved: Sequence[Status]
    ) -> Iterator[tuple[RenderableType, int]]:
        """What to show above the menu, from the most to the least, and how much log with it."""
        table, width = self.table, self.console.width
        rosters = [
            (roster(each, everyone, width), LOG_LINES) for each in (everyone, involved) if each
        ]
        if not self.at_keyboard:
            yield from rosters[1:]
            return
        if table.encounter.mapped:
            draw = partial(picture, everyone, table.features, width)
            yield Group(draw(MAP_LINES), rosters[0][0]), LOG_LINES
            if table.prompt is not None and table.prompt.topic in ("destination", "point"):
                # To choose a place, the map matters more than the log.
                yield from ((draw(lines), 1) for lines in (MAP_LINES, 9, 7))
        yield from rosters

    def _fits(self, panel: RenderableType, log_lines: int = LOG_LINES) -> bool:
        return len(self.console.render_lines(panel)) + log_lines <= self.console.height

    def _roster(self) -> RenderableType:
        everyone = self.table.fighters
        return roster(everyone, everyone, self.console.width)

    def _shrink(self, menu: Menu, prompt: Prompt) -> None:
        """In a small window, asides that are not pressing and then options give way to the log."""
        if not self.at_keyboard:
            return
        width = self.console.width
        if not any(aside.pressing for aside in prompt.asides) and not self._fits(
            render_menu(menu, "", width, self.coach)
        ):
            menu.asides = []
        while menu.page_size > 5 and not self._fits(render_menu(menu, "", width, self.coach)):
            menu.page_size -= 1

    def _status(self) -> Menu:
        table, size, fighters = self.table, self.console.size, self._roster()
        self.console.print(fighters)
        if table.encounter.mapped:
            lines = max(MAP_LINES, size.height - len(self.console.render_lines(fighters)) - 4)
            self.console.print(picture(table.fighters, table.features, size.width, lines))
        back = Row("Back", self._main_menu)
        return Menu("", [back], enter=back, bare=True)

    def _switch_coach(self) -> Menu:
        self.coach.on = not self.coach.on
        return self._main_menu()

    def _review(self) -> Menu:
        with self.console.status("Playing on from every moment of the fight…"):
            report = review(self.table, seconds=REVIEW_SECONDS).report()
        show_report(report)
        back = Row("Back", self._main_menu)
        return Menu("", [back], enter=back, bare=True)

    def _quit(self) -> Menu:
        if self.saving.saved or self.table.over or not self.at_keyboard:
            return self._leave()
        target = SaveFile.unused()
        keep = Row(f"Save as {target.path} and quit", partial(self._save_and_leave, target))
        return Menu(
            "The fight is not saved.", [keep, Row("Quit without saving", self._leave)], enter=keep
        )

    def _save_and_leave(self, target: SaveFile) -> Menu:
        self.saving.save_as(target)
        return self._leave()

    def _leave(self) -> Menu:
        raise _QuitError
