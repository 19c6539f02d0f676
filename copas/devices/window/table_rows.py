"""Fits the table into the window, so that the turn, the trick and the cursor are seen together.

The players' rows never scroll. Where there is room, each player has a row with their points and
score. In larger type, two players share a row, and each has only a card or a score. Type never
shrinks to fit: names are cut short, and the hand scrolls with its cursor.
"""

import re
from collections.abc import Iterable, Sequence

from copas.devices.window.layout import LineBreaker, Row, Span, WindowContent, line
from copas.devices.window.panes import announcement_height
from copas.narration.announcement import join_sentences
from copas.narration.hand_order import suits_in
from copas.narration.picture import Face, TablePicture
from copas.narration.words import Words
from copas.rules.cards import Card

_SYMBOLS = {"clubs": "♣", "diamonds": "♦", "spades": "♠", "hearts": "♥"}
_WINNER = "★"
_WIDEST_CARD = "10♥"
_MIN_HAND_LINES = 2  # With less left for the hand, two players share a row.


def table_content(
    table: TablePicture, news: str, words: Words, breaker: LineBreaker, height: int
) -> WindowContent:
    """Returns the table for a window of `height` lines."""
    free = height - announcement_height(height)
    button, status = _pass_button(table, breaker), table.status
    pinned = _row_for_each_player(table, words, breaker)
    if pinned and len(pinned) + 1 + _MIN_HAND_LINES <= free:
        # This row is always there, so that the hand stays under the mouse.
        if button or breaker.fits(status):
            pinned.append(button or line(status, "title"))
            status = ""
        else:
            pinned.append(Row(()))
    else:
        is_scored = bool(table.sheet and not table.hand)
        pinned = (score_rows if is_scored or not table.trick else _trick_rows)(table, breaker)
        if button:
            pinned, status = [*[Row(())] * (len(pinned) - 1), button], ""
    played = (card.label for card in table.trick)
    news = _without(news, [table.status, *played, *_hand_in_words(table, words)])
    # The box on a name shows the turn, but nothing else shows what to pass.
    caption = join_sentences(*((status, news) if table.is_passing else (news, status)))
    hand = _hand_rows(table, words, breaker, free - len(pinned))
    return WindowContent(hand, caption, pinned=pinned)


def score_rows(table: TablePicture, breaker: LineBreaker) -> list[Row]:
    """Returns everyone's name and score, two players to a row."""
    winners = table.ending.winners if table.ending else ()
    scores = [Span(str(seat.score)) for seat in table.seats]
    return _two_players_to_a_row(_names(table, winners), scores, breaker)


def _trick_rows(table: TablePicture, breaker: LineBreaker) -> list[Row]:
    # Only a joker's index has more than two characters.
    cards = [card._replace(text=card.text[:-1][:2] + card.text[-1:]) for card in _played(table)]
    return _two_players_to_a_row(_names(table, _trick_winners(table)), cards, breaker)


def _two_players_to_a_row(
    names: Sequence[Span], values: Sequence[Span], breaker: LineBreaker
) -> list[Row]:
    value_width = max(map(breaker.padded_width, (_WIDEST_CARD, *(each.text for each in values))))
    name_width = breaker.width // 2 - value_width
    spans: list[Span] = []
    for name, value in zip(names, values, strict=True):
        spans += _cut_name(name, name_width, breaker), value._replace(width=value_width)
    spans += [Span(""), Span("")] * (len(names) % 2)
    return [Row(tuple(spans[at : at + 4]), is_tabular=True) for at in range(0, len(spans), 4)]


def _row_for_each_player(table: TablePicture, words: Words, breaker: LineBreaker) -> list[Row]:
    """Returns the headings and the players' rows, or [] if the window is too narrow for them."""
    headings = (words.say(f"window-{each}") for each in ("card", "points", "score"))
    values = [Row(tuple(Span(each, "title") for each in headings), is_tabular=True)]
    for seat, card in zip(table.seats, _played(table), strict=True):
        values.append(Row((card, Span(str(seat.points)), Span(str(seat.score))), is_tabular=True))
    columns = breaker.columns(values)
    room = breaker.width - sum(columns)
    if not columns or room < breaker.padded_width(table.round):
        return []
    # The star's room is kept free, so that the columns stay still.
    texts = (table.round, *(_WINNER + seat.name for seat in table.seats))
    width = min(room, max(map(breaker.padded_width, texts)))
    winners = table.ending.winners if table.ending else _trick_winners(table)
    names = (_cut_name(name, width, breaker) for name in _names(table, winners))
    return [
        row._replace(spans=(first, *row.spans))
        for first, row in zip((Span(table.round, "title"), *names), values, strict=True)
    ]


def _names(table: TablePicture, winners: Sequence[int]) -> list[Span]:
    return [
        Span(_WINNER * (at in winners) + seat.name, is_boxed=seat.is_next)
        for at, seat in enumerate(table.seats)
    ]


def _cut_name(name: Span, width: int, breaker: LineBreaker) -> Span:
    """Cuts a name to a column, where it may take some padding. Its first letter always stays."""
    shortest = name.text[: 1 + name.text.startswith(_WINNER)]
    start = breaker.cut(name.text, width + breaker.padding * 3 // 4)
    return name._replace(text=max(shortest, start, key=len), width=width)


def _trick_winners(table: TablePicture) -> list[int]:
    return [card.seat for card in table.trick if card.takes_trick]


def _played(table: TablePicture) -> list[Span]:
    """Returns each seat's card in the trick, or an empty span. The card that was led is boxed."""
    played = {
        card.seat: _card(card.face)._replace(is_boxed=not at) for at, card in enumerate(table.trick)
    }
    return [played.get(at, Span("")) for at in range(len(table.seats))]


def _hand_rows(table: TablePicture, words: Words, breaker: LineBreaker, height: int) -> list[Row]:
    """Returns a row for each suit that is held, or one for all if those would not fit."""
    spans = tuple(
        _card(card.face)._replace(
            target=card.target,
            is_cursor=card.is_cursor,
            is_boxed=card.is_marked or (table.is_my_turn and not card.is_blocked),
        )
        for card in table.hand
    )
    names = (suit.name.lower() for suit in suits_in(words.order))
    suits = [Row(held) for name in names if (held := tuple(s for s in spans if s.ink == name))]
    return suits if sum(len(breaker.lines(row, ())) for row in suits) <= height else [Row(spans)]


def _hand_in_words(table: TablePicture, words: Words) -> tuple[str, str]:
    """Returns the hand as a deal tells it, and as a question does."""
    hand = words.hand([Card.parse(card.face.code) for card in table.hand])
    return words.say("dealt", hand=hand), hand


def _pass_button(table: TablePicture, breaker: LineBreaker) -> Row | None:
    for button in table.actions:
        if table.is_passing and button.target == "command:pass":
            label = breaker.cut(button.label, breaker.width)
            return Row((Span(label, "title", button.target, is_boxed=True),))
    return None


def _card(face: Face) -> Span:
    return Span(f"{face.index}{_SYMBOLS[face.suit]}", face.suit)


def _without(news: str, sentences: Iterable[str]) -> str:
    """Returns the news without these whole sentences, which the window shows elsewhere."""
    for sentence in filter(None, sentences):
        news = re.sub(rf"(?:^|(?<=[.!?] )){re.escape(sentence.rstrip('.'))}(?:\. |\.?$)", "", news)
    return news.strip()
