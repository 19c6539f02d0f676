"""Plays real rounds, asks the coach for its odds along the way, and notes what then happens.

Which deals are played, and where the coach is asked, depend only on what the asking seat can see.
So no choice here can favour the cases that turn out one way. Against expert, the player is an
expert too, as one who follows every hint would be. Otherwise it is hard, which is far quicker.
"""

from collections.abc import Iterator, Mapping
from copy import copy
from dataclasses import replace
from functools import partial
from random import Random
from typing import NamedTuple

from copas import Game, Rules, View
from copas.bots.learned.moves import alternatives
from copas.bots.levels import Levels, choose
from copas.bots.matched import MATCHED, matched_to
from copas.coach.hints import CLEARLY_WORSE, WORSE, Adviser, no_choice_reason
from copas.coach.knowledge import CardKnowledge
from copas.coach.outlook import TRICK, Outcome
from copas.narration.outlook import outcomes_to_tell, rarity
from copas.rules import events
from copas.rules.cards import JACK_OF_DIAMONDS, QUEEN_OF_SPADES, Card, Move
from copas.rules.dealing import shuffled_deal
from copas.rules.game import game_at
from copas.rules.scoring import penalties
from copas.rules.tricks import Play, winning_play
from copas.table.moves import make_move
from tools.bench.games import TABLES, play_round
from tools.bench.true_deals import amount_of

_NEAR_LIMIT, _WIDEST_LEAD = 13, 40  # In points.
_DEALS_FOR_A_HIGH_HAND = 16
_CARDS_THAT_SUGGEST_A_MOON = 3
_MATCHED_RATINGS = (800, 1100, 1400, 1700)

Turn = tuple[Game, View, Move]  # A move, with the game and the mover's view just before it.


class Case(NamedTuple):
    """Holds one stated chance, before rounding, and whether the thing happened."""

    kind: str
    stated: float
    happened: float  # 1 or 0.


def cases_of_round(level: str, seed: int, shares: Mapping[str, float]) -> list[Case]:
    """Plays one round against that level.

    `shares` gives, for each kind of odds, the chance of asking at a choice that is likely to have
    it. As those call for them, odd seeds start near the limit, and even ones give seat 0 a hand of
    high cards, which is fit for a moon.
    """
    random = Random(f"{level}/{seed}")
    rules = replace(random.choice(TABLES), jack_of_diamonds=random.random() < 0.5)
    if level == MATCHED:
        level = matched_to(random.choice(_MATCHED_RATINGS))
    levels = ("expert" if level == "expert" else "hard", *[level] * (rules.players - 1))
    is_near_limit = seed % 2 == 1 and max(shares["win"], shares["loss"]) > 0
    has_high_hand = seed % 2 == 0 and shares["moon"] > max(shares["their-moon"], 0)
    game = new_round(rules, random, is_near_limit=is_near_limit, has_high_hand=has_high_hand)
    # The other seats cannot know that seat 0's hand was picked, so their odds would be wrong.
    askers = [0] if has_high_hand or level != levels[0] else range(rules.players)
    turns, cases = play_on(game, levels), []
    has_happened = partial(amount_of, last=turns[-1][1], game=game)
    for before, view, move in turns:
        if view.seat not in askers or no_choice_reason(view):
            continue
        adviser = Adviser(view, levels, move)
        share = max((shares[kind] for kind in likely_kinds(view, move)), default=0)
        is_asked = random.random() < share
        if random.random() < shares["compared"] and (other := _worse_move(adviser, random)):
            is_asked, gap = True, adviser.advantage(move, other).difference
            if gap and gap.is_chance:  # A copy of the game then makes the worse move.
                make_move(before, view.seat, other)
                in_copy = partial(amount_of, last=play_on(before, levels)[-1][1], game=before)
                cases += _cases(told(adviser, other), partial(in_copy, view=view))
                cases.append(Case("compared", gap.better, has_happened(gap.outcome, view)))
                cases.append(Case("compared", gap.worse, in_copy(gap.outcome, view)))
        if is_asked:
            cases += _cases(told(adviser, move), partial(has_happened, view=view))
    return cases


def new_round(rules: Rules, random: Random, *, is_near_limit: bool, has_high_hand: bool) -> Game:
    """Returns a game at the start of some round, with scores drawn at random."""
    highest = random.randrange(rules.limit - _NEAR_LIMIT if is_near_limit else 0, rules.limit)
    scores = [highest - random.randint(0, min(highest, _WIDEST_LEAD)) for _ in range(rules.players)]
    scores[random.randrange(rules.players)] = highest
    count = _DEALS_FOR_A_HIGH_HAND if has_high_hand else 1
    deals = (shuffled_deal(rules, random.getrandbits(64), 1) for _ in range(count))
    hands = max(deals, key=lambda deal: sum(card.rank for card in deal[0]))
    number = random.randint(1, rules.players)
    view = replace(View.before_deal(rules, 0), scores=tuple(scores))
    view = view.after(events.RoundStarted(number, rules.pass_offset(number)))
    view = view.after(events.HandDealt(0, hands[0]))
    if not view.must_pass:
        opener = next(seat for seat, hand in enumerate(hands) if rules.opening_card in hand)
        view = view.after(events.TurnStarted(opener))
    return game_at(view, hands)


def play_on(game: Game, levels: Levels) -> list[Turn]:
    """Finishes the round, and returns each of its remaining turns."""
    moves = play_round(game, lambda view: choose(levels[view.seat], view, 0))
    return [(copy(game), view, move) for view, move in moves]


def likely_kinds(view: View, move: Move) -> Iterator[str]:
    """Yields the kinds of odds that the coach is likely to state here, with no rollouts."""
    takers = {card: trick.winner for trick in view.tricks for card in trick.cards}
    if not view.must_pass and _may_take_trick(view, *move):
        yield "trick"
        known = CardKnowledge(view)
        if not known.is_sure_to_win(*move) and min(known.unseen_in(move[0].suit)) < move[0]:
            yield "trick in doubt"
    if QUEEN_OF_SPADES not in takers:
        yield "queen"
    if view.rules.jack_of_diamonds and JACK_OF_DIAMONDS not in takers:
        yield "jack"
    scorers = [seat for card, seat in takers.items() if card.penalty]
    if len(set(scorers)) == 1 and len(scorers) >= _CARDS_THAT_SUGGEST_A_MOON:
        yield "moon" if view.seat in scorers else "their-moon"
    totals = [score + points for score, points in zip(view.scores, view.points, strict=True)]
    swing = penalties(card for card in view.rules.cards if card not in takers) / 2
    if max(totals) + swing >= view.rules.limit:
        behind = totals.pop(view.seat) - min(totals)
        if behind <= swing:
            yield "win"
        if behind >= -swing:
            yield "loss"


def told(adviser: Adviser, move: Move) -> dict[Outcome, float]:
    """Returns the odds that are told for the move, except those of a trick that is decided."""
    outlook = adviser.forecast(move).outlook
    chances = {each: outlook.chances[each] for each in outcomes_to_tell(outlook)} if outlook else {}
    if not _may_take_trick(adviser.view, move[0]):
        chances.pop(TRICK, None)
    return chances


def _may_take_trick(view: View, card: Card) -> bool:
    """Returns whether the card goes ahead in the trick, with other seats still to play."""
    plays = (*view.trick, Play(view.seat, card))
    return len(plays) < view.rules.players and winning_play(plays).seat == view.seat


def _worse_move(adviser: Adviser, random: Random) -> Move:
    """Returns a random move that the coach calls worse, or no cards if the one tried is not."""
    costs = alternatives(adviser.view, adviser.best)  # The policy's, which cost almost no time.
    move = random.choice([each for each in costs if costs[each] >= CLEARLY_WORSE] or [()])
    return move if move and adviser.cost(adviser.best, move) >= WORSE else ()


def _cases(chances: dict[Outcome, float], has_happened: partial[float]) -> Iterator[Case]:
    for outcome, chance in chances.items():
        yield (case := Case(outcome.name, chance, has_happened(outcome)))
        if outcome == TRICK and rarity(chance) == "sometimes":  # As a hint tells it.
            yield case._replace(kind="trick in doubt")
