"""Presents the player's rating in detail, as lines to read and as a chart."""

from collections.abc import Sequence

from copas.coach.grade_book import GradedRound
from copas.coach.rating import Rating, RatingPoint, rating_history, rating_of
from copas.narration import rating as rating_text
from copas.narration.picture import Panel
from copas.table import daily_calendar
from copas.ui.core.context import Context
from copas.ui.core.menu import Menu, MenuItem, text_item


def rating_items(context: Context, graded: Sequence[GradedRound]) -> list[MenuItem]:
    """Returns the item that opens the details, or none if these rounds give no rating."""
    if not (rating := rating_of(graded)):
        return []

    def open_details() -> None:
        context.open(RatingMenu(context, rating, rating_history(graded)))

    return [MenuItem("menu-rating", open_details)]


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
