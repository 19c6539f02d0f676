"""Presents the mistakes that a review has found, as menus."""

from functools import partial
from typing import NamedTuple

from copas.coach.analysis import Decision
from copas.coach.review import Mistake
from copas.narration import results, reviews
from copas.narration.announcement import Announcement, join_announcements
from copas.narration.words import Words
from copas.ui.core.context import Context
from copas.ui.core.menu import MenuItem, open_menu, text_item
from copas.ui.table.collaborators.auto_play import AutoPlay
from copas.ui.table.collaborators.coach import Coach
from copas.ui.table.collaborators.defaults import with_default_collaborators
from copas.ui.table.collaborators.retry_mode import RetryMode
from copas.ui.table.collaborators.round_review import PlayedRound, TryAgain
from copas.ui.table.command_menu import TableMenuItems
from copas.ui.table.resume import mid_round_state
from copas.ui.table.screen import TableScreen


class Finding(NamedTuple):
    """A finding is a mistake, with the round in which it was made."""

    played_round: PlayedRound
    mistake: Mistake

    @property
    def decision(self) -> Decision:
        return self.played_round.decisions[self.mistake.decision]


class ReviewMenus:
    """Opens the list of mistakes, and each one's idea and position."""

    def __init__(self, context: Context) -> None:
        self._context = context

    def show_round(self, played_round: PlayedRound, findings: list[Finding]) -> None:
        words, number = self._words(played_round), played_round.decisions[0].view.round_number
        moon = words.speech_and_braille(partial(results.moon_or_sun, event=played_round.scored))
        heading = join_announcements(words.announce("title-review-round", round=number), moon)
        if_clean = join_announcements(moon, words.announce("review-clean-round"))
        self._open(heading, if_clean, findings, with_round=False)

    def _words(self, played_round: PlayedRound) -> Words:
        return self._context.preferences.words(
            played_round.names, played_round.decisions[0].view.seat
        )

    def _open(
        self,
        heading: Announcement,
        if_clean: Announcement,
        findings: list[Finding],
        *,
        with_round: bool,
    ) -> None:
        items = [self.finding_item(each, with_round=with_round) for each in findings]
        if items:
            open_menu(self._context, "review", items, heading)
        else:
            self._context.speaker.report(if_clean)

    def practise_items(self, mistake: Mistake) -> list[MenuItem]:
        """Returns the item that practises the mistake's idea, if it has one."""
        if not mistake.idea:
            return []
        context, name = self._context, mistake.idea.name
        label = partial(reviews.practise_label, name=name)
        line = context.preferences.words().speech_and_braille(label)
        return [text_item(line, partial(context.actions.practise, name))]

    def finding_item(self, finding: Finding, *, with_round: bool) -> MenuItem:
        def compose(words: Words) -> str:
            return reviews.mistake_line(
                words,
                finding.decision,
                finding.mistake,
                finding.played_round.scored,
                with_round=with_round,
            )

        words = self._words(finding.played_round)
        line = words.speech_and_braille(compose)
        return text_item(line, partial(self._open_finding, finding, words))

    def _open_finding(self, finding: Finding, words: Words) -> None:
        """Opens one mistake's idea and position, with the offers to practise and to try again."""
        context, (played_round, mistake), decision = self._context, finding, finding.decision
        view = decision.view

        def try_again(seat_at: TryAgain) -> None:
            if (seat := seat_at(decision)) is None:
                context.refuse("pass-not-again")
                return
            start = mid_round_state(words, view)
            retry = partial(RetryMode, first_time=played_round.scored)
            leave = MenuItem("menu-leave-practice", partial(context.back_to, context.stack.top))
            collaborators = with_default_collaborators(AutoPlay, Coach, retry)
            context.stack.push(
                TableScreen(context, seat, start, collaborators, TableMenuItems([leave]))
            )

        items = [text_item(line) for line in reviews.mistake_details(words, decision, mistake)]
        items += self.practise_items(mistake)
        if played_round.try_again:
            items.append(MenuItem("menu-try-again", partial(try_again, played_round.try_again)))
        open_menu(context, "title-finding", items)
