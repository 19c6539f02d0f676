### The coach: memory aids, warnings, hints, undo and reviews.
### $card comes with its article, and $rank is for words that agree with it.

## Memory aids

# $ranks are those that the player has not seen, and $count is how many.
unseen-suit = { $suit }, { $count } out: { $ranks }.
unseen-none = Nobody else has { $suit }.
unseen-all = Still out. { $hand }
unseen-nothing = The others have no cards left.
void-seat = { $name } is out of { $suits }.
void-everyone = Nobody else has { $suits }.
void-nobody = Nobody is known to be out of a suit.
passed-still = Of your pass, { $name } still has { $cards }.
passed-gone = { $name } has played all that you passed.

## Warnings

warning-moon = Watch out: { $name } has every point so far.
warning-queen = That takes the queen of spades, and another card would not. { KEY("play") } plays it anyway.
warning-queen-brief = That takes the queen. { KEY("play") } plays it anyway.

## Hints and undo

thinking = Thinking.
hint-cancelled = Hint cancelled.
hint-card = { $cards }: { $reason }
hint-pass = Marked { $cards }: { $reason } { KEY("pass") } passes them.
hint-pass-brief = Marked { $cards }: { $reason }
undone-card = You take back { $card }.
undone-pass = You take back your pass.
undo-nothing = You have no move to take back in this round.
undo-scored = The round is scored, so it cannot be undone.

## Reasons. Each follows a card's name and a colon, and must stay true to the letter.

# A number of cards, with its noun: a bare count before a suit would name a card.
how-many =
    { $count ->
        [1] one card
       *[other] { $count } cards
    }
reason-only-card = it is the only card that you may play.
reason-settled = no points are left, so any card will do.
reason-all-alike = your choices are all equal.
reason-judged = it does best on average.
reason-moon-winner = nobody else has a point and this cannot be beaten, so try for the moon.
reason-moon-course = nobody else has a point, and this keeps you on course for the moon.
reason-moon-stop = { $name } has every point so far, so go for this trick.
reason-moon-split = { $name } has every point so far, and this one goes to someone else.
reason-moon-starve = { $name } has every point so far, so add none to this trick.
# Also has $rank.
reason-moon-guard = { $name } has every point so far, so keep { $card } to stop the moon.
reason-take-jack = it is sure to take the jack of diamonds, worth minus 10.
reason-try-jack = the jack of diamonds is on the table, and this may take it.
reason-hunt-jack = the jack of diamonds is still out, and this could catch it.
# $count is the score limit.
reason-spare-last = the queen would take { $name } to { $count } and end a game that you are losing.
reason-feed-leader = { $name } is winning the game, and takes this trick.
reason-drop-queen = you have no { $suit }, so her 13 points go to someone else.
reason-drop-catcher = the queen is still out, and this card could catch her later.
reason-drop-heart = you have no { $suit }, so someone else takes this point.
# It beats $count of the $total cards out in its suit, and not the $others.
reason-drop-high =
    shed it while you can, as it beats { $total ->
        [1] the last card out in { $suit }
       *[other] { $others ->
            [0] all the { $suit } still out
           *[other] { $count } of the { $total } cards out in { $suit }
        }
    }.
reason-drop-highest = it is the highest of your { $suit }, and it cannot win here.
reason-last-of-suit = it is the last of your { $suit }, so you can discard when they are led.
# Also has $count.
reason-shortens = that leaves you only { how-many } in { $suit }, so you can soon discard.
# Also has $rank.
reason-queen-under = { $card } is already down, so she is safe to drop.
# Also has $rank.
reason-duck-points = it stays under { $card }, so someone else takes { $points }.
# Also has $rank.
reason-duck-high = it is as high as you can go and stay under { $card }.
# Also has $rank.
reason-duck = it stays under { $card }, so you cannot take this trick.
reason-free-trick = you play last and the trick has no points, so it is safe to win.
reason-under-queen = the queen is still out, and this spade is too low to catch her.
reason-first-trick = points are barred from the first trick, so it is a good one to win.
reason-must-win = you take this trick whatever you play.
# Also has $count and $suit.
reason-may-be-beaten = you cannot duck, but { reason-can-be-beaten }
reason-cheap-trick = you play last, so this trick costs just { $points }.
# Also has $rank.
reason-cannot-duck = you cannot get under { $card } anyway.
# Also has $count.
reason-many-out = { how-many } are still out in { $suit }, so the others can probably follow.
reason-own-queen = you hold the queen of spades, so nobody can drop her on you.
reason-queen-gone = the queen of spades is gone, so a trick now costs little.
reason-hunt-queen = none of your spades can catch the queen, so lead them to force her out.
reason-lowest-out = all the { $suit } still out are higher, so someone else takes the trick.
# Of the $total cards out in its suit, $count are higher, and the $others lower.
reason-low-lead =
    { $others ->
        [0] all the { $suit } still out
       *[other] { $count } of the { $total } cards out in { $suit }
    } are higher.
reason-keeps-lead = nothing still out can beat it, so you lead again.
# Also has $suit.
reason-can-be-beaten =
    { $count ->
        [1] one card that beats it is
       *[other] { $count } cards that beat it are
    } still out.
reason-pass-for-moon = you keep { $count } cards of jack or higher, so try for the moon.
reason-pass-queen = you have { low-spades } to guard the queen.
# Also has $rank.
reason-pass-catcher = { $card } could catch the queen, and you have { low-spades } to play instead.
low-spades =
    { $count ->
        [0] no low spade
        [1] only one low spade
       *[other] only { $count } low spades
    }
reason-pass-suit = that leaves you no { $suit }, so you can discard when they are led.
reason-pass-thirteen = the queen is 13 points, and you will know who has her.
# Also has $rank.
reason-pass-heart = { $card } is your highest heart, and would win tricks with points.
reason-pass-high =
    { $count ->
        [3] all three
       *[other] { $count } of them
    } are jack or higher, and would win tricks.

## Reviews

menu-review = Review your play
title-review-round = Review of round { $round }, costliest first.
title-review-game = Review of the game, costliest first.
review-too-soon = There is no finished round to review yet.
review-not-here = Only the rounds of a real game are reviewed.
review-clean-round = I found no clearly better play in the last round.
review-clean-game = I found no clearly better play in this game.
slip-card = You played { $played }, where { $better } saves { $points } on average.
slip-pass = The pass. You gave { $played }, where giving { $better } saves { $points } on average.
title-finding = The position.
slip-better = Better was { $cards }: { $reason }
menu-try-again = Try again from here
practice = Practice, not scored.
practice-over = You scored { $now } this time, and { $then } the first time.
menu-leave-practice = End the practice

## Habits

menu-habits = Your most costly habits
title-habits = Habits, costliest first, over your last { $count } rounds.
habits-too-soon = Habits show once you have played { $count } rounds.
habits-none = No costly habit shows in your last { $count } rounds.
habit-cost =
    { $count ->
        [1] Once
       *[other] { $count } times
    }, at { $cost } points a round.
habit-own-moon = Missing your own moon.
habit-own-moon-advice = With high cards and nobody else scoring, try to take every point.
habit-their-moon = Letting another player go for the moon.
habit-their-moon-advice = When one player has every point, take a heart or give one to someone else.
habit-jack = Misplaying the jack of diamonds.
habit-jack-advice = Keep high diamonds for it, and play it only when it will win.
habit-pass-spades = Not passing your top spades.
habit-pass-spades-advice = Pass the queen, king and ace unless you have four low spades.
habit-pass = Weak passes.
habit-pass-advice = Keep your low spades, and pass high cards from a short suit.
habit-kept-queen = Holding a top spade too long.
habit-kept-queen-advice = Drop the queen, king or ace when someone else must take the trick.
habit-risked-queen = Risking the queen.
habit-risked-queen-advice = Do not win with a top spade while she can fall on the trick.
habit-lead = Poor leads.
habit-lead-advice = Check with { KEY("unseen") } and { KEY("voids") } that someone must beat your card.
habit-discard = Discarding the wrong card.
habit-discard-advice = Throw the card most likely to win you a trick later, which is not always a heart.
habit-took-trick = Playing too high.
habit-took-trick-advice = Stay under the best card when points can fall, or when you have no safe lead.
habit-wasted-low = Spending low cards too soon.
habit-wasted-low-advice = Play the highest card that is safe, and keep low ones for the end.
