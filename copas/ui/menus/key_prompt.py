"""Lets the player rebind a command, by pressing its new key."""

from copas.narration.announcement import Announcement
from copas.settings.commands import Command
from copas.settings.keymap import is_key
from copas.ui.core.context import Context
from copas.ui.core.screen import Screen


class KeyPrompt(Screen):
    """Waits for a command's new key, or for each key of a numbered command in turn.

    A key that is in use gets a warning. If it is pressed again, the two commands swap keys.
    """

    takes_raw_keys = True
    stays_on_top = True

    def __init__(self, context: Context, command: Command) -> None:
        self._context = context
        self._command = command
        self._index = 0
        self._warned_of = ""
        self._overrides_before = dict(context.preferences.keys.overrides)

    def where_am_i(self) -> Announcement:
        language = self._context.language
        action = language(f"command-{self._command.name}")
        message = "press-numbered-key" if self._command.numbered else "press-new-key"
        return Announcement(language(message, action=action, number=self._index + 1))

    def auto_repeats(self, key: str) -> bool:
        return False

    def press(self, key: str) -> None:
        keymap, language = self._context.preferences.keys, self._context.language
        current_key = keymap.key_of(self._command.name)
        default_key = self._command.keys[0]
        # Escape cancels here and Control stops speech, so neither can be chosen by pressing it.
        # Where one of them is the command's default key, Escape offers to restore it.
        if key == "escape" and default_key in {"escape", "ctrl"} - {*keymap.keys(self._command)}:
            self._offer_default_key(default_key, current_key)
        elif key == "escape":
            keymap.overrides = self._overrides_before
            self._context.back()
        elif key in keymap.keys(self._command) and not self._command.numbered:
            self._context.back()
        elif not is_key(key) or (
            current_key == "ctrl" and keymap.commands_using(key, self._command)
        ):
            # A swap would give the other command Control alone, which a terminal cannot send.
            self._context.refuse("key-unusable")
        elif (others := keymap.commands_using(key, self._command)) and key != self._warned_of:
            self._warned_of = key
            actions = language.join([language(f"command-{other.name}") for other in others])
            self._context.refuse("key-in-use", key=language.key_name(key), actions=actions)
        else:
            self._bind(key, others)

    def _offer_default_key(self, default_key: str, current_key: str) -> None:
        if self._warned_of == default_key:
            self._bind(
                default_key,
                self._context.preferences.keys.commands_using(default_key, self._command),
            )
        else:
            self._warned_of, name = default_key, self._context.language.key_name
            self._context.say("key-offer-usual", usual=name(default_key), own=name(current_key))

    def _bind(self, key: str, others: list[Command]) -> None:
        keymap, command = self._context.preferences.keys, self._command
        before, current_keys = dict(keymap.overrides), keymap.keys(command)
        old = current_keys[self._index]
        swap = {old: key, key: old}
        keymap.bind(
            command, [swap.get(each, each) for each in current_keys] if command.numbered else [key]
        )
        for other in others:
            keymap.bind(other, [old if each == key else each for each in keymap.keys(other)])
        if key in command.keys and not command.numbered:  # Restore its other default key too.
            keymap.bind(
                command, [each for each in command.keys if not keymap.commands_using(each, command)]
            )
        if keymap.find_conflict():
            keymap.overrides = before
            self._context.refuse("key-cannot-swap")
            return
        for other in others:
            self._context.speaker.say(Announcement(f"{self._context.key_label(other)}."))
        self._index += 1
        self._warned_of = ""
        if command.numbered and self._index < len(current_keys):
            self._context.say_where()
        else:
            self._context.back()
