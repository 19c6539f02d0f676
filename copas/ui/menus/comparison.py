"""Compares a finished game, round by round, with the expert's play of the same deals."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from copas.narration import comparison, reviews
from copas.narration.announcement import (
    Announcement,
    join_announcements,
    join_sentences,
    with_full_stop,
)
from copas.narration.words import Words
from copas.table.expert_play import RoundEnd, expert_rounds, player_rounds
from copas.table.replay import Replay
from copas.table.shared_replay import SharedReplay
from copas.ui.core.context import Context
from copas.ui.core.menu import MenuItem, open_menu, text_item
from copas.ui.menus.review import Reviewer
from copas.ui.menus.review_menus import Finding


class Comparison(NamedTuple):
    """A comparison with the expert, ready to be shown as a menu."""

    heading: Announcement
    items: list[MenuItem]  # One for each round.
    expert: list[int]  # The expert's points in each round.


class _ComparedRound(NamedTuple):
    own: RoundEnd
    expert: RoundEnd
    findings: list[Finding]  # The round's review, so that the two never disagree.


def load_comparison(
    context: Context,
    reviewer: Reviewer,
    game: Replay | SharedReplay,
    then: Callable[[Comparison], None],
) -> None:
    """Has the expert play each round in the background, and passes the result to `then`."""
    words = context.preferences.words(game.record.names, game.record.seat)

    def open_round(compared: _ComparedRound) -> None:
        own, expert, findings = compared
        if not (lines := comparison.differences(words, own.view, expert.view)):
            context.say("compared-alike")
            return
        first, *tricks = map(text_item, lines)
        mistakes = [reviewer.finding_item(each, with_round=False) for each in findings]
        practise = reviewer.practise_items(findings[0].mistake) if findings else []
        open_menu(context, "title-expert-play", [first, *mistakes, *practise, *tricks])

    def item(compared: _ComparedRound) -> MenuItem:
        own, expert, findings = compared
        number = own.view.round_number

        def line(w: Words) -> str:
            points = comparison.round_line(w, number, own.points, expert.points)
            idea = reviews.missed_idea(w, findings[0].mistake) if findings else ""
            return join_sentences(with_full_stop(points), idea) if idea else points

        hint = partial(words.announce, "compared-hint") if number == 1 else None
        return MenuItem(
            partial(words.speech_and_braille, line), partial(open_round, compared), hint=hint
        )

    def done(rounds: list[_ComparedRound]) -> None:
        own, expert = [each.own.points for each in rounds], [each.expert.points for each in rounds]
        heading = words.speech_and_braille(lambda w: comparison.totals(w, own, expert))
        if isinstance(game, SharedReplay) and game.record.friends:
            heading = join_announcements(heading, words.announce("compared-with-computers"))
        then(Comparison(heading, list(map(item, rounds)), expert))

    def compare(review: Callable[[], list[Finding]]) -> _ComparedRound:
        own, expert = next(ends)
        is_alike = (own.view.gave, own.view.plays) == (expert.view.gave, expert.view.plays)
        return _ComparedRound(own, expert, [] if is_alike else review())

    ends = zip(player_rounds(game), expert_rounds(game), strict=True)
    context.loader.load_each([partial(compare, each) for each in reviewer.review_steps(game)], done)


def open_comparison(context: Context, reviewer: Reviewer, game: Replay | SharedReplay) -> None:
    def show(found: Comparison) -> None:
        open_menu(context, "compared", found.items, found.heading)

    load_comparison(context, reviewer, game, show)
