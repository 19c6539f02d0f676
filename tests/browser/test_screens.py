"""Checks each screen for what axe can find, for its layout, and for players' text staying text."""

import subprocess
import sys
from pathlib import Path

import pytest

from testkit.page import ScriptedPage
from testkit.sandbox import open_sandbox
from tests.browser.checks import axe_violations, layout_problems, screen_problems
from tests.browser.screens import (
    ShownPage,
    crowded,
    panel_screens,
    progress_screens,
    serving_page,
    table_screens,
)
from tests.end_to_end.servers import free_port
from tests.ui.tapping import Tapper

STILL = {"reduced_motion": "reduce"}  # Nothing is measured half way through an animation.
MARKUP = "<img src=x><b>Zé</b>&amp;"


@pytest.fixture
def shown(chromium):
    with serving_page() as link:
        yield ShownPage(chromium, link, **STILL)


@pytest.mark.parametrize(("tag", "players"), [("es", 3), ("en", 4), ("pt-BR", 5), ("fr", 6)])
def test_the_table_fits_and_passes_axe(shown, tag, players):
    problems = {}
    for name, picture in table_screens(tag, players):
        shown.show(crowded(picture), tag)
        problems[name] = layout_problems(shown.page)
        # axe is slow, so it sees the largest hands while they are full, and the rest at most seats.
        if players == (3 if name in ("passing", "selected") else 6):
            problems[name] += axe_violations(shown.page)
    assert problems == {name: [] for name in problems}


def test_the_menus_fit_and_pass_axe(shown):
    problems = {}
    for name, picture in panel_screens("fr"):
        shown.show(picture, "fr")
        problems[name] = screen_problems(shown.page)
        if name == "rules":
            assert shown.page.get_by_role("heading", level=2, name="Les plis").count() == 1
    assert problems == {name: [] for name in problems}


def test_the_chart_puts_each_value_at_its_height_and_a_reader_meets_only_the_words(shown):
    picture, page = dict(progress_screens("pt-BR"))["rating"], shown.page
    shown.show(picture, "pt-BR")
    assert layout_problems(page) == []
    chart = picture.panel.chart
    read_heights = """(parts) => parts.map((part) => part.getBoundingClientRect())
      .map(({ top, bottom }) => (top + bottom) / 2)"""
    heights = page.locator("#chart .level, #chart circle").evaluate_all(read_heights)
    values = [*(line.value for line in chart.lines), *chart.values]
    slope = (heights[1] - heights[0]) / (values[1] - values[0])
    assert slope < 0
    assert heights == pytest.approx([heights[0] + slope * (v - values[0]) for v in values], abs=1)
    assert "Especialista" in page.locator("#chart").text_content()
    assert "Especialista" not in page.locator("#panel").aria_snapshot()
    assert picture.panel.items[-1].label in page.locator("#panel").aria_snapshot()

    page.emulate_media(forced_colors="active")
    read_colours = """() => [
      getComputedStyle(document.querySelector("#chart .level-name")).fill,
      getComputedStyle(document.querySelector(".label")).color,
    ]"""
    drawn, written = page.evaluate(read_colours)
    assert drawn == written


def test_a_visitors_screens_fit_and_pass_axe_and_markup_stays_text(chromium):
    problems = {}

    def check(name, selector):
        page.locator(selector).first.wait_for()
        problems[name] = screen_problems(page)
        assert page.locator("img, b:text('Zé')").count() == 0

    with open_sandbox() as sandbox:
        port = free_port()
        command = [Path(sys.executable).with_name("copas"), "serve", "--lobby", "--port", port]
        sandbox.start(command, stdout=subprocess.PIPE).stdout.readline()
        page = chromium.visit(f"http://127.0.0.1:{port}/", **STILL)
        check("front", ".item")
        page.get_by_role("button", name="Open a table for friends").click()
        check("name", "#field")
        page.get_by_role("textbox").fill("Ana")
        page.keyboard.press("Enter")

        page.locator("#link-url").wait_for()
        friend = ScriptedPage(page.locator("#link-url").inner_text())
        friend.enter(MARKUP)
        check("waiting room", "#people li:nth-child(2)")
        assert MARKUP in page.locator("#people bdi").last.text_content()
        page.locator(".item").first.click()
        # A click so soon after the last would be ignored, as the second half of a double one.
        page.locator(".card").first.press("m")
        check("chat", "#field")
        page.get_by_role("textbox").fill(MARKUP)
        page.get_by_role("button", name="Send").click()
        friend.wait(lambda: any(MARKUP in line and "Ana" in line for line in friend.log))
        friend.tap("command:chat")
        friend.enter(f"Olá {MARKUP}")
        page.locator("summary").click()
        check("table", f"#log li:has-text('Olá {MARKUP}')")
        assert MARKUP in page.locator(".seat .name").all_text_contents()

        page, players_page = chromium.visit(friend.link, **STILL), page
        page.get_by_role("textbox").fill("Bia")
        page.keyboard.press("Enter")
        check("spectator", "[data-target='command:ask-seat']")
        assert page.get_by_role("heading", level=2, name="watching").count() == 1
        page = players_page

        page.get_by_role("button", name="Menu").click()
        check("commands", ".item")
        page.context.new_page().goto(page.url)
        page.bring_to_front()
        check("closed", "#retry")
        assert page.evaluate("document.activeElement.id") == "closed-text"
        friend.close()
    assert problems == {name: [] for name in problems}


def test_long_news_leaves_the_hand_where_it_is(shown):
    picture = Tapper().tap_until(lambda table: table.is_my_turn)
    for width, height in ((320, 568), (390, 664), (390, 800), (568, 320), (700, 900), (1280, 720)):
        shown.page.set_viewport_size({"width": width, "height": height})
        places = []
        for news in ("Short.", "A hint that goes on and on. " * 20):
            shown.show(picture._replace(news=news))
            places.append(shown.page.locator("#hand").bounding_box())
        assert places[0] == pytest.approx(places[1], abs=1), (width, height)
    assert axe_violations(shown.page) == []


def luminance(colour):
    parts = [int(part) / 255 for part in colour.removeprefix("rgb(").removesuffix(")").split(",")]
    linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in parts]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_text_stands_out_on_the_gradients_that_axe_cannot_judge(shown, scheme):
    shown.page.emulate_media(color_scheme=scheme)
    read_colour = """(name) => {
      document.body.style.color = `var(--${name})`;
      return getComputedStyle(document.body).color;
    }"""
    pairs = "on-felt/felt on-felt/felt-edge soft-ink/room soft-ink/room-edge on-gold/gold"
    for pair in pairs.split():
        colours = (shown.page.evaluate(read_colour, name) for name in pair.split("/"))
        darker, lighter = sorted(map(luminance, colours))
        assert (lighter + 0.05) / (darker + 0.05) >= 4.5, pair


def test_forced_colours_tell_the_states_of_a_card_apart(shown):
    shown.page.emulate_media(forced_colors="active")
    picture = Tapper().tap_until(lambda table: table.is_my_turn)
    states = [{}, {"is_blocked": True}, {"is_selected": True}, {"is_received": True}]
    cards = zip(picture.table.hand[1:], states, strict=False)
    hand = (picture.table.hand[0], *(card._replace(**state) for card, state in cards))
    shown.show(picture._replace(table=picture.table._replace(hand=hand)))
    read_outlines = "faces => faces.map((face) => getComputedStyle(face).outline)"
    assert len(set(shown.page.locator(".card .face").evaluate_all(read_outlines))) == len(hand)
