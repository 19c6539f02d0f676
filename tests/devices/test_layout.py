"""Tests the window's colours, wrapping and scrolling, with every character one unit wide."""

from itertools import combinations

import pytest

from copas.devices.window.layout import LineBreaker, Row, Span, line
from copas.devices.window.panes import Panes
from copas.devices.window.themes import THEMES
from copas.settings.preferences import SETTINGS

BREAKER = LineBreaker(len, 12, 1)


def luminance(colour):
    """Returns the relative luminance, as WCAG 2 defines it."""
    linear = [c / 255 / 12.92 if c <= 10 else ((c / 255 + 0.055) / 1.055) ** 2.4 for c in colour]
    return sum(share * part for share, part in zip((0.2126, 0.7152, 0.0722), linear, strict=True))


@pytest.mark.parametrize("name", SETTINGS["colours"].choices)
def test_every_ink_has_a_contrast_of_7_to_1_and_each_suit_its_own(name):
    inks = dict(THEMES[name])
    paper = luminance(inks.pop("paper"))
    for ink in inks.values():
        dark, light = sorted((paper, luminance(ink)))
        assert (light + 0.05) / (dark + 0.05) >= 7, ink
    for one, other in combinations(map(inks.get, ("clubs", "diamonds", "spades", "hearts")), 2):
        assert sum(abs(a - b) for a, b in zip(one, other, strict=True)) >= 90


def texts(lines):
    return [[cell.span.text for cell in each] for each in lines]


@pytest.mark.parametrize(
    ("row", "lines"),
    [
        (line("one two three"), [["one two"], ["three"]]),
        (line("a 0123456789abc"), [["a 01234567"], ["89abc"]]),
        (line("le chelem : oui"), [["le"], ["chelem :"], ["oui"]]),
        (Row((Span("one two three"),), is_item=True), [["one two"], ["  three"]]),
        (Row(tuple(map(Span, ("10♣", "J♣", "Q♣")))), [["10♣", "J♣"], ["Q♣"]]),
        (line("a.b:1/234-567"), [["a.b:1/"], ["234-567"]]),
        (Row(()), [[]]),
    ],
)
def test_text_wraps_and_none_is_lost(row, lines):
    assert texts(BREAKER.lines(row, ())) == lines


def test_columns_line_up_if_they_fit():
    rows = [Row((Span(name), Span("1")), is_tabular=True) for name in ("Al", "Bruce")]
    columns = BREAKER.columns(rows)
    assert [BREAKER.lines(row, columns)[0][1].x for row in rows] == [7, 7]
    assert BREAKER._replace(width=9).columns(rows) == []


def show_menu(panes, cursor, long="c", said=""):
    """Fills four lines with a menu and an announcement, and returns those that are visible."""
    items = enumerate(("a", "b", long, "d", "e", "f"))
    rows = [
        line("title"),
        *(Row((Span(text, "text", at, at == cursor),), is_item=True) for at, text in items),
    ]
    announcement = BREAKER.lines(line(said), ()) if said else []
    panes.fill([each for row in rows for each in BREAKER.lines(row, ())], announcement, 4)
    return [each[0].strip() for pane in panes for each in texts(pane.visible_lines)]


def test_the_cursor_is_kept_in_sight_and_a_click_moves_nothing():
    panes = Panes()
    assert show_menu(panes, 0) == show_menu(panes, 2) == ["title", "a", "b", "c"]
    assert show_menu(panes, 3) == ["b", "c", "d", "e"]
    assert [panes.target_at(5, at) for at in (-1, 0, 3, 4)] == [None, 1, 4, None]
    assert show_menu(panes, 0) == ["title", "a", "b", "c"]


def test_an_item_taller_than_the_window_is_read_from_its_start_to_its_end():
    panes, words = Panes(), [f"word{n}{n}" for n in range(6)]
    assert show_menu(panes, 2, " ".join(words)) == words[:4]
    while panes.rows.has_more_to_read(1):
        panes.rows.scroll(1)
    assert show_menu(panes, 2, " ".join(words)) == words[2:]


def test_a_long_announcement_turns_its_pages_before_the_rows_do():
    panes, said = Panes(), "first second third"
    assert show_menu(panes, 0, said=said) == ["title", "a", "first", "second"]
    assert panes.turn_page(1)
    assert show_menu(panes, 0, said=said) == ["title", "a", "second", "third"]
    assert panes.turn_page(1)
    assert show_menu(panes, 0, said=said)[:2] == ["a", "b"]
