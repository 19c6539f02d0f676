"""Does what a phone's owner does without thinking, such as going back, at a real server."""

import pytest
from playwright.sync_api import expect

from copas.ui.core.key_presses import DOUBLE_PRESS_SECONDS
from testkit.browser import PHONE
from tests.browser.players import SPY, PagePlayer
from tests.web.visitors.conftest import serve

__all__ = ["serve"]


@pytest.fixture
def server(serve, monkeypatch):
    monkeypatch.setitem(DOUBLE_PRESS_SECONDS, "browser", 0)
    return serve(has_lobby=True)


@pytest.fixture
def phone(chromium, server):
    link = "http://" + server.address().partition("/")[0]
    return PagePlayer(chromium.visit(link, before=SPY, **PHONE))


def choose(phone, *names):
    for name in names:
        phone.page.get_by_role("button", name=name).first.tap()
        phone.settle()


def test_back_closes_one_menu_at_a_time_and_only_then_leaves_the_page(phone):
    def back_to(title):
        phone.page.go_back()
        expect(phone.page.locator("#title")).to_have_text(title)

    entries = phone.page.evaluate("history.length")
    choose(phone, "Play against")
    phone.wait_for_table()
    assert phone.page.evaluate("history.length") == entries  # The wait for the table made none.
    choose(phone, "Menu", "Settings", "Language")
    back_to("Settings")
    phone.page.reload()
    expect(phone.page.locator("#title")).to_have_text("Settings")
    phone.until("history.state.depth === 1")
    back_to("Menu")
    back_to("Round 1")
    phone.until("!history.state.depth")

    choose(phone, "Menu", "Back to the table")
    phone.until("!history.state.depth")
    phone.page.go_back()
    assert phone.page.url == "about:blank"


def test_repeat_says_the_news_that_is_shown_in_a_waiting_room_and_at_the_table(phone):
    def repeat():
        news, count = phone.page.locator("#news").text_content(), len(phone.announced)
        choose(phone, "Repeat")
        assert phone.announced[count:] == [news]

    choose(phone, "Open a table")
    phone.give_name("Bia")
    phone.hear(". You have opened")  # The link that comes before has no full stop of its own.
    repeat()
    choose(phone, "Start")
    phone.hear("Tap three cards")
    repeat()


def test_the_focus_stays_where_it_is_when_the_server_restarts(phone, server):
    choose(phone, "Play against", "Menu", "Back to the table", "Scores")
    phone.page.evaluate("spy.frames = []")
    server.restart()
    phone.wait_for_table()
    expect(phone.page.get_by_role("button", name="Scores")).to_be_focused()
