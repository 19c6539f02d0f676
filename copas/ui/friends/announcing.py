"""Provides helpers for the announcements at a shared table."""

from copas.narration.announcement import Announcement
from copas.narration.cues import Cue
from copas.narration.language import Language
from copas.table.names import make_distinct
from copas.ui.core.context import Context


def spoken_name(language: Language, name: str) -> str:
    """Returns the name to say. The name "You" gets a number, or it would mean the listener."""
    return make_distinct(name, [language("you")])


def interject(context: Context, announcement: Announcement, cue: Cue | None = None) -> None:
    """Does what `Context.interject` does, for an announcement that is already worded."""
    context.speaker.interject(announcement.speech, cue, braille=announcement.braille)
