"""A rating, told on the ladder of the opponents' levels."""

from copas.bots.levels import LEVELS
from copas.coach.rating import Rating, SkillEstimate
from copas.narration.announcement import Announcement, capitalise
from copas.narration.words import Words


def lines(words: Words, rating: Rating) -> list[Announcement]:
    overall = rating.overall

    def headline(w: Words) -> str:
        return capitalise(w.say("rating-is", place=_place(w, overall.level)))

    def sureness(w: Words) -> str:
        low, high = _place(w, overall.low), _place(w, overall.high)
        return w.say("rating-sure") if low == high else w.say("rating-range", low=low, high=high)

    def part(name: str, standing: SkillEstimate) -> Announcement:
        mark = "strong" if name == rating.strongest else "weak" if name == rating.weakest else "no"
        return words.speech_and_braille(
            lambda w: w.say(
                "rating-part",
                part=w.say(f"part-{name}"),
                mark=mark,
                place=_place(w, standing.level),
            )
        )

    return [
        words.speech_and_braille(headline),
        words.speech_and_braille(sureness),
        words.announce(f"trend-{rating.trend}"),
        *(part(*each) for each in rating.parts.items()),
    ]


def _place(words: Words, rung: float) -> str:
    """To the nearest half of a step."""
    below, is_between = divmod(min(round(2 * rung), 2 * len(LEVELS) - 2), 2)
    if below < 0:
        return words.say("rung-below", level=words.say(f"option-level-{LEVELS[0]}"))
    level, *above = (words.say(f"option-level-{each}") for each in LEVELS[below:])
    if is_between:
        return words.say("rung-between", level=level, above=above[0])
    return words.say("rung-at", level=level)
