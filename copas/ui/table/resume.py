"""What a player had heard of a kept game, worked out off the key path."""

from collections.abc import Sequence
from typing import NamedTuple

from copas.narration import news
from copas.narration.announcement import Announcement
from copas.narration.words import Words
from copas.rules import events
from copas.rules.cards import Card
from copas.rules.variant import Rules
from copas.rules.view import View


class Bookmark(NamedTuple):
    """Where the player was."""

    heard: int
    marks: tuple[Card, ...] = ()
    cursor: Card | None = None


class ResumeState(NamedTuple):
    view: View
    heard: int
    rounds: list[events.RoundScored]
    history: list[Announcement]
    marks: set[Card]
    cursor: Card | None


def in_mid_round(words: Words, view: View) -> ResumeState:
    """For a table that starts with no past."""
    choices = words.ordered(view.legal_cards or view.hand)
    return ResumeState(view, 0, [], [], set(), choices[0])


def recall(
    words: Words, rules: Rules, happened: Sequence[events.Event], left: Bookmark
) -> ResumeState:
    view, heard = View.before_deal(rules, words.seat), left.heard
    # Silent events go with the announcement before them.
    while 0 < heard < len(happened) and news.is_silent(happened[heard], view.seat):
        heard += 1
    rounds, history = [], []
    for index, event in enumerate(happened[:heard]):
        view = view.after(event)
        if isinstance(event, events.RoundScored):
            rounds.append(event)
        if isinstance(event, events.HandDealt):  # A round is announced with its hand.
            history.append(news.announcement(words, happened[index - 1], view, None))
        elif not news.is_silent(event, view.seat) and not isinstance(
            event, events.RoundStarted | events.TurnStarted
        ):
            history.append(news.announcement(words, event, view, None))
    marks = set(left.marks) & set(view.hand) if view.must_pass else set()
    choices = view.hand if view.must_pass else view.legal_cards
    cursor = choices[0] if choices and left.cursor not in view.hand else left.cursor
    return ResumeState(view, heard, rounds, history, marks, cursor)
