"""Plays the normal level, which chooses its moves by estimates and rules of thumb.

Start at `play.choose_card` and `passing.choose_pass`. Both build on `card_odds`, which estimates
who holds the unseen cards, and take their numbers from `tuning`. This level needs no NumPy, and
makes the same moves on every processor, which the daily deal relies on.
"""
