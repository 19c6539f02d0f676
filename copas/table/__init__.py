"""Seats people and computer players at a game, and describes the games that are saved.

This package holds the `Game`, with every hand in it, and never hands it out. The interface gets
only a `Seat`, which receives the events that its player may see.

- `table.py` runs a game in progress, and `local_seat.py` is the player's seat at it.
- `record.py` describes a saved game, and `replay.py` plays it through again.
- `shared_record.py` and `shared_replay.py` do the same for a game with friends.
- `moves.py` has the notation of moves, and `result.py` sums up a finished game.
- The other modules build on those, for the daily deal, puzzles and statistics.
"""
