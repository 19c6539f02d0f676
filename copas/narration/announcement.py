"""Defines `Announcement`, and small functions for putting sentences together."""

from dataclasses import dataclass

from copas.narration.cues import Cue, SoundRoute


@dataclass(frozen=True, slots=True)
class Announcement:
    """One thing to tell the player, as speech, as braille and as a sound."""

    speech: str
    braille: str = ""  # Empty when the display can show the speech as it is.
    cue: Cue | None = None
    route: SoundRoute = ()  # Where the cue is heard from.
    # Terse verbosity says this in place of `speech`, but only the first time, when the cue plays.
    terse_speech: str | None = None
    recap: str = ""  # The history keeps this for a trick: every card, and who took it.
    reminder: str = ""  # For a prompt to move: the short form to repeat if it is cut.
    # The part of `speech` that only describes the title, item or card that gets the focus.
    describes_focus: str = ""

    @property
    def braille_text(self) -> str:
        """The text for the braille display."""
        return self.braille or self.speech

    def without_focus(self, speech: str) -> str:
        """Returns one of its spoken forms, without the part that only describes the focus."""
        if not self.describes_focus:
            return speech
        before, _, after = speech.rpartition(self.describes_focus)
        return join_sentences(before.strip(), after.strip())


def join_announcements(*parts: Announcement) -> Announcement:
    """Joins the speech and the braille of the parts. Their cues are dropped."""
    return Announcement(
        join_sentences(*(part.speech for part in parts)),
        join_sentences(*(part.braille_text for part in parts)),
    )


def join_sentences(*parts: str) -> str:
    return " ".join(part for part in parts if part)


def with_full_stop(text: str) -> str:
    """Ends the text as a sentence, so that the braille pager can split a long line there."""
    return text if text.endswith((".", "?", "!")) else f"{text}."


def capitalise(text: str) -> str:
    """Capitalises the first letter and, unlike `str.capitalize`, leaves the rest alone."""
    return text[:1].upper() + text[1:]
