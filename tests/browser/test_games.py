"""Plays whole games in Chromium at a desktop player's table, and interrupts them in every way."""

import re
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from copas import Rules
from copas.net import hosted_link
from copas.net.local_addresses import LOOPBACK, LocalAddress
from copas.ui.core.key_presses import DOUBLE_PRESS_SECONDS
from testkit.browser import DESKTOP, PHONE
from tests.browser.players import SPY, PagePlayer
from tests.ui.friends.conftest import friend
from tests.ui.friends.friends import cards_heard
from tests.web.visitors.conftest import serve

__all__ = ["friend", "serve"]

NO_STORAGE = """Object.defineProperty(window, "localStorage", {
  get() { throw new DOMException("", "SecurityError"); },
});"""


def on_home_network(link):
    """Gives the link an address at which a browser has no secure context, as on a phone."""
    return f"http://192.168.0.9:{urlsplit(link).port}{urlsplit(link).path}"


def visit(chromium, link, name, *, before="", **device):
    player = PagePlayer(chromium.visit(on_home_network(link), before=SPY + before, **device))
    player.give_name(name)
    return player


@pytest.fixture(autouse=True)
def quick_visitors(monkeypatch):
    """Lets visitors play as fast as a script can. tests/ui has the pace and the doubled presses."""
    monkeypatch.setitem(DOUBLE_PRESS_SECONDS, "browser", 0)
    monkeypatch.setattr("copas.ui.core.channels.speech_timing.SpeechTiming.estimate", lambda *_: 0)


def test_a_whole_game_by_touch_and_by_keys_at_a_desktop_players_table(
    chromium, friend, monkeypatch
):
    monkeypatch.setattr(hosted_link, "local_addresses", lambda: [LocalAddress(LOOPBACK, "Wi-Fi")])
    ana = friend("Ana", rules=Rules(limit=27))  # No score reaches that in one round.
    ana.choose("Play with friends", "Host")
    link = "http://" + ana.hear("The link is").split()[-1]
    bia = visit(chromium, link, "Bia", **PHONE, locale="pt-BR", reduced_motion="reduce")
    cal = visit(chromium, link, "Cal", **DESKTOP)
    ana.hear("Cal joins")
    ana.choose("Start")
    ana.until(lambda: ana.table)
    bia.wait_for_table()
    cal.wait_for_table()

    def move():
        if ana.has_to_move:
            return ana.press("tab enter")
        playing = [each for each in (bia, cal) if not each.table["ending"]]
        if not playing:
            return True
        return (bia in playing and bia.move_by_touch()) or (cal in playing and cal.move_by_keys())

    while not (bia.table["ending"] and cal.table["ending"]):
        ana.until(move)

    # Cal's reader was given every card once, in the order in which the host heard them.
    heard = re.findall(r"\b[A-Z]\w+, (\w+ of \w+\.)", " ".join(cal.announced))
    assert len(heard) >= 2 * 52
    ana.until(lambda: len(cards_heard(ana)) >= len(heard))
    assert heard == cards_heard(ana)
    totals = [{seat["name"]: seat["score"] for seat in each.table["seats"]} for each in (bia, cal)]
    assert totals[0]["Ana"] == totals[1]["Ana"] == ana.view.scores[ana.view.seat]
    for player, lang in (bia, "pt-BR"), (cal, "en"):
        assert {tag for tag, _ in player.page.evaluate("spy.announced")} == {lang}
        assert player.page.evaluate("document.activeElement !== document.body")
        expect(player.page.locator("#ending-title")).to_be_visible()


@pytest.fixture
def seated(chromium, serve, friend):
    """Returns a function that gives a server, and a page at its table with one card marked."""

    def sit(**options):
        server = serve()
        (ana := friend("Ana", server.address())).hear("Waiting room")
        bia = visit(chromium, f"http://{server.address()}", "Bia", **DESKTOP, **options)
        ana.hear("Bia joins")
        ana.choose("Start")
        ana.until(lambda: ana.table)
        bia.wait_for_table()
        bia.press("Space")
        return server, bia

    return sit


def test_a_reload_a_second_tab_and_a_restart_all_lead_to_the_same_seat(seated):
    server, first = seated()
    hand = first.table["hand"]
    first.page.reload()
    first.wait_for_table()
    assert first.table["hand"] == hand
    expect(first.page.locator(".card.is-marked")).to_be_focused()

    second = PagePlayer(first.page.context.new_page())
    second.page.goto(first.page.url)
    second.wait_for_table()
    assert second.table["hand"] == hand
    expect(first.page.locator("#closed-text")).to_be_focused()
    first.page.locator("#retry").click()
    expect(second.page.locator("#closed-text")).to_be_visible()
    expect(first.page.locator(".card")).to_have_count(13)

    codes = first.hand
    first.page.evaluate("spy.frames = []")
    server.restart()
    first.wait_for_table()
    assert first.hand == codes
    assert second.page.evaluate("spy.sockets.length") == 1  # It never takes the seat back unasked.


def test_a_key_while_the_network_is_down_is_answered_and_never_sent_later(chromium, seated):
    _, bia = seated(before=NO_STORAGE)
    hand, bridge = bia.table["hand"], chromium.bridge(bia.page.url)
    bridge.is_down = True
    bridge.cut()
    expect(bia.page.locator("#connecting")).to_be_visible()
    bia.page.keyboard.press("Space")
    assert bia.announced[-2:] == ["Connecting…", "Connecting…"]
    bridge.is_down = False
    expect(bia.page.locator("#connecting")).to_be_hidden(timeout=60_000)
    bia.settle()
    assert bia.table["hand"] == hand

    # With storage blocked, the tab itself keeps the secret.
    bia.page.reload()
    bia.wait_for_table()
    assert bia.table["hand"] == hand


def test_a_phone_that_wakes_finds_that_its_socket_has_died_unnoticed(seated):
    _, bia = seated()
    hand = bia.table["hand"]
    bia.page.clock.install()
    bia.page.evaluate("""spy.frames = [];
        spy.sockets[0].send = spy.sockets[0].close = () => {};
        document.dispatchEvent(new Event("visibilitychange"))""")
    bia.page.clock.run_for(6000)
    bia.wait_for_table()
    assert bia.page.evaluate("spy.sockets.length") == 2
    assert bia.table["hand"] == hand
