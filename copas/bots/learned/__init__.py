"""Plays the hard and expert levels, with networks learned by self-play and a search.

Hearts hides most cards and has several opponents, so no exact search can cover a round. Hard simply
plays the move that the policy network ranks first. Expert tests the policy's best moves by playing
them out, which catches the cases where the policy is badly wrong. `moves.learned_move` is the entry
point, and one of expert's moves goes like this:

1. Prove. `bots.prover` has already removed the cards that are certain to lose the game, or kept
   only those certain to win it. Averages of estimates cannot be trusted to find such a card.
2. Rank. The policy network scores the remaining moves from the seat's view (`policy`), and the best
   few become candidates.
3. Sample deals. The hidden cards are dealt out many times, in ways that agree with all that the
   seat has seen (`determinization`). The belief network makes a deal more frequent if it better
   explains how the others passed and played.
4. Roll out. In each deal, each candidate is played, and all seats play on by the policy for a few
   tricks (`rollouts`). Each sees only its own view of that deal, so none acts on cards that it
   could not know. All candidates meet the same deals, so most of the luck cancels out.
5. Evaluate. The value network estimates the reward at the end of the round, which is quicker and
   less noisy than playing that far. The reward is points while the scores are close, and shifts to
   the chance of winning the game as they spread out or approach the limit (`reward`).
6. Choose. The best mean reward wins, with the policy's own estimate as a prior (`search`).

Every step works on hundreds of deals at once, as rows of NumPy arrays (`simulator`, `bits`). Effort
is counted and never timed, so a seed replays exactly. The `*_features` modules build the networks'
inputs, `networks` runs them, and `tools/training` trains them.
"""

import os

# The matrices are small, so more threads would only spin on the cores that speech needs.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
