"""What a returning player has missed, worked out off the key path."""

from collections.abc import Sequence
from typing import NamedTuple

from copas.narration.announcement import Announcement
from copas.narration.words import Words
from copas.rules.events import Event
from copas.rules.variant import Rules
from copas.ui.recall import Bookmark, Recalled, recall
from copas.ui.speaker import Speaker

MOST_RETOLD = 25  # Announcements: about five tricks. More would keep the table waiting.


class CatchUp(NamedTuple):
    recalled: Recalled
    earlier: list[Announcement]
    missed: list[Announcement]


def catch_up(
    words: Words, rules: Rules, happened: Sequence[Event], heard: int, place: Bookmark
) -> CatchUp:
    """From the `heard` events to the place where the player takes over."""
    recalled = recall(words, rules, happened, place)
    told = len(recalled.history)
    if heard < place.heard:
        told = len(recall(words, rules, happened, Bookmark(heard)).history)
    return CatchUp(recalled._replace(history=[]), recalled.history[:told], recalled.history[told:])


def retell(speaker: Speaker, words: Words, missed: Sequence[Announcement]) -> None:
    if len(missed) > MOST_RETOLD:
        for each in missed:
            speaker.history.add(each.speech, each.braille)
        speaker.interject(words.say("missed-much", count=len(missed)), keep=False)
    elif missed:
        speaker.interject(words.say("missed-some"), keep=False)
        for each in missed:
            speaker.report(Announcement(each.speech, each.braille))
