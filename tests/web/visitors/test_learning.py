"""Tests the course as a lobby's visitor meets it, and what the server stores of it."""

from copas.coach import course
from copas.coach.course_positions import load_positions
from copas.net import limits

FIRST = next(iter(load_positions()[course.COURSE[0]].values()))


def solve_the_first_position(page):
    page.choose("Learn to play")
    for label in ("Strategy: first steps", "", "Start the puzzles"):
        page.wait(lambda label=label: page.find(label) and page.panel["kind"] != "title-main")
        page.choose(label)
    page.wait(lambda: page.table)
    for _ in range(2):
        page.tap(f"card:{FIRST.right[0]}")
    page.wait(lambda: page.find("Next puzzle"))
    assert any(line.startswith("Right.") for line in page.said)
    assert not page.find("Try again")


def files(server):
    return list(server.folder.glob("visitors/*.json"))


def test_a_visitor_who_has_joined_no_table_keeps_their_progress(serve):
    lobby = serve(has_lobby=True)
    solve_the_first_position(page := lobby.visit())
    lobby.restart()
    again = lobby.visit("", page.secret)
    assert lobby.app_of(again)._profile.record.positions == {FIRST.id: True}


def test_one_address_can_make_no_more_files_by_learning_than_by_joining_tables(serve, monkeypatch):
    monkeypatch.setattr(limits, "JOIN_ATTEMPTS", limits.Rate(1, 1e-6))
    lobby = serve(has_lobby=True)
    for _ in range(2):
        solve_the_first_position(lobby.visit())
    lobby.restart()
    assert len(files(lobby)) == 1
