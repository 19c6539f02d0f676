"""Shortens the announcements of events at terse verbosity."""

from dataclasses import dataclass, replace

from copas.narration.announcement import Announcement
from copas.narration.terse import terse_text
from copas.rules.events import Event, TrickTaken
from copas.ui.table.collaborator import Collaborator
from copas.ui.table.screen import TableScreen


@dataclass(eq=False, repr=False)
class TerseSpeech(Collaborator):
    """Adds the terse form of each event. The history and the repeat key keep the brief one."""

    table: TableScreen

    def reword(self, event: Event, announcement: Announcement) -> Announcement:
        table, preferences = self.table, self.table.context.preferences
        if preferences.verbosity != "terse":
            return announcement
        # A trick's cue tells who took it only by its stereo position, which mono sound loses.
        is_placeless = preferences.mono and isinstance(event, TrickTaken)
        is_cued = table.context.speaker.can_play(announcement.cue) and not is_placeless
        spoken = terse_text(table.words, event, table.view, table.cursor_card, is_cued=is_cued)
        return replace(announcement, terse_speech=spoken)
