"""Presents the player's rating as a menu."""

from copas.analyser.grader import BackgroundGrader
from copas.coach.grade_book import GradeBook
from copas.coach.rating import MIN_ROUNDS_RATED, rating_of
from copas.narration import rating as rating_text
from copas.narration.announcement import join_announcements
from copas.narration.cues import Cue
from copas.ui.core.context import Context
from copas.ui.core.menu import open_menu, text_item


def open_rating(context: Context, grader: BackgroundGrader) -> None:
    def show(book: GradeBook) -> None:
        words = context.preferences.words()
        if not (rating := rating_of(book.rounds)):
            message = "rating-coming" if grader.is_behind else "rating-too-soon"
            context.say(message, Cue.EDGE, count=MIN_ROUNDS_RATED, number=len(book.rounds))
            return
        items = [*map(text_item, rating_text.lines(words, rating))]
        title = words.announce("title-rating", count=rating.rounds)
        more = [words.announce("rating-behind")] if grader.is_behind else []
        open_menu(context, "rating", items, join_announcements(title, *more))

    context.loader.load(grader.grades.read, show)
