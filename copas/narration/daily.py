"""Words the daily deal: its date, its streaks, and the result that the player can share."""

from datetime import date

from copas.narration.announcement import join_sentences
from copas.narration.language import Language
from copas.narration.words import Words
from copas.table.daily_calendar import DailyAttempt, DailyCalendar

_LAST_TIME = 32_000_000_000  # About the year 3000, after which Windows cannot give a date.
_DAYS_WITH_NO_YEAR = 300


def day_name(say: Language, day: date, today: date | None = None) -> str:
    """Names the date. The year is left out if it is the year of `today`."""
    name = say("day", day=day.day, month=say("month", month=day.month), number=day.month)
    return name if today and today.year == day.year else say("day-of-year", day=name, year=day.year)


def day_at(say: Language, when: int, today: date) -> str:
    """Names the date of a time in seconds since 1970. One of the last ten months needs no year."""
    day = date.fromtimestamp(min(max(when, 0), _LAST_TIME))
    return day_name(say, day, day if 0 <= (today - day).days < _DAYS_WITH_NO_YEAR else today)


def attempt_status(words: Words, attempt: DailyAttempt | None) -> str:
    if not attempt:
        return words.say("daily-not-played")
    return words.points(sum(attempt.points)) if attempt.points else words.say("daily-unfinished")


def streak_summary(words: Words, calendar: DailyCalendar, today: date) -> str:
    present, best = calendar.streaks(today)
    return join_sentences(
        words.say("daily-streak", count=present) if present else "",
        words.say("daily-best-streak", count=best) if best > max(present, 1) else "",
    )


def clock_warning(words: Words, calendar: DailyCalendar, today: date) -> str:
    """Returns a warning if the computer's clock seems wrong, and otherwise ""."""
    if not (problem := calendar.clock_problem(today)):
        return ""
    now, last = (day_name(words.language, each) for each in (today, calendar.last_played or today))
    return words.say(f"clock-{problem}", today=now, last=last)


def result_to_share(
    words: Words, day: date, attempt: DailyAttempt, days_in_a_row: int
) -> list[str]:
    """Returns the lines that the player can copy for friends.

    They must not spoil the deal. So they name no card, and give no points but the player's total:
    the expert's points or a round's could reveal a moon.
    """
    say, lead = words.language, sum(attempt.expert) - sum(attempt.points)
    gaps = [theirs - own for own, theirs in zip(attempt.points, attempt.expert, strict=True)]
    side = "ahead" if lead > 0 else "behind" if lead else "level"
    lines = [
        say("share-title", day=day_name(say, day)),
        say("share-score", points=words.points(sum(attempt.points))),
        say("share-expert", side=side),
        say(
            "share-rounds",
            won=sum(gap > 0 for gap in gaps),
            level=gaps.count(0),
            lost=sum(gap < 0 for gap in gaps),
        ),
        say("share-helped") if attempt.helped else "",
        "" if attempt.is_first else say("share-not-first"),
        say("daily-streak", count=days_in_a_row) if days_in_a_row > 1 else "",
        say("share-version", version=attempt.version),
    ]
    return [line for line in lines if line]
