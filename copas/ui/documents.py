"""Words the present screen, or the history, as a document of short lines.

A screen's document is made from its picture, so it tells only what has been announced.
"""

import re
from collections.abc import Iterable, Iterator

from copas.narration import card_selection
from copas.narration.language import Language
from copas.narration.past_games import sheet_line
from copas.narration.picture import Document, DocumentLine, Panel, TablePicture
from copas.ui.core.context import Context
from copas.ui.picture import picture_of
from copas.ui.table.screen import TableScreen

# A native control takes noticeable time to lay out the whole history.
MAX_HISTORY_LINES = 1000
_MAX_TITLE = 60  # Characters. A screen reader says the whole title before the caret's line.
_SENTENCE_END = re.compile(r"(?<=[.?!]) (?![?!])")


def screen_document(context: Context) -> Document:
    """Returns the top screen as text. The caret starts at its cursor, if it has one."""
    picture, language = picture_of(context), context.language
    table = next((each for each in reversed(context.stack) if isinstance(each, TableScreen)), None)
    if panel := picture.panel:
        lines = [*_panel_lines(language, panel)]
        if table and picture.table and picture.table.ending and panel.kind == "title-game-over":
            lines += [*_sentences(picture.table.ending.title), *_score_lines(table, picture.table)]
        lines += _news_lines(language, picture.news, lines)
        cursor = next((each.target for each in panel.items if each.is_cursor), "field")
        is_short = len(lines[0].text) <= _MAX_TITLE
        return _document(lines[0].text if is_short else language("text-screen"), lines, cursor)
    assert table and picture.table
    status = [*_status_lines(table, picture.table)]
    rest = [*_card_lines(table, picture.table), *_score_lines(table, picture.table)]
    # The table's menu, from which this may have been chosen, has wiped the picture's news.
    latest = picture.news or "".join(context.speaker.history.latest(1))
    lines = [*status, *_news_lines(language, latest, [*status, *rest]), *rest]
    return _document(language("text-table"), lines, f"card:{table.cursor_card}")


def history_document(context: Context) -> Document:
    """Returns the history of the present topic. The caret starts at the player's place in it."""
    history, language = context.speaker.history, context.language
    title, entries = language("history-topic", topic=history.topic), history.lines()
    if not entries:
        return _document(title, [DocumentLine(language("history-empty"))], "")
    place = history.position
    first = min(max(len(entries) - MAX_HISTORY_LINES, 0), max(place - MAX_HISTORY_LINES // 2, 0))
    last = min(first + MAX_HISTORY_LINES, len(entries))
    # A target counts the entries that have been dropped too, so that later news cannot shift it.
    lines = [
        DocumentLine(entries[at], f"entry:{history.dropped + at}") for at in range(first, last)
    ]
    if first:
        lines.insert(0, _left_out(language, first))
    if last < len(entries):
        lines.append(_left_out(language, len(entries) - last))
    return _document(title, lines, f"entry:{history.dropped + place}")


def _left_out(language: Language, count: int) -> DocumentLine:
    return DocumentLine(language("text-left-out", count=count))


def _panel_lines(language: Language, panel: Panel) -> Iterator[DocumentLine]:
    yield from _sentences(panel.title)
    yield from map(DocumentLine, panel.people)
    for note in panel.notes:
        yield from _sentences(note)
    if panel.field and panel.field.text:
        yield DocumentLine(panel.field.text, "field")
    for item in panel.items:
        yield DocumentLine(f"{item.label}, {item.value}" if item.value else item.label, item.target)
    for item in panel.items:
        if item.is_cursor and item.hint:  # It comes last, so that the items stay one to a line.
            yield from (_heading(language, item.label), DocumentLine(item.hint, item.target))


def _status_lines(table: TableScreen, picture: TablePicture) -> Iterator[DocumentLine]:
    yield DocumentLine(picture.round)
    if picture.hearts_broken and not table.is_scored:
        yield DocumentLine(table.context.language("hearts-broken"))
    yield from (status := _sentences(picture.ending.title if picture.ending else picture.status))
    if task := table.task():
        yield from _other_sentences(task.speech, status)


def _news_lines(language: Language, news: str, rest: Iterable[DocumentLine]) -> list[DocumentLine]:
    """Returns the news under its heading, without what the rest of the document tells."""
    lines = _other_sentences(news, rest)
    return [_heading(language, language("text-news")), *lines] if lines else []


def _card_lines(table: TableScreen, picture: TablePicture) -> Iterator[DocumentLine]:
    words, view, language = table.words, table.view, table.context.language
    if picture.trick:
        is_taken = any(card.takes_trick for card in picture.trick)
        yield _heading(language, language("command-last-trick" if is_taken else "command-table"))
        yield from (DocumentLine(card.label) for card in picture.trick)
    if picture.hand:
        yield _heading(language, picture.hand_title)
    for card, shown in zip(words.ordered(view.hand), picture.hand, strict=True):
        spoken = card_selection.cursor_card(words, view, card, table.hand.marks)
        yield DocumentLine(spoken.speech, shown.target)


def _score_lines(table: TableScreen, picture: TablePicture) -> Iterator[DocumentLine]:
    language = table.context.language
    yield _heading(language, language("text-scores"))
    yield from (DocumentLine(seat.label) for seat in picture.seats)
    if table.feed.rounds:
        yield _heading(language, language("menu-sheet"))
    for number, scored in enumerate(table.feed.rounds, start=1):
        yield DocumentLine(sheet_line(table.words, number, scored).speech)


def _heading(language: Language, title: str) -> DocumentLine:
    return DocumentLine(language("text-heading", title=title))


def _sentences(text: str) -> list[DocumentLine]:
    return [DocumentLine(each) for each in _SENTENCE_END.split(text) if each]


def _other_sentences(text: str, lines: Iterable[DocumentLine]) -> list[DocumentLine]:
    """Returns a line for each sentence of the text that is not among these lines already."""
    shown = {line.text.rstrip(".") for line in lines}
    return [each for each in _sentences(text) if each.text.rstrip(".") not in shown]


def _document(title: str, lines: Iterable[DocumentLine], cursor: str) -> Document:
    """Starts on the first line whose target is `cursor`, or else at the top."""
    plain = tuple(line._replace(text=_printable(line.text)) for line in lines)
    start = next((at for at, line in enumerate(plain) if line.target == cursor), 0)
    return Document(_printable(title).rstrip("."), plain, start)


def _printable(text: str) -> str:
    """Replaces what could break a line or end the control's text, such as in a file's name."""
    return text if text.isprintable() else "".join(c if c.isprintable() else " " for c in text)
