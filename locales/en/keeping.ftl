### Saved games, past games, statistics, and the settings that need a screen of their own.

## Saved games

loading = Loading.
loading-progress = { $percent } percent.
loading-cancelled = Loading cancelled.
goodbye-saved = Your game is saved. Goodbye.
# Said on continuing, before the scores and whose turn it is.
resumed = Round { $round }, with { $names }.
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

## Dates. $hour runs from 0 to 23.

# $minute has two digits, and $minutes is the same as a number.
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

## Statistics

menu-statistics = Statistics
title-statistics = Statistics.
figure-games = Games
figure-wins = Wins
figure-average = Average points a round
figure-queens = Queens taken
figure-moons = Moons
figure-suns = Suns
figure-streak = Wins in a row, now
figure-best-streak = Most wins in a row
with-share = { $number }, or { $share } percent
group-players = { $players } players
group-level = { $level } opponents
group-helped = with hints or undo
menu-helped-games = Games with hints or undo
# In a spreadsheet's column for the number of players, or for the level.
group-any = all
option-level-mixed = mixed
export-statistics = Export for a spreadsheet
# Part of a file's name.
export-statistics-file = copas-statistics
# As spreadsheets in this language expect them.
decimal-mark = .
csv-separator = ,
csv-yes = yes
csv-no = no

## Settings

option-name = Your name
no-name = none
type-name = Type the name and press Enter. Escape cancels.
capital = capital { $letter }
erased = { $character }, erased
name-too-long = A name can have at most { $most } characters.
name-blank = A name needs a letter or a digit.
name-control = A name cannot have control characters.
name-invisible = A name cannot have invisible characters, such as the one that joins emoji.
menu-opponents = Opponents' names and levels
title-opponents = Opponents, from your left, for new games.
opponent-name = Name { $number }
opponent-level = Level of { $name }
menu-cues = Each sound, on or off
title-cues = Sounds, on or off.
option-hand-order = Order of the hand
option-hand-order-low-first = by suit, low cards first
option-hand-order-high-first = by suit, high cards first
option-hand-order-bridge = as in bridge: spades, hearts, diamonds, clubs
option-hand-order-by-rank = by rank, whatever the suit
option-window-size = Window size
option-window-size-small = small
option-window-size-medium = medium
option-window-size-large = large
option-window-size-full = whole screen
option-colours = Window colours
option-colours-white-on-black = white on black
option-colours-black-on-white = black on white
option-colours-yellow-on-blue = yellow on blue

## Changing keys

menu-rebind = Change the keys
title-rebind = Keys. { KEY("choose") } changes one.
press-new-key = Press the new key for: { $action }. Escape cancels.
press-numbered-key = Press the key for card { $number } on the table. Escape cancels.
key-unusable = That key cannot be used. Press another.
key-in-use = { $key }, in use for: { $actions }. Press it again to swap the keys, or press another.
key-cannot-swap = Those cannot be swapped, as another command has the old key. Press another.
menu-default-keys = Restore the usual keys
title-confirm-keys = Put every key back as it first was?
confirm-keys = Yes, restore them
key-offer-usual = Press Escape again for the usual key, { $usual }. To keep { $own }, press it.
keys-not-in-terminal = A terminal cannot send some of your keys, so these have their usual ones here. { $commands }.
keys-restored = The usual keys are back.
key-backspace = Backspace
key-delete = Delete
key-comma = Comma
key-period = Full stop

## Trouble with files. The names of settings, such as players, are the same in every language.

cannot-save = Copas cannot save: { $cause }. You can play on, and it will keep trying.
cause-too-large = the file would be too large
cause-encoding = the file is not in UTF-8
file-encoding = The file { $file } is in a text encoding that Copas does not read, and has been left alone. Save it as UTF-8.
file-unreadable = The file { $file } cannot be read, and has been left alone.
game-damaged = A saved game was damaged, and has been set aside as { $file }. Its last good copy is used, if there is one.
game-newer = A saved game comes from a newer Copas, and has been left alone. Update Copas to open it.
settings-damaged = The settings were damaged or too large, and have been set aside as { $file }. The last good ones are used, if there are any.
settings-empty = The settings file was empty, so the last good settings are back. To start afresh, delete settings.toml.
settings-newer = The settings come from a newer Copas, so changes will not be kept. Update Copas to keep them.
setting-ignored = Line { $line } of settings.toml is ignored: { $problem }
setting-value-ignored = In line { $line } of settings.toml, one value is ignored: { $problem }
more-settings-ignored = More lines of settings.toml are ignored too.
setting-unreadable = it should be a name, an equals sign and a value, with its quotes and brackets closed.
setting-too-long = a setting can have at most 2000 characters.
setting-too-many-lines = a list can take at most 40 lines.
setting-unknown = there is no setting called "{ $flag }".
setting-not-a-list = { $flag } takes one value, not a list.
setting-too-many = { $flag } takes at most { $most } values.
setting-deck-needs-six = the deck { $deck } needs players = 6.
setting-bad-key = "{ $value }" cannot be the key for { $flag }.
setting-key-clash = the key for { $flag } is already the key for { $other }.

## Games with friends, among the past games and in the statistics

with-names = with { $names }
mostly-computer = mostly played by a computer
computer-made-moves = A computer made { $count } of your moves.
not-in-statistics = The game is not in your statistics.
no-counted-games = No game counts yet: a computer made most of your moves.
replay-computer = A computer plays for you from here.
replay-player = You play from here.
deals-not-again = Not for a shared table: only its host had the deals.
pass-not-again = Not for this pass: you never saw the others' hands before it.
group-friends = with friends
option-level-friends = friends
mostly-computer-braille = by computer
