"""Defines the rules that a table may choose, and the deck and passing order that follow."""

from dataclasses import dataclass, fields

from copas.rules.cards import JOKER, PACK, Card, Suit
from copas.rules.errors import ImpossibleRules

PLAYER_COUNTS = (3, 4, 5, 6)
DECKS = ("standard", "no-twos", "jokers")
CARDS_PASSED = 3
MAX_ROUNDS = 10_000


def _without(*codes: str) -> tuple[Card, ...]:
    return tuple(card for card in PACK if str(card) not in codes)


_CARDS = {
    (3, "standard"): _without("2D"),
    (4, "standard"): PACK,
    (5, "standard"): _without("2D", "2S"),
    (6, "standard"): _without("3C", "3D", "3S", "3H"),
    (6, "no-twos"): _without("2C", "2D", "2S", "2H"),
    (6, "jokers"): tuple(sorted([*PACK, Card(Suit.CLUBS, JOKER), Card(Suit.DIAMONDS, JOKER)])),
}
# How many seats to the left each round's pass goes; 0 is no pass.
_PASS_CYCLES = {3: (1, 2, 0), 4: (1, 3, 2, 0), 5: (1, 4, 2, 3, 0), 6: (1, 5, 2, 4, 3, 0)}


@dataclass(frozen=True, slots=True)
class Rules:
    """The options of one game. docs/library.md describes each field.

    A field whose default is False is a house rule. It is listed in `SWITCHES`, and so becomes a
    setting, a flag and a menu item. CONTRIBUTING.md has the steps for adding one.
    """

    players: int = 4
    limit: int = 100
    jack_of_diamonds: bool = False
    deck: str = "standard"
    queen_breaks_hearts: bool = False
    points_on_first_trick: bool = False
    no_passing: bool = False
    moon_subtracts: bool = False
    no_sun: bool = False
    play_off_ties: bool = False
    lowest_club_opens: bool = False
    # The game also ends after this many rounds. The daily deal sets it, and it is not a setting.
    rounds: int | None = None

    def __post_init__(self) -> None:
        if type(self.players) is not int or self.players not in PLAYER_COUNTS:
            raise ImpossibleRules("players", f"must be 3, 4, 5 or 6, not {self.players!r}")
        if type(self.limit) is not int or self.limit < 1:
            raise ImpossibleRules("limit", f"must be a whole number from 1, not {self.limit!r}")
        if self.rounds is not None and not (
            type(self.rounds) is int and 1 <= self.rounds <= MAX_ROUNDS
        ):
            raise ImpossibleRules(
                "rounds", f"must be None or from 1 to {MAX_ROUNDS}, not {self.rounds!r}"
            )
        if self.deck not in DECKS:
            raise ImpossibleRules("deck", f"must be one of {DECKS}, not {self.deck!r}")
        if (self.players, self.deck) not in _CARDS:
            raise ImpossibleRules("deck", f"{self.deck!r} is for 6 players, not {self.players}")
        for switch in SWITCHES:
            if not isinstance(getattr(self, switch), bool):
                raise ImpossibleRules(switch, "must be True or False")

    @property
    def cards(self) -> tuple[Card, ...]:
        """The whole deck, sorted."""
        return _CARDS[self.players, self.deck]

    @property
    def hand_size(self) -> int:
        return len(self.cards) // self.players

    @property
    def opening_card(self) -> Card:
        if self.deck != "no-twos":
            return Card(Suit.CLUBS, 2)
        return Card(Suit.CLUBS if self.lowest_club_opens else Suit.SPADES, 3)

    def pass_offset(self, round_number: int) -> int:
        """Returns how many seats to the left this round's pass goes, or 0. The first round is 1."""
        cycle = _PASS_CYCLES[self.players]
        return 0 if self.no_passing else cycle[(round_number - 1) % len(cycle)]


SWITCHES = tuple(field.name for field in fields(Rules) if field.default is False)


def can_apply(rules: Rules, name: str) -> bool:
    """Returns whether the option with this name can make a difference at such a table."""
    if name == "deck":
        return rules.players == PLAYER_COUNTS[-1]
    return name != "lowest_club_opens" or rules.deck == "no-twos"
