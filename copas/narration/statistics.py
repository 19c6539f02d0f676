"""Words the totals of finished games and the record against a friend, for a menu or a file."""

from collections.abc import Sequence
from datetime import date

from copas.narration.announcement import capitalise, join_sentences
from copas.narration.daily import day_at
from copas.narration.language import Language
from copas.narration.words import Words
from copas.table.friend_records import FriendRecord
from copas.table.statistics import FRIENDS_LEVEL, StatisticsGroup, Totals


def group_name(words: Words, group: StatisticsGroup) -> str:
    if group.helped:
        return words.say("menu-helped-games")
    parts = [words.say("group-players", players=group.players)] if group.players else []
    if group.level == FRIENDS_LEVEL:
        parts.append(words.say("group-friends"))
    elif group.level:
        parts.append(words.say("group-level", level=words.say(f"option-level-{group.level}")))
    return capitalise(", ".join(parts)) or words.say("group-all")


def totals_line(words: Words, totals: Totals) -> str:
    """Words all the figures of a group, but no count of nothing and no run of a single win."""
    share = round(100 * totals.wins / totals.games)
    average = f"{abs(totals.average):.1f}".replace(".", words.say("decimal-mark"))
    if round(totals.average, 1) < 0:
        average = words.say("negative", number=average)
    least = {"queens": 1, "moons": 1, "suns": 1, "streak": 2, "best_streak": 2}
    counts = (
        words.say("figure-is", name=_figure_name(words.language, field), number=count)
        for field in least
        if (count := getattr(totals, field)) >= least[field]
    )
    return join_sentences(
        words.say("figure-summary", wins=totals.wins, games=totals.games, share=share),
        words.say("figure-a-round", number=average),
        *counts,
    )


def friend_line(words: Words, record: FriendRecord, today: date) -> str:
    """Words a record, to follow the friend's name."""
    name, is_compared = record.name, record.unfinished < record.games
    ahead = words.say("friend-ahead", yours=record.ahead, theirs=record.behind)
    wins = words.say("friend-wins", name=name, yours=record.wins, theirs=record.their_wins)
    return join_sentences(
        words.say("friend-games", count=record.games),
        ahead if is_compared else "",
        words.say("friend-ties", count=record.ties) if record.ties else "",
        wins if record.wins or record.their_wins else "",
        words.say("friend-left", name=name, count=record.unfinished) if record.unfinished else "",
        words.say("friend-latest", day=day_at(words.language, record.latest, today)),
    )


def spreadsheet(
    language: Language, name: str, groups: Sequence[StatisticsGroup]
) -> list[list[str | float]]:
    """Returns the statistics for a CSV file: a row of headings, and a row for each group."""
    headings: list[str | float] = [
        language(f"option-{each}") for each in ("name", "players", "level")
    ]
    headings += [_figure_name(language, field) for field in Totals._fields]
    everything, rows = language("group-any"), [[*headings, capitalise(language("group-helped"))]]
    for players, level, totals, helped in groups:
        opponents = language(f"option-level-{level}") if level else everything
        answer = language("csv-yes" if helped else "csv-no")
        rows.append([name, players or everything, opponents, *totals, answer])
    return rows


def _figure_name(language: Language, field: str) -> str:
    return language(f"figure-{field.replace('_', '-')}")
