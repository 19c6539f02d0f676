"""Lets the player choose a style by ear, in the welcome and at the head of Settings."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from copas.narration.announcement import Announcement, capitalise
from copas.settings.commands import COMMANDS_BY_NAME, Command
from copas.settings.keymap import KeyMap
from copas.settings.styles import Style, offered_styles, present_style
from copas.ui.core.context import Context
from copas.ui.core.menu import Menu, MenuItem, Text
from copas.ui.core.screen import Handlers
from copas.ui.menus.setting_items import setting_item
from copas.ui.menus.style_sample import StyleSample

_STEP = COMMANDS_BY_NAME["next-announcement"]
_SECONDS_AFTER_REFUSAL = 1.0
_CHANGE_THE_STYLE = ("verbosity", "slower", "faster")  # The commands that a trial would swallow.


def style_item(context: Context) -> MenuItem:
    """Returns the item of Settings that names the present style, and opens the menu."""

    def value() -> str:
        style = present_style(context.preferences)
        return context.language(f"style-{style.name}" if style else "style-own")

    return MenuItem(
        "option-style",
        lambda: context.open(StyleMenu(context, context.back, context.back)),
        value=value,
        hint=lambda: context.language.announce("option-style-hint"),
    )


class StyleMenu(Menu):
    """Lists the styles, and then one-key moves. Arriving at a style plays its sample.

    Only the style whose sample was the last to start can be chosen. So on a page, where the focus
    moves in silence, one tap plays a style and a second chooses it.
    """

    drops_doubled_key = True

    def __init__(
        self, context: Context, on_chosen: Callable[[], None], back: Callable[[], None]
    ) -> None:
        preferences = context.preferences
        self._styles = offered_styles(preferences)
        self._on_chosen = on_chosen
        self._sample: StyleSample | None = None
        self._guarded_until = 0.0
        items = [
            MenuItem(f"style-{each.name}", partial(self._choose, each), hint=_hint(context, each))
            for each in self._styles
        ]
        if preferences.uses_keyboard or not preferences.has_buttons:
            items.append(_one_key_item(context))
        super().__init__(context, "title-styles", items, back=back, ignores_double_enter=True)
        if (style := present_style(preferences)) in self._styles:
            self.index = self._styles.index(style)

    def handlers(self) -> Handlers:
        handlers = dict(super().handlers())
        if self._sample:
            handlers |= {name: partial(self._run_after_trial, name) for name in _CHANGE_THE_STYLE}
            handlers[_STEP.name] = self._sample.step
        return handlers

    def command_for(self, key: str, keys: KeyMap) -> Command | None:
        if self._sample and self._sample.waits_for_step and key in keys.keys(_STEP):
            return _STEP
        return super().command_for(key, keys)

    def open(self) -> None:
        """Keeps an Enter that comes before the question can have been heard from answering it."""
        context = self._context
        if context.double_press_seconds and not context.preferences.has_buttons:
            seconds = context.speaker.timing.shortest_duration(self.where_am_i().speech)
            self._guarded_until = context.scheduler.now() + seconds

    def resume(self) -> None:
        if not self._context.preferences.has_buttons:
            self._start_sample()

    def suspend(self) -> None:
        self._stop_sample()

    def _go_to(self, wanted: int) -> None:
        self._guarded_until = 0.0
        self._stop_sample()
        super()._go_to(wanted)
        self._start_sample()

    def _start_sample(self) -> None:
        self._stop_sample()
        if self.index < len(self._styles):
            self._sample = StyleSample(self._context, self._styles[self.index], self._closing())

    def _stop_sample(self) -> None:
        if self._sample:
            self._sample.stop()
            self._sample = None

    def _closing(self) -> Announcement:
        """Says how to choose this style, and names the next item, which may else go unheard."""
        language, words = self._context.language, self._context.preferences.words()
        if self.index + 1 == len(self._items):
            return language.announce("style-take")
        following = self._items[self.index + 1].text(language)
        closing = language.announce("style-or-next", item=following)
        forms = closing.braille_text, language.braille("style-or-more")
        return replace(closing, braille=words.first_that_fits(forms))

    def _run_after_trial(self, name: str) -> None:
        self._stop_sample()
        self._context.actions.run(COMMANDS_BY_NAME[name])

    def _choose(self, style: Style) -> None:
        context = self._context
        if context.scheduler.now() < self._guarded_until:
            # It starts again, so that a string of Enters never gets through.
            self._guarded_until = context.scheduler.now() + _SECONDS_AFTER_REFUSAL
            context.refuse("style-too-soon", style=context.language(f"style-{style.name}"))
        elif not (self._sample and self._sample.style is style):
            self._start_sample()
            context.say(f"style-{style.name}")
        else:
            self._stop_sample()
            for name, value in style.settings.items():
                context.preferences.change(name, value)
            self._on_chosen()


def _hint(context: Context, style: Style) -> Text | None:
    """A sample at step pace does not start by itself, so its item says what brings it."""
    is_stepped = style.settings["pace"] == "step"
    return partial(context.language.announce, "option-pace-step-means") if is_stepped else None


def _one_key_item(context: Context) -> MenuItem:
    """Returns the usual switch, but for a player who has yet to learn which keys it is about."""
    item = setting_item(context.preferences, "one_key_moves")

    def change(step: int, wrap: bool) -> Announcement:
        assert item.change
        answer = item.change(step, wrap)
        way_back = context.language("style-back-up", value=capitalise(answer.speech))
        return replace(answer, speech=way_back)

    return replace(
        item, change=change, hint=lambda: context.language.announce("style-one-key-hint")
    )
