### The coach (memory aids, warnings, hints, undo, reviews and habits), the daily deal, the puzzles and the rating.
### $card comes with its article, and $rank is for words that agree with it.

## Memory aids and warnings

# $ranks are the ranks that the player has not seen, and $count is how many they are.
unseen-suit = { $suit }, { $count } out: { $ranks }.
unseen-none = Nobody else has { $suit }.
unseen-all = Still out. { $hand }
unseen-nothing = The others have no cards left.
void-seat = { $name } is out of { $suits }.
void-everyone = Nobody else has { $suits }.
void-nobody = Nobody is known to be out of a suit.
passed-still = Of your pass, { $name } still has { $cards }.
passed-gone = { $name } has played all that you passed.
warning-moon = Watch out: { $name } has every point so far.
warning-queen = That takes the queen of spades, and another card would not. { KEY("play") } plays it anyway.
warning-queen-brief = That takes the queen of spades. { KEY("play") } plays it anyway.

## Hints and undo

thinking = Thinking.
hint-cancelled = Hint cancelled.
hint-marked = Marked { $cards }
# $move is the card, or hint-marked. This is said only when the rollouts agree that the idea is the cause.
hint-because = { $move }, because { $reason }
hint-reason = { $move }: { $reason }
hint-named-idea = { $move }. { $name }.
hint-bare = { $move }.
# With its card, this and the next have at most four words.
hint-forced = { $move }, forced.
hint-any = { $move } works.
hint-pass-key = { KEY("pass") } passes them.
# Each sentence about a moon has at most five words, to leave room for an idea.
hint-moon-threat = { $name } threatens the moon.
hint-moon-unstoppable = { $name }'s moon looks unstoppable.
hint-moon-try = Go for the moon.
hint-moon-possible = A moon is also possible.
hint-moon-unlikely = Your moon is unlikely.
hint-equal-card = { $card } also works.
hint-equal-rest = Any other will do.
hint-also = Also, { $reason }
hint-no-danger = No great danger.
hint-outlook = With my choice, { $outlook }
hint-avoid-short = Avoid { $card }.
hint-avoid-queen = Hold back { $card }.
hint-equal-suit = Any of your { $suit } will do.
hint-equal-low = { $card } or lower will do.
hint-equal-high = { $card } or higher will do.
hint-avoid = Just avoid { $cards }.
hint-avoid-suit = Just avoid { $suit }.
hint-avoid-most = Above all, avoid { $card }.
hint-only-card = It is the only card that you may play.
hint-settled = No points are left, so any card will do.
hint-all-alike = Your choices are about equal.
hint-plan-follows = Ask again for a plan.
hint-idea = { $name }. { $text }
undone-card = You take back { $card }.
undone-pass = You take back your pass.
undo-nothing = You have no move to take back in this round.
undo-scored = The round is scored, so it cannot be undone.

## Reasons. Each follows the name of the advised move and a colon.
## $instead is the move that it is compared with, worded by one of the instead- messages.

instead-card = if you play { $card }
instead-card-brief = with { $card }
instead-pass = if you keep { $kept } and pass { $given }
instead-pass-brief = keeping { $kept } for { $given }
instead-own-pass = with your pass
advantage-fact = { $instead }, { $outcome }.
advantage-cost =
    { $instead }, it costs about { $count ->
        [1] one point
       *[other] { $count } points
    }.
advantage-keeping =
    keeping { $card } costs about { $count ->
        [1] one point
       *[other] { $count } points
    }.
advantage-worth =
    The difference is about { $count ->
        [1] one point
       *[other] { $count } points
    }.
# $outcome is something bad, with how often it follows the other move. $odds is how often it follows the advised move,
# and $rarity classes $odds as never, hardly-ever, sometimes or mostly.
advantage-risk =
    { $instead }, { $outcome }{ $rarity ->
        [never] { "" }
        [hardly-ever] { "" }
       *[sometimes] , against { $odds } with my choice
    }.
# $outcome is something good, with how often it follows the advised move. $odds is how often it follows the other move.
advantage-gain =
    { $outcome }, but { $rarity ->
        [sometimes] only { $odds }
       *[other] { $odds }
    } { $instead }.
advantage-hearts =
    { $instead }, you take { $count ->
        [0] slightly more hearts
        [1] about one more heart
       *[other] about { $count } more hearts
    }.
advantage-points =
    { $instead }, you score about { $count ->
        [1] one point
       *[other] { $count } points
    } more.

## What can happen, and how often

outcome-win = you win the game this round { $odds }
outcome-loss = you lose the game this round { $odds }
outcome-moon = you shoot the moon { $odds }
outcome-their-moon = { $name } shoots the moon { $odds }
outcome-queen = you take the queen of spades { $odds }
# The same, when the queen of spades has just been named.
outcome-queen-again = you take her { $odds }
outcome-no-queen = you escape the queen of spades { $odds }
outcome-their-queen = { $name }, your main rival, takes the queen of spades { $odds }
outcome-their-queen-brief = { $name } takes the queen of spades { $odds }
outcome-jack = you take the jack of diamonds { $odds }
outcome-trick = you take the trick { $odds }
outcome-no-trick = someone else takes the trick { $odds }
odds =
    { $total ->
        [2] half the time
       *[other] { $count ->
            [1] 1 time
           *[other] { $count } times
        } in { $total }
    }
odds-brief = { odds-again }
# The shorter form for the second set of odds in one sentence.
odds-again = { $count } in { $total }
odds-never = never
odds-hardly-ever = hardly ever
odds-mostly = nearly always
odds-always = every time
odds-more = more often
odds-less = less often
# $number is $points as a bare number.
outlook = { $outcome }, and you average { $points } this round.
outlook-brief = { $outcome }, averaging { $points }.
outlook-points = you average { $points } this round.
outlook-more = { $outcome }.
what-if-card = With { $cards }, { $outlook }
what-if-pass = If you pass { $cards }, { $outlook }
what-if-best = That is my choice too.
what-if-equal = That is about as good as my choice, { $cards }.
what-if-better = My choice is { $cards }: { $reason }
what-if-unknown = No deal fits the cards played so far.

## Reviews and practice

review-too-soon = There is no finished round to review yet.
review-not-here = Only the rounds of a real game are reviewed.
review-clean-round = I found no clearly better play in the last round.
review-clean-game = I found no clearly better play in this game.
slip-card = You played { $played }, where { $better } was { $gain }.
slip-pass = The pass. You gave { $played }, where giving { $better } was { $gain }.
# $number is $points as a bare number, or 0 if what was at stake was winning the game.
slip-gain =
    { $number ->
        [0] better
       *[other] { $points } better on average
    }
slip-their-moon = This helped { $name }'s moon through.
slip-idea = The idea: { $idea }.
slip-their-sun = This helped { $name }'s sun through.
slip-better-pass = The cards to pass here: { $cards }.
# This follows slip-better in place of an idea's sentence, when no idea explains the mistake.
slip-stake =
    { $stake ->
        [queen] You are then less likely to take the queen of spades.
        [moon] It gives you a better chance at the moon.
        [their-moon] Another player's moon is then less likely.
        [their-queen] Your main rival is then more likely to take the queen of spades.
        [jack] You are then more likely to take the jack of diamonds.
        [win] You are then more likely to win the game this round.
        [loss] You are then less likely to lose the game this round.
       *[other] It leaves you better placed against the others.
    }
slip-better = The card to play here: { $cards }.
practice = Practice, not scored.
practice-over = You scored { $now } this time, and { $then } the first time.
practice-scored = You scored { $now }.
practice-game = Practice: you have seen these cards, so this game does not count.

## Habits

habits-too-soon = Habits show once you have played { $count } rounds.
habits-none = No costly habit shows in your last { $count } rounds.
habits-instead = { $why } { KEY("choose") } starts puzzles on every idea.
habit-costliest = The idea that would save you most points: { $idea }. { KEY("choose") } practises it.
habit-cost =
    { $count ->
        [1] Missed once
       *[other] Missed { $count } times
    }, at { $cost } points a round.
habit-hint = { KEY("choose") } practises it.

## The daily deal

date-misspelt = "{ $value }" is not a date. Write the year, the month and the day, such as 2026-12-25.
date-impossible = There is no such day as "{ $value }". Write the year, the month and the day, such as 2026-12-25.
date-too-long = A date can have at most { $most } characters.
type-date = Type the year, the month and the day, such as 2026-12-25, and press Enter. Escape cancels.
daily-not-played = not played
daily-unfinished = unfinished
daily-not-yet = The deal of { $day } is not out yet. By this computer's clock, today is { $today }.
daily-streak =
    Streak: { $count ->
        [1] 1 day
       *[other] { $count } days
    }.
daily-best-streak = Your best was { $count } days.
daily-practice = This was practice: only your first try counts.
daily-copied = Copied. { $text }
game-of-rounds = Daily deal, { $count } rounds. From your left: { $names }.
game-of-rounds-brief = Daily deal, with { $names }.
rounds-are = The game has { $count } rounds.
# Also has $last.
clock-wrong = This computer's clock is wrong: it says { $today }. Correct it to get today's deal. Your streak is safe.
clock-back = This computer's clock says { $today }, but said { $last } at your last daily deal. If it is wrong now, correct it. Your streak is safe, and a day that you missed still counts if you play it.
clock-ahead = This computer's clock says { $today }, and your last daily deal was on { $last }. If the clock is wrong, correct it, and you lose no streak.

## The daily result that is copied, one message to a line

share-title = Copas daily deal, { $day }.
share-score = My score: { $points }.
share-expert =
    { $side ->
        [ahead] I beat the expert.
        [behind] The expert beat me.
       *[level] Level with the expert.
    }
share-rounds = Rounds against the expert: won { $won }, drew { $level }, lost { $lost }.
share-helped = With hints or undo.
share-not-first = Not my first try.
share-version = Copas version { $version }.

## The comparison with the expert

the-expert = Expert
# $yours is $points as a bare number.
compared-totals =
    { $side ->
        [ahead] You beat the expert: { $points } to its { $expert }.
        [level] You matched the expert, with { $points }.
       *[behind] You scored { $points }, and the expert { $expert } in your seat.
    }
compared-with-computers = Computers took your friends' seats.
compared-round = Round { $round }: you { $yours }, the expert { $expert }.
compared-hint = { KEY("choose") } tells where its play differed.
compared-alike = The expert played that round just as you did.
compared-pass = It passed { $cards }, where you passed { $yours }.
compared-card = In trick { $trick } it played { $cards }, where you played { $yours }.

## Puzzles

puzzle-damaged = A puzzle was damaged, and has been dropped.
puzzle = Find the best card. Trick { $trick }.
puzzle-pass = Find the best third card to pass.
puzzle-own = From one of your games.
puzzle-players = { $count } players.
puzzle-passed = You passed { $card } to { $name }.
puzzle-card-gone = { $card } has been played.
puzzle-many-out = { $suit }, { $count } out, highest { $top }.
puzzle-given = That one is already chosen. Find the third.
puzzle-better = Better was { $card }.
puzzle-as-good = So is { $card }.
puzzle-idea = The idea: { $title }.
puzzle-right = Right.
puzzle-wrong = Not the best.
puzzle-was = In the game you played { $card }.
puzzle-comes-back =
    It comes back { $count ->
        [1] tomorrow
       *[other] in { $count } days
    }.
puzzle-solved = That one is solved for good.

## The rating

rating-too-soon = A rating needs { $count } rounds with moves of your own. So far: { $number }.
progress-nothing = Your progress shows here once you have played.
rating-too-helped = A rating needs more moves made with no hint or undo.
rating-coming = Copas is still grading your games, so come back in a moment for your rating.
rating-behind = It may change, as more rounds are being graded.
# $place is one of the rung- messages.
rating-is =
    Your rating is { $value }, { $place }{ $trend ->
        [rising] , and rising
        [steady] , and steady
        [falling] , and falling
       *[unknown] { "" }
    }.
rating-lowest = Your rating is still at the start of the scale.
rating-value = { $value }, { $place }.
rung-near = near the { $level } level
rung-between = between { $lower } and { $upper }
rung-above = above the { $level } level
rung-below = below the { $level } level
rung-far-below = still far below the { $level } level
rating-range = Your true rating is likely to be between { $low } and { $high }.
rating-first = It started at { $value }.
rating-best = It reached { $value } on { $day }.
rating-history = History, oldest first.
rating-day = { $values } on { $day }.
rating-means = Normal is { $normal }, and each { $step } more means taking one point fewer a round.
rating-levels = The levels: { $levels }.
trend-unknown = It is too soon for a trend.
trend-steady = Your play is steady.
trend-rising = You are getting better.
trend-falling = You have played worse lately.
