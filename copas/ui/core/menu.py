"""A list to walk: a menu, the help, the rules."""

import unicodedata
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from copas.narration.announcement import Announcement, Cue, sentences
from copas.narration.picture import Picture
from copas.settings.commands import Command, Scope
from copas.settings.preferences import Preferences
from copas.ui.core.speaker import Speaker

Text = Callable[[], str]


@dataclass(frozen=True, slots=True)
class Item:
    """Its texts are made when they are read, so they follow the values and the language."""

    label: Text
    choose: Callable[[], None] | None = None
    change: Callable[[int, bool], Announcement] | None = None  # Takes a step, and whether to wrap.
    value: Text | None = None
    hint: Text | None = None  # Read in full verbosity only.
    cue: Cue | None = None
    pan: float = 0.0


def text_item(text: str) -> Item:
    return Item(lambda: text)


class Menu:
    place, is_shared = Scope.MENU, False

    def __init__(
        self,
        title: str,
        items: Sequence[Item],
        back: Callable[[], None],
        speaker: Speaker,
        preferences: Preferences,
        heading: str = "",
    ) -> None:
        self.title, self._items, self._back = title, items, back
        self._speaker, self._preferences = speaker, preferences
        self._heading = heading  # Said instead of the message that `title` names.
        self._index = 0

    def where(self) -> Announcement:
        title, item = self._heading or self._preferences.language(self.title), self._item()
        return replace(
            item, speech=sentences(title, item.speech), braille=sentences(title, item.braille)
        )

    def picture(self, announcement: str) -> Picture:
        return Picture(announcement)

    def run(self, command: Command, key: str) -> None:
        item, last = self._items[self._index], len(self._items) - 1
        targets = {
            "next-item": self._index + 1,
            "previous-item": self._index - 1,
            "first-item": 0,
            "last-item": last,
        }
        steps = {"choose": 1, "next-value": 1, "previous-value": -1}
        if command.name == "back":
            self._back()
        elif command.name == "choose" and item.choose:
            item.choose()
        elif command.name in steps and item.change:
            self._speaker.say(item.change(steps[command.name], command.name == "choose"))
        else:
            wanted = targets.get(command.name, self._index)
            self._index = min(max(wanted, 0), last)
            self._speaker.say(self._item(at_edge=wanted != self._index))

    def jump_to(self, letter: str) -> None:
        """Go to the next item that starts with this letter, whatever its accent."""
        count = len(self._items)
        for index in ((self._index + step) % count for step in range(1, count + 1)):
            if unicodedata.normalize("NFD", self._items[index].label().lower())[:1] == letter:
                self._index = index
                self._speaker.say(self._item())
                return
        speech = self._preferences.language("menu-no-letter", letter=letter.upper())
        self._speaker.say(Announcement(speech, cue=Cue.REFUSAL))

    def _item(self, *, at_edge: bool = False) -> Announcement:
        item, language = self._items[self._index], self._preferences.language
        text = f"{item.label()}, {item.value()}" if item.value else item.label()
        number, count = self._index + 1, len(self._items)
        message = "menu-sentence" if text.endswith((".", "?", "!")) else "menu-item"
        speech = language(message, text=text, number=number, count=count)
        line = f"{text} ({number}/{count})"
        if item.hint and not self._preferences.brief:
            speech, line = f"{speech}. {item.hint()}", f"{line} {item.hint()}"
        cue = Cue.EDGE if at_edge else item.cue
        return Announcement(speech, line, cue, 0.0 if at_edge else item.pan)
