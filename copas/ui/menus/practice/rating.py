"""Presents the player's rating as a menu, with the offer of a harder level when it is due."""

from collections.abc import Callable
from functools import partial

from copas.analyser.grader import BackgroundGrader
from copas.coach.rating import MIN_ROUNDS_RATED, GradeBook, next_level, rating_of
from copas.narration import rating as rating_text
from copas.narration.announcement import join_announcements
from copas.narration.cues import Cue
from copas.ui.core.context import Context
from copas.ui.core.menu import MenuItem, open_menu, text_item


def open_rating(context: Context, grader: BackgroundGrader, new_game: Callable[[], None]) -> None:
    def move_up(level: str) -> None:
        context.preferences.change("level", level)
        new_game()

    def show(book: GradeBook) -> None:
        words = context.preferences.words()
        if not (rating := rating_of(book.rounds)):
            message = "rating-coming" if grader.is_behind else "rating-too-soon"
            context.say(message, Cue.EDGE, count=MIN_ROUNDS_RATED, number=len(book.rounds))
            return
        items = [*map(text_item, rating_text.lines(words, rating))]
        if level := next_level(rating, context.preferences.level):
            offer = words.announce("menu-move-up", level=words.say(f"option-level-{level}"))
            items.insert(1, MenuItem(lambda: offer, partial(move_up, level)))
        title = words.announce("title-rating", count=rating.rounds)
        more = [words.announce("rating-behind")] if grader.is_behind else []
        open_menu(context, "rating", items, join_announcements(title, *more))

    context.loader.load(grader.grades.read, show)
