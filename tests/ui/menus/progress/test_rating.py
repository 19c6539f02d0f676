"""Tests the rating's details, and that they tell all that its chart shows."""

import json
from datetime import date

import pytest

from copas.coach.rating import LEVEL_RATINGS, rating_at_lead
from copas.narration.language import available_tags
from copas.narration.rating import place_among_levels
from tests.storage.saving_players import put, read_menu_items, saving_player
from tests.ui.menus.progress.stored_progress import open_progress, put_grades

EASY, NORMAL, HARD, EXPERT = LEVEL_RATINGS.values()


@pytest.fixture(autouse=True)
def in_march(monkeypatch):
    monkeypatch.setattr("copas.table.daily_calendar.today", lambda: date(2027, 3, 20))


def test_a_rating_is_near_a_level_only_within_a_point_a_round():
    words = saving_player().preferences.words()
    places = {
        EASY - 310: "still far below the easy level",
        EASY - 110: "below the easy level",
        EASY - 100: "near the easy level",
        NORMAL - 110: "between easy and normal",
        NORMAL: "near the normal level",
        NORMAL + 110: "between normal and hard",
        EXPERT + 100: "near the expert level",
        EXPERT + 110: "above the expert level",
    }
    assert {value: place_among_levels(words, value) for value in places} == places


def test_the_details_give_the_range_the_trend_the_scale_and_the_history():
    put_grades([-9] * 5 + [9] * 5 + [-9] * 5)
    first, best, now = map(rating_at_lead, (-9, 0, -3))
    player = open_progress("menu-rating")
    value, likely, trend, scale, levels, history = read_menu_items(player)
    chart = player.app.picture().panel.chart
    assert value.startswith(f"{now}, ")
    assert likely == f"Your true rating is likely to be between {chart.low} and {chart.high}."
    assert chart.low < now < chart.high
    assert trend == (
        f"It is too soon for a trend. It started at {first}. It reached {best} on March 2."
    )
    assert scale.startswith(f"Normal is {NORMAL}, and each 100 more")
    assert levels == f"The levels: easy {EASY}, normal {NORMAL}, hard {HARD}, expert {EXPERT}."
    assert history.endswith(f"{first} on March 1. {best} on March 2. {now} on March 3.")
    assert (chart.values, chart.start, chart.end) == ((first, best, now), "March 1", "March 3")


@pytest.mark.parametrize("tag", available_tags())
@pytest.mark.parametrize("rounds", [10, 200])
def test_every_fact_of_the_chart_is_in_the_words(tag, rounds):
    put_grades([number / 20 - 8 for number in range(rounds)])
    panel = open_progress("menu-rating", tag=tag).app.picture().panel
    chart, words = panel.chart, " ".join(item.label for item in panel.items).lower()
    lines = (f"{label.lower()} {value}" for label, value in chart.lines)
    facts = (*map(str, (*chart.values, chart.low, chart.high)), *lines, chart.start, chart.end)
    assert [fact for fact in facts if fact.lower() not in words] == []


def test_the_chart_has_only_the_levels_around_the_history():
    put_grades([(NORMAL + 20 - HARD) / 100] * 10)
    chart = open_progress("menu-rating").app.picture().panel.chart
    assert chart.lines == (("Normal", NORMAL), ("Hard", HARD))


def test_play_below_the_scale_is_not_told_as_a_rating_of_0():
    put_grades([-40] * 10)
    player = open_progress()
    assert player.last.speech.startswith("Your rating is still at the start of the scale. Habits")
    player.choose("Your rating in detail")
    assert read_menu_items(player)[:2] == [
        "Your rating is still at the start of the scale.",
        "It is too soon for a trend.",
    ]


def test_a_first_rating_has_no_history_and_no_chart():
    put_grades([0] * 5)
    player = open_progress("menu-rating")
    assert read_menu_items(player)[2] == "It is too soon for a trend."
    assert player.app.picture().panel.chart is None


def test_an_absurd_date_is_still_told():
    times = [-(10**15)] * 5 + [10**15] * 5
    rounds = [{"when": when, "lead": 0, "stake": 1} for when in times]
    put("rating.json", json.dumps({"version": 2, "rounds": rounds}))
    assert open_progress("menu-rating").app.picture().panel.chart.end.endswith("2984")
