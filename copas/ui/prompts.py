"""Screens that wait for something to be typed or pressed."""

import unicodedata
from collections.abc import Callable

from copas.narration.announcement import Announcement, Cue, sentences
from copas.ui.commands import Command, Place
from copas.ui.keymap import is_key
from copas.ui.preferences import MAX_NAME, Preferences
from copas.ui.speaker import Speaker


class Prompt:
    """Takes its keys as they are, whatever they are bound to, so there is always a way out."""

    place = Place.MENU

    def __init__(
        self, speaker: Speaker, preferences: Preferences, close: Callable[[], None]
    ) -> None:
        self._speaker, self._preferences, self._close = speaker, preferences, close

    def press(self, key: str) -> None:
        raise NotImplementedError

    def where(self) -> Announcement:
        raise NotImplementedError

    def run(self, command: Command, key: str) -> None:
        self.press(key)

    def _say(self, message: str, cue: Cue | None = None, /, **values: str | int) -> None:
        self._speaker.say(Announcement(self._preferences.language(message, **values), cue=cue))


class NamePrompt(Prompt):
    def __init__(
        self,
        speaker: Speaker,
        preferences: Preferences,
        close: Callable[[], None],
        accept: Callable[[str], None],
    ) -> None:
        super().__init__(speaker, preferences, close)
        self._accept = accept
        self._text = ""

    def where(self) -> Announcement:
        return Announcement(sentences(self._text, self._preferences.language("type-name")))

    def press(self, key: str) -> None:
        if key == "enter":
            self._accept(self._text.strip())
        if key in ("enter", "escape"):
            self._close()
        elif key == "backspace" and self._text:
            erased, self._text = self._text[-1], self._text[:-1]
            self._echo(self._preferences.language("erased", character=self._spoken(erased)))
        elif key == "ctrl":
            self._speaker.stop()
        elif key in ("backspace", "tab", "up", "down", "left", "right", "home", "end", "f1"):
            self._speaker.say(self.where())

    def type(self, text: str) -> None:
        # A leading space is dropped, which also drops the one that may have opened this prompt.
        typed = unicodedata.normalize("NFC", self._text + text).lstrip()
        if not typed.isprintable() or typed == self._text:
            return
        if len(typed) > MAX_NAME:
            self._say("name-full", Cue.REFUSAL, most=MAX_NAME)
        else:
            self._text = typed
            self._echo(self._spoken(typed[-1]))

    def _spoken(self, character: str) -> str:
        language = self._preferences.language
        if character == " ":
            return language("key-space")
        return language("capital", letter=character) if character.isupper() else character

    def _echo(self, speech: str) -> None:
        self._speaker.say(Announcement(speech, self._text))


class KeyPrompt(Prompt):
    """A key that is in use is swapped with this command's, if it is pressed a second time."""

    def __init__(
        self,
        speaker: Speaker,
        preferences: Preferences,
        close: Callable[[], None],
        command: Command,
    ) -> None:
        super().__init__(speaker, preferences, close)
        self._command = command
        self._index = 0
        self._warned_of = ""
        self._before = dict(preferences.keys.changed)

    def where(self) -> Announcement:
        language = self._preferences.language
        action = language(f"command-{self._command.name}")
        message = "press-numbered-key" if self._command.numbered else "press-new-key"
        return Announcement(language(message, action=action, number=self._index + 1))

    def press(self, key: str) -> None:
        keymap, language = self._preferences.keys, self._preferences.language
        own_key = keymap.key_of(self._command.name)
        if key == "escape":
            keymap.changed = self._before
            self._close()
        elif key == "ctrl":  # It may be the start of a combination.
            self._speaker.stop()
        elif key in keymap.keys(self._command) and not self._command.numbered:
            self._close()
        elif not is_key(key) or (own_key == "ctrl" and keymap.users(key, self._command)):
            # Control alone would be no key for another command: a terminal cannot send it.
            self._say("key-unusable", Cue.REFUSAL)
        elif (users := keymap.users(key, self._command)) and key != self._warned_of:
            self._warned_of = key
            actions = language.join([language(f"command-{user.name}") for user in users])
            self._say("key-in-use", Cue.REFUSAL, key=language.key_name(key), actions=actions)
        else:
            self._bind(key, users)

    def _bind(self, key: str, users: list[Command]) -> None:
        keymap, command = self._preferences.keys, self._command
        before, own = dict(keymap.changed), keymap.keys(command)
        old = own[self._index]
        swap = {old: key, key: old}
        keymap.bind(command, [swap.get(each, each) for each in own] if command.numbered else [key])
        for user in users:
            keymap.bind(user, [old if each == key else each for each in keymap.keys(user)])
        if keymap.clash():
            keymap.changed = before
            self._say("key-cannot-swap", Cue.REFUSAL)
            return
        for user in users:
            self._speaker.say(Announcement(f"{keymap.label(user, self._preferences.language)}."))
        self._index, self._warned_of = self._index + 1, ""
        if command.numbered and self._index < len(own):
            self._speaker.say(self.where())
        else:
            self._close()
