"""Sets up the positions that the interface's tests share."""

from copas import Rules
from copas.devices.window.layout import LineBreaker
from copas.devices.window.rows import window_content
from testkit.player import Player
from tests.rules.positions import deal

# Seat 1 opens, and each of the others has one way to play the first trick.
HANDS = (
    "7C 9C 2D-5D 3S 4S QS 2H-4H AH",
    "2C 3C 5C 6C 8C TC-QC AC 2S 5H-7H",
    "KC 6D-TD 5S-9S 8H 9H",
    "4C JD-AD TS JS KS AS TH-KH",
)


def my_turn(lang="en", who=Player, **chosen):
    """Returns a player in the first trick, with three clubs down unless the pace delays them."""
    rules = Rules(**{"no_passing": True} | chosen.pop("rules", {}))
    return who(lang, deals=[deal(*HANDS)], rules=rules, **chosen)


def passing(lang="en", who=Player, **chosen):
    """Returns a player who has been dealt the first of `HANDS`, and must pass."""
    return who(lang, deals=[deal(*HANDS)], **chosen)


def in_window(player):
    is_muted = player.app.context.speaker.is_muted
    picture, words = player.app.picture(), player.preferences.words()
    return window_content(picture, words, LineBreaker(len, 80, 1), 15, is_muted=is_muted)


def shown(player):
    """Returns the window's rows, with a box as square brackets and the cursor as a star."""

    def text(span):
        return "*" * span.is_cursor + (f"[{span.text}]" if span.is_boxed else span.text)

    content = in_window(player)
    return [[text(span) for span in row.spans] for row in (*content.pinned, *content.rows)]
