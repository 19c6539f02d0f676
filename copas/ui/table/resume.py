"""Works out the state that a table screen starts from, by replaying what the player had heard."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from copas.narration import game_events
from copas.narration.announcement import Announcement
from copas.narration.words import Words
from copas.rules import events
from copas.rules.cards import Card
from copas.rules.variant import Rules
from copas.rules.view import View


class ResumeState(NamedTuple):
    """Holds what a player had heard of a game, and where they were in their hand."""

    view: View
    names: Sequence[str]  # The other players' names, from the player's left.
    cursor: Card | None
    marks: frozenset[Card] = frozenset()
    heard: int = 0  # The number of events already announced.
    rounds: Sequence[events.RoundScored] = ()
    history: Mapping[int, Announcement] = {}  # By the index of the event.
    own_name: str = ""  # Set if the table calls the player something other than their own choice.


def mid_round_state(words: Words, view: View) -> ResumeState:
    """Returns the state for a table that starts at a position with no past, as a lesson does."""
    return ResumeState(view, words.others, words.ordered(view.legal_cards or view.hand)[0])


def build_resume_state(
    words: Words,
    rules: Rules,
    seat_events: Sequence[events.Event],
    heard: int,
    marks: Sequence[Card],
    cursor: Card | None,
) -> ResumeState:
    """Replays the first `heard` events. For a long game, call it in the background."""
    view = View.before_deal(rules, words.seat)
    # Silent events go with the announcement before them.
    while 0 < heard < len(seat_events) and game_events.is_silent(seat_events[heard], view.seat):
        heard += 1
    rounds, history = [], {}
    for index, event in enumerate(seat_events[:heard]):
        view = view.after(event)
        if isinstance(event, events.RoundScored):
            rounds.append(event)
        if isinstance(event, events.HandDealt):  # A round is announced with its hand.
            history[index] = game_events.announcement(words, seat_events[index - 1], view, None)
        elif not game_events.is_silent(event, view.seat) and not isinstance(
            event, events.RoundStarted | events.TurnStarted
        ):
            history[index] = game_events.announcement(words, event, view, None)
    marked = frozenset(marks).intersection(view.hand if view.must_pass else ())
    choices = view.hand if view.must_pass else view.legal_cards
    if choices and cursor not in view.hand:
        cursor = choices[0]
    return ResumeState(view, words.others, cursor, marked, heard, rounds, history)
