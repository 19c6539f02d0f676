"""Words what has happened in a text field, as a screen reader would echo it."""

from copas.narration.announcement import Announcement
from copas.narration.braille import around_caret
from copas.narration.cues import Cue
from copas.settings.preferences import Preferences
from copas.ui.core.field_state import FieldState, find_replacement
from copas.ui.core.line_editing import STEPPING_KEYS, target_index

# Many voices say nothing for a lone punctuation mark, so these messages name them.
PUNCTUATION_MESSAGES = {" ": "key-space", ".": "sign-dot", ",": "key-comma", ":": "sign-colon"}
PUNCTUATION_MESSAGES |= {"/": "sign-slash", "-": "sign-hyphen", "[": "sign-open", "]": "sign-close"}


class FieldEcho:
    """Words each echo. Its braille is the text around the caret of the `new` state.

    An echo only describes the focus, so it is dropped where a screen reader reads the field itself.
    """

    def __init__(self, preferences: Preferences) -> None:
        self._preferences = preferences

    def plain(self, new: FieldState, speech: str, cue: Cue | None = None) -> Announcement:
        braille = around_caret(self._preferences.words(), new.before, new.text[new.start :])
        return Announcement(speech, braille, cue, describes_focus=speech)

    def typed(self, new: FieldState, text: str) -> Announcement:
        return self.plain(new, "" if self._preferences.no_typing_echo else self._spoken(text))

    def erased(self, new: FieldState, text: str) -> Announcement:
        return self.plain(new, self._preferences.language("erased", character=self._spoken(text)))

    def edit(self, old: FieldState, new: FieldState) -> Announcement:
        """Tells what was added, or else what was erased."""
        _, erased, added = find_replacement(old, new)
        return self.typed(new, added) if added else self.erased(new, erased)

    def move(self, old: FieldState, new: FieldState, key: str) -> Announcement:
        """Tells the character at the caret, or the word if the key moves by words."""
        end = target_index(new, "ctrl+right" if key in ("ctrl+left", "ctrl+right") else "right")
        ahead = new.text[new.start : end]
        speech = self._spoken(ahead) if ahead else self._preferences.language("end-of-text")
        return self.plain(new, speech, Cue.EDGE if new == old and key in STEPPING_KEYS else None)

    def selection(self, old: FieldState, new: FieldState) -> Announcement:
        """Tells what has joined the selection or left it, or all of it if nothing has."""
        before, now = set(range(old.start, old.end)), set(range(new.start, new.end))
        indexes = sorted(now - before or before - now or now)
        text = self._spoken(new.text[indexes[0] : indexes[-1] + 1])
        message = "unselected" if now < before else "selected"
        return self.plain(new, self._preferences.language(message, text=text))

    def _spoken(self, text: str) -> str:
        """Returns how to speak one character or some words."""
        language, text = self._preferences.language, text.strip() or " "
        if text in PUNCTUATION_MESSAGES:
            return language(PUNCTUATION_MESSAGES[text])
        return language("capital", letter=text) if len(text) == 1 and text.isupper() else text
