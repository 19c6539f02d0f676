"""Lays out the table for a braille display.

Each line has several forms, from the most readable to the most compact. The first that fits the
display is used.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from copas.narration.announcement import join_sentences
from copas.narration.words import Words
from copas.rules.tricks import Play, Trick
from copas.rules.view import View, next_to_play


def initial(words: Words, seat: int) -> str:
    """Returns the shortest label that tells this seat from the others.

    That is the first letter of its name, or else two letters, or else the first letter and the
    number of seats to the listener's left.
    """
    names = [words.name(each, first_word=True) for each in range(len(words.others) + 1)]
    for length in (1, 2):
        starts = [name[:length].casefold() for name in names]
        if starts.count(starts[seat]) == 1:
            return names[seat][:length]
    return f"{names[seat][0]}{words.offset(seat)}"


def plays(words: Words, plays: Sequence[Play], before: str = "") -> str:
    return words.first_that_fits(join_sentences(before, form) for form in _play_forms(words, plays))


def table(words: Words, view: View, before: str = "") -> str:
    """Shows the whole trick so far and, if there is room, whose turn it is."""
    return words.first_that_fits(join_sentences(before, form) for form in _table_forms(words, view))


def latest_play(words: Words, view: View) -> str:
    """Shows the table or, on a display too narrow for that, only the card just played."""
    return words.first_that_fits([table(words, view), plays(words, view.trick[-1:])])


def trick(words: Words, trick: Trick, points: int, before: str = "", after: str = "") -> str:
    """Shows who took the trick and for how many points. Even the shortest form has every card."""
    takes = words.say_about(trick.winner, "braille-trick-taken", number=points)
    *_, by_leader = forms = list(_play_forms(words, trick.plays))
    lines = [
        *(f"{takes} {form}" for form in forms),
        f"{words.name(trick.winner, first_word=True)} {points:+}: {by_leader}",
        f"{initial(words, trick.winner)}{points:+} {by_leader}",
    ]
    return words.first_that_fits(
        join_sentences(before, f"{line}; {after}" if after else line) for line in lines
    )


def tally(
    words: Words, numbers: Sequence[int], seats: Iterable[int], labels: Sequence[str] = ("",)
) -> str:
    """Shows a number for each seat. `labels` are the ways to start the line, longest first."""
    entries = [(seat, str(numbers[seat])) for seat in seats]
    lines = [join_sentences(labels[0], form) for form in _labelled_forms(words, entries)]
    # An initial that ends in a digit keeps its colon, or it would run into the number.
    initials = [(initial(words, seat), number) for seat, number in entries]
    packed = " ".join(name + ":" * name[-1].isdigit() + number for name, number in initials)
    return words.first_that_fits([*lines, *(join_sentences(label, packed) for label in labels)])


def around_caret(words: Words, before: str, after: str) -> str:
    """Shows as much of the text on both sides of the caret as the display holds."""
    room = replace(words, cells=words.cells // 2) if after else words
    before, after = before[-room.cells :], after[: words.cells]
    line = room.first_that_fits(before[start:] for start in range(len(before)))
    return (
        words.first_that_fits(f"{line}|{after[:end]}" for end in range(len(after), 0, -1)) or line
    )


def _labelled_forms(words: Words, entries: Sequence[tuple[int, str]]) -> Iterator[str]:
    yield " ".join(f"{words.name(seat, first_word=True)} {text}" for seat, text in entries)
    yield " ".join(f"{initial(words, seat)}:{text}" for seat, text in entries)


def _play_forms(words: Words, plays: Sequence[Play]) -> Iterator[str]:
    short = words.braille
    yield from _labelled_forms(words, [(seat, short.card(card)) for seat, card in plays])
    if plays:  # Only the leader is named. The order of play tells who played the other cards.
        yield f"{initial(words, plays[0].seat)}:{short.cards(play.card for play in plays)}"


def _table_forms(words: Words, view: View) -> Iterator[str]:
    seat, turn, form = next_to_play(view), "", ""
    if seat is not None and len(view.trick) < view.rules.players:
        turn = words.say("braille-turn", name=words.name(seat, first_word=True))
    for form in _play_forms(words, view.trick):
        yield join_sentences(form, turn)
    yield form
