"""Gives a visitor hints and reviews, which the server works out away from its event loop."""

from collections.abc import Callable
from functools import partial

from copas.coach.review import Mistake, review_round
from copas.net.client.remote_seat import RemoteSeat
from copas.net.client.session import ClientSession
from copas.ui.core.awaited_job import AwaitedJob
from copas.ui.core.context import Context
from copas.ui.core.remote_coach import CoachRefusal
from copas.ui.menus.review_menus import Finding, ReviewMenus
from copas.ui.table.collaborators.coach import Coach
from copas.ui.table.collaborators.round_review import PlayedRound, RoundReview
from copas.ui.table.screen import CollaboratorFactory
from copas.ui.visitor.grading import VisitorGrading
from copas.ui.visitor.ports import VisitorServices
from copas.ui.visitor.profile import VisitorProfile

_SAY_THINKING_AFTER = 0.25


class VisitorCoaching:
    """The `Coaching` of a visitor's games. It stores no review, and remembers one."""

    def __init__(
        self, context: Context, services: VisitorServices, profile: VisitorProfile
    ) -> None:
        self._context = context
        self._remote = services.coach
        self._grading = partial(
            VisitorGrading, remote=services.grader, keep=profile.add_graded_round
        )
        self._menus = ReviewMenus(context)
        say_thinking = partial(context.say, "thinking")
        self._awaited = AwaitedJob(context.scheduler, _SAY_THINKING_AFTER, say_thinking)
        self._reviewed: object = None
        self._mistakes: list[Mistake] = []

    def __call__(self, seat: RemoteSeat, session: ClientSession) -> list[CollaboratorFactory]:
        return [
            partial(Coach, may_volunteer=lambda: session.state.setup.coach, remote=self._remote),
            partial(RoundReview, open_review=self._open_review, game_id=seat.match.id),
            partial(self._grading, game_id=seat.match.id),
        ]

    def _open_review(self, played_round: PlayedRound) -> None:
        context, asked_on = self._context, self._context.stack.top
        decisions = played_round.decisions
        which_round = played_round.game_id, decisions[0].view.round_number

        def show() -> None:
            findings = [Finding(played_round, each) for each in self._mistakes]
            self._menus.show_round(played_round, findings)

        def done(job: object, outcome: Callable[[], list[Mistake]]) -> None:
            if not self._awaited.is_current(job):
                return
            self._awaited.end()
            with context.speaker.answering(is_late=True):
                try:
                    self._mistakes, self._reviewed = outcome(), which_round
                except CoachRefusal as refusal:
                    context.refuse(refusal.message)
                    return
                if context.stack.top is asked_on:
                    show()

        if which_round == self._reviewed:
            show()
        else:
            job = self._awaited.begin()
            self._remote(partial(review_round, list(decisions)), partial(done, job))
