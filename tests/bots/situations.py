"""Puts a computer player in a position, or follows it through a round."""

from random import Random

from copas import Game, Rules
from copas.bots.levels import choose
from copas.rules.tricks import Play, winning_play
from tests.rules.positions import cards


def facing(hand, *tricks, players=4, **options):
    """Return the view of the seat to play, which holds `hand` after these tricks.

    Seat 0 led the first trick, and the last may be unfinished. The round is really played, so the
    position must be legal.
    """
    rules = Rules(players=players, no_passing=True, **options)
    plays, voids, turn = [], set(), 0
    for text in tricks:
        trick = [Play((turn + step) % players, card) for step, card in enumerate(cards(text))]
        led = trick[0].card.suit
        voids |= {(seat, led) for seat, card in trick if card.suit is not led}
        plays += trick
        turn = winning_play(trick).seat if len(trick) == players else (turn + len(trick)) % players
    hands = [[card for seat, card in plays if seat == owner] for owner in range(players)]
    hands[turn] += cards(hand)
    assert len(hands[turn]) == rules.hand_size
    game = Game(rules, seed=0, deals=[_deal_the_rest(rules, hands, voids)])
    for seat, card in plays:
        game.play(seat, card)
    return game.view(turn)


def _deal_the_rest(rules, hands, voids):
    """Share out the rest of the deck, giving no seat a suit that it has failed to follow."""
    rest = [card for card in rules.cards if not any(card in hand for hand in hands)]
    Random(0).shuffle(rest)
    short_seats = {seat for seat, _ in voids}
    for seat in sorted(range(rules.players), key=lambda seat: seat not in short_seats):
        allowed = [card for card in rest if (seat, card.suit) not in voids]
        hands[seat] += allowed[: rules.hand_size - len(hands[seat])]
        rest = [card for card in rest if card not in hands[seat]]
    return hands


def card_played(level, hand, *tricks, **options):
    [card] = choose(level, facing(hand, *tricks, **options), seed=0)
    return str(card)


def cards_passed(level, hand, **options):
    rules = Rules(**options)
    hands = _deal_the_rest(rules, [cards(hand), *([] for _ in range(rules.players - 1))], set())
    return {str(card) for card in choose(level, Game(rules, deals=[hands]).view(0), seed=0)}


def moves(game, levels):
    """Play one round with a level in each seat, and yield each view with the choice made in it."""
    number = game.view(0).round_number
    while not game.over and game.view(0).round_number == number:
        seat = game.view(0).yet_to_pass[0] if game.turn is None else game.turn
        view = game.view(seat)
        chosen = choose(levels[seat], view, seed=0)
        yield view, chosen
        if view.must_pass:
            game.pass_cards(seat, chosen)
        else:
            game.play(seat, *chosen)
