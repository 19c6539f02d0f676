### The daily deal, the comparison with the expert, the puzzles and the rating.

menu-improving = Daily deal, puzzles and rating
title-improving = Daily deal, puzzles and rating.
title-improving-braille = Daily deal.
record-damaged = A record of your play was damaged, and has been set aside as { $file }. Its last good copy is used, if there is one.
record-newer = A record of your play is from a newer Copas, so it is left as it is.
daily-newer = The record of your daily deals is from a newer Copas, so it is left as it is. Update Copas to keep your streak.
rating-newer = Your rating is from a newer Copas, so it is left as it is.
puzzles-newer = Your puzzles are from a newer Copas, so they are left as they are.

## The daily deal

flag-daily = --daily DATE: play the daily deal of that date, such as 2026-12-25, or with no date today's.
flag-daily-alone = The daily deal is played alone, so --daily cannot go with --invite or --join.
date-misspelt = "{ $value }" is not a date. Write the year, the month and the day, such as 2026-12-25.
date-impossible = There is no such day as "{ $value }". Write the year, the month and the day, such as 2026-12-25.
date-too-long = A date can have at most { $most } characters.
type-date = Type the year, the month and the day, such as 2026-12-25, and press Enter. Escape cancels.
# Also has $number, the month's.
day = { $month } { $day }
day-of-year = { $day }, { $year }
menu-daily-today = Today's deal, { $day }: { $state }
menu-daily-today-braille = Today: { $state }; { $day }
menu-daily-day = { $day }: { $state }
daily-not-played = not played
daily-unfinished = unfinished
menu-past-dailies = Past daily deals
title-past-dailies = Past daily deals, latest first.
menu-daily-date = Type another date
daily-not-yet = The deal of { $day } is not out yet. By this computer's clock, today is { $today }.
daily-streak =
    Streak: { $count ->
        [1] 1 day
       *[other] { $count } days
    }.
daily-best-streak = Your best was { $count } days.
daily-practice = This was practice: only your first try counts.
menu-daily-copy = Copy the result, to share
daily-copied = Copied. { $text }
menu-daily-again = Play it again, for practice
game-of-rounds = Daily deal, { $count } rounds. From your left: { $names }.
game-of-rounds-brief = Daily deal, with { $names }.
rounds-are = The game has { $count } rounds.
# Also has $last.
clock-wrong = This computer's clock is wrong: it says { $today }. Correct it to get today's deal. Your streak is safe.
clock-back = This computer's clock says { $today }, but said { $last } at your last daily deal. If it is wrong now, correct it. Your streak is safe, and a day that you missed still counts if you play it.
clock-ahead = This computer's clock says { $today }, and your last daily deal was on { $last }. If the clock is wrong, correct it, and you lose no streak.

## The result that is copied, a message to a line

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

## Beside the expert

menu-compare = Compare with the expert
the-expert = Expert
# $yours is the points, bare.
compared-totals =
    { $side ->
        [ahead] You beat the expert: { $points } to its { $expert }.
        [level] You matched the expert, with { $points }.
       *[behind] You scored { $points }, and the expert { $expert } in your seat.
    }
compared-totals-braille = You { $yours }, expert { $expert }.
compared-with-computers = Computers took your friends' seats.
compared-round = Round { $round }: you { $yours }, the expert { $expert }.
compared-round-braille = Round { $round }: you { $yours }, expert { $expert }
compared-hint = { KEY("choose") } tells where its play differed.
compared-hint-braille = { KEY("choose") }: its play.
compared-alike = The expert played that round just as you did.
title-expert-play = The expert's play.
compared-pass = It passed { $cards }, where you passed { $yours }.
compared-pass-braille = Passed { $cards }; you { $yours }
compared-card = In trick { $trick } it played { $cards }, where you played { $yours }.
compared-card-braille = { $trick }. Played { $cards }; you { $yours }

## Puzzles

menu-puzzles =
    Puzzles from your mistakes: { $count ->
        [0] none due
       *[other] { $count } due
    }
menu-puzzles-braille = Puzzles: { $count } due
puzzles-solved =
    { $solved ->
        [0] { "" }
       *[other] { " " }Solved so far: { $solved }.
    }
# These three also have $solved.
puzzles-none = No puzzle is waiting. They come from clear mistakes in your games.{ puzzles-solved }
puzzles-coming = No puzzle yet: Copas is still going through your games.{ puzzles-solved }
puzzles-none-due =
    The next puzzle comes back { $count ->
        [1] tomorrow
       *[other] in { $count } days
    }.{ puzzles-solved }
puzzle-damaged = That puzzle was damaged, and has been dropped.
puzzle = Find the best card. Trick { $trick }.
puzzle-braille = Best card? Trick { $trick }.
puzzle-right = Right.
puzzle-wrong = Not the best.
puzzle-was = That beats your card in the game: { $reason }
puzzle-was-braille = { $reason }
puzzle-comes-back =
    It comes back { $count ->
        [1] tomorrow
       *[other] in { $count } days
    }.
puzzle-solved = That one is solved for good.
title-puzzle-over = What next?
title-puzzles-over = That was the last puzzle for now.
menu-next-puzzle = Next puzzle, { $count } left
menu-skip-puzzle = Skip this puzzle
menu-leave-puzzles = Leave the puzzles

## The rating

menu-rating = Your rating
title-rating = Your rating, from { $count } rounds.
rating-too-soon = A rating needs { $count } rounds with moves of your own. So far: { $number }.
rating-coming = Copas is still going through your games. Ask again in a moment.
rating-behind = More are being worked out.
rung-below = below { $level }
rung-at = at the { $level } level
rung-at-braille = { $level }
rung-between = between { $level } and { $above }
rating-is = You play { $place }.
rating-is-braille = { $place }.
rating-range = At worst you play { $low }, and at best { $high }.
rating-range-braille = Worst: { $low }. Best: { $high }.
rating-sure = That is nearly certain.
trend-unknown = It is too soon for a trend.
trend-steady = Your level is steady.
trend-rising = You are getting better.
trend-falling = You have played worse lately.
rating-part =
    { $part }{ $mark ->
        [strong] , your strongest
        [weak] , your weakest
       *[no] { "" }
    }: { $place }.
part-passing = Passing
part-leading = Leading
part-following = Following suit
part-discarding = Discarding
part-moons = Moons
menu-move-up = You are ready for { $level } opponents. Play them now
menu-move-up-braille = Ready for { $level }: play now
level-due = By your rating, you are ready for { $level } opponents. "Set up a game" has the level.
level-due-braille = You are ready for { $level }.

## Practice: a game whose cards the player has already seen

practice-game = Practice: you have seen these cards, so this game does not count.
practice-game-braille = Practice.
as-practice = practice
only-practice-games = No game counts yet: you have only finished practice games.
