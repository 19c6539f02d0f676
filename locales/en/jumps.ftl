### Keys that go straight to a card.

command-duck = Duck: highest card that stays under the trick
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
duck-no-trick = No card to stay under.
# Also has $rank.
duck-none = Nothing stays under { $card }.
rank-prompt = Rank?
rank-ten = Now 0, for 10.
rank-unknown = Not a rank. Type its digit, 0 for 10, or its initial.
rank-unknown-braille = Ranks: 2 to 9, 0, J, Q, K, A.
rank-none = You have none.
option-one-key-moves = One-key moves
option-one-key-moves-hint = A key that goes straight to a card also plays it, or marks it.
flag-one-key-moves = --one-key-moves: { option-one-key-moves-hint }
