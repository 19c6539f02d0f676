"""One thing told to the player, in each of the ways that it can be told."""

from dataclasses import dataclass

from copas.narration.cues import Cue, SoundRoute


@dataclass(frozen=True, slots=True)
class Announcement:
    speech: str
    braille: str = ""  # Empty when the speech serves as it is.
    cue: Cue | None = None
    route: SoundRoute = ()
    terse_speech: str | None = None  # What is enough to speak the first time, beside the cue.
    recap: str = ""  # For a trick: all of it, for the history.
    reminder: str = ""  # If it tells the player to move: what to say again if it is cut short.

    @property
    def braille_text(self) -> str:
        """What the braille display gets."""
        return self.braille or self.speech


def join_announcements(*parts: Announcement) -> Announcement:
    return Announcement(
        join_sentences(*(part.speech for part in parts)),
        join_sentences(*(part.braille_text for part in parts)),
    )


def join_sentences(*parts: str) -> str:
    return " ".join(part for part in parts if part)


def with_full_stop(text: str) -> str:
    """With a full stop, where a long line can be parted for the display."""
    return text if text.endswith((".", "?", "!")) else f"{text}."


def capitalise(text: str) -> str:
    return text[:1].upper() + text[1:]
