"""Words a rating in terms of the computer's levels."""

from copas.coach.rating import Rating, nearest_level
from copas.narration.announcement import Announcement
from copas.narration.words import Words


def lines(words: Words, rating: Rating) -> list[Announcement]:
    """Returns the rating's menu: the nearest level, and the trend."""
    level = words.say(f"option-level-{nearest_level(rating.value)}")
    return [
        words.announce("rating-is", place=words.say("rung-at", level=level)),
        words.announce(f"trend-{rating.trend}"),
    ]
