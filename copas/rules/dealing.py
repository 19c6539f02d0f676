"""Shuffles so that a seed deals alike on every platform and release, and checks preset deals."""

from collections.abc import Iterable

from copas.rules.cards import Card
from copas.rules.variant import Rules

Deal = tuple[tuple[Card, ...], ...]


def shuffled_deal(rules: Rules, seed: int, round_number: int) -> Deal:
    from hashlib import sha256  # Imported late, to keep OpenSSL out of start-up.

    # Python does not promise to keep random.shuffle's algorithm; SHA-256 cannot change.
    cards = sorted(
        rules.cards, key=lambda card: sha256(f"{seed}/{round_number}/{card}".encode()).digest()
    )
    return tuple(tuple(sorted(cards[seat :: rules.players])) for seat in range(rules.players))


def validate_deals(rules: Rules, deals: Iterable[Iterable[Iterable[Card]]]) -> list[Deal]:
    """Returns the deals with each hand sorted. Raises ValueError if one does not fit the deck."""
    try:
        return [_validate_deal(rules, [list(hand) for hand in deal]) for deal in deals]
    except TypeError as error:
        raise ValueError("deals must be a list of deals, each a list of hands of Cards") from error


def _validate_deal(rules: Rules, deal: list[list[Card]]) -> Deal:
    if [len(hand) for hand in deal] != [rules.hand_size] * rules.players:
        raise ValueError(f"a deal needs {rules.players} hands of {rules.hand_size} cards")
    dealt = [card for hand in deal for card in hand]
    if missing := [str(card) for card in rules.cards if card not in dealt]:
        raise ValueError(f"a deal needs each Card of the deck once; it lacks {' '.join(missing)}")
    return tuple(tuple(sorted(hand)) for hand in deal)
