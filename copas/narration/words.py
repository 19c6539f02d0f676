"""How cards, players and numbers are named, for one listener."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from copas.narration.announcement import capitalised
from copas.narration.hand_order import DEFAULT_ORDER, HAND_ORDERS, suits_in
from copas.narration.language import Language
from copas.rules.cards import ACE, JACK, JOKER, KING, QUEEN, Card, Suit, of_suit
from copas.rules.tricks import Play

_NAMED_RANKS = {JOKER: "joker", JACK: "jack", QUEEN: "queen", KING: "king", ACE: "ace"}


def rank_id(card: Card) -> str:
    """What messages select on, to agree with a card's gender."""
    return _NAMED_RANKS.get(card.rank, "number")


def suit_id(suit: Suit) -> str:
    return suit.name.lower()


def opponent_names(language: Language, players: int) -> tuple[str, ...]:
    """By seat, from the listener's left."""
    return tuple(language(f"opponent-{seat}") for seat in range(1, players))


@dataclass(frozen=True, slots=True)
class Words:
    language: Language
    brief: bool
    seat: int
    others: Sequence[str]  # The other players' names, from this seat's left.
    own_name: str = ""
    order: str = DEFAULT_ORDER

    def say(self, message: str, /, **values: str | int) -> str:
        """A message, in its brief form if it has one and that is wanted."""
        if self.brief and self.language.has(f"{message}-brief"):
            message += "-brief"
        return self.language(message, **values)

    def about(self, seat: int, message: str, /, **values: str | int) -> str:
        """A message about a player, whose verb may depend on whether that is the listener."""
        who = "you" if seat == self.seat else "other"
        return self.say(message, who=who, name=self.name(seat), **values)

    def offset(self, seat: int) -> int:
        """How many seats to the listener's left."""
        return (seat - self.seat) % (len(self.others) + 1)

    def name(self, seat: int, *, first_word: bool = False) -> str:
        if seat != self.seat:
            return self.others[self.offset(seat) - 1]
        return capitalised(self.say("you")) if first_word else self.say("you")

    def name_in_scores(self, seat: int) -> str:
        return (seat == self.seat and self.own_name) or self.name(seat)

    def ordered(self, cards: Iterable[Card]) -> list[Card]:
        return sorted(cards, key=HAND_ORDERS[self.order])

    def number(self, number: int) -> str:
        """A minus sign is a word, since voices drop it or call it a dash."""
        return str(number) if number >= 0 else self.say("negative", number=str(-number))

    def points(self, points: int) -> str:
        return self.say("points", number=self.number(points), count=abs(points))

    def rank(self, card: Card) -> str:
        return self.say(f"rank-{rank_id(card)}") if card.rank in _NAMED_RANKS else str(card.rank)

    def suit(self, suit: Suit) -> str:
        return self.say(f"suit-{suit_id(suit)}")

    def card(self, card: Card) -> str:
        return self.say("card", rank=self.rank(card), suit=self.suit(card.suit))

    def the_card(self, card: Card) -> str:
        in_full = self.language("card", rank=self.rank(card), suit=self.suit(card.suit))
        return self.say("the-card", card=in_full, rank=rank_id(card))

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
            parts.append(capitalised(self.say(message, suit=self.suit(suit), ranks=ranks)))
        return " ".join(parts)

    def tally(self, numbers: Sequence[int], seats: Iterable[int]) -> str:
        return ", ".join(
            self.say("tally", name=self.name_in_scores(seat), number=self.number(numbers[seat]))
            for seat in seats
        )

    def direction(self, pass_offset: int) -> str:
        """Where a pass goes, as messages select on it."""
        players = len(self.others) + 1
        to_the_right = players - pass_offset
        if pass_offset == to_the_right:
            return "across"
        side = "left" if pass_offset < to_the_right else "right"
        return side if min(pass_offset, to_the_right) == 1 else f"second-{side}"


def lowest_first(numbers: Sequence[int]) -> list[int]:
    return sorted(range(len(numbers)), key=numbers.__getitem__)
