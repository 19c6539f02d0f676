### The card notation (braille-), the count of cells (cells-), and the short forms of all other messages.
### On a display, NAME-braille replaces NAME and has its values. Aim for 40 cells, with what the player must act on first.
### Any other message is shown as it is spoken, but with each card that it names in notation.

## The size of a text in the language's literary braille

# The liblouis table that NVDA uses for this language. The tests check the counts below against it.
cells-table = en-ueb-g1.ctb
# cells-one, cells-two and cells-four list the characters that take at most that many cells.
# Copas adds one cell for each capital and one for each number.
cells-one = abcdefghijklmnopqrstuvwxyz '-.,;:!?
cells-two = "#$%&()*+/<=>@[\]^_|~«»“”’‘–—
cells-four = àáâãäåçèéêëìíîïñòóôõöùúûüœ¡¿…
# Regular expressions, separated by spaces. Every match adds one cell.
cells-signs = \d[a-j] \d[.,][a-j] (?i)[a-z][,;:!?](?=[a-z]) \B\? [A-Z][A-Z][a-z] [A-Z][A-Z][a-z] [A-Z](?:[^A-Za-z]+[A-Z]\b)(?:[^A-Za-z]+[A-Z]\b)+ [A-Z](?:[^A-Za-z]+[A-Z]\b)(?:[^A-Za-z]+[A-Z]\b)+

## Notation. A card is its rank and then its suit, such as Qs.

# $after is "digit" when the letter follows a digit. If it would then read as another digit, use a capital.
braille-suit-clubs = c
# Also has $after.
braille-suit-diamonds = d
# Also has $after.
braille-suit-spades = s
# Also has $after.
braille-suit-hearts = h
braille-rank-jack = J
braille-rank-queen = Q
braille-rank-king = K
braille-rank-ace = A
braille-rank-joker = 0

## Parts of lines that only a display has

braille-turn = >{ $name }
braille-playable = { $card }?
braille-your-lead = { $line } Your lead
braille-edge = | { $line }
braille-round = Round { $round }, { $passing }
braille-trick-taken =
    { $who ->
        [you] You take
       *[other] { $name } takes
    } { $number }:
braille-skip-offer = { KEY("skip") } skips
braille-scores = Scores:
braille-points = Points:
braille-last-round = Last round:
braille-sheet-round = Round { $round }:
# Ends a line when Space has more of it to show.
braille-more = --
# Stands for the notices that would make a braille message too long.
braille-notices = { $count ->
    [1] 1 notice
   *[other] { $count } notices
}: { KEY("history-back") }

## Short forms of table.ftl

no-pass-braille = no passing.
pass-to-braille = pass to { $name }.
dealt-braille = { $hand }
marked-braille = *{ $card }
unmarked-braille = { $card } unmarked
# $cards are the marked cards.
marks-to-go-braille =
    { $count ->
        [3] Mark 3.
       *[other] { $cards } marked, { $count } to go
    }
ready-to-pass-braille = { KEY("pass") } passes { $cards }
marks-full-braille = Unmark one of { $cards } first.
# Also has $cards.
you-gave-braille = To { $name }: { $cards }
you-got-braille = From { $name }: { $cards }
only-choice-braille = { $card } only;
hearts-broken-braille = Hearts broken.
skip-offer-braille = No points left. { KEY("skip") } skips.
skip-refused-braille = No skipping: points are left.
shot-moon-braille = Moon for { $name }!
shot-sun-braille = Sun for { $name }!
play-off-braille = Tied: another round.
# $score is the winning score.
you-win-braille =
    { $count ->
        [0] You win, on { $score }!
       *[other] You win with { $names }, on { $score }!
    }
they-win-braille =
    { $names } { $count ->
        [1] wins
       *[other] win
    }, on { $score }.
your-place-braille =
    You: { $place ->
        [2] 2nd
        [3] 3rd
       *[other] { $place }th
    }, { $score }.
barred-braille = { $card } no
rank-unknown-braille = Ranks: 2 to 9, 0, J, Q, K, A.
refused-must-open-braille = Open with { $card }.
refused-must-follow-braille = Follow { $suit }.
trick-ahead-braille =
    { $who ->
        [you] You
       *[other] { $name }
    } winning { $number }.
trick-to-play-braille = To play: { $names }.
yet-to-pass-braille = Yet to pass: { $names }.
round-trick-braille = Round { $round }, trick { $trick }/{ $of }.
hearts-are-broken-braille = Hearts broken.
hearts-are-whole-braille = Hearts unbroken.
card-is-out-braille = { $card } not played.
card-is-on-table-braille = { $card } on the table.
you-gave-earlier-braille = To { $name }: { $cards }.
you-got-earlier-braille = From { $name }: { $cards }.
# $score is the limit, as a bare number.
limit-is-braille = Limit { $score }.

## Short forms of menus.ftl

welcome-braille = Welcome. { KEY("help") } lists the keys.
title-welcome-braille = Know Hearts?
welcome-player-braille = Yes
welcome-player-hint-braille = { KEY("next-item") }: no
welcome-voice-braille = Voice: { KEY("choose") } times it, { KEY("back") } skips
welcome-keys-braille = { KEY("next-choice") } finds, { KEY("play") } picks; { KEY("help") } help
welcome-to-table-braille = Welcome. { KEY("next-choice") } finds, { KEY("play") } picks; { KEY("help") } help
tip-voice-match-braille = Match your voice's speed in { menu-settings }
tip-duck-braille = Shortcut: { KEY("duck") }, highest card that loses
tip-suit-jumps-braille = Shortcut: { KEY("highest-clubs") } { KEY("highest-diamonds") } { KEY("highest-spades") } { KEY("highest-hearts") }, a suit's highest
tip-verbosity-braille = Shortcut: { KEY("verbosity") }, shorter speech
tip-faster-braille = Shortcut: { KEY("faster") }, shorter pauses
tip-rank-braille = Shortcut: { KEY("rank") } and a rank, that card
tip-next-announcement-braille = Shortcut: { KEY("next-announcement") }, the next play now
title-new-game-braille = { KEY("previous-value") } and { KEY("next-value") } change a rule.
title-keys-braille = Keys.
title-menu-keys-braille = Menu keys.
title-rules-braille = { KEY("next-item") } reads on.
title-opponents-braille = From your left.
# Also has $number, the number of the month.
date-braille = { $month } { $day }, { $hour }:{ $minute }
month-braille =
    { $month ->
       *[1] Jan
        [2] Feb
        [3] Mar
        [4] Apr
        [5] May
        [6] Jun
        [7] Jul
        [8] Aug
        [9] Sep
        [10] Oct
        [11] Nov
        [12] Dec
    }
unfinished-game-braille = { $date }, round { $round }
title-past-games-braille = Past games.
title-month-braille = { title-past-games }
# $score is the player's points, as a bare number.
finished-game-braille =
    { $date }, { $place ->
        [1] 1st
        [2] 2nd
        [3] 3rd
       *[other] { $place }th
    } of { $players }, { $score } pts
title-replay-braille = Choose a round.
mostly-computer-braille = by computer
figure-a-round-braille = { $number } a round.
figure-queens-braille = Qs taken
figure-summary-braille = won { $wins } of { $games }, { $share }%.
group-level-braille = { $level }
menu-helped-games-braille = With hints
friend-ahead-braille = Ahead { $yours }, behind { $theirs }.
group-helped-braille = with hints
menu-first-game-braille = A guided game
menu-matched-game-braille = Play matched opponents
matched-game-hint-braille = They follow your rating.
matched-to-braille = Matched: { $rating }.
matched-gently-braille = Matched: gentle start.
matched-follows-owner-braille = Matched to whoever is in charge.
offer-wins-braille = { $count } wins in a row.
offer-losses-braille = Last { $count } times in a row.
offer-matched-braille = It follows your rating.
menu-change-level-braille = Change to { $level }
offer-again-braille = Again to change to { $level }.
title-review-round-braille = Review of round { $round }.
title-review-game-braille = Review of the game.
title-habits-braille = Last { $count } rounds.
title-improving-braille = Daily deal.
menu-daily-today-braille = Today: { $state }; { $day }
menu-words-braille = { $words }
menu-start-with-braille =
    Start: { $people ->
        [1] 1 person
       *[other] { $people } people
    }{ $computers ->
        [0] { "" }
        [1] , 1 computer
       *[other] , { $computers } computers
    }
title-change-rules-braille = { KEY("previous-value") } and { KEY("next-value") } change, { KEY("back") } applies.
menu-give-up-seat-braille = Leave for good

## Short forms of settings.ftl

when-on-braille = On: { $hint }
option-jack-of-diamonds-braille = Jd worth -10
option-pace-step-means-braille = { KEY("next-announcement") } goes on
title-styles-braille = Style?
# It replaces style-or-next on a display that is too short for that.
style-too-soon-braille = First read the style { $style }
style-or-more = { KEY("choose") } picks; { KEY("next-item") } for more
style-or-next-braille = { KEY("choose") } picks; { KEY("next-item") }: { $item }
style-one-key-hint-braille = On: { KEY("duck") } ducks; { KEY("highest-clubs") } { KEY("highest-diamonds") } { KEY("highest-spades") } { KEY("highest-hearts") } play a suit's top
option-volume-value-braille = { $number }%

## Short forms of commands.ftl

command-duck-braille = Highest that stays under
command-highest-clubs-braille = Top club; twice, lowest
command-highest-diamonds-braille = Top diamond; twice, lowest
command-highest-spades-braille = Top spade; twice, lowest
command-highest-hearts-braille = Top heart; twice, lowest
command-history-topic-braille = History, narrow
now-in-menu-braille = Find an item, then { KEY("choose") }.
text-help-braille = { key-enter } picks a line; { key-escape } goes back.
text-unread-braille = Reader asleep? { key-escape } goes back.
text-needs-reader-braille = Needs a screen reader.
text-needs-windows-braille = Use copas --browser or --terminal.
text-in-terminal-braille = Already text: use the review cursor.
text-in-browser-braille = Already text: use browse mode.
text-card-gone-braille = Card gone.
text-line-gone-braille = Changed.
now-pass-braille = Mark 3 with { KEY("mark") }, then { KEY("pass") }.
now-wait-braille = Wait.
now-lead-braille = Lead.
now-follow-braille = Play { $suit }.
now-discard-braille = Discard.
now-keys-braille = { KEY("next-choice") }, { KEY("play") }.
command-with-key-braille = { $key }: { $action }
key-up-braille = Up
key-down-braille = Down
key-left-braille = Left
key-right-braille = Right
key-ctrl-braille = Ctrl

## Short forms of coach.ftl

unseen-all-braille = Out { $hand }
void-seat-braille = { $name }: no { $suits }.
void-everyone-braille = Nobody else: { $suits }.
void-nobody-braille = No known voids.
passed-still-braille = { $name } has { $cards }.
passed-gone-braille = { $name } played your pass.
warning-moon-braille = Careful: { $name } has all points.
# $card is the one that would be played.
warning-queen-braille = { $card }? Takes Qs! { KEY("play") } plays it.
hint-marked-braille = { $cards } marked
hint-because-braille = { $move }? { $reason }
hint-reason-braille = { $move }? { $reason }
hint-named-idea-braille = { $move }? { $name }.
hint-bare-braille = { $move }?
hint-forced-braille = { $move }? Forced.
hint-any-braille = { $move }? Any will do.
hint-pass-key-braille = { "" }
hint-outlook-braille = Mine: { $outlook }
hint-settled-braille = No points left, any will do.
hint-only-card-braille = Your only choice.
hint-plan-follows-braille = Again: a plan.
advantage-fact-braille = { $instead }: { $outcome }.
advantage-cost-braille = { $instead } costs { $count }.
advantage-keeping-braille = keeping { $card } costs { $count }.
advantage-worth-braille = Points at stake: { $count }.
what-if-equal-braille = As good as { $cards }.
undone-card-braille = { $card } taken back.
undo-nothing-braille = No move to undo in this round.
undo-scored-braille = Round scored: no undo.
instead-card-braille = { $card }
instead-pass-braille = { $given } for { $kept }
instead-own-pass-braille = yours
advantage-risk-braille =
    { $instead }: { $outcome }{ $rarity ->
        [never] { "" }
        [hardly-ever] { "" }
       *[sometimes] , not { $odds }
    }.
advantage-gain-braille = { $outcome }; { $instead }: { $odds }.
advantage-hearts-braille =
    { $instead }: { $count ->
        [0] more hearts
       *[other] hearts +{ $count }
    }.
advantage-points-braille = { $instead }: +{ $count } points.
outcome-win-braille = you win { $odds }
outcome-loss-braille = you lose { $odds }
outcome-moon-braille = moon { $odds }
outcome-their-moon-braille = { $name }'s moon { $odds }
outcome-queen-braille = you get Qs { $odds }
outcome-queen-again-braille = { outcome-queen }
outcome-no-queen-braille = no Qs { $odds }
outcome-their-queen-braille = { $name } gets Qs { $odds }
outcome-jack-braille = you get Jd { $odds }
outcome-trick-braille = your trick { $odds }
outcome-no-trick-braille = not your trick { $odds }
odds-braille = { odds-again }
odds-again-braille = { $count }/{ $total }
odds-never-braille = never
odds-hardly-ever-braille = rarely
odds-mostly-braille = mostly
odds-always-braille = always
outlook-braille = { $outcome }; mean { $number }.
outlook-points-braille = mean { $number }.
what-if-card-braille = { $cards }: { $outlook }
what-if-pass-braille = Pass { $cards }: { $outlook }
what-if-best-braille = My choice too.
what-if-better-braille = Best { $cards }; { $reason }
review-too-soon-braille = No round to review yet.
review-not-here-braille = Only real games are reviewed.
review-clean-round-braille = No clearly better play found.
review-clean-game-braille = { review-clean-round }
slip-card-braille = { $better }, not { $played }, { $gain }.
slip-pass-braille = Pass: { slip-card }
slip-gain-braille =
    { $number ->
        [0] was better
       *[other] saves { $number }
    }
slip-their-moon-braille = Helped { $name }'s moon.
slip-idea-braille = { $idea }.
slip-their-sun-braille = Helped { $name }'s sun.
slip-better-pass-braille = Pass { $cards }.
slip-better-braille = Play { $cards }.
practice-braille = Practice.
practice-over-braille = Now { $now }; before, { $then }.
practice-game-braille = Practice.
habit-cost-braille =
    { $count ->
        [1] 1 miss
       *[other] { $count } misses
    }, { $cost } a round.
compared-totals-braille = You { $yours }, expert { $expert }.
compared-round-braille = Round { $round }: you { $yours }, expert { $expert }
compared-hint-braille = { KEY("choose") }: its play.
compared-pass-braille = Passed { $cards }; you { $yours }
compared-card-braille = { $trick }. Played { $cards }; you { $yours }
puzzle-braille = Best card? Trick { $trick }.
puzzle-pass-braille = Best third card?
puzzle-better-braille = Better { $card }.
puzzle-given-braille = Already chosen. Find the third.
progress-nothing-braille = Nothing played yet.
rating-too-soon-braille = Rating: { $number } of { $count } rounds.
rating-too-helped-braille = Too many hints for a rating.
rating-coming-braille = Still grading your games.
rating-behind-braille = Still grading.
rating-is-braille =
    { $value }, { $place }{ $trend ->
        [rising] , rising
        [steady] , steady
        [falling] , falling
       *[unknown] { "" }
    }.
rung-near-braille = near { $level }
rung-above-braille = above { $level }
rung-below-braille = below { $level }
rung-far-below-braille = far below { $level }
rating-lowest-braille = Rating: start of the scale.
rating-range-braille = Likely { $low } to { $high }.
rating-history-braille = History.
rating-means-braille = Normal { $normal }. { $step } is a point a round.
title-rating-braille = { $count } rounds.
habits-instead-braille = Puzzles. { $why }
habit-costliest-braille = Practise: { $idea }

## Short forms of lessons.ftl

lesson-barred-braille = { KEY("next-choice") } finds a card.
lesson-hand-intro-braille = The aim is to take as few points as you can. The suits are clubs (c), diamonds (d), spades (s) and hearts (h). Each goes up from 2 to 10, then jack (J), queen (Q), king (K) and ace (A). The cards that you hold are your hand. A line starts with the card under your cursor. { KEY("hint") } repeats the task. { KEY("menu") } lets you skip a lesson.
lesson-hand-down-braille = Press { KEY("next-card") }: next card.
lesson-hand-suit-braille = Press { KEY("next-suit") }: next suit.
lesson-hand-whole-braille = Press { KEY("hand") }: whole hand.
lesson-hand-find-braille = Move to Qs.
lesson-hand-find-done-braille = There she is. More of her later.
lesson-follow-table-braille = Press { KEY("table") }: the table.
lesson-follow-win-braille = Follow clubs: { KEY("next-choice") } to Kc, { KEY("play") }.
lesson-follow-win-wrong-braille = 5c loses to 9c. Play Kc.
lesson-follow-lead-wrong-braille = Allowed, but this time lead 8d.
lesson-follow-discard-braille = No diamonds: play any card.
lesson-points-duck-braille = Play a heart that loses.
lesson-points-duck-wrong-braille = Kh would take 4 points. Play 7h.
lesson-points-throw-braille = Throw your riskiest card.
lesson-points-throw-wrong-braille = Harmless. Throw Kh: it is a point, and wins tricks.
lesson-points-ask-braille = Press { KEY("points") }: points taken.
lesson-pass-mark-braille = Mark As Kh Ah with { KEY("mark") }. Then press { KEY("pass") }.
lesson-pass-mark-wrong-braille = Keep it. Mark As Kh Ah.
lesson-opening-throw-braille = No clubs, and no points yet. Throw a low diamond or spade.
lesson-opening-throw-wrong-braille = Keep Ad. Throw a lower card.
lesson-opening-win-braille = Win with Ad, to lead next.
lesson-opening-win-wrong-braille = That loses to 10d. Play Ad.
lesson-opening-lead-braille = No heart can be led until one is thrown. Lead a diamond.
lesson-opening-lead-wrong-braille = Allowed, but now lead a diamond.
lesson-avoid-intro-braille = Qs costs as much as all the hearts together. Only Ks and As beat her, so they can catch her: win the trick that she is played to.
lesson-avoid-duck-braille = Play so as not to catch Qs.
lesson-avoid-duck-wrong-braille = Qs would fall under Ks. Play 5s.
lesson-avoid-throw-braille = Throw what could catch Qs.
lesson-avoid-throw-wrong-braille = Not the danger. Throw Ks.
lesson-drop-queen-braille = As is down. Which spade?
lesson-drop-queen-wrong-braille = That keeps Qs. Play her under As.
lesson-moon-ace-braille = Two hearts left: win both.
lesson-moon-ace-wrong-braille = That club would lose. Lead Ah.
lesson-moon-last-braille = Play your last card.
lesson-sun-stop-braille = Spoil it: take this trick.
lesson-sun-stop-wrong-braille = You would score 26. Play Kh.
lesson-jack-take-braille = Jd is on the table. Take it.
lesson-jack-take-wrong-braille = 3d loses. Play Qd.
lesson-notation-rank-braille = Move to Kc.
lesson-notation-suit-braille = Move to 3s.
lesson-notation-whole-braille = { lesson-hand-whole }
lesson-notation-table-braille = { lesson-follow-table }
lesson-notation-win-braille = Beat { opponent-2 }'s card.
lesson-notation-win-wrong-braille = { lesson-follow-win-wrong }
guide-closing-braille = In a new game, { KEY("hint") } gives hints.
guide-missed-card-braille = Better { $cards }.
guide-missed-pass-braille = My pass: { $cards }.
guide-review-braille = After the round, { KEY("review") } reviews.

## Short forms of friends.ftl

words-are-braille = { $words }
table-opened-braille = New table. Nobody else yet.
has-stand-in-braille = computer in seat
muted-braille = { $name } muted.
unmuted-braille = { $name } unmuted.
person-arrived-braille = { $name } joins.
person-left-braille = { $name } left.
person-removed-braille = { $name } removed.
computer-takes-seat-braille = Computer sits in.
stand-in-offer-braille = { KEY("people") } seats a computer.
you-lead-table-braille = You are in charge.
they-lead-table-braille = { $name } is in charge.
you-watch-braille = Watching.
spectator-has-no-cards-braille = Watching: no cards.
spectator-arrived-braille = { $name } watches.
seat-asked-braille = Asked { $name } for a seat.
seat-declined-braille = No seat.
no-seat-now-braille = No free seat.
seat-awaited-braille = Next game, if there is room.
how-to-answer-braille = { KEY("people") } answers.
held-at-door-braille = Waiting to be let in. Escape cancels.
held-for-seat-braille = Waiting for your seat. Escape cancels.
point-phones-braille = Phones scan the screen.
menu-give-seat-back-braille = Yes, give it back
menu-someone-else-braille = No, someone else
how-to-chat-braille = { KEY("chat") }: message.
how-to-phrase-braille = { KEY("phrases") }: phrases.
skipping-with-friends-braille = Skipping. Waiting for the others.
no-undo-here-braille = No undo among friends.
no-coach-here-braille = No hints or aids at this table.
missed-moves-braille = A computer played for you.
