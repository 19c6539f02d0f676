"""Tests that visitors' hints and reviews run where the server's bots do, within their limits."""

import asyncio
from contextlib import closing
from functools import partial

import pytest

from copas import Game, Rules
from copas.coach.analysis import Decision
from copas.coach.grading import grade_round
from copas.coach.hints import Adviser
from copas.coach.review import review_round
from copas.net import limits
from copas.net.server.bot_pool import BotPool
from tests.ui.menus.test_review import BLUNDER


def play_computers(server):
    page = server.visit()
    page.choose("Play against computers")
    page.wait(page.next_tap)
    return page


def test_hints_wait_their_turn_and_past_the_limits_are_refused_in_words(
    serve, monkeypatch, light_search
):
    monkeypatch.setattr(limits, "MAX_COACH_WAITING", 1)
    monkeypatch.setattr(limits, "COACH_QUESTIONS", limits.Rate(2, 1e-6))
    server = serve(has_lobby=True)
    first, second, third = (play_computers(server) for _ in range(3))
    server.held = []
    for page in (first, second, second, third):
        page.tap("command:hint")
    third.wait(lambda: "The coach is busy with other players." in third.said[-1])
    assert len(server.held) == 1
    server.release_work()
    for page in (first, second):
        page.wait(lambda page=page: sum(card["is_marked"] for card in page.table["hand"]) == 3)
    second.tap("command:hint")  # The odds came with the hint, so they are no new question.
    second.wait(lambda: not second.said[-1].startswith("Marked"))
    assert "many hints" not in second.said[-1]
    second.press("q")
    second.wait(lambda: "That is many hints in a row." in second.said[-1])
    server.held = []
    third.play_one_move()  # The refusal has not left it waiting for an answer.
    server.release_work()
    first.play_one_move()
    first.wait(first.next_tap)
    first.settle()


def test_a_round_is_reviewed_only_when_asked_and_only_once(serve, monkeypatch, light_search):
    server = serve(has_lobby=True)
    page = server.visit()
    server.call(lambda: server.app_of(page).context.preferences.change("limit", 1))
    reviews = []

    def counted(decisions):
        # The deal is random and may hold no mistake, so a known one is added.
        reviews.append(review_round(BLUNDER) + review_round(decisions))
        return reviews[-1]

    monkeypatch.setattr("copas.ui.visitor.coaching.review_round", counted)
    page.choose("Play against computers")
    for _ in range(14):
        page.play_one_move()
    page.wait(lambda: page.find("Review"))
    assert not reviews
    for _ in range(2):
        page.choose("Review")
        page.wait(lambda: page.panel["kind"] == "review")
        assert len(page.panel["items"]) == len(reviews[0])
        page.tap("item:0")
        page.choose("Practise: Ducking")
        for kind in ("title-finding", "review"):
            page.wait(lambda kind=kind: page.panel.get("kind") != kind)
            page.tap("back")
            page.wait(lambda kind=kind: page.panel.get("kind") == kind)
        page.tap("back")
    assert len(reviews) == 1


@pytest.mark.slow
def test_the_real_pool_gives_the_hint_review_and_grade_that_the_desktop_would():
    view = Game(Rules(), 1).view(0)
    passed = [Decision(view, view.hand[:3])]
    jobs = Adviser(view).hint, partial(review_round, passed), partial(grade_round, passed, 1, "a")

    async def run():
        with closing(BotPool()) as pool:
            answers = [asyncio.Future() for _ in jobs]
            for job, answer in zip(jobs, answers, strict=True):
                pool(job, answer.set_result)
            return [(await answer)() for answer in answers]

    assert asyncio.run(run()) == [job() for job in jobs]
