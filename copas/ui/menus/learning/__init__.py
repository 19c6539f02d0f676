"""Presents "Learn to play": the lessons on the rules, the course of ideas, and the puzzles.

`menu.Learning` is the way in, and knows what leads on to what. `lessons` runs a lesson on the
rules, and `teaching` tells an idea. `puzzle_session` sets one position after another, which
`puzzle_supply` takes from the player's own mistakes and from those that ship.
"""
