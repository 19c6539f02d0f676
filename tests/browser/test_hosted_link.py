"""Tests a hosted table's link in a real browser, whose storage is kept for one address."""

from playwright.sync_api import expect

from copas.net.local_addresses import LocalAddress
from testkit.browser import PHONE
from tests.ui.friends.conftest import friend
from tests.ui.friends.test_links import continue_game, host, networks, shown_link

__all__ = ["friend", "networks"]


def give_name(page):
    page.fill("#field", "Bia")
    page.locator("[data-target=submit]").tap()


def hand_of(page):
    cards = page.locator("#hand .card")
    expect(cards).to_have_count(13)
    return cards.evaluate_all("cards => cards.map(card => card.dataset.target)")


def test_a_phone_keeps_its_hand_through_a_restart_and_a_new_address(chromium, friend, networks):
    ana = host(friend)
    give_name(page := chromium.visit(shown_link(ana), **PHONE))
    ana.hear("Bia joins the table.")
    ana.press("enter")
    ana.until(lambda: ana.table)
    hand = hand_of(page)

    ana = continue_game(friend, ana)  # The page comes back by itself.
    ana.until(lambda: ana.session.state.people[1].present)
    assert hand_of(page) == hand

    page.goto("about:blank")
    networks[:] = [LocalAddress("127.0.0.3", "Wi-Fi")]
    ana = continue_game(friend, ana)
    page.goto(shown_link(ana))
    give_name(page)
    ana.hear("Bia asks for their seat back.")
    expect(page.locator("#hand .card")).to_have_count(0)
    ana.press("w enter enter")
    assert hand_of(page) == hand
