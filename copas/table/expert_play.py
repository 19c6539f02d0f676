"""Replays a finished game's deals with the expert in the player's seat, to compare the two."""

from collections.abc import Iterable, Iterator, Mapping
from copy import copy
from dataclasses import replace
from typing import NamedTuple

from copas.bots.levels import DEFAULT_LEVEL, choose, is_level
from copas.coach.hints import HINT_SEED
from copas.rules import events
from copas.rules.game import Game, game_at
from copas.rules.view import View
from copas.table.moves import make_move, replay_moves
from copas.table.record import PLAYER_SEAT
from copas.table.replay import Replay
from copas.table.shared_replay import SharedReplay


class RoundEnd(NamedTuple):
    """This holds a seat's view at the end of a round, and the points that it took in that round."""

    view: View
    points: int


def round_ends(view: View, happened: Iterable[events.Event]) -> Iterator[RoundEnd]:
    for event in happened:
        view = view.after(event)
        if isinstance(event, events.RoundScored):
            yield RoundEnd(view, event.points[view.seat])


def player_rounds(replay: Replay | SharedReplay) -> list[RoundEnd]:
    """Returns how each round ended for the player."""
    record = replay.record
    return list(round_ends(View.before_deal(record.rules, record.seat), replay.events))


def expert_rounds(replay: Replay | SharedReplay) -> Iterator[RoundEnd]:
    """Yields how each round ends for the expert. Each takes about a second to play."""
    return _shared_rounds(replay) if isinstance(replay, SharedReplay) else _local_rounds(replay)


def _local_rounds(replay: Replay) -> Iterator[RoundEnd]:
    """Plays each round from the scores that the player had at its start.

    A daily deal is played straight through instead, so that the expert's result is the same for
    everyone.
    """
    record, game = replay.record, Game(replay.record.rules, replay.record.seed)
    starts: dict[int, Game] = {}
    for before, *_ in replay_moves(copy(game), record.moves):
        starts.setdefault(before.view(PLAYER_SEAT).round_number, before)
    levels = dict(enumerate(record.levels, start=PLAYER_SEAT + 1))
    for start in starts.values():
        yield _play_round(game if record.day else start, PLAYER_SEAT, levels, record.seed)


def _shared_rounds(replay: SharedReplay) -> Iterator[RoundEnd]:
    """Plays each round of a game with friends, whose hands are rebuilt from the cards played.

    The expert chooses its own pass. The other seats' passes stay as they were, since they were
    chosen without seeing it.
    """
    record, seat, seats = replay.record, replay.record.seat, range(replay.record.rules.players)
    levels = dict.fromkeys(seats, record.level if is_level(record.level) else DEFAULT_LEVEL)
    view, ends = View.before_deal(record.rules, seat), iter(player_rounds(replay))
    for event in replay.events:
        view = view.after(event)
        if isinstance(event, events.HandDealt):
            end = next(ends).view
            hands = [{play.card for play in end.plays if play.seat == each} for each in seats]
            gave = choose("expert", view, HINT_SEED) if view.must_pass else ()
            receiver = (seat + view.pass_offset) % len(seats)
            hands[receiver] = hands[receiver].difference(end.gave).union(gave)
            hands[seat] = set(view.hand).difference(gave).union(end.got)
            start = replace(
                view,
                hand=tuple(sorted(hands[seat])),
                gave=tuple(sorted(gave)),
                got=end.got,
                yet_to_pass=(),
                turn=next(each for each in seats if record.rules.opening_card in hands[each]),
            )
            yield _play_round(game_at(start, hands), seat, levels, HINT_SEED)


def _play_round(game: Game, seat: int, levels: Mapping[int, str], seed: int) -> RoundEnd:
    """Plays `game` to the end of its round, with the expert in `seat`."""
    while True:
        before = game.view(seat)
        view = game.view(before.yet_to_pass[0] if game.turn is None else game.turn)
        is_expert = view.seat == seat
        move = (
            choose("expert", view, HINT_SEED)
            if is_expert
            else choose(levels[view.seat], view, seed)
        )
        if end := next(round_ends(before, make_move(game, view.seat, move)), None):
            return end
