"""The screen that waits for a command's new key."""

from copas.narration.announcement import Announcement
from copas.settings.commands import Command
from copas.settings.keymap import is_key
from copas.ui.core.context import Context
from copas.ui.core.screen import Screen


class KeyPrompt(Screen):
    """A prompt for a key. One that is in use is swapped with this command's, if pressed again."""

    takes_raw_keys = True
    stays_on_top = True

    def __init__(self, context: Context, command: Command) -> None:
        self._context = context
        self._command = command
        self._index = 0
        self._warned_of = ""
        self._before = dict(context.preferences.keys.overrides)

    def where_am_i(self) -> Announcement:
        language = self._context.language
        action = language(f"command-{self._command.name}")
        message = "press-numbered-key" if self._command.numbered else "press-new-key"
        return Announcement(language(message, action=action, number=self._index + 1))

    def auto_repeats(self, key: str) -> bool:
        return False

    def press(self, key: str) -> None:
        keymap, language = self._context.preferences.keys, self._context.language
        own_key = keymap.key_of(self._command.name)
        usual_key = self._command.keys[0]
        # Escape cancels here, and Control stops speech, so neither can simply be pressed.
        if key == "escape" and usual_key in {"escape", "ctrl"} - {*keymap.keys(self._command)}:
            self._offer(usual_key, own_key)
        elif key == "escape":
            keymap.overrides = self._before
            self._context.back()
        elif key in keymap.keys(self._command) and not self._command.numbered:
            self._context.back()
        elif not is_key(key) or (own_key == "ctrl" and keymap.commands_using(key, self._command)):
            # Control alone would be no key for another command: a terminal cannot send it.
            self._context.refuse("key-unusable")
        elif (users := keymap.commands_using(key, self._command)) and key != self._warned_of:
            self._warned_of = key
            actions = language.join([language(f"command-{user.name}") for user in users])
            self._context.refuse("key-in-use", key=language.key_name(key), actions=actions)
        else:
            self._bind(key, users)

    def _offer(self, usual_key: str, own_key: str) -> None:
        if self._warned_of == usual_key:
            self._bind(
                usual_key, self._context.preferences.keys.commands_using(usual_key, self._command)
            )
        else:
            self._warned_of, name = usual_key, self._context.language.key_name
            self._context.say("key-offer-usual", usual=name(usual_key), own=name(own_key))

    def _bind(self, key: str, users: list[Command]) -> None:
        keymap, command = self._context.preferences.keys, self._command
        before, own = dict(keymap.overrides), keymap.keys(command)
        old = own[self._index]
        swap = {old: key, key: old}
        keymap.bind(command, [swap.get(each, each) for each in own] if command.numbered else [key])
        for user in users:
            keymap.bind(user, [old if each == key else each for each in keymap.keys(user)])
        if key in command.keys and not command.numbered:  # Its other usual key comes back too.
            keymap.bind(
                command, [each for each in command.keys if not keymap.commands_using(each, command)]
            )
        if keymap.find_conflict():
            keymap.overrides = before
            self._context.refuse("key-cannot-swap")
            return
        for user in users:
            self._context.speaker.say(Announcement(f"{self._context.key_label(user)}."))
        self._index += 1
        self._warned_of = ""
        if command.numbered and self._index < len(own):
            self._context.say_where()
        else:
            self._context.back()
