"""Where a returning player takes the game up, worked out off the key path."""

from collections.abc import Sequence
from typing import NamedTuple

from copas.narration.announcement import Announcement
from copas.narration.words import Words
from copas.rules.events import Event
from copas.rules.variant import Rules
from copas.ui.table.resume import Bookmark, ResumeState, recall

MOST_RETOLD = 50  # Events: about five tricks. More would keep the table waiting.


class CatchUp(NamedTuple):
    recalled: ResumeState
    earlier: list[Announcement]
    skipped: list[Announcement]


def catch_up(
    words: Words, rules: Rules, happened: Sequence[Event], heard: int, place: Bookmark
) -> CatchUp:
    """What lies between the `heard` events and that place is skipped."""
    recalled = recall(words, rules, happened, place)
    told = len(recalled.history)
    if heard < place.heard:
        told = len(recall(words, rules, happened, Bookmark(heard)).history)
    return CatchUp(recalled._replace(history=[]), recalled.history[:told], recalled.history[told:])
