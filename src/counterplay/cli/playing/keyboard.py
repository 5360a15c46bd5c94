"""Reading what a person picks: by single keystrokes in a terminal, or by lines from a pipe."""

import asyncio
import sys
from collections.abc import Callable
from functools import partial

from prompt_toolkit import ANSI, PromptSession
from prompt_toolkit.application import get_app
from prompt_toolkit.filters import Condition
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from rich.console import Console, RenderableType

from counterplay import InvalidAnswerError
from counterplay.cli.playing.background import BackgroundAdvice, BackgroundOdds
from counterplay.cli.playing.interrupts import DeferredCtrlC
from counterplay.cli.playing.menu import Handler, Menu, Result

Panel = Callable[[], RenderableType]


def read_key(
    odds: BackgroundOdds,
    coach: BackgroundAdvice,
    interrupts: DeferredCtrlC,
    console: Console,
    menu: Menu,
    panel: Panel,
) -> Handler:
    """Show the panel until a key picks something, then erase it, leaving only the log."""
    handlers = {key: row.handler for key, row in (menu.keyed() | menu.all_commands()).items()}
    bindings = KeyBindings()
    nothing_typed = Condition(lambda: not get_app().current_buffer.text)

    def pick(handler: Handler, event: KeyPressEvent) -> None:
        event.app.exit(result=handler)

    if menu.type_in is None:
        bindings.add("<any>")(lambda event: None)
        bindings.add("enter")(
            partial(pick, menu.enter.handler) if menu.enter else lambda event: None
        )
    for key, handler in () if menu.free_text else handlers.items():
        bindings.add(key, filter=nothing_typed)(partial(pick, handler))
    if "u" in handlers:
        bindings.add("escape", eager=True)(partial(pick, handlers["u"]))

    drawn: dict[tuple[int, int], ANSI] = {}

    def message() -> ANSI:
        size = (console.width, console.height)
        if size not in drawn:
            with console.capture() as capture:
                console.print(panel())
            drawn[size] = ANSI(capture.get() + ("> " if menu.type_in else ""))
        return drawn[size]

    def begin() -> None:
        # Only from here on does the prompt hear Ctrl-C for itself.
        interrupts.deliver()
        _watch_for_odds(odds, menu)
        _watch_for_advice(coach, drawn.clear)

    session: PromptSession[Handler | str] = PromptSession(
        message, key_bindings=bindings, erase_when_done=True
    )
    session.app.ttimeoutlen = 0.05
    picked = session.prompt(default=menu.draft, pre_run=begin)
    if isinstance(picked, str):
        menu.draft = picked if menu.free_text else ""
        return partial(_typed, menu, picked)
    return picked


def _watch_for_odds(odds: BackgroundOdds, menu: Menu) -> None:
    async def watch() -> None:
        app = get_app()
        while odds.pending or app.current_buffer.text:
            await asyncio.sleep(0.05)
        if not app.is_done:
            app.exit(result=menu.with_odds)

    if menu.with_odds is not None:
        get_app().create_background_task(watch())


def _watch_for_advice(coach: BackgroundAdvice, forget_drawing: Callable[[], None]) -> None:
    """Advice changes no key, so it is drawn in place, even while dice are being typed."""

    async def watch() -> None:
        while coach.thinking:
            await asyncio.sleep(0.05)
            if coach.poll():
                forget_drawing()
                get_app().invalidate()

    get_app().create_background_task(watch())


def read_line(console: Console, menu: Menu, panel: Panel) -> Handler:
    """A line is a key, an option's id or label, or what is typed. An empty one is Enter."""
    console.print(panel())
    line = sys.stdin.readline()
    if not line:
        raise EOFError
    text = line.strip()
    rows = menu.keyed() | menu.all_commands()
    if text in rows and not menu.free_text:
        return rows[text].handler
    if not text and menu.enter is not None:
        return menu.enter.handler
    return partial(_typed, menu, text)


def _typed(menu: Menu, text: str) -> Result:
    answer = menu.type_in or menu.by_name
    if answer is None:
        raise InvalidAnswerError(f"{text!r} is not one of the keys.")
    return answer(text)
