"""Tests the front page of a server with a lobby: computers, opening, listing and joining."""

import json
from random import Random

import pytest

from copas.narration.language import available_tags
from copas.net import limits
from copas.net.address import table_key
from copas.net.invitation import spell_table_key
from testkit.player import language
from tests.net.loopback import RawClient, setup


@pytest.fixture
def lobby(serve, monkeypatch):
    monkeypatch.setattr("copas.ui.visitor.listed_tables.REFRESH_SECONDS", 0.02)
    return serve(has_lobby=True)


def open_table(server, name):
    page = server.visit()
    page.choose("Open a table")
    page.enter(name)
    page.wait(lambda: page.panel.get("link"))
    return page


def labels(page):
    return [item["label"] for item in page.panel["items"]]


def table_files(server):
    return list(server.folder.glob("*.jsonl"))


def test_one_tap_plays_computers_and_the_game_outlasts_a_restart(lobby):
    page = lobby.visit()
    page.tap(page.panel["items"][0]["target"])
    for _ in range(3):
        page.play_one_move()
    page.wait(page.next_tap)
    assert "command:chat" not in str(page.table["questions"])
    lobby.restart()
    again = lobby.visit("", page.secret)
    again.wait(again.next_tap)
    assert (again.hand, again.table["trick"]) == (page.hand, page.table["trick"])
    again.press("ctrl+z")
    assert again.said[-1] == "On a server, no move can be taken back."
    [(name, _)] = lobby.server.rooms.loaded()
    assert name not in "".join(page.frames + again.frames)
    lobby.clients.append(intruder := RawClient(lobby.port, name))
    assert intruder.hello()["reason"] == "locked"


def test_a_style_heads_the_settings_and_is_kept_only_once_it_is_picked(lobby):
    page = lobby.visit()
    page.choose("Play against computers")
    page.wait(page.next_tap)
    page.press("escape")
    page.choose("Settings")
    assert labels(page)[0] == "Style"
    for label in ("Style", "Brisk", "Brisk", "Style", "Fastest"):
        page.choose(label)
    page.wait(lambda: "4 clubs." in page.said)
    lobby.restart()
    again = lobby.visit("", page.secret)
    again.wait(again.next_tap)
    again.press("escape")
    again.choose("Settings")
    assert again.panel["items"][0]["value"] == "Brisk"


def test_a_new_game_against_computers_asks_first_and_then_deletes_the_old_one(lobby):
    page = lobby.visit()
    page.choose("Play against computers")
    page.play_one_move()
    [before] = table_files(lobby)
    page.press("escape")
    page.choose("Main menu")
    assert labels(page)[0] == "Continue the game against computers"
    page.choose("Set up a game")
    page.tap("previous:1")
    page.choose("Start the game")
    page.choose("Yes")
    page.wait(lambda: len(page.hand) == 17)
    lobby.stop()
    assert len(table_files(lobby)) == 1
    assert not before.exists()


def test_a_game_against_computers_can_be_played_to_its_end_and_again(lobby):
    page = lobby.visit()
    lobby.call(lambda: lobby.app_of(page).context.preferences.change("limit", 1))
    page.choose("Play against computers")
    for _ in range(14):
        page.play_one_move()
    page.wait(lambda: page.table["ending"])
    page.choose(language("en")("menu-rematch"))
    page.wait(lambda: len(page.hand) == 13)


def test_a_table_is_listed_only_by_its_owners_choice_and_the_list_stays_fresh(lobby):
    ana, bia = open_table(lobby, "<i>{ Ana }"), open_table(lobby, "Bia")
    page = lobby.visit()
    page.choose("Join a listed table")
    assert (page.panel["title"], len(labels(page))) == ("No table is listed now.", 1)
    ana.choose("Listed")
    page.wait(lambda: len(labels(page)) == 2)
    assert labels(page)[1] == "<i>{ Ana }'s table, waiting to start, seats taken: 1 of 4"
    bia.choose("Listed")
    ana.choose("Listed")
    page.wait(lambda: page.panel["title"] == "One table is listed." and len(labels(page)) == 3)
    page.tap("item:1")  # The row has not moved, so the tap does not land on Bia's table.
    assert page.said[-1] == "<i>{ Ana }'s table is no longer listed."
    link = bia.panel["link"]["url"]
    assert table_key(link.rpartition("/")[2]) not in table_key("".join(page.frames))
    page.choose("Bia's table")
    page.enter("Caio")
    page.wait(lambda: page.panel["people"] == ["Bia", "Caio"])
    assert table_key(page.panel["link"]["url"]) == table_key(link)
    assert any("Listed for anyone to join, on" in line for line in page.log)
    page.choose("Listed")
    assert "Bia" in page.said[-1]
    assert lobby.state(table_key(link.rpartition("/")[2])).setup.listed


def test_a_desktop_owner_can_list_and_a_table_that_cannot_be_entered_is_left_out(lobby):
    olga = lobby.open_from_desktop()
    assert olga.state.can_list
    page = lobby.visit()
    page.choose("Join a listed table")
    for step, row in (
        (lambda: olga.send("change", setup=setup() | {"listed": True}), "waiting"),
        (
            lambda: olga.send("change", setup=setup() | {"listed": True, "locked": True}),
            "no longer",
        ),
        (lambda: olga.send("change", setup=setup() | {"listed": True}), "waiting"),
        (lambda: olga.send("start"), "playing now"),
        (olga.close, "no longer"),
    ):
        step()
        page.wait(lambda row=row: row in labels(page)[-1])


def test_without_a_lobby_a_visitor_is_offered_only_the_table_of_their_link(serve):
    server = serve()
    olga = server.open_from_desktop()
    olga.send("change", setup=setup() | {"listed": True})
    page = server.visit("mesa")
    page.tap("back")
    assert labels(page) == ["Join the table", "Language", "Settings", "Help"]
    tables = server.app_of(page).tables
    assert not tables._services.listed_tables()
    server.call(tables.play_computers)  # Even if a menu offered it, the server would refuse.
    page.wait(lambda: page.log)
    assert [name for name, _ in server.server.rooms.loaded()] == ["mesa"]


def test_another_link_frees_the_place_in_the_old_waiting_room(lobby):
    olga = lobby.open_from_desktop()
    page = lobby.visit("mesa", name="Ana")
    olga.until(lambda: len(olga.state.people) == 2)
    other = open_table(lobby, "Bia")
    moved = lobby.visit(other.panel["link"]["url"].rpartition("/")[2], page.secret)
    moved.wait(lambda: moved.panel["people"] == ["Bia", "Ana"])
    olga.until(lambda: len(olga.state.people) == 1)


def test_a_game_whose_table_has_expired_is_said_to_be_gone_and_is_not_offered_again(lobby):
    page = lobby.visit()
    page.choose("Play against computers")
    page.play_one_move()
    lobby.stop()
    table_files(lobby)[0].unlink()
    lobby.start()
    again = lobby.visit("", page.secret)
    again.wait(lambda: again.find("Play against"))
    assert (again.log, labels(again)[0]) == (["That table has closed."], "Play against computers")


@pytest.mark.parametrize("tag", available_tags())
def test_a_listed_tables_name_gets_its_hyphens_back(tag):
    random, words = Random(1), language(tag).table_words()
    names = ["-".join(random.sample(words, limits.WORDS_IN_A_NAME)) for _ in range(50)]
    assert [spell_table_key(table_key(name)) for name in names] == names
    assert spell_table_key("mesa42") == "mesa42"


def test_a_link_is_called_copied_only_once_the_page_has_copied_it(lobby):
    page = lobby.visit()
    page.choose("Open a table")
    page.enter("Ana")
    page.choose("Copy")
    unasked, asked = (frame["copy"] for frame in map(json.loads, page.frames) if "copy" in frame)
    assert asked["text"] == page.panel["link"]["url"]
    for request, times_said in ((unasked, 0), (asked, 1), (asked, 1)):
        page.send({"type": "copied", "id": request["id"]})
        page.settle()
        assert " ".join(page.said).count("copied") == times_said
