### Keys that go straight to a card.

command-duck = Duck: highest card that cannot take the trick
command-duck-braille = Highest that stays under
command-highest-clubs = Clubs: the highest or, pressed twice, the lowest
command-highest-diamonds = Diamonds: the highest or, pressed twice, the lowest
command-highest-spades = Spades: the highest or, pressed twice, the lowest
command-highest-hearts = Hearts: the highest or, pressed twice, the lowest
command-highest-clubs-braille = Top club; twice, lowest
command-highest-diamonds-braille = Top diamond; twice, lowest
command-highest-spades-braille = Top spade; twice, lowest
command-highest-hearts-braille = Top heart; twice, lowest
command-rank = Go to a rank, typed next
duck-no-trick = You have no trick to follow now.
# Also has $rank.
duck-none = Nothing stays under { $card }.
rank-prompt = Rank?
rank-ten = Now 0, for 10.
rank-unknown = Type a digit, 0 for 10, or J, Q, K or A. Escape cancels.
rank-unknown-braille = Ranks: 2 to 9, 0, J, Q, K, A.
rank-none = You have none. Which rank?
option-one-key-moves = One-key moves
option-one-key-moves-hint = A key that goes straight to a card also plays it, or marks it, at the first press.
flag-one-key-moves = --one-key-moves: { option-one-key-moves-hint }
