"""Plays the normal level, which chooses its moves by estimates and rules of thumb.

Start at `play.choose_card` and `passing.choose_pass`. Both build on `card_odds`, which estimates
who holds the unseen cards, and take their numbers from `tuning`. This level needs no NumPy, and
makes the same moves on every processor, which the daily deal relies on.

The modules use these card players' terms:

- A card is "out" while it is in another seat's hand.
- To "duck" is to follow suit under the winning card, and to "overtake" is to play above it.
- A "clean" trick has no penalty card.
- An "exit" is a low card that can be led to give the lead away.
- A "guard" is a low card that can be played in place of a dangerous one of its suit.
- An "honour" is the king or the ace of spades, either of which can win the queen.
- To "flush" the queen is to lead spades until her holder has to play her.
- A "stopper" is a card high enough to take a point from a seat that is trying for a moon.
"""
