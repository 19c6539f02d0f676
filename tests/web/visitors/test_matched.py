"""Tests that the matched level follows a visitor, whose rounds the server grades."""

from copas.coach.grade_book import GradedRound
from copas.coach.rating import MIN_ROUNDS_RATED, rating_of
from testkit.waiting import wait_for


def play_one_round(server, level):
    page = server.visit()
    app = server.app_of(page)
    for name, value in (("limit", 1), ("level", level)):
        server.call(lambda name=name, value=value: app.context.preferences.change(name, value))
    page.choose("Play against computers")
    for _ in range(14):  # The pass, and thirteen cards.
        page.play_one_move()
    page.wait(lambda: page.find("Rematch"))
    return page, app._profile.record


def test_a_visitor_starts_gently_and_is_then_matched_to_their_graded_rounds(serve):
    page, record = play_one_round(serve(has_lobby=True), "matched")
    assert any("Opponents matched, starting gently." in line for line in page.said)
    wait_for(lambda: record.rounds, "a grade")
    # One random round may have had too little at stake to be rated, so usual ones are added.
    record.rounds += [GradedRound(1, -3, 1, "earlier")] * 4 * MIN_ROUNDS_RATED
    page.choose("Rematch")
    told = f"Opponents matched to rating {rating_of(record.rounds).value}."
    page.wait(lambda: any(told in line for line in page.said))


def test_the_server_grades_no_round_against_a_fixed_level(serve):
    page, record = play_one_round(serve(has_lobby=True), "easy")
    page.settle()
    assert record.rounds == []
