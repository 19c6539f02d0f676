"""Converts events to and from short lines of text, such as "played 2 QS".

The network protocol, saved games with friends and puzzles all use these lines. Parsing also
validates them. It lists the events that the rules allow next, and picks the one that would be
written as that line. So a damaged file or a faulty server cannot produce an impossible event.
"""

import sys
from collections.abc import Iterable, Iterator, Sequence

from copas.rules import events
from copas.rules.cards import Card
from copas.rules.scoring import lowest_seats
from copas.rules.variant import CARDS_PASSED
from copas.rules.view import View, is_spectator, next_event

_PRIVATE_EVENT_NAMES = {
    events.HandDealt: "dealt",
    events.CardsPassed: "gave",
    events.CardsReceived: "got",
}


def format_event(event: events.Event) -> str:
    # Interning saves memory on a server, which keeps every line for every seat.
    return sys.intern(" ".join(map(str, _line_parts(event))))


def _line_parts(event: events.Event) -> tuple[object, ...]:
    match event:
        case events.TurnStarted(seat):
            return "turn", seat
        case events.CardPlayed(seat, card):
            return "played", seat, card
        case events.TrickTaken(trick, points):
            return "taken", trick.winner, points
        case events.HeartsBroken():
            return ("broken",)
        case events.RoundStarted(number, pass_offset):
            return "round", number, pass_offset
        case events.HandDealt() | events.CardsPassed() | events.CardsReceived():
            return _PRIVATE_EVENT_NAMES[type(event)], event.seat, *event.cards
        case events.PassChosen(seat):
            return "chosen", seat
        case events.RoundScored(scores=scores):
            return "scores", *scores
        case events.GameOver(winners):
            return "over", *winners
    raise TypeError(f"there is no line for {event!r}")


def parse_event(line: str, view: View, last: events.Event | None) -> events.Event:
    """Returns the event for a line, or raises ValueError if that event cannot come next.

    `last` is the previous event, or None before a round, and `view` is the view after it.
    """
    kind, *words = line.split(" ", len(view.rules.cards))
    has_cards = kind == "played" or kind in _PRIVATE_EVENT_NAMES.values()
    cards = tuple(sorted(set(map(Card.parse, words[1:])))) if has_cards else ()
    for event in _possible_events(view, last, cards):
        if format_event(event) == line:
            return event
    raise ValueError(line)


def parse_events(lines: Iterable[str], view: View) -> Iterator[tuple[events.Event, View]]:
    """Yields each line's event, with the view after it. `view` is the one before a round."""
    event = None
    for line in lines:
        event = parse_event(line, view, event)
        view = view.after(event)
        yield event, view


def final_scores(lines: Sequence[str], players: int) -> list[int]:
    """Returns a whole game's last scores without checking its events, or raises ValueError."""
    kind, *scores = "".join(lines[-2:-1]).split(" ")
    if kind != "scores" or len(scores) != players:
        raise ValueError("the game has no end")
    return list(map(int, scores))


def _possible_events(
    view: View, last: events.Event | None, cards: tuple[Card, ...]
) -> Iterator[events.Event]:
    """Yields the events that may follow `last`. `cards` are those that the line names."""
    rules, seat = view.rules, view.seat
    match last:
        case None | events.RoundScored():
            yield events.RoundStarted(number := view.round_number + 1, rules.pass_offset(number))
            if last:
                yield events.GameOver(lowest_seats(view.scores))
        case events.RoundStarted() | events.PassChosen() if is_spectator(view):
            yield from map(events.PassChosen, view.yet_to_pass)
            yield from map(events.TurnStarted, () if view.yet_to_pass else range(rules.players))
        case events.RoundStarted():
            if len(cards) == rules.hand_size and set(cards).issubset(view.unseen):
                yield events.HandDealt(seat, cards)
        case events.CardsPassed():
            yield events.PassChosen(seat)
        case _ if view.yet_to_pass:
            yield from (events.PassChosen(other) for other in view.yet_to_pass if other != seat)
            if view.must_pass and len(set(cards) & set(view.hand)) == len(cards) == CARDS_PASSED:
                yield events.CardsPassed(seat, cards)
        case events.PassChosen():
            if len(cards) == CARDS_PASSED and set(cards).issubset(view.unseen):
                yield events.CardsReceived(seat, cards)
        case events.HandDealt() | events.CardsReceived():
            others = set(range(rules.players)) - {seat}
            yield from map(
                events.TurnStarted, [seat] if rules.opening_card in view.hand else others
            )
        case events.TurnStarted(mover) if len(cards) == 1:
            if cards[0] in (view.legal_cards if mover == seat else view.unseen):
                yield events.CardPlayed(mover, cards[0])
        case _ if event := next_event(view, last):
            yield event
