"""Screens that take keys as they are, and the one that waits for a new key."""

from collections.abc import Callable

from copas.narration.announcement import Announcement, Cue
from copas.narration.picture import Picture
from copas.settings.commands import Command, Scope
from copas.settings.keymap import is_key
from copas.settings.preferences import Preferences
from copas.ui.core.speaker import Speaker


class Prompt:
    """Takes its keys as they are, whatever they are bound to, so there is always a way out."""

    place, is_shared = Scope.MENU, False

    def __init__(
        self, speaker: Speaker, preferences: Preferences, close: Callable[[], None]
    ) -> None:
        self._speaker, self._preferences, self._close = speaker, preferences, close

    def press(self, key: str) -> None:
        raise NotImplementedError

    def where(self) -> Announcement:
        raise NotImplementedError

    def picture(self, announcement: str) -> Picture:
        return Picture(announcement)

    def run(self, command: Command, key: str) -> None:
        self.press(key)

    def _say(self, message: str, cue: Cue | None = None, /, **values: str | int) -> None:
        self._speaker.say(Announcement(self._preferences.language(message, **values), cue=cue))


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
