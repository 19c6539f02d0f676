"""Names cards, players and numbers for one listener."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from copas.narration import card_names
from copas.narration.announcement import Announcement, capitalise
from copas.narration.braille_cells import count_cells
from copas.narration.card_names import rank_id
from copas.narration.cues import Cue
from copas.narration.hand_order import DEFAULT_ORDER, HAND_ORDERS, suits_in
from copas.narration.language import Language
from copas.rules.cards import QUEEN, QUEEN_OF_SPADES, Card, Suit, of_suit
from copas.rules.tricks import Play

_NEEDLESS_SPACE = re.compile(r"(?!(?<=\d) 10|(?<=10) \d) ")  # 3 and 10 must not read as 310.


def opponent_names(language: Language, players: int) -> tuple[str, ...]:
    """Returns the default names of the computer players, from the listener's left."""
    return tuple(language(f"opponent-{seat}") for seat in range(1, players))


@dataclass(frozen=True, slots=True)
class Words:
    """A language as one listener hears it: from their seat, with their verbosity and card order.

    Its methods return the phrases from which all announcements are built.
    """

    language: Language
    brief: bool
    seat: int
    others: Sequence[str]  # The other players' names, from this seat's left.
    own_name: str = ""
    order: str = DEFAULT_ORDER
    cells: int = 40  # The braille display's width.

    @property
    def braille(self) -> "Words":
        """The same words for the braille display."""
        language = self.language.braille
        return BrailleWords(language, False, self.seat, self.others, "", self.order, self.cells)

    def speech_and_braille(
        self, compose: Callable[["Words"], str], cue: Cue | None = None
    ) -> Announcement:
        """Calls `compose` twice: with these words for speech, and with those for braille."""
        speech, braille = compose(self), compose(self.braille)
        return Announcement(speech, "" if braille == speech else braille, cue)

    def announce(
        self, message: str, cue: Cue | None = None, /, **values: str | int
    ) -> Announcement:
        """Returns the message as an announcement, with its form for braille."""
        return self.speech_and_braille(lambda words: words.say(message, **values), cue)

    def first_that_fits(self, forms: Iterable[str]) -> str:
        """Returns the first form that fits the braille display, or else the last."""
        form = ""
        for form in forms:
            if count_cells(self.language, form) <= self.cells:
                break
        return form

    def say(self, message: str, /, **values: str | int) -> str:
        """Returns a message's text. Brief verbosity uses `NAME-brief`, where there is one."""
        if self.brief and self.language.has(f"{message}-brief"):
            message += "-brief"
        return self.language(message, **values)

    def say_about(self, seat: int, message: str, /, **values: str | int) -> str:
        """Returns a message about a player, whose verb may change if that is the listener."""
        who = "you" if seat == self.seat else "other"
        return self.say(message, who=who, name=self.name(seat), **values)

    def offset(self, seat: int) -> int:
        """Returns how many seats to the listener's left that seat is."""
        return (seat - self.seat) % (len(self.others) + 1)

    def name(self, seat: int, *, first_word: bool = False) -> str:
        if seat != self.seat:
            return self.others[self.offset(seat) - 1]
        return capitalise(self.say("you")) if first_word else self.say("you")

    def name_in_scores(self, seat: int) -> str:
        """Returns the seat's name, with the listener's chosen name, if any, in place of "you"."""
        return (seat == self.seat and self.own_name) or self.name(seat)

    def ordered(self, cards: Iterable[Card]) -> list[Card]:
        return sorted(cards, key=HAND_ORDERS[self.order])

    def number(self, number: int) -> str:
        """Words a number. A minus sign becomes a word, since voices drop it or call it a dash."""
        return str(number) if number >= 0 else self.say("negative", number=str(-number))

    def points(self, points: int) -> str:
        sign = "minus" if points < 0 else "plus"
        return self.say("points", number=self.number(points), count=abs(points), sign=sign)

    def rank(self, card: Card) -> str:
        return card_names.rank_name(self.say, card)

    def suit(self, suit: Suit) -> str:
        return card_names.suit_name(self.say, suit)

    def card(self, card: Card) -> str:
        return card_names.card_name(self.say, card)

    def the_card(self, card: Card) -> str:
        """Names the card in full with its article, even in brief verbosity."""
        in_full = card_names.card_name(self.language, card)
        return self.say("the-card", card=in_full, rank=rank_id(card))

    def the_rank(self, card: Card) -> str:
        """Names a card whose suit is plain from the sentence, as in "the king"."""
        if card.rank == QUEEN and card != QUEEN_OF_SPADES:
            return self.the_card(card)  # "The queen" alone always means the queen of spades.
        return self.say("the-card", card=self.rank(card), rank=rank_id(card))

    def cards(self, cards: Iterable[Card]) -> str:
        return self.language.join([self.card(card) for card in cards])

    def the_cards(self, cards: Iterable[Card]) -> str:
        return self.language.join([self.the_card(card) for card in self.ordered(cards)])

    def play(self, play: Play, *, with_suit: bool = True) -> str:
        card = self.card(play.card) if with_suit else self.rank(play.card)
        return self.say("play", name=self.name(play.seat, first_word=True), card=card)

    def hand(self, hand: Sequence[Card]) -> str:
        parts = []
        for suit in suits_in(self.order):
            ranks = ", ".join(self.rank(card) for card in self.ordered(of_suit(hand, suit)))
            message = "hand-suit" if ranks else "hand-void"
            parts.append(capitalise(self.say(message, suit=self.suit(suit), ranks=ranks)))
        return " ".join(parts)

    def tally(self, numbers: Sequence[int], seats: Iterable[int]) -> str:
        """Lists each of the seats with its number, such as its score."""
        return ", ".join(
            self.say("tally", name=self.name_in_scores(seat), number=self.number(numbers[seat]))
            for seat in seats
        )

    def direction(self, pass_offset: int) -> str:
        """Returns the key that messages select on for a pass, such as "left" or "across"."""
        players = len(self.others) + 1
        to_the_right = players - pass_offset
        if pass_offset == to_the_right:
            return "across"
        side = "left" if pass_offset < to_the_right else "right"
        return side if min(pass_offset, to_the_right) == 1 else f"second-{side}"


class BrailleWords(Words):
    """`Words` for the braille display: cards in notation, and messages in their short forms."""

    __slots__ = ()

    def number(self, number: int) -> str:
        return str(number)

    def rank(self, card: Card) -> str:
        return card_names.rank_letter(self.language, card)

    def card(self, card: Card) -> str:
        return card_names.notation(self.language, card)

    def the_card(self, card: Card) -> str:
        return self.card(card)

    def the_rank(self, card: Card) -> str:
        return self.card(card)  # A rank's letter alone would read as a word.

    def cards(self, cards: Iterable[Card]) -> str:
        return " ".join(map(self.card, cards))

    def the_cards(self, cards: Iterable[Card]) -> str:
        return self.cards(self.ordered(cards))

    def hand(self, hand: Sequence[Card]) -> str:
        """Shows the hand by suit. If it does not fit, each suit's ranks run together."""
        spaced = [
            f"{card_names.suit_letter(self.language, suit)}:{' '.join(map(self.rank, held))}"
            for suit in suits_in(self.order)
            if (held := self.ordered(of_suit(hand, suit)))
        ]
        packed = (_NEEDLESS_SPACE.sub("", each) for each in spaced)
        return self.first_that_fits(map(" ".join, (spaced, packed)))


def seats_lowest_first(numbers: Sequence[int]) -> list[int]:
    return sorted(range(len(numbers)), key=numbers.__getitem__)
