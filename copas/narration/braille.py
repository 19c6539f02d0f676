"""Short forms for a braille display, which shows one line at a time."""

from collections.abc import Iterable, Sequence
from functools import partial

from copas.narration.announcement import sentences
from copas.narration.hand_order import suits_in
from copas.narration.words import Words, rank_id, suit_id
from copas.rules.cards import Card, Suit, of_suit
from copas.rules.tricks import Play
from copas.rules.view import View, next_to_play

CELLS = 40


def rank(words: Words, card: Card) -> str:
    if rank_id(card) == "number":
        return str(card.rank)
    return words.say(f"braille-rank-{rank_id(card)}")


def suit(words: Words, suit: Suit) -> str:
    return words.say(f"braille-suit-{suit_id(suit)}")


def card(words: Words, card: Card) -> str:
    return rank(words, card) + suit(words, card.suit)


def cards(words: Words, cards: Iterable[Card]) -> str:
    return " ".join(card(words, each) for each in cards)


def hand(words: Words, hand: Sequence[Card]) -> str:
    return " ".join(
        f"{suit(words, each)}:" + " ".join(rank(words, card) for card in held)
        for each in suits_in(words.order)
        if (held := words.ordered(of_suit(hand, each)))
    )


def labelled(
    words: Words, entries: Sequence[tuple[int, str]], before: str = "", after: str = ""
) -> str:
    """Each seat's entry behind its name, or behind its initial if names would not fit."""
    for name, gap in ((partial(words.name, first_word=True), " "), (partial(initial, words), ":")):
        line = sentences(before, *(name(seat) + gap + text for seat, text in entries), after)
        if len(line) <= CELLS:
            break
    return line


def initial(words: Words, seat: int) -> str:
    """Where people's names start alike, two letters, or else one and the count from the left."""
    names = [words.name(each, first_word=True) for each in range(len(words.others) + 1)]
    for length in (1, 2):
        starts = [name[:length].casefold() for name in names]
        if starts.count(starts[seat]) == 1:
            return names[seat][:length]
    return f"{names[seat][0]}{words.offset(seat)}"


def plays(words: Words, plays: Sequence[Play], before: str = "", after: str = "") -> str:
    entries = [(play.seat, card(words, play.card)) for play in plays]
    line = labelled(words, entries, before, after)
    # With the leader, the order of play still tells who played each card.
    if len(line) <= CELLS or not plays:
        return line
    leader = initial(words, plays[0].seat)
    return sentences(before, f"{leader}:{cards(words, (play.card for play in plays))}", after)


def table(words: Words, view: View, before: str = "") -> str:
    """The trick so far, and whose turn it is."""
    seat = next_to_play(view)
    turn = ""
    if seat is not None and len(view.trick) < view.rules.players:
        turn = words.say("braille-turn", name=words.name(seat, first_word=True))
    return plays(words, view.trick, before, turn)


def tally(words: Words, numbers: Sequence[int], seats: Iterable[int], before: str = "") -> str:
    return labelled(words, [(seat, str(numbers[seat])) for seat in seats], before)
