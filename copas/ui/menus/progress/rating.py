"""Presents the player's rating in detail, as lines to read and as a chart."""

from collections.abc import Sequence

from copas.coach.grade_book import GradedRound
from copas.coach.rating import Rating, RatingPoint, rating_history
from copas.narration import rating as rating_text
from copas.narration.picture import Panel
from copas.table import daily_calendar
from copas.ui.core.context import Context
from copas.ui.core.menu import Menu, text_item


def open_rating(context: Context, rating: Rating, graded: Sequence[GradedRound]) -> None:
    context.loader.load(
        lambda: rating_history(graded),
        lambda history: context.open(RatingMenu(context, rating, history)),
    )


class RatingMenu(Menu):
    """Its picture has a chart, and its items tell every fact that the chart shows."""

    def __init__(self, context: Context, rating: Rating, history: Sequence[RatingPoint]) -> None:
        words, today = context.preferences.words(), daily_calendar.today()
        items = [*map(text_item, rating_text.details(words, rating, history, today))]
        heading = words.announce("title-rating", count=rating.rounds)
        super().__init__(context, "title-rating", items, heading)
        self._chart = rating_text.chart(words, rating, history, today)

    def panel(self) -> Panel:
        return super().panel()._replace(chart=self._chart)
