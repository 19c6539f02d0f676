"""Events as short lines, such as "played 2 QS". A line is read only if it can come next."""

import sys
from collections.abc import Iterable, Iterator

from copas.rules import events
from copas.rules.cards import Card
from copas.rules.scoring import lowest_seats
from copas.rules.variant import CARDS_PASSED
from copas.rules.view import View, is_spectator, next_event

_PRIVATE = {events.HandDealt: "dealt", events.CardsPassed: "gave", events.CardsReceived: "got"}


def format_event(event: events.Event) -> str:
    # Interned, because a server keeps every line of every seat.
    return sys.intern(" ".join(map(str, _parts(event))))


def _parts(event: events.Event) -> tuple[object, ...]:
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
            return _PRIVATE[type(event)], event.seat, *event.cards
        case events.PassChosen(seat):
            return "chosen", seat
        case events.RoundScored(scores=scores):
            return "scores", *scores
        case events.GameOver(winners):
            return "over", *winners
    raise TypeError(f"the wire does not know {event!r}")


def parse_event(line: str, view: View, last: events.Event | None) -> events.Event:
    """`view` is the one after `last`. Raises ValueError for a line that cannot follow."""
    kind, *words = line.split(" ", len(view.rules.cards))
    has_cards = kind == "played" or kind in _PRIVATE.values()
    cards = tuple(sorted(set(map(Card.parse, words[1:])))) if has_cards else ()
    for event in _possible(view, last, cards):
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


def _possible(
    view: View, last: events.Event | None, cards: tuple[Card, ...]
) -> Iterator[events.Event]:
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
