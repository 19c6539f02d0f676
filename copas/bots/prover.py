"""Proves, from one seat's view, that a card makes the game's result certain.

The other seats may play any card that they could be holding, so a proof holds for every deal.
"""

from collections.abc import Iterator
from functools import cache, partial, reduce
from operator import or_
from typing import NamedTuple

from copas.bots.result_bounds import LOST, WON, RoundTally, possible_results
from copas.rules.card_count import CardCount
from copas.rules.cards import JACK_OF_DIAMONDS, QUEEN_OF_SPADES, Card, Suit
from copas.rules.scoring import cards_taken, jack_bonus, penalties
from copas.rules.tricks import winning_play
from copas.rules.view import View

TRICKS_AHEAD, TRICKS_TO_THE_END = 2, 5  # Near the end of a round, it is searched to its last card.
POSITIONS_PER_PROOF = 400  # A count, never a clock, so that a seed replays exactly.


def _bit(card: Card) -> int:
    return 1 << (16 * card.suit + card.rank)


def _suit_of(bit: int) -> int:
    return 0xFFFF << ((bit.bit_length() - 1) & ~15)


_QUEEN, _JACK = _bit(QUEEN_OF_SPADES), _bit(JACK_OF_DIAMONDS)
_HEARTS = 0xFFFF << 16 * Suit.HEARTS


def _penalty(cards: int) -> int:
    return (cards & _HEARTS).bit_count() + QUEEN_OF_SPADES.penalty * bool(cards & _QUEEN)


class _Node(NamedTuple):
    """A position. Sets of cards are bit masks."""

    hands: tuple[int, ...]  # What each seat could be holding.
    turn: int
    played: int
    table: int
    best: int
    winner: int
    broken: bool
    penalties: tuple[int, ...]
    jack_takers: tuple[int, ...]
    sun_takers: tuple[int, ...]


def non_losing_cards(view: View) -> tuple[Card, ...]:
    """The cards that are sure to win the game; or else those not sure to lose it; or else all."""
    prover, legal = Prover(view), view.legal_cards
    return (
        tuple(card for card in legal if prover.is_certain(card, WON))
        or tuple(card for card in legal if not prover.is_certain(card, LOST))
        or legal
    )


class Prover:
    """An AND-OR search. A win may need the seat's best play; a loss must come whatever it does."""

    def __init__(self, view: View) -> None:
        self._view = view
        self._rules = view.rules
        self._root = _node_of(view)
        self._prizes = _QUEEN | _JACK * view.rules.jack_of_diamonds
        ahead = len(view.hand) if len(view.hand) <= TRICKS_TO_THE_END else TRICKS_AHEAD
        self._horizon = (len(view.tricks) + ahead) * view.rules.players
        self._verdicts_of = cache(partial(possible_results, view.rules, view.scores, view.seat))
        self._proved: dict[_Node, bool] = {}

    def is_certain(self, card: Card, verdict: int) -> bool:
        """False also where no proof was found in the positions allowed."""
        self._proved = {}
        return self._forced(self._after(self._root, self._root.hands, _bit(card)), verdict)

    def _forced(self, node: _Node, verdict: int) -> bool:
        if node not in self._proved:
            if len(self._proved) >= POSITIONS_PER_PROOF:
                return False
            possible = self._verdicts(node)
            self._proved[node] = possible == verdict
            if possible != verdict and verdict & possible and node.played < self._horizon:
                chooses = node.turn == self._view.seat and verdict == WON
                proofs = (self._forced(child, verdict) for child in self._children(node))
                self._proved[node] = any(proofs) if chooses else all(proofs)
        return self._proved[node]

    def _verdicts(self, node: _Node) -> int:
        players, left = self._rules.players, reduce(or_, node.hands)
        ends = [node]
        if node.table:
            above = _suit_of(node.best) & -node.best
            behind = [(node.turn + step) % players for step in range(-node.played % players)]
            takers = [node.winner, *(seat for seat in behind if node.hands[seat] & above)]
            ends = [self._taken(node, taker) for taker in takers]
        rest = (left & _HEARTS).bit_count(), bool(left & _QUEEN)
        ledgers = (
            RoundTally(e.penalties, *rest, e.jack_takers, e.sun_takers, not left) for e in ends
        )
        return reduce(or_, map(self._verdicts_of, ledgers))

    def _children(self, node: _Node) -> Iterator[_Node]:
        seat, live = node.turn, reduce(or_, node.hands) | node.best
        led, hand, before = _suit_of(node.best) if node.table else 0, node.hands[seat], 0
        while hand:
            card = hand & -hand
            hand ^= card
            is_like_last = before and not live & (card - 2 * before) and _suit_of(card) & before
            if is_like_last and self._play_alike(node, card, before):
                before = card
                continue
            before = card
            barred = self._shown_to_lack(node, card, led)
            hands = (*node.hands[:seat], node.hands[seat] & ~barred, *node.hands[seat + 1 :])
            if self._can_be_dealt(child := self._after(node, hands, card)):
                yield child

    def _play_alike(self, node: _Node, card: int, lower: int) -> bool:
        pair = card | lower
        if pair & self._prizes or any(hand & pair not in (0, pair) for hand in node.hands):
            return False
        # Of two hidden cards, another seat could still beat the lower with the higher.
        leads = not node.table or (_suit_of(card) & node.best and card > node.best)
        return node.turn == self._view.seat or not leads

    def _shown_to_lack(self, node: _Node, card: int, led: int) -> int:
        if not led:
            return ~_HEARTS if card & _HEARTS and not node.broken else 0
        barred = 0 if card & led else led
        is_protected = node.played < self._rules.players and not self._rules.points_on_first_trick
        if is_protected and _penalty(card):
            barred |= (led if card & led else -1) & ~(_HEARTS | _QUEEN)
        return barred

    def _can_be_dealt(self, node: _Node) -> bool:
        """Hall's condition: every group of seats could hold as many cards as it must."""
        tricks, on_table = divmod(node.played, players := self._rules.players)
        groups = [(0, 0)]
        for step in range(players):
            seat = (node.turn + step) % players
            hand, size = node.hands[seat], self._rules.hand_size - tricks
            size -= step >= players - on_table
            if seat != self._view.seat:
                groups += [(cards | hand, count + size) for cards, count in groups]
            elif hand.bit_count() < size:
                return False
        return all(cards.bit_count() >= count for cards, count in groups)

    def _after(self, node: _Node, hands: tuple[int, ...], card: int) -> _Node:
        rules = self._rules
        leads = not node.table or (card > node.best and card & _suit_of(node.best))
        node = node._replace(
            hands=tuple(hand & ~card for hand in hands),
            turn=(node.turn + 1) % rules.players,
            played=node.played + 1,
            table=node.table | card,
            best=card if leads else node.best,
            winner=node.turn if leads else node.winner,
            broken=node.broken or bool(card & (_HEARTS | _QUEEN * rules.queen_breaks_hearts)),
        )
        return node if node.played % rules.players else self._taken(node, node.winner)

    def _taken(self, node: _Node, taker: int) -> _Node:
        taken = list(node.penalties)
        taken[taker] += _penalty(node.table)
        return node._replace(
            turn=taker,
            table=0,
            best=0,
            winner=taker,
            penalties=tuple(taken),
            jack_takers=(taker,) if node.table & self._prizes & _JACK else node.jack_takers,
            sun_takers=(taker,) if taker in node.sun_takers else (),
        )


def _node_of(view: View) -> _Node:
    rules, seats = view.rules, range(view.rules.players)
    hands = CardCount(view).possible_cards | {view.seat: set(view.hand)}
    taken, best = cards_taken(rules, view.tricks), winning_play(view.trick) if view.trick else None
    with_jack = tuple(seat for seat in seats if jack_bonus(rules, taken[seat]))
    return _Node(
        hands=tuple(sum(map(_bit, hands[seat])) for seat in seats),
        turn=view.seat,
        played=len(view.plays),
        table=sum(_bit(play.card) for play in view.trick),
        best=_bit(best.card) if best else 0,
        winner=best.seat if best else view.seat,
        broken=view.hearts_broken,
        penalties=tuple(map(penalties, taken)),
        jack_takers=with_jack or (tuple(seats) if rules.jack_of_diamonds else ()),
        sun_takers=tuple(
            seat
            for seat in seats
            if not rules.no_sun and all(trick.winner == seat for trick in view.tricks)
        ),
    )
