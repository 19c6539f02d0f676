"""Opens `copas --browser` in Chromium, by the very address that Copas gives a browser."""

from testkit.waiting import wait_for
from tests.web.test_own_game import OwnGame


def test_the_key_is_in_no_request_nor_in_the_address_bar_and_a_reload_needs_none(sandbox, chromium):
    game = OwnGame(sandbox, "--new")
    wait_for(game.command_line.exists, "the browser to start")
    chromium.bridge(game.link)
    device, sent = chromium.browser.new_context(locale="en-US"), []
    device.on("request", lambda request: sent.append(f"{request.url} {request.headers}"))
    page = device.new_page()
    page.goto(game.command_line.read_text().strip(), wait_until="commit")
    page.wait_for_selector("#hand .card")
    hand = page.locator("#hand .card").all_text_contents()
    assert page.url == game.address

    page.reload()
    page.wait_for_selector("#hand .card")
    second_tab = device.new_page()
    second_tab.goto(game.address)
    second_tab.wait_for_selector("#hand .card")
    assert second_tab.locator("#hand .card").all_text_contents() == hand
    page.get_by_text("Copas is now open in another tab").first.wait_for()
    assert len(sent) >= 4
    assert not any(game.key in request for request in sent)

    stranger = chromium.visit(game.address)
    stranger.get_by_text("This page is private").first.wait_for()
    assert not stranger.locator("#hand .card").count()
