"""Words stored games, as lines for a menu or for an exported file."""

import time
from collections.abc import Container, Iterable, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from copas.narration import answers, braille, game_events, results
from copas.narration.announcement import (
    Announcement,
    join_announcements,
    join_sentences,
    with_full_stop,
)
from copas.narration.language import Language
from copas.narration.words import Words, seats_lowest_first
from copas.rules import events
from copas.rules.variant import SWITCHES, Rules
from copas.rules.view import View
from copas.table.moves import move_id
from copas.table.record import GameRecord
from copas.table.result import GameResult
from copas.table.shared_record import SharedRecord


class NarratedRound(NamedTuple):
    """A finished round as text: a summary for the list of rounds, and the lines of its replay."""

    summary: Announcement
    lines: list[Announcement]


def date(language: Language, when: int) -> str:
    local = time.localtime(when)
    month = language("month", month=local.tm_mon)
    minute = f"{local.tm_min:02}"
    return language(
        "date",
        day=local.tm_mday,
        month=month,
        number=local.tm_mon,
        hour=local.tm_hour,
        minute=minute,
        minutes=local.tm_min,
    )


def month(language: Language, year: int, number: int, games: int) -> str:
    name = language("month", month=number)
    return language("month-of-games", month=name, year=year, count=games)


def unfinished_game(words: Words, record: GameRecord, *, is_practice: bool = False) -> str:
    label = words.say(
        "unfinished-game",
        date=date(words.language, record.started),
        round=record.rounds_played + 1,
        names=words.language.join(record.names),
    )
    label = f"{label}, {words.say('as-practice')}" if is_practice else label
    trick = record.cards_played % len(record.rules.cards) // record.rules.players + 1
    return f"{label}. {words.say('replay-trick', trick=trick)}"


def finished_game(words: Words, result: GameResult, *, is_practice: bool = False) -> str:
    label = words.say(
        "finished-game",
        date=date(words.language, result.finished),
        place=result.place,
        players=result.players,
        points=words.points(result.score),
        score=result.score,
    )
    remarks = (
        result.friends and words.say("with-names", names=words.language.join(result.friends)),
        is_practice and words.say("as-practice"),
        result.helped and words.say("group-helped"),
        result.mostly_computer and words.say("mostly-computer"),
    )
    return ", ".join([label, *(remark for remark in remarks if remark)])


def sheet_line(words: Words, number: int, scored: events.RoundScored) -> Announcement:
    """Tells one round's points, as a line of the score sheet."""
    seats = range(len(scored.points))
    speech = words.say("sheet-round", round=number, tally=words.tally(scored.points, seats))
    labels = [words.say("braille-sheet-round", round=number), f"{number}:"]
    line = braille.tally(words, scored.points, seats, labels)
    moon = words.speech_and_braille(lambda w: results.moon_or_sun(w, scored))
    return join_announcements(Announcement(speech, with_full_stop(line)), moon)


def score_sheet(words: Words, rounds: Sequence[events.RoundScored]) -> list[Announcement]:
    if not rounds:
        return [words.announce("sheet-empty")]
    totals, order = rounds[-1].scores, seats_lowest_first(rounds[-1].scores)
    return [
        *(sheet_line(words, number, scored) for number, scored in enumerate(rounds, start=1)),
        Announcement(
            words.say("scores", tally=words.tally(totals, order)),
            braille.tally(words, totals, order, [words.say("braille-scores")]),
        ),
    ]


def narrate_rounds(
    words: Words,
    rules: Rules,
    happened: Iterable[events.Event],
    computer_moves: Container[tuple[int, int]] = (),
) -> list[NarratedRound]:
    """Narrates each finished round: its deal, its pass, and a line for each trick.

    A line also says when a computer took the seat over, and when the player took it back.
    """
    view = View.before_deal(rules, words.seat)
    rounds: list[NarratedRound] = []
    lines: list[Announcement] = []
    was_computer = False
    for event in happened:
        is_own = (
            isinstance(event, events.CardsPassed | events.CardPlayed) and event.seat == view.seat
        )
        if is_own and (move_id(view) in computer_moves) != was_computer:
            was_computer = not was_computer
            lines.append(words.announce("replay-computer" if was_computer else "replay-player"))
        view = view.after(event)
        match event:
            case events.HandDealt():
                lines = [answers.dealt_hand(words, view)]
                # A round can be read by itself, so each says again that a computer is playing.
                first_move = view.round_number, 0 if view.must_pass else 1
                was_computer &= first_move not in computer_moves
            case events.CardsReceived():
                lines.append(words.speech_and_braille(partial(answers.pass_summary, view=view)))
            case events.TrickTaken(trick):
                text = join_sentences(
                    words.say("replay-trick", trick=len(view.tricks)),
                    *map(words.play, trick.plays),
                    game_events.trick_result(words, view, "trick-was-taken", trick),
                )
                narrated = game_events.announcement(words, event, view, None)
                line = braille.trick(words, trick, event.points, before=f"{len(view.tricks)}.")
                lines.append(replace(narrated, speech=text, braille=line))
            case events.RoundScored():
                lines.append(game_events.announcement(words, event, view, None))
                rounds.append(NarratedRound(sheet_line(words, view.round_number, event), lines))
            case events.GameOver():
                lines.append(words.speech_and_braille(partial(results.game_result, view=view)))
    return rounds


def game_as_text(
    words: Words, record: GameRecord | SharedRecord, rounds: Sequence[NarratedRound]
) -> list[str]:
    say, rules = words.language, record.rules
    switches = [name.replace("_", "-") for name in SWITCHES if getattr(rules, name)]
    options = [f"{say(f'option-{name}')}." for name in switches]
    if rules.deck != Rules().deck:
        options.append(f"{say('option-deck')}: {say(f'option-deck-{rules.deck}')}.")
    lines = [
        say(
            "export-heading",
            date=date(say, record.started),
            year=time.localtime(record.started).tm_year,
        ),
        game_events.game_started(words, rules),
        *options,
    ]
    if isinstance(record, GameRecord):
        lines.append(say("export-seed", seed=record.seed))
    for number, narrated in enumerate(rounds, start=1):
        lines += ["", say("round-started", round=number), *(line.speech for line in narrated.lines)]
    return lines
