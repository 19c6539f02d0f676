"""Compares a finished game, round by round, with the expert's play of the same deals."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from copas.narration import comparison
from copas.narration.announcement import Announcement, join_announcements
from copas.table.expert_play import RoundEnd, expert_rounds, player_rounds
from copas.table.replay import Replay
from copas.table.shared_replay import SharedReplay
from copas.ui.core.context import Context
from copas.ui.core.menu import MenuItem, open_menu, text_item


class Comparison(NamedTuple):
    """A comparison with the expert, ready to be shown as a menu."""

    heading: Announcement
    items: list[MenuItem]  # One for each round.
    expert: list[int]  # The expert's points in each round.


def load_comparison(
    context: Context, game: Replay | SharedReplay, then: Callable[[Comparison], None]
) -> None:
    """Has the expert play each round in the background, and passes the result to `then`."""
    words = context.preferences.words(game.record.names, game.record.seat)

    def open_round(own: RoundEnd, expert: RoundEnd) -> None:
        if lines := comparison.differences(words, own.view, expert.view):
            open_menu(context, "title-expert-play", [*map(text_item, lines)])
        else:
            context.say("compared-alike")

    def item(own: RoundEnd, expert: RoundEnd) -> MenuItem:
        number = own.view.round_number
        line = words.speech_and_braille(
            lambda w: comparison.round_line(w, number, own.points, expert.points)
        )
        hint = partial(words.announce, "compared-hint") if number == 1 else None
        return MenuItem(lambda: line, partial(open_round, own, expert), hint=hint)

    def done(pairs: list[tuple[RoundEnd, RoundEnd]]) -> None:
        own, expert = ([pair[side].points for pair in pairs] for side in (0, 1))
        heading = words.speech_and_braille(lambda w: comparison.totals(w, own, expert))
        if isinstance(game, SharedReplay) and game.record.friends:
            heading = join_announcements(heading, words.announce("compared-with-computers"))
        then(Comparison(heading, [item(*pair) for pair in pairs], expert))

    rounds = zip(player_rounds(game), expert_rounds(game), strict=True)
    context.loader.load_each([partial(next, rounds)] * len(game.rounds), done)


def open_comparison(context: Context, game: Replay | SharedReplay) -> None:
    load_comparison(
        context, game, lambda found: open_menu(context, "compared", found.items, found.heading)
    )
