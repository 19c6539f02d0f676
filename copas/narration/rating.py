"""Words a rating in terms of the computer's levels."""

from copas.bots.levels import LEVELS
from copas.coach.rating import Rating, SkillEstimate
from copas.narration.announcement import Announcement, capitalise
from copas.narration.words import Words


def lines(words: Words, rating: Rating) -> list[Announcement]:
    """Returns the rating's menu: the level, its range, the trend, and each part of play."""
    overall = rating.overall

    def headline(w: Words) -> str:
        return capitalise(w.say("rating-is", place=_level_name(w, overall.level)))

    def confidence(w: Words) -> str:
        low, high = _level_name(w, overall.low), _level_name(w, overall.high)
        return w.say("rating-sure") if low == high else w.say("rating-range", low=low, high=high)

    def part(name: str, skill: SkillEstimate) -> Announcement:
        mark = "strong" if name == rating.strongest else "weak" if name == rating.weakest else "no"
        return words.speech_and_braille(
            lambda w: w.say(
                "rating-part",
                part=w.say(f"part-{name}"),
                mark=mark,
                place=_level_name(w, skill.level),
            )
        )

    return [
        words.speech_and_braille(headline),
        words.speech_and_braille(confidence),
        words.announce(f"trend-{rating.trend}"),
        *(part(*each) for each in rating.parts.items()),
    ]


def _level_name(words: Words, position: float) -> str:
    """Names a position in `LEVELS` to the nearest half step, as in "between easy and normal"."""
    below, is_between = divmod(min(round(2 * position), 2 * len(LEVELS) - 2), 2)
    if below < 0:
        return words.say("rung-below", level=words.say(f"option-level-{LEVELS[0]}"))
    level, *above = (words.say(f"option-level-{each}") for each in LEVELS[below:])
    if is_between:
        return words.say("rung-between", level=level, above=above[0])
    return words.say("rung-at", level=level)
