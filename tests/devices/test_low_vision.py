"""Tests that the table fits the window at every size, for every number of players and language."""

from itertools import product

import pytest

from copas import Rules
from copas.devices.window.layout import TypeMetrics, line
from copas.devices.window.panes import Panes
from copas.devices.window.rows import window_content
from copas.narration.language import available_tags
from copas.settings.preferences import SETTINGS
from copas.table.names import MAX_NAME
from testkit.player import Player

# The named sizes, two whole screens, the smallest window, and two that were dragged out of shape.
WINDOWS = (480, 360), (720, 540), (1020, 680), (1920, 1080), (768, 1366), (240, 140), (1900, 140)
WINDOWS += ((240, 1000),)
SYMBOLS = {"clubs": "♣", "diamonds": "♦", "spades": "♠", "hearts": "♥"}
# In ems, rounded up from DejaVu Sans, which is the widest of the window's fonts.
EMS = {" ": 0.32, "W": 1, "M": 1, "m": 1} | dict.fromkeys("♣♦♠♥★", 0.9)


def moments(tag, players):
    """Returns the words, and a picture of each kind of moment in a game of one round."""
    rules = Rules(players, limit=1, deck="jokers" if players == 6 else "standard")
    player = Player(tag, rules=rules, level="easy", pace="step", name="W" * MAX_NAME)
    found = {}
    while not (picture := player.app.picture()).panel:
        table = picture.table
        kind = (
            table.is_passing and len(table.actions),
            bool(table.sheet),
            len(table.trick) in (0, players) and len(table.trick),
            table.is_my_turn,
            any(card.takes_trick for card in table.trick),
            any(card.face.rank == 0 for card in table.trick),
        )
        found.setdefault(kind, picture)
        player.press("tab enter" if player.table.can_move else "space")
    return player.preferences.words(), [*found.values(), picture]


def on_screen(picture, words, window, type_size):
    """Lays the picture out as the renderer does, and returns the spans that can be seen."""
    metrics = TypeMetrics.for_window(*window, type_size)
    em = metrics.points * 4 / 3

    def measure(text):
        return sum(round(em * EMS.get(each, 0.79 if each.isupper() else 0.64)) for each in text)

    breaker, panes = metrics.breaker(measure, window[0]), Panes()
    content = window_content(picture, words, breaker, metrics.lines, is_muted=False)
    rows = [each for row in content.rows for each in breaker.lines(row, ())]
    caption = breaker.lines(line(content.caption), ())
    panes.fill(rows, caption, metrics.lines, breaker.aligned_lines(content.pinned))
    assert sum(len(pane.visible_lines) for pane in panes) * metrics.line_height <= window[1]
    cells = [c for pane in (panes.pinned, panes.rows) for each in pane.visible_lines for c in each]
    for cell in cells:
        assert cell.x + cell.width <= breaker.width
        assert not cell.span.text or breaker.padding + measure(cell.span.text) <= cell.width
    return [cell.span for cell in cells]


def check(picture, spans):
    table, texts = picture.table, [span.text for span in spans]

    def name_of(seat):
        """Returns the place of the seat's name. Each name here has its own first letter."""
        name = table.seats[seat].name
        [at] = [n for n, text in enumerate(texts) if name.startswith(text.lstrip("★") or "?")]
        return at

    cursors = [span.target for span in spans if span.is_cursor]
    items = picture.panel.items if picture.panel else table.hand
    assert set(cursors) == {each.target for each in items if each.is_cursor}
    if table.sheet:
        for seat, each in enumerate(table.seats):
            after = texts[name_of(seat) + 1 :]
            assert after[2 if len(spans) > 4 and spans[3].ink == "title" else 0] == str(each.score)
        winners = table.ending.winners if table.ending else ()
        assert all(texts[name_of(seat)].startswith("★") for seat in winners)
    elif table.is_passing:
        targets = {span.target for span in spans}
        assert {each.target for each in table.actions} & {"command:pass"} <= targets
    else:
        for seat, each in enumerate(table.seats):
            assert spans[name_of(seat)].is_boxed == each.is_next
        for card in table.trick:
            name, shown = texts[name_of(card.seat) :][:2]
            assert shown.startswith(card.face.index[:2])
            assert shown.endswith(SYMBOLS[card.face.suit])
            assert name.startswith("★") == card.takes_trick


@pytest.mark.parametrize("tag", available_tags())
@pytest.mark.parametrize("players", [3, 4, 5, 6])
def test_the_turn_the_trick_the_cursor_and_the_final_scores_are_always_in_sight(tag, players):
    words, pictures = moments(tag, players)
    tables = [picture.table for picture in pictures]
    assert any(card.takes_trick for table in tables for card in table.trick)
    assert any(table.sheet and not table.ending for table in tables)
    assert tables[-1].ending
    for picture, window, size in product(pictures, WINDOWS, SETTINGS["type_size"].choices):
        check(picture, on_screen(picture, words, window, size))


@pytest.mark.parametrize("verbosity", SETTINGS["verbosity"].choices)
def test_the_dealt_hand_and_its_cursor_are_not_also_shown_in_words(verbosity):
    player = Player("en", rules=Rules(6, deck="jokers"), verbosity=verbosity)
    picture, words = player.app.picture(), player.preferences.words()
    breaker = TypeMetrics.for_window(720, 540, "medium").breaker(len, 720)
    caption = window_content(picture, words, breaker, 15, is_muted=False).caption
    assert "Spades" in picture.news
    assert "Round 1." in caption
    assert not any(word in caption for word in ("Cursor", *map(str.capitalize, SYMBOLS)))
