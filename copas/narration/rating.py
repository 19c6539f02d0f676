"""Words the player's rating beside the computer's levels, and gives the data for its chart."""

from collections.abc import Callable, Sequence
from datetime import date
from functools import partial
from itertools import groupby, pairwise
from operator import attrgetter

from copas.coach.rating import (
    LEVEL_RATINGS,
    MIN_ROUNDS_RATED,
    PER_POINT,
    Rating,
    RatingPoint,
    nearest_level,
)
from copas.narration.announcement import Announcement, capitalise, join_sentences
from copas.narration.daily import day_at
from copas.narration.picture import Chart, ChartLine
from copas.narration.words import Words

_NEAR, _FAR = PER_POINT, 3 * PER_POINT  # Distances from a level's rating.


def place_among_levels(words: Words, value: int) -> str:
    """Says which level a rating is near, or else which levels it lies between or beyond."""
    nearest = nearest_level(value)
    lead = value - LEVEL_RATINGS[nearest]
    if abs(lead) <= _NEAR:
        return words.say("rung-near", level=_level(words, nearest))
    for lower, upper in pairwise(LEVEL_RATINGS):
        if LEVEL_RATINGS[lower] < value < LEVEL_RATINGS[upper]:
            return words.say("rung-between", lower=_level(words, lower), upper=_level(words, upper))
    side = "above" if lead > 0 else "far-below" if -lead > _FAR else "below"
    return words.say(f"rung-{side}", level=_level(words, nearest))


def summary(words: Words, rating: Rating | None, graded: int, *, is_behind: bool) -> str:
    """Says how the player is doing, or why `graded` rounds give no rating."""
    if rating:
        return join_sentences(
            _value(words, rating, "rating-is"),
            words.say("rating-behind") if is_behind else "",
        )
    if is_behind:
        return words.say("rating-coming")
    if graded >= MIN_ROUNDS_RATED:
        return words.say("rating-too-helped")
    return words.say("rating-too-soon", count=MIN_ROUNDS_RATED, number=graded)


def details(
    words: Words, rating: Rating, history: Sequence[RatingPoint], today: date
) -> list[Announcement]:
    """Returns the lines of the rating's menu. They must tell all that `chart` shows."""
    lines: list[Callable[[Words], str]] = [
        partial(_value, rating=rating, message="rating-value"),
        *([partial(_range, rating=rating)] if rating.high else []),
        partial(_trend, rating=rating, history=history, today=today),
        lambda w: w.say("rating-means", normal=LEVEL_RATINGS["normal"], step=PER_POINT),
        _level_ratings,
        *([partial(_history, history=history, today=today)] if len(history) > 1 else []),
    ]
    return [*map(words.speech_and_braille, lines)]


def chart(
    words: Words, rating: Rating, history: Sequence[RatingPoint], today: date
) -> Chart | None:
    """Returns the chart of the history, with the levels in its span and one on each side."""
    if len(history) < 2:
        return None
    values, levels = tuple(each.value for each in history), LEVEL_RATINGS.values()
    floor = max((each for each in levels if each <= min(values)), default=min(levels))
    ceiling = min((each for each in levels if each >= max(values)), default=max(levels))
    lines = tuple(
        ChartLine(capitalise(_level(words, level)), value)
        for level, value in LEVEL_RATINGS.items()
        if floor <= value <= ceiling
    )
    start, end = (day_at(words.language, each.when, today) for each in (history[0], history[-1]))
    return Chart(values, rating.low, rating.high, lines, start, "" if end == start else end)


def _value(words: Words, rating: Rating, message: str) -> str:
    """Gives the number and its place. The scale stops at 0, so that is no measure to tell."""
    if not rating.value:
        return words.say("rating-lowest")
    place = place_among_levels(words, rating.value)
    return words.say(message, value=rating.value, place=place, trend=rating.trend)


def _range(words: Words, rating: Rating) -> str:
    return words.say("rating-range", low=rating.low, high=rating.high)


def _trend(words: Words, rating: Rating, history: Sequence[RatingPoint], today: date) -> str:
    """Gives the trend, the first rating, and the highest unless it is the first or the present."""
    sentences = [words.say(f"trend-{rating.trend}")]
    if len(history) > 1:
        first, best = history[0], max(history, key=attrgetter("value"))
        if first.value:
            sentences.append(words.say("rating-first", value=first.value))
        if best.value > max(first.value, rating.value):
            day = day_at(words.language, best.when, today)
            sentences.append(words.say("rating-best", value=best.value, day=day))
    return join_sentences(*sentences)


def _history(words: Words, history: Sequence[RatingPoint], today: date) -> str:
    """Lists every point of the history, under its day."""
    days = (
        words.say("rating-day", day=day, values=", ".join(str(each.value) for each in points))
        for day, points in groupby(history, lambda each: day_at(words.language, each.when, today))
    )
    return join_sentences(words.say("rating-history"), *days)


def _level_ratings(words: Words) -> str:
    levels = (
        words.say("tally", name=_level(words, level), number=value)
        for level, value in LEVEL_RATINGS.items()
    )
    return words.say("rating-levels", levels=", ".join(levels))


def _level(words: Words, level: str) -> str:
    return words.say(f"option-level-{level}")
