"""Defines spoken menus, which also serve for lists to read, such as the help and the rules."""

import unicodedata
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import TYPE_CHECKING

from copas.narration.announcement import Announcement, join_sentences, with_full_stop
from copas.narration.cues import Cue, SoundRoute
from copas.narration.language import Language
from copas.settings.commands import Command
from copas.ui.core.context import Context
from copas.ui.core.screen import Handlers, Screen

if TYPE_CHECKING:
    from copas.narration.picture import Item, Panel

# Makes a text on demand. It returns an announcement if the braille differs from the speech.
Text = Callable[[], str | Announcement]


@dataclass(frozen=True, eq=False, repr=False)
class MenuItem:
    """An item is one line of a menu.

    Its texts are made each time that it is read, so they follow changes of value and language.
    """

    label: str | Text  # A string is a message ID.
    choose: Callable[[], None] | None = None
    # Left and Right call this with a step and whether to wrap around. Enter does too, by default.
    change: Callable[[int, bool], Announcement] | None = None
    value: Text | None = None
    hint: Text | None = None  # It is read out only at full verbosity.
    cue: Cue | None = None
    route: SoundRoute = ()
    is_on: Callable[[], bool] | None = None  # For a switch.
    is_heading: bool = False  # It heads a part of a text that is only to be read.

    def text(self, language: Language) -> str:
        return self._label(language).speech

    def line(self, language: Language) -> Announcement:
        """Returns the label, followed by the value if there is one."""
        label = self._label(language)
        if not self.value:
            return label
        value = _as_announcement(self.value())
        return Announcement(
            f"{label.speech}, {value.speech}", f"{label.braille_text}, {value.braille_text}"
        )

    def _label(self, language: Language) -> Announcement:
        label = self.label
        return language.announce(label) if isinstance(label, str) else _as_announcement(label())


def _as_announcement(text: str | Announcement) -> Announcement:
    return Announcement(text) if isinstance(text, str) else text


def text_item(text: str | Announcement, choose: Callable[[], None] | None = None) -> MenuItem:
    """Returns an item whose label is already worded."""
    announcement = _as_announcement(text)
    return MenuItem(lambda: announcement, choose, cue=announcement.cue, route=announcement.route)


def command_label(context: Context, command: Command) -> Announcement:
    return context.language.speech_and_braille(partial(context.preferences.keys.label, command))


def open_menu(
    context: Context, title: str, items: Sequence[MenuItem], heading: str | Announcement = ""
) -> None:
    context.open(Menu(context, title, items, heading))


def submenu(context: Context, label: str, items: Callable[[], Sequence[MenuItem]]) -> MenuItem:
    """Returns an item that opens a menu of the same name."""
    return MenuItem(label, lambda: open_menu(context, label, items(), as_heading(context, label)))


def as_heading(context: Context, label: str) -> Announcement:
    """Words an item's label as the heading of the menu that it opens."""
    return context.language.speech_and_braille(lambda language: with_full_stop(language(label)))


def confirm(
    context: Context, title: str, yes: str, action: Callable[[], None], heading: str = ""
) -> None:
    """Opens a question with two answers, and calls `action` if the answer is `yes`."""
    # No comes first, so that a doubled Enter loses nothing.
    open_menu(
        context, title, [MenuItem("confirm-no", context.back), MenuItem(yes, action)], heading
    )


class Menu(Screen):
    """A menu is a list of items that the player moves through, hearing each one.

    `title` is a message ID, and a `heading` is said instead of it. `back` replaces what Escape
    does. Set `ignores_double_enter` where the Enter that opened the menu must not, if it is
    doubled or held, also choose the first item.
    """

    def __init__(
        self,
        context: Context,
        title: str,
        items: Sequence[MenuItem],
        heading: str | Announcement | Text = "",
        back: Callable[[], None] | None = None,
        *,
        ignores_double_enter: bool = False,
    ) -> None:
        self.title = title
        self.index = 0
        self._context = context
        self._items = items
        self._heading = heading
        self._back = back or context.back
        self._ignores_double_enter = ignores_double_enter

    def handlers(self) -> Handlers:
        return {
            "next-item": partial(self._go_to, self.index + 1),
            "previous-item": partial(self._go_to, self.index - 1),
            "this-item": partial(self._go_to, self.index),
            "first-item": partial(self._go_to, 0),
            "last-item": partial(self._go_to, len(self._items) - 1),
            "choose": self._items[self.index].choose or partial(self._change, 1, wrap=True),
            "next-value": partial(self._change, 1),
            "previous-value": partial(self._change, -1),
            "back": self._back,
        }

    def ignores_double_press(self, command: Command) -> bool:
        if self._ignores_double_enter:
            return command.name == "choose"
        return super().ignores_double_press(command)

    def where_am_i(self) -> Announcement:
        title = self._title()
        item = self._describe_item(title)
        speech = join_sentences(title.speech, item.speech)
        return replace(item, speech=speech, describes_focus=speech)

    def panel(self) -> "Panel":
        from copas.narration.picture import Panel

        items = tuple(map(self._item_picture, range(len(self._items))))
        return Panel(self.title, self._title().speech, items=items)

    def tap(self, target: str) -> None:
        if target == "back":
            self._back()
            return
        self.focus(target)
        kind = target.partition(":")[0]
        if kind == "item":
            self.handlers()["choose"]()
        else:
            self._change(1 if kind == "next" else -1)

    def takes_double_tap(self, target: str) -> bool:
        return target.startswith(("next:", "previous:"))

    def focus(self, target: str) -> None:
        if (index := _index_in(target)) is not None:
            self.index = index

    def select(self, target: str) -> None:
        if (index := _index_in(target)) is not None:
            self._go_to(index)

    def second_click_command(self, target: str) -> str | None:
        return "choose" if _index_in(target) == self.index else None

    def press(self, key: str) -> None:
        """Moves to the next item that starts with this letter, ignoring accents."""
        if len(key) != 1 or not key.isalpha():
            return
        count, language = len(self._items), self._context.language
        for index in ((self.index + step) % count for step in range(1, count + 1)):
            if unicodedata.normalize("NFD", self._items[index].text(language).lower())[:1] == key:
                self._go_to(index)
                return
        self._context.refuse("menu-no-letter", letter=key.upper())

    def _item_picture(self, index: int) -> "Item":
        from copas.narration.picture import Button, Item

        item, language = self._items[index], self._context.language
        label = item.text(language)
        role = "button" if item.choose or item.cue else "text"
        if item.change and not item.choose:
            role = "switch" if item.is_on else "choice"
        steps = ("previous", "next") if item.change and not item.is_on else ()
        return Item(
            target=f"item:{index}",
            label=label,
            value=_as_announcement(item.value()).speech if item.value else "",
            hint=_as_announcement(item.hint()).speech if item.hint else "",
            role="heading" if item.is_heading else role,
            is_on=bool(item.is_on and item.is_on()),
            steps=tuple(
                Button(f"{step}:{index}", language(f"button-{step}-value", item=label))
                for step in steps
            ),
            is_cursor=index == self.index,
        )

    def _title(self) -> Announcement:
        heading = self._heading() if callable(self._heading) else self._heading
        return _as_announcement(heading or self._context.language.announce(self.title))

    def _go_to(self, wanted: int) -> None:
        before, self.index = self.index, min(max(wanted, 0), len(self._items) - 1)
        description = self._describe_item()
        # A page's screen reader says nothing unless the focus moves.
        if self.index != before or not self._context.preferences.has_buttons:
            description = replace(description, describes_focus=description.speech)
        self._context.speaker.say(
            description if wanted == self.index else replace(description, cue=Cue.EDGE, route=())
        )

    def _change(self, step: int, *, wrap: bool = False) -> None:
        item = self._items[self.index]
        answer = item.change(step, wrap) if item.change else self._describe_item()
        if item.is_on and item.value and answer.speech == _as_announcement(item.value()).speech:
            answer = replace(answer, describes_focus=answer.speech)
        self._context.speaker.say(answer)

    def _describe_item(self, title: Announcement | None = None) -> Announcement:
        item, preferences = self._items[self.index], self._context.preferences
        label = item.line(self._context.language)
        number, count = self.index + 1, len(self._items)
        message = "menu-sentence" if label.speech.endswith((".", "?", "!")) else "menu-item"
        speech = self._context.language(message, text=label.speech, number=number, count=count)
        forms = [f"{label.braille_text} ({number}/{count})", label.braille_text]
        if preferences.no_positions:
            speech, forms = label.speech, forms[1:]
        hint = _as_announcement(item.hint() if item.hint and not preferences.brief else "")
        # Braille leaves out the item's position if the line would not fit the display with it.
        braille = preferences.words().first_that_fits(_with_title(form, title) for form in forms)
        if hint.speech:
            speech, braille = (
                f"{with_full_stop(speech)} {hint.speech}",
                f"{_terminated(braille)} {hint.braille_text}",
            )
        return Announcement(speech, braille, item.cue, item.route)


def _index_in(target: str) -> int | None:
    """Returns the index of the item that a target such as "item:3" or "next:3" belongs to."""
    number = target.partition(":")[2]
    return int(number) if number.isdigit() else None


def _with_title(item: str, title: Announcement | None) -> str:
    """Adds the title to an item's braille. The item comes first, unless the title is a question."""
    if not title:
        return item
    is_question = title.speech.endswith("?")
    return (
        f"{title.braille_text} {item}"
        if is_question
        else f"{_terminated(item)} {title.braille_text}"
    )


def _terminated(text: str) -> str:
    """Ends the text with a full stop or a bracket, so that more can follow it."""
    return text if text.endswith(")") else with_full_stop(text)
