"""Checks each stated reason against the whole game, with none of the coach's own code."""

from copy import copy
from functools import partial

from copas import Card, Suit

QUEEN, JACK = Card.parse("QS"), Card.parse("JD")


def points(cards):
    return sum(13 if card == QUEEN else card.suit is Suit.HEARTS for card in cards)


def in_suit(cards, suit):
    return sorted(card for card in cards if card.suit is suit)


def takers(game):
    """Everyone who can take the trick in hand, over all the ways in which it can go on."""
    view = game.view(0)
    if not view.trick:
        return {view.last_trick.winner}
    found, cards = set(), game.legal_cards(game.turn)
    for card in {min(cards, key=lambda c: c.rank), max(cards, key=lambda c: c.rank)}:
        (after := copy(game)).play(game.turn, card)
        found |= takers(after)
    return found


def card_claims(game, card, why):
    """By reason: all that its sentence says, or lets the player suppose."""
    me, view, players = game.turn, game.view(game.turn), game.rules.players
    hand, legal, table = view.hand, view.legal_cards, [each for _, each in view.trick]
    theirs = [each for seat in range(players) if seat != me for each in game.hand(seat)]
    out, last = in_suit(theirs, card.suit), len(table) == players - 1
    higher = [other for other in out if other.rank > card.rank]
    best = in_suit(table, table[0].suit)[-1] if table else None
    holder = next((seat for seat, each in view.trick if each == best), None)
    scorers = {trick.winner for trick in view.tricks if points(trick.cards)}
    gone = [each for trick in view.tricks for each in trick.cards]
    discards = bool(table) and not in_suit(hand, table[0].suit)
    under = bool(table) and card.suit is best.suit and card < best == why.card
    tops = not table or (card.suit is best.suit and card > best)
    jack, left = game.rules.jack_of_diamonds, len(in_suit(hand, card.suit)) - 1
    totals = [score + taken for score, taken in zip(game.scores, view.points, strict=True)]
    threat, own_suit = scorers == {why.seat} and why.seat != me, why.suit is card.suit

    def taken_by(played=card):
        (after := copy(game)).play(me, played)
        return takers(after)

    def nothing_between(low, high):
        return low.suit is high.suit and not any(low < c < high for c in [*theirs, best or low])

    return {
        "only-card": lambda: legal == (card,),
        "settled": lambda: not points([*hand, *theirs, *table]) and (not jack or JACK in gone),
        "all-alike": lambda: nothing_between(legal[0], legal[-1]) and QUEEN not in legal,
        "moon-winner": lambda: scorers <= {me} and taken_by() == {me},
        "moon-course": lambda: scorers <= {me},
        "moon-stop": lambda: threat and tops and points([card, *table]),
        "moon-split": lambda: threat and points([card]) == 1 and not taken_by() & {me, why.seat},
        "moon-starve": lambda: threat and not points([card]) and in_suit(legal, Suit.HEARTS),
        "keeps-lead": lambda: not table and taken_by() == {me},
        "moon-guard": lambda: threat and why.card in set(in_suit(hand, Suit.HEARTS)) - {card},
        "take-jack": lambda: jack and JACK in [card, *table] and taken_by() == {me},
        "try-jack": lambda: jack and JACK in table and tops,
        "hunt-jack": lambda: jack and JACK in out and card > JACK,
        "spare-last": lambda: (
            QUEEN in set(legal) - {card}
            and taken_by(QUEEN) == {why.seat}
            and totals[why.seat] + points(table) + 13 >= game.rules.limit == why.number
            and totals[me] > min(totals)
        ),
        "feed-leader": lambda: (
            taken_by() == {why.seat} and sorted(game.scores)[1] > game.scores[why.seat]
        ),
        "drop-queen": lambda: card == QUEEN and discards and why.suit is table[0].suit,
        "drop-catcher": lambda: discards and QUEEN in out and card > QUEEN,
        "drop-heart": lambda: points([card]) == 1 and discards and why.suit is table[0].suit,
        "drop-high": lambda: (
            discards and own_suit and (why.number, why.total) == (len(out) - len(higher), len(out))
        ),
        "drop-highest": lambda: discards and own_suit and card == in_suit(hand, card.suit)[-1],
        "last-of-suit": lambda: own_suit and not left and out and len(hand) > 1,
        "shortens": lambda: own_suit and 0 < left == why.number < len(out),
        "queen-under": lambda: card == QUEEN and under,
        "duck-points": lambda: under and 0 < why.number == points([card, *table]),
        "duck-high": lambda: under and nothing_between(card, max(c for c in legal if c < best)),
        "duck": lambda: under and me not in taken_by() and holder != me,
        "free-trick": lambda: last and tops and not points([card, *table]),
        "under-queen": lambda: QUEEN in higher,
        "first-trick": lambda: not gone and tops and not game.rules.points_on_first_trick,
        "must-win": lambda: all(taken_by(other) == {me} for other in legal),
        "may-be-beaten": lambda: legal[0] > best and own_suit and 0 < why.number == len(higher),
        "cheap-trick": lambda: last and tops and 0 < why.number == points([card, *table]) < 13,
        "cannot-duck": lambda: why.card == best < legal[0] and legal[0].suit is best.suit,
        "many-out": lambda: own_suit and why.number == len(out) > players,
        "own-queen": lambda: QUEEN in hand and card != QUEEN,
        "queen-gone": lambda: QUEEN in gone,
        "hunt-queen": lambda: not table and QUEEN in out and in_suit(hand, Suit.SPADES)[-1] < QUEEN,
        "lowest-out": lambda: own_suit and out == higher and me not in taken_by(),
        "low-lead": lambda: own_suit and (why.number, why.total) == (len(higher), len(out)),
        "can-be-beaten": lambda: own_suit and 0 < why.number == len(higher),
    }


def pass_claims(hand, cards, why):
    kept = [card for card in hand if card not in cards]
    low_spades = sum(card < QUEEN for card in in_suit(hand, Suit.SPADES))
    high = partial(filter, lambda card: card.rank >= 11)
    left = len(in_suit(kept, why.suit)) if in_suit(cards, why.suit) else None
    return {
        "pass-for-moon": lambda: why.number == len([*high(kept)]) > 1,
        "pass-queen": lambda: QUEEN in cards and why.number == low_spades,
        "pass-catcher": lambda: (
            why.card in cards
            and str(why.card) in ("KS", "AS")
            and why.number == low_spades
            and QUEEN not in kept
        ),
        "pass-suit": lambda: left == 0,
        "pass-thirteen": lambda: QUEEN in cards,
        "pass-heart": lambda: why.card in cards and why.card == in_suit(hand, Suit.HEARTS)[-1],
        "shortens": lambda: 0 < left == why.number,
        "pass-high": lambda: why.number == len([*high(cards)]) > 1,
    }


def is_true(game, view, move, why):
    if why.name == "judged":  # It claims no fact.
        return True
    claims = pass_claims(view.hand, move, why) if view.must_pass else card_claims(game, *move, why)
    return bool(claims[why.name]())
