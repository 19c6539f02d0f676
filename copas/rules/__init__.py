"""Implements the rules of Hearts, with no I/O and nothing beyond the standard library.

`variant.Rules` holds the options that a table has chosen. `game.Game` takes moves and returns
`events`, and a `view.View` is what one seat knows after the events that it may see. The rules
themselves are plain functions in `legality`, `tricks` and `scoring`, which the game, the bots and
the coach all call.
"""
