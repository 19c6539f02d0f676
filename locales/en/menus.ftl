### Every menu's title (title-), items (menu-) and answers (confirm-), and the text of lists such as past games.
### The items that change a setting are in settings.ftl.

## In any menu

menu-item = { $text }, { $number } of { $count }
# Replaces menu-item when the item is a whole sentence.
menu-sentence = { $text } { $number } of { $count }
menu-no-letter = Nothing starts with { $letter }.
confirm-no = No
menu-agree = Go on
menu-cancel = Cancel
loading = Loading.
loading-progress = { $percent } percent.
loading-cancelled = Loading cancelled.

## Text fields

capital = capital { $letter }
erased = { $character }, erased
end-of-text = End
# Names an accent that has been typed, but whose letter has not.
pending-accent = accent
selected = { $text }, selected
unselected = { $text }, unselected
selection-copied = Copied.
nothing-selected = No text is selected.
nothing-to-paste = There is no text to paste.

## The main menu

title-styles = Pick a style by ear.
title-welcome = Welcome to Copas. Do you already play Hearts?
welcome-player = Yes, I play
welcome-player-hint = If not, press { KEY("next-item") }. { KEY("back") } skips this.
welcome-newcomer = No, teach me
welcome-voice = First, the speed of your voice. { voice-match } { KEY("back") } skips this.
welcome-voice-short = Voice match: { KEY("choose") } starts, { KEY("back") } skips.
welcome-keys = { KEY("next-choice") } finds a card, { KEY("play") } chooses it, { KEY("help") } helps.
welcome-skipped = The styles are in { menu-settings }. { KEY("help") } always tells you what to do.
# These two take the place of the questions, when a flag or piped keys bypass those.
welcome = Welcome to Copas. { KEY("help") } lists the keys at any time.
welcome-to-table = Welcome to Copas: { KEY("next-choice") } finds a card and { KEY("play") } chooses it. { KEY("help") } lists the keys at any time. The main menu has lessons.
title-main = Main menu.
menu-continue = Continue
menu-continue-with-friends = Continue the game with friends
menu-new-game = New game
menu-learn = Learn to play
menu-friends = Play with friends
menu-improving = Daily deal and puzzles
menu-choose-rules = Set up a game
menu-your-games = Your games and progress
menu-settings = Settings
menu-help = Help
menu-quit = Quit

## Quitting

how-to-quit = To leave, choose Quit.
title-confirm-quit = This game could not be saved. Quit, and lose it?
title-confirm-quit-settings = Your settings could not be saved. Quit, and lose the changes?
confirm-quit = Yes, quit
goodbye = Goodbye.
goodbye-saved = Your game is saved. Goodbye.

## Starting and ending a game

title-new-game = New game. { KEY("previous-value") } and { KEY("next-value") } change a rule.
menu-start = Start the game
title-confirm-new = This game could not be saved. Give it up?
confirm-new = Yes, start a new game
title-game-over = Game over.
menu-rematch = Rematch
offer-wins = Game over. That is { $count } wins in a row against { $level } opponents.
offer-losses = Game over. That is last place { $count } times in a row against { $level } opponents.
offer-matched = Matched opponents follow your rating.
menu-change-level = Change to { $level } opponents and play
offer-again = To change to { $level } opponents, choose this again.
menu-review-round = Review the last round

## Tips, of which the end of a game may bring one. They are about keys, and not about strategy

tip-voice-match = Copas can match the speed of your voice, and wait less. It is in { menu-settings }, under { settings-speech }.
tip-duck = A shortcut: { KEY("duck") } goes to your highest card that cannot take the trick.
tip-suit-jumps = A shortcut: { KEY("highest-clubs") }, { KEY("highest-diamonds") }, { KEY("highest-spades") } and { KEY("highest-hearts") } go to your highest club, diamond, spade and heart.
tip-verbosity = A shortcut: { KEY("verbosity") } makes the announcements shorter.
tip-faster = A shortcut: { KEY("faster") } shortens the pauses.
tip-rank = A shortcut: { KEY("rank") }, and then a rank, goes straight to that card.
tip-next-announcement = A shortcut: { KEY("next-announcement") } brings the next play without waiting.

## The menu at the table

title-commands = Commands.
menu-back-to-table = Back to the table
menu-more-commands = More commands
menu-main = Main menu

## Help

menu-keys = Keys at the table
title-keys = Keys at the table. { KEY("back") } goes back.
title-menu-keys = Keys in menus. { KEY("back") } goes back.
help-letters = A letter goes to the next item that starts with it
menu-rules = Rules of Hearts
title-rules = Rules of Hearts. { KEY("next-item") } reads on.
menu-checkup = Test speech and sound
menu-report = Report a problem
menu-manual = Open the manual
manual-opened = The manual is open in your browser.
manual-no-browser = No browser could be opened. The manual is in this file: { $file }
manual-not-saved = The manual could not be saved as { $file }: { $cause }. You can read it as text in this file: { $source }

## The names of the sounds

menu-sounds = Learn the sounds
title-sounds = Sounds.
sounds-cards = Cards and your turn
sounds-tricks = Tricks
sounds-rounds = Rounds and games
sounds-keys = Keys and friends
sounds-seats = Seats
sounds-seat =
    { $who ->
        [you] Your own seat
       *[other] { $name }, { $direction ->
            [right] on your right
            [across] across the table
            [second-left] second on your left
            [second-right] second on your right
           *[left] on your left
        }
    }
cue-card = Card of the suit led
cue-card-discard = Card of another suit
cue-card-heart = Heart
cue-queen = Queen of spades
cue-jack = Jack of diamonds
cue-hearts-broken = Hearts broken
cue-your-turn = Your turn
cue-trick-clean = Trick with no points
cue-trick-points-yours = Trick with 1 point, yours
cue-trick-some-yours = Trick with several points, yours
cue-trick-heavy-yours = Trick with the queen, yours
cue-trick-jack-yours = Trick with the jack, yours
cue-trick-points-other = Trick with 1 point, another's
cue-trick-some-other = Trick with several points, another's
cue-trick-heavy-other = Trick with the queen, another's
cue-trick-jack-other = Trick with the jack, another's
cue-shuffle = Shuffle and deal
cue-pass = Cards passed
cue-cards-received = Cards received
cue-lead-taken = You take first place
cue-lead-lost = You lose first place
cue-moon = Your moon
cue-moon-other = Another's moon
cue-sun = Your sun
cue-sun-other = Another's sun
cue-win = You win
cue-lose = You lose
cue-mark = Card marked
cue-unmark = Card unmarked
cue-edge = Edge of a list
cue-refusal = Refusal
cue-double-press = Key ignored, as a double press
cue-arrival = Someone arrives
cue-departure = Someone leaves or drops
cue-chat = Message
# A cues- message names a switch that turns off several of the sounds above.
cues-card = Card played
cues-trick-points-yours = Trick with points, taken by you
cues-trick-points-other = Trick with points, taken by another
cues-moon = Moon
cues-sun = Sun

## Settings

title-settings = Settings.
menu-opponents = Opponents' names and levels
title-opponents = Opponents, from your left, for new games.
menu-cues = Each sound, on or off
title-cues = Sounds, on or off.
menu-guest = Speech off or on, for a sighted guest
menu-rebind = Change the keys
title-rebind = Keys. { KEY("choose") } changes one.
menu-default-keys = Restore the usual keys
title-confirm-keys = Put every key back as it first was?
confirm-keys = Yes, restore them

## Dates

# $hour runs from 0 to 23. $minute is written with two digits, and $minutes is the same value as a number.
date = { $month } { $day }, { $hour }:{ $minute }
month =
    { $month ->
       *[1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
        [12] December
    }
# Also has $number, the number of the month.
day = { $month } { $day }
day-of-year = { $day }, { $year }

## Unfinished games

nothing-to-continue = No game can be continued.
game-in-use = That game is open in another copy of Copas.
game-cannot-open = That game cannot be opened.
menu-unfinished = Unfinished games
title-unfinished = Unfinished games.
no-unfinished-games = There are no unfinished games.
unfinished-game = { $date }, round { $round }, with { $names }
title-game = This game.
menu-discard = Delete
title-confirm-discard = Delete this game for good?
confirm-discard = Yes, delete it
discarded = Deleted.

## Past games

menu-past-games = Past games
title-past-games = Past games, by month.
title-month = Past games, latest first.
no-finished-games = You have not finished a game yet.
month-of-games =
    { $month } { $year }, { $count ->
        [1] 1 game
       *[other] { $count } games
    }
finished-game =
    { $date }, { $place ->
        [1] won
       *[other] place { $place }
    }, { $points }, { $players } players
menu-replay = Replay, trick by trick
title-replay = Replay. Choose a round.
title-replay-round = { KEY("next-item") } goes on.
replay-trick = Trick { $trick }.
menu-sheet = Score sheet
title-sheet = Score sheet.
sheet-round = Round { $round }: { $tally }.
sheet-empty = No round has been scored yet.
menu-same-deals = Play these deals again
export-game = Export as text
export-heading = Copas, { $year }, { $date }
export-seed = To play these deals again: copas --seed { $seed }, with the same rules.
exported = Saved as { $file }
cannot-do = That could not be done: { $cause }.
with-names = with { $names }
mostly-computer = mostly played by a computer
computer-made-moves = A computer made { $count } of your moves.
not-in-statistics = The game is not in your statistics.
replay-computer = A computer plays for you from here.
replay-player = You play from here.
deals-not-again = Not for a shared table: only its host had the deals.
pass-not-again = Not for this pass: you never saw the others' hands before it.
as-practice = practice

## Progress and results

menu-progress = Your progress
menu-rating = Your rating in detail
title-rating = Your rating, from { $count } rounds.
menu-results = Results
title-results = Results.
menu-friend-records = Head to head with friends
title-friend-records = Friends.
figure-games = Games
figure-wins = Wins
figure-average = Average points a round
figure-queens = Queens taken
figure-moons = Moons
figure-suns = Suns
figure-streak = Wins in a row, now
figure-best-streak = Most wins in a row
# Follows the name of a group of games.
figure-summary =
    { $wins ->
        [0] no win
        [1] 1 win
       *[other] { $wins } wins
    } in { $games ->
        [1] 1 game
       *[other] { $games } games
    }{ $wins ->
        [0] { "" }
       *[other] , { $share } percent
    }.
figure-a-round = { $number } points a round.
figure-is = { $name }: { $number }.
group-all = All games
group-players = { $players } players
group-level = { $level } opponents
group-helped = with hints or undo
menu-helped-games = Games with hints or undo
# Fills a spreadsheet's column of table sizes or of levels, in a row that covers them all.
group-any = all
export-statistics = Export for a spreadsheet
# Part of a file's name.
export-statistics-file = copas-statistics
# The decimal mark and the column separator that spreadsheets in this language expect.
decimal-mark = .
csv-separator = ,
csv-yes = yes
csv-no = no
group-friends = with friends
no-counted-games = No game counts yet: a computer made most of your moves.
only-practice-games = No game counts yet: you have only finished practice games.
# These follow a friend's name, in this order.
friend-games =
    { $count ->
        [1] 1 game
       *[other] { $count } games
    }.
friend-ahead =
    You finished ahead in { $yours ->
        [0] none
       *[other] { $yours }
    }, and behind in { $theirs ->
        [0] none
       *[other] { $theirs }
    }.
friend-ties = Ties: { $count }.
friend-wins = Wins: { $yours } for you, { $theirs } for { $name }.
friend-left = Games that { $name } did not finish: { $count }.
friend-latest = Last game: { $day }.

## Lessons

menu-first-game = A short guided game, against easy opponents
menu-matched-game = Play against matched opponents
matched-game-hint = They follow your rating, and become your usual opponents.
title-lesson-over = Lesson done.
title-lessons-over = Those are the rules, and strategy comes next. In a game, { KEY("hint") } gives a hint, { KEY("unseen") } tells the cards still out, and { KEY("undo") } takes a move back. { KEY("help") } lists every key.
menu-next-lesson = Next: { $title }
menu-skip-lesson = Skip to: { $title }
menu-repeat-lesson = Repeat this lesson
menu-all-lessons = All the lessons
menu-lesson-done = { $title }, done
title-learn = Learn to play.
menu-part-rules = The rules
menu-part-basics = Strategy: first steps
menu-part-hand = Strategy: a safe hand
menu-part-lead = Strategy: leading
menu-part-moon = Strategy: the moon
menu-part-score = Strategy: the scores
menu-part-extras = Extras: the sun, the jack and braille
menu-part-done = { $title }, { $done } of { $count } done
menu-idea-solved = { $title }, { $solved } of { $count } solved
menu-own-puzzles = { $title }, { $count } from your games
title-teaching = An idea.
menu-positions = Start the puzzles
menu-mixed-puzzles = Puzzles on every idea

## Reviews and habits

menu-review = Review your play
title-review-round = Review of round { $round }, costliest first.
title-review-game = Review of the game, costliest first.
title-finding = The position.
menu-try-again = Try again from here
menu-practise-idea = Practise: { $idea }
menu-leave-practice = End the practice
menu-habits = Your most costly habits
title-habits = Habits, costliest first, over your last { $count } rounds.

## The daily deal and puzzles

title-improving = Daily deal and puzzles.
menu-daily-today = Today's deal, { $day }: { $state }
menu-daily-day = { $day }: { $state }
menu-past-dailies = Past daily deals
title-past-dailies = Past daily deals, latest first.
menu-daily-date = Type another date
menu-daily-copy = Copy the result, to share
menu-daily-again = Play it again, for practice
menu-compare = Compare with the expert
title-expert-play = The expert's play.
menu-puzzles =
    Puzzles{ $count ->
        [0] { "" }
       *[other] , { $count } from your games
    }{ $solved ->
        [0] { "" }
       *[other] , { $solved } solved
    }
title-puzzle-over = What next?
title-puzzles-over = That was the last puzzle for now.
menu-next-puzzle = Next puzzle
menu-more-puzzles = More puzzles on this idea
menu-teaching = Learn: { $title }
menu-teaching-again = Go over the idea again
menu-skip-puzzle = Skip this puzzle
menu-leave-puzzles = Leave the puzzles

## Inviting, hosting and joining

menu-invite = Invite friends
title-invite = Invite friends.
menu-words = Words: { $words }
menu-copy-invitation = Copy the invitation
menu-new-words = New words
title-new-words = New words shut this table and open another, which your friends must join. Go on?
confirm-new-words = Yes, new words
menu-host = Host on the home network
menu-join = Join a table
title-host = Host a table.
menu-reopen = Reopen { $table }
menu-reopen-game = Continue the game at { $table }
menu-host-new = New table
title-join = Join a table.
menu-type-address = Type or paste words, or a link
menu-link = Link
menu-show-link = Link and QR code
menu-add-link = Link for phones on the home network
title-link = The table's link.
menu-spell = Spell the link
menu-copy = Copy the link
title-spelling = { KEY("next-item") } goes on.

## The waiting room, and the people at a table

title-waiting-room = Waiting room.
menu-waiting-room = Waiting room, for another game
menu-start-with =
    Start with { $people ->
        [1] 1 person
       *[other] { $people } people
    }{ $computers ->
        [0] { "" }
        [1] { " " }and 1 computer
       *[other] { " " }and { $computers } computers
    }
menu-table-rules = Rules of this table
title-table-rules = Rules of this table.
title-change-rules = { KEY("previous-value") } and { KEY("next-value") } change a rule. { KEY("back") } applies them.
menu-house-rules = House rules
menu-people = People
title-people = People.
menu-mute = Mute
menu-unmute = Unmute
menu-stand-in = Let a computer sit in
menu-remove = Remove from the table
title-confirm-remove = Remove { $name } for good?
confirm-remove = Yes, remove
menu-chat = Message
title-phrases = Phrase, from 1 to 6.
menu-ask-seat = Ask for a seat
menu-give-seat = Give { $computer }'s seat
menu-decline-seat = Not in this game
menu-admit = Let in
menu-turn-away = Turn away
title-is-it = Is it really { $name }?
menu-give-seat-back = Yes, give back the seat and its cards
menu-someone-else = No, someone else with that name
menu-hand-over = Put in charge of the table

## Leaving a table with friends

menu-leave = Leave the table
menu-quit-copas = Quit Copas
title-leave = Leave the table?
title-close-table = You are the host. Shut the table for everyone?
title-pause-table = You are the host. The game will stop for everyone, until you continue it from the main menu.
menu-stay = Stay
confirm-close-table = Shut the table
menu-keep-seat = Leave, and keep my seat
menu-give-up-seat = Leave for good, and give my seat to a computer
