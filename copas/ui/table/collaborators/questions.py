"""Answers the question keys, which tell the player about the table and change nothing."""

from functools import partial

from copas.narration import answers
from copas.narration.announcement import Announcement, join_announcements
from copas.narration.matched import matched_opponents
from copas.narration.past_games import score_sheet
from copas.narration.words import Words
from copas.rules.view import View
from copas.ui.core.screen import Handlers
from copas.ui.table.collaborator import Collaborator
from copas.ui.table.screen import TableScreen


class Questions(Collaborator):
    """Handles the commands of the group "questions" in `settings/commands.py`.

    Each answer is worded by a function of `(words, view)` in `narration/answers.py`. The view
    holds only what this seat may know, as far as it has been announced.
    """

    def __init__(self, table: TableScreen) -> None:
        self._table = table

    def handlers(self, earlier_handlers: Handlers) -> Handlers:
        answer = self._table.answer
        return {
            "table": partial(answer, answers.trick_status),
            "table-card": partial(answer, answers.table_card),
            "scores": partial(answer, answers.scores),
            "score-sheet": partial(answer, self._score_sheet),
            "turn": self._say_turn,
            "hand": partial(answer, answers.hand),
            "last-trick": partial(answer, answers.last_trick),
            "points": partial(answer, self._points),
            "round": partial(answer, self._round_so_far),
        }

    def _score_sheet(self, words: Words, view: View) -> Announcement:
        return join_announcements(*score_sheet(words, self._table.feed.rounds))

    def _points(self, words: Words, view: View) -> Announcement:
        rounds = self._table.feed.rounds
        return answers.points(words, view, rounds[-1] if rounds else None)

    def _round_so_far(self, words: Words, view: View) -> Announcement:
        so_far = answers.round_so_far(words, view, self._table.hand.marks)
        matched = matched_opponents(words, self._table.seat.levels)
        return join_announcements(so_far, matched) if matched.speech else so_far

    def _say_turn(self) -> None:
        """Says whose turn it is. That serves as a prompt, so a cut prompt is not said again."""
        table = self._table
        table.context.speaker.say(answers.turn(table.words, table.view))
