"""Shortens the announcements of events at terse verbosity."""

from dataclasses import dataclass, replace

from copas.narration.announcement import Announcement
from copas.narration.terse import terse_text
from copas.narration.words import Words
from copas.rules.cards import Card
from copas.rules.events import Event, TrickTaken
from copas.rules.view import View
from copas.ui.core.context import Context
from copas.ui.table.collaborator import Collaborator
from copas.ui.table.screen import TableScreen


@dataclass(eq=False, repr=False)
class TerseSpeech(Collaborator):
    """Adds the terse form of each event. The history and the repeat key keep the brief one."""

    table: TableScreen

    def reword(self, event: Event, announcement: Announcement) -> Announcement:
        table = self.table
        return with_terse_speech(
            table.context, table.words, event, table.view, table.cursor_card, announcement
        )


def with_terse_speech(
    context: Context,
    words: Words,
    event: Event,
    view: View,
    cursor: Card | None,
    announcement: Announcement,
) -> Announcement:
    """Returns the event's announcement, with its terse form if that is the verbosity."""
    preferences = context.preferences
    if preferences.verbosity != "terse":
        return announcement
    # A trick's cue tells who took it only by its stereo position, which mono sound loses.
    is_placeless = preferences.mono and isinstance(event, TrickTaken)
    is_cued = context.speaker.can_play(announcement.cue) and not is_placeless
    spoken = terse_text(words, event, view, cursor, is_cued=is_cued)
    return replace(announcement, terse_speech=spoken)
