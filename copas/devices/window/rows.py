"""Lays a picture out as rows of large text, which is how the window shows it."""

from collections.abc import Iterator
from typing import NamedTuple

from copas.narration.announcement import join_sentences
from copas.narration.hand_order import suits_in
from copas.narration.picture import Face, Panel, Picture, TablePicture
from copas.narration.words import Words

_SYMBOLS = {"clubs": "♣", "diamonds": "♦", "spades": "♠", "hearts": "♥"}


class Span(NamedTuple):
    """A run of text in one style, which may be clicked."""

    text: str
    ink: str = "text"  # Its colour in the theme: "text", "title" or a suit's name.
    target: str | None = None  # What a click on it selects.
    is_cursor: bool = False
    is_boxed: bool = False


class Row(NamedTuple):
    """One line of the window."""

    spans: tuple[Span, ...]
    is_tabular: bool = False  # Its spans line up with those of the other such rows.
    is_item: bool = False  # It is a menu's item, whose highlight spans the window.


class WindowContent(NamedTuple):
    """All that the window draws."""

    rows: list[Row]
    caption: str  # It goes below the rows.
    qr: tuple[str, ...] = ()  # It goes beside them.


def line(text: str, ink: str = "text") -> Row:
    return Row((Span(text, ink),))


def window_content(picture: Picture, words: Words, *, is_muted: bool) -> WindowContent:
    """Returns the panel if there is one, or else the table. Keys serve in place of buttons."""
    notice = [line(words.say("speech-is-off"))] if is_muted else []
    if panel := picture.panel:
        hints = (item.hint for item in panel.items if item.is_cursor)
        caption, qr = join_sentences(picture.news, *hints), panel.link.qr if panel.link else ()
        return WindowContent([*notice, *_panel_rows(panel)], caption, qr)
    table_rows = _table_rows(picture.table, words) if picture.table else ()
    return WindowContent([*notice, *table_rows], picture.news)


def _panel_rows(panel: Panel) -> Iterator[Row]:
    yield line(panel.title, "title")
    yield from map(line, filter(None, (", ".join(panel.people), *panel.notes)))
    if field := panel.field:
        typed = f"{field.text[: field.caret]}|{field.text[field.caret :]}"
        yield Row((Span(typed, is_cursor=True),))
    for item in panel.items:
        text = f"{item.label}, {item.value}" if item.value else item.label
        yield Row((Span(text, target=item.target, is_cursor=item.is_cursor),), is_item=True)


def _table_rows(table: TablePicture, words: Words) -> Iterator[Row]:
    """Yields a fixed number of rows, so that the hand stays under the mouse."""
    headings = (table.round, *(words.say(f"window-{each}") for each in ("card", "points", "score")))
    yield Row(tuple(Span(each, "title") for each in headings), is_tabular=True)
    played = {  # The card that was led is boxed.
        card.seat: _card(card.face)._replace(is_boxed=not at) for at, card in enumerate(table.trick)
    }
    for at, seat in enumerate(table.seats):
        name, card = Span(seat.name, is_boxed=seat.is_next), played.get(at, Span(""))
        yield Row((name, card, Span(str(seat.points)), Span(str(seat.score))), is_tabular=True)
    if table.is_passing and (button := _pass_button(table)):
        yield Row((button,))
    else:
        yield line(table.status, "title")
    for suit in suits_in(words.order) if any(seat.is_me for seat in table.seats) else ():
        spans = (
            _card(card.face)._replace(
                target=card.target,
                is_cursor=card.is_cursor,
                is_boxed=card.is_marked or (table.is_my_turn and not card.is_blocked),
            )
            for card in table.hand
            if card.face.suit == suit.name.lower()
        )
        yield Row(tuple(spans))


def _pass_button(table: TablePicture) -> Span | None:
    buttons = (each for each in table.actions if each.target == "command:pass")
    return next((Span(each.label, "title", each.target, is_boxed=True) for each in buttons), None)


def _card(face: Face) -> Span:
    return Span(f"{face.index}{_SYMBOLS[face.suit]}", face.suit)
