"""Describes what the window shows, as rows of text for `devices.window` to draw.

Everything that is shown can also be heard, so a blind player misses nothing.
"""

from collections.abc import Collection, Iterable, Iterator
from typing import NamedTuple

from copas.narration import answers, game_events
from copas.narration.announcement import capitalise
from copas.narration.card_names import rank_id
from copas.narration.hand_order import suits_in
from copas.narration.words import Words
from copas.rules.cards import Card, Suit, of_suit
from copas.rules.variant import CARDS_PASSED
from copas.rules.view import View, is_spectator, next_to_play

PASS = "pass"
Target = int | Card | str  # An item's index, a card in the hand, or `PASS`.

_SYMBOLS = dict(zip(Suit, "♣♦♠♥", strict=True))


class Span(NamedTuple):
    """A run of text in one style, which may be clicked."""

    text: str
    ink: str = "text"  # Its colour in the theme: "text", "title" or a suit's name.
    target: Target | None = None  # What a click on it selects.
    is_cursor: bool = False
    is_boxed: bool = False


class Row(NamedTuple):
    """One line of the window."""

    spans: tuple[Span, ...]
    is_tabular: bool = False  # Its spans line up with those of the other such rows.


class Picture(NamedTuple):
    """All that the window shows: the last announcement, and the current screen's rows."""

    announcement: str
    rows: Iterable[Row] = ()  # This may be a generator, so iterate over it only once.


def line(text: str, ink: str = "text") -> Row:
    return Row((Span(text, ink),))


def table_rows(words: Words, view: View, cursor: Card | None, marks: Collection[Card]) -> list[Row]:
    """Returns the table's rows. Their number is fixed, so the hand stays under the mouse."""
    hand = () if is_spectator(view) else _hand(words, view, cursor, marks)
    return [*_players(words, view), _task(words, view, marks), *hand]


def _players(words: Words, view: View) -> Iterator[Row]:
    headings = [words.say("window-round", round=view.round_number)]
    headings += [words.say(f"window-{each}") for each in ("card", "points", "score")]
    yield Row(tuple(Span(each, "title") for each in headings), is_tabular=True)
    points = view.points
    played = {  # The card that was led is boxed.
        seat: _card_span(words, card)._replace(is_boxed=not at)
        for at, (seat, card) in enumerate(view.trick)
    }
    is_under_way = len(view.trick) < view.rules.players and not view.yet_to_pass
    for seat in sorted(range(view.rules.players), key=words.offset):
        name = capitalise(words.name_in_scores(seat))
        is_next = is_under_way and seat == next_to_play(view)
        spans = (
            Span(name, is_boxed=is_next),
            played.get(seat, Span("")),
            Span(str(points[seat])),
            Span(str(view.scores[seat])),
        )
        yield Row(spans, is_tabular=True)


def _task(words: Words, view: View, marks: Collection[Card]) -> Row:
    if not view.must_pass:
        return line(answers.turn(words, view).speech, "title")
    if len(marks) < CARDS_PASSED:
        return line(game_events.pass_instruction(words, view), "title")
    name = words.name(view.seat + view.pass_offset)
    return Row((Span(words.say("window-pass", name=name), "title", PASS, is_boxed=True),))


def _hand(words: Words, view: View, cursor: Card | None, marks: Collection[Card]) -> Iterator[Row]:
    boxed = {*view.legal_cards, *marks}
    for suit in suits_in(words.order):
        spans = [
            _card_span(words, card)._replace(
                target=card, is_cursor=card == cursor, is_boxed=card in boxed
            )
            for card in words.ordered(of_suit(view.hand, suit))
        ]
        yield Row(tuple(spans))


def _card_span(words: Words, card: Card) -> Span:
    rank = card.rank if rank_id(card) == "number" else words.say(f"window-rank-{rank_id(card)}")
    return Span(f"{rank}{_SYMBOLS[card.suit]}", card.suit.name.lower())
