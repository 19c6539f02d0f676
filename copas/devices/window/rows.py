"""Lays a picture out as rows of large text, which is how the window shows it."""

from collections.abc import Iterator

from copas.devices.window.layout import LineBreaker, Row, Span, WindowContent, line
from copas.devices.window.table_rows import score_rows, table_content
from copas.narration.announcement import join_sentences
from copas.narration.picture import Panel, Picture
from copas.narration.words import Words

CARET = "|"  # Marks the place in a text field.
_AFTER_GAME = "title-game-over"  # The kind of the panel that has the final scores above it.


def window_content(
    picture: Picture, words: Words, breaker: LineBreaker, height: int, *, is_muted: bool
) -> WindowContent:
    """Returns the panel if there is one, or else the table. Keys serve in place of buttons."""
    notice, table = [words.say("speech-is-off")] if is_muted else [], picture.table
    if panel := picture.panel:
        hints = (item.hint for item in panel.items if item.is_cursor)
        caption, qr = join_sentences(picture.news, *hints), panel.link.qr if panel.link else ()
        scores = score_rows(table, breaker) if table and panel.kind == _AFTER_GAME else []
        return WindowContent([*map(line, notice), *_panel_rows(panel)], caption, qr, scores)
    if not table:
        return WindowContent([*map(line, notice)], picture.news)
    content = table_content(table, picture.news, words, breaker, height)
    return content._replace(caption=join_sentences(content.caption, *notice))


def _panel_rows(panel: Panel) -> Iterator[Row]:
    yield line(panel.title, "title")
    yield from map(line, filter(None, (", ".join(panel.people), *panel.notes)))
    if field := panel.field:
        typed = f"{field.text[: field.caret]}{CARET}{field.text[field.caret :]}"
        yield Row((Span(typed, is_cursor=True),))
    for item in panel.items:
        text = f"{item.label}, {item.value}" if item.value else item.label
        yield Row((Span(text, target=item.target, is_cursor=item.is_cursor),), is_item=True)
