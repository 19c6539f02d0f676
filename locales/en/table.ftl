### What is said and shown at the table: cards, events, refusals, and answers to questions.
### A message whose name ends in -brief replaces its namesake in brief verbosity.
### $who is "you" for the listener and "other" for another player, who is $name.
### $rank is "jack", "queen", "king", "ace", "joker" or "number", for words that agree with a card.
### KEY("command") is the name of that command's key.

## Players and cards

you = you
# Choose names that are easy to tell apart at speed, with different initials, in alphabetical order.
opponent-1 = Anna
opponent-2 = Bruce
opponent-3 = Chloe
opponent-4 = David
opponent-5 = Emily
suit-clubs = clubs
suit-diamonds = diamonds
suit-spades = spades
suit-hearts = hearts
rank-jack = jack
rank-queen = queen
rank-king = king
rank-ace = ace
rank-joker = joker
card = { $rank } of { $suit }
card-brief = { $rank } { $suit }
# Also has $rank.
the-card = the { $card }
play = { $name }, { $card }.
play-brief = { $name } { $card }.
hand-suit = { $suit }: { $ranks }.
hand-void = No { $suit }.

## Lists and numbers

list-and = { $others } and { $last }
list-or = { $others } or { $last }
negative = minus { $number }
# $number is ready to be spoken; $count is its size, with no sign. $sign is "minus" or "plus".
points =
    { $count ->
        [1] { $number } point
       *[other] { $number } points
    }
tally = { $name } { $number }
# FEMININE($count) and MASCULINE($count) use these to say a count of up to 999 before a noun.
# For 231, $hundreds is 2, $rest 31, $tens 30 and $units 1.
count-feminine = { $count }
# Also has $hundreds, $rest, $tens and $units.
count-masculine = { $count }
# A piece that the two messages above may share.
count-tens = { $tens }

## The start of a game, and its house rules

game-started = Playing to { $limit }. From your left: { $names }.
game-started-brief = To { $limit }, with { $names }.
# Said when a saved game is continued, before the scores and whose turn it is.
resumed = Round { $round }, with { $names }.
# $who is matched-everyone, or the names of one or more computer players.
matched-to = { $who } matched to rating { $rating }.
matched-gently = { $who } matched, starting gently.
matched-everyone = Opponents
house-removed = Without { $cards }.
house-added = With { $cards }, which rank lowest.
house-deck-standard = Without the threes.
house-deck-no-twos = Without the twos.
house-opens = The first lead is { $card }.
house-jack = The jack of diamonds counts minus 10.
house-queen-breaks-hearts = The queen of spades breaks hearts.
house-points-on-first-trick = Points may be thrown on the first trick.
house-moon-subtracts = A moon takes 26 off the shooter's score.
house-no-sun = A sun counts as a moon.
house-play-off-ties = A tie is played off.

## The deal and the pass

round-started = Round { $round }.
no-pass = No passing.
pass-to =
    Pass 3 cards to { $name }, { $direction ->
       *[left] on your left
        [right] on your right
        [across] across the table
        [second-left] second on your left
        [second-right] second on your right
    }.
pass-to-brief =
    Pass { $direction ->
       *[left] left
        [right] right
        [across] across
        [second-left] second left
        [second-right] second right
    }.
dealt = Your hand. { $hand }
dealt-brief = { $hand }
# $card is the card under the cursor.
choose-pass-first = Arrows move, { KEY("mark") } marks. { choose-pass }
choose-pass-first-brief = { choose-pass }
# Also has $rank.
choose-pass = Cursor on { $card }.
# Also has $rank.
marked = { $card }, marked
# Also has $rank.
unmarked = { $card }, unmarked
# Also has $rank.
already-marked = Already marked.
marks-to-go = { $count } to go.
ready-to-pass = { KEY("pass") } passes { $cards } to { $name }.
ready-to-pass-brief = { KEY("pass") } passes.
marks-full = 3 are marked: { $cards }. Unmark one first.
you-gave = Passed to { $name }.
you-gave-brief = Passed.
you-got = { $name } gives you { $cards }.
you-got-brief = Got { $cards }.

## The play

your-turn = Your turn. { $card }.
# $void is the message hand-void.
your-turn-void = Your turn. { $void } { $card }.
your-lead = Your lead. { $card }.
only-choice = { $card }, only choice
auto-played = You, { $card }, your only choice.
auto-played-brief = You { $card }, forced.
hearts-broken = Hearts are broken.
hearts-broken-brief = Hearts broken.
# $kind is "clean", "points", or "jack" when the trick holds a jack of diamonds that counts.
trick-taken =
    { $who ->
        [you] You take
       *[other] { $name } takes
    } the trick{ trick-holding }.
trick-taken-brief =
    { $who ->
        [you] You take
       *[other] { $name } takes
    } { $kind ->
        [clean] it
       *[other] { $number }
    }.
# $count is the trick's points without the jack, and $number is its worth with the jack.
trick-holding =
    { $kind ->
        [clean] { "" }
        [jack] , with the jack of diamonds{ $count ->
            [0] { "" }
            [1] { " " }and 1 point
           *[other] { " " }and { $count } points
        }: { $number }
       *[points] , with { $points }
    }
skip-offer = No points are left. { KEY("skip") } skips to the end of the round.
skip-offer-brief = No points left. { KEY("skip") } skips.
skipping = Skipping.
skip-refused = You can skip only when nothing left can change a score.

## Terse verbosity

terse-card = { $card }.
# The card under the cursor, asked as a question. A sound says that it is the player's turn.
terse-turn = { $card }?
terse-turn-uncued = Turn: { $card }?
# $kind is as in trick-taken.
terse-trick = { $who ->
        [you] You take
       *[other] { $name } takes
    }{ $kind ->
        [clean] { "" }
       *[other] { " " }{ $number }
    }.
terse-only = { $card }, only

## The end of a round

shot-moon =
    { $who ->
        [you] You shot the moon!
       *[other] { $name } shot the moon!
    }
shot-sun =
    { $who ->
        [you] You shot the sun, taking every trick!
       *[other] { $name } shot the sun, taking every trick!
    }
round-over = End of the round.
round-over-brief = Round over.
round-points = Points this round: { $tally }.
round-points-brief = Points: { $tally }.
scores = Scores: { $tally }.
play-off = First place is tied, so there is another round.
# It follows round-over, so "it" is the round.
round-cost =
    { $kind ->
        [clean] It cost you nothing.
        [gain] It took { $points } off your score.
       *[cost] It cost you { $points }.
    }
round-cost-brief =
    { $kind ->
        [clean] Clean.
        [gain] Minus { $number }.
       *[cost] Plus { $number }.
    }
lead-taken =
    { $who ->
        [you] You take
       *[other] { $name } takes
    } first place.
lead-kept =
    { $who ->
        [you] You keep
       *[other] { $name } keeps
    } first place.
lead-shared = { $names } share first place.
lead-level = All are level.

## The end of the game, and its story

# $names are the other winners, and $count is how many they are.
you-win =
    { $count ->
        [0] You win the game, with { $points }!
       *[other] You share the win with { $names }, on { $points }!
    }
they-win =
    { $count ->
        [1] { $names } wins the game, with { $points }.
       *[other] { $names } share the win, on { $points }.
    }
# $sharing is how many players have the listener's score.
your-place =
    You { $sharing ->
        [1] are
       *[other] tie for
    } { $place ->
       *[2] second
        [3] third
        [4] fourth
        [5] fifth
        [6] sixth
    }, with { $points }.
after-game = { KEY("menu") } opens the menu.
rematch-again = The game is over. { KEY("choose") } again starts a rematch.
story-length =
    { $count ->
        [1] One round decided it.
       *[other] It took { $count } rounds.
    }
story-lead =
    { $who ->
        [you] You
       *[other] { $name }
    } { $when ->
        [first] held first place through { $count ->
            [2] both rounds
           *[other] all { $count } rounds
        }.
        [last] took first place in the last of { $count } rounds.
       *[later] held first place from round { $round } of { $count }.
    }
story-moon =
    { $who ->
        [you] You
       *[other] { $name }
    } shot the moon in round { $round }.
story-sun =
    { $who ->
        [you] You
       *[other] { $name }
    } shot the sun in round { $round }.
story-spotless = No round cost you a point.
story-worst = Round { $round } cost you most, { $points }{ $clean ->
        [0] { "" }
        [1] , and one round was clean
       *[other] , and { $clean } rounds were clean
    }.

## Moving through the hand

barred = { $card }, can't play
suit-count =
    { $count ->
        [1] { $suit }, 1 card.
       *[other] { $suit }, { $count } cards.
    }
hand-start = { $card }, first
hand-end = { $card }, last
hand-empty = You have no cards.
duck-no-trick = You have no trick to follow now.
# Also has $rank.
duck-none = Nothing stays under { $card }.
rank-prompt = Rank?
rank-ten = Now 0, for 10.
rank-unknown = Type a digit, 0 for 10, or J, Q, K or A. Escape cancels.
rank-none = You have none. Which rank?

## Refusals

refused-must-open = You must open with { $card }.
refused-must-follow = You must follow { $suit }.
refused-no-points-on-first-trick = No points on the first trick.
refused-hearts-not-broken = Hearts are not broken yet.
not-yet = Not yet.
step-hint = { KEY("next-announcement") } continues.
step-does-not-mark = No more. { KEY("pass") } marks.
step-does-not-choose = No more. { KEY("choose") } chooses.

## Answers to questions

table-empty = No cards on the table.
table-only =
    { $count ->
        [1] Only 1 card on the table.
       *[other] Only { $count } cards on the table.
    }
trick-ahead =
    { $who ->
        [you] You are
       *[other] { $name } is
    } winning it, { $count ->
        [0] with no points
       *[other] with { $points }
    }.
trick-ahead-brief =
    { $who ->
        [you] You
       *[other] { $name }
    } winning { $number }.
trick-to-play = Still to play: { $names }.
trick-to-play-brief = To play: { $names }.
whose-turn =
    { $who ->
        [you] Your turn.
       *[other] { $name }'s turn.
    }
it-is-your-lead = Your lead.
trick-complete = All have played to this trick.
last-round-points = Points last round: { $tally }.
marks-are = Marked: { $cards }.
you-are-next = You are next.
# Also has $count, the number of names.
yet-to-pass = Waiting for { $names } to pass.
about-to-start = Play is about to start.
game-is-over = The game is over.
no-trick-yet = No trick has been taken yet.
from-last-round = From the last round.
trick-was-taken =
    { $who ->
        [you] You
       *[other] { $name }
    } took it{ trick-holding }.
no-points-yet = Nobody has points this round.
round-trick = Round { $round }, trick { $trick } of { $of }.
hearts-are-broken = Hearts are broken.
hearts-are-whole = Hearts are not broken.
# Also has $rank.
card-is-yours = You hold { $card }.
# Also has $rank.
card-is-out = { $card } has not been played.
# Also has $rank.
card-is-on-table = { $card } is on the table.
# Also has $rank.
card-was-taken =
    { $who ->
        [you] You took { $card }.
       *[other] { $name } took { $card }.
    }
you-gave-earlier =
    You passed { $direction ->
       *[left] left
        [right] right
        [across] across
        [second-left] second left
        [second-right] second right
    }, to { $name }: { $cards }.
you-got-earlier = { $name } gave you { $cards }.
limit-is = The game goes to { $limit }.

## The window

window-round = Round { $round }
window-card = Card
window-points = Points
window-score = Score
window-pass = Pass them to { $name }
window-rounds = Round
window-total = Total
window-seat = { $name }: score { $score }, this round { $points }
window-played-card = { $name }, { $card }
window-taking-card = { $name }, { $card }, takes the trick
window-computer = computer
card-selected = Once more plays { $card }.
picture-changed = That has just changed. Try again.
window-rank-jack = J
window-rank-queen = Q
window-rank-king = K
window-rank-ace = A
window-rank-joker = Joker
scrolled = Scrolled.
nothing-to-scroll = No more that way.
