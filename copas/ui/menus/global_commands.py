"""Handles the commands that work on every screen."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from copas.ui.core.context import Context
from copas.ui.core.menu import MenuItem
from copas.ui.core.screen import Handlers
from copas.ui.menus.help import open_help, open_rules
from copas.ui.menus.history_commands import ExportHistory, history_handlers
from copas.ui.menus.setting_items import setting_item


def global_handlers(
    context: Context,
    scroll_window: Callable[[int], bool],
    export_history: ExportHistory,
    show_text: Callable[[str], None],
) -> Handlers:
    """`show_text` opens the text that the command with this name asks for."""
    speaker = context.speaker
    verbosity, pace, volume = (
        setting_item(context.preferences, name) for name in ("verbosity", "pace", "volume")
    )

    def adjust(item: MenuItem, step: int, *, wrap: bool = False) -> None:
        assert item.change
        announcement = item.change(step, wrap)
        speech = f"{item.text(context.language)}, {announcement.speech}"
        speaker.say(replace(announcement, speech=speech), keeps_prompt=True)

    def scroll(step: int) -> None:
        """Answers with a remark, which leaves the window showing the text that is being read."""
        speaker.remark("scrolled" if scroll_window(step) else "nothing-to-scroll")

    return {
        **history_handlers(context, export_history),
        "help": partial(open_help, context),
        "rules": partial(open_rules, context),
        "screen-text": partial(show_text, "screen-text"),
        "history-text": partial(show_text, "history-text"),
        "repeat": speaker.repeat,
        "stop-speech": speaker.stop,
        "verbosity": partial(adjust, verbosity, 1, wrap=True),
        "scroll-up": partial(scroll, -1),
        "scroll-down": partial(scroll, 1),
        "slower": partial(adjust, pace, -1),
        "faster": partial(adjust, pace, 1),
        "quieter": partial(adjust, volume, -1),
        "louder": partial(adjust, volume, 1),
    }
