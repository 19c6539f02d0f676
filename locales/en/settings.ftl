### Settings and house rules (option-), the command line's flags (flag-), and what is said about a bad value.
### An option's -hint is read after its item, in full verbosity. In a flag, $choices lists the values that it takes.

## Groups and switches

settings-speech = Speech and braille
settings-sound = Sounds
settings-play = Playing
settings-window = Window
when-on = When on: { $hint }
switch-on = on
switch-off = off

## Setting up a game

option-players = Players
option-players-value = { $number }
flag-players = --players N: { $choices }.
option-level = Opponents
option-level-mixed = mixed
option-level-friends = friends
option-level-easy = easy
option-level-easy-means = They play as beginners do.
option-level-normal = normal
option-level-normal-means = They count cards, as club players do.
option-level-hard = hard
option-level-hard-means = They learned by playing, and play to win the game.
option-level-expert = expert
option-level-expert-means = Like hard, and they think ahead.
option-level-matched = matched
option-level-matched-means = They follow your rating, so that you win about one game in three.
flag-level = --level NAME: how well the computer plays: { $choices }.
option-limit = Score limit
option-limit-value = { $number }
flag-limit = --limit N: the score that ends the game.
option-deck = Six-player deck
option-deck-standard = standard, without the threes
option-deck-no-twos = without the twos
option-deck-jokers = with two jokers
flag-deck = --deck NAME: for 6 players, { $choices }.

## House rules

option-jack-of-diamonds = Jack of diamonds
option-jack-of-diamonds-hint = Whoever takes it scores minus 10.
flag-jack-of-diamonds = --jack-of-diamonds: whoever takes that jack scores minus 10.
option-queen-breaks-hearts = Queen breaks hearts
option-queen-breaks-hearts-hint = Playing the queen of spades also lets hearts be led.
flag-queen-breaks-hearts = --queen-breaks-hearts: { option-queen-breaks-hearts-hint }
option-points-on-first-trick = Points on the first trick
option-points-on-first-trick-hint = Hearts and the queen of spades may be thrown on it.
flag-points-on-first-trick = --points-on-first-trick: points may be thrown on the first trick.
option-no-passing = No passing
option-no-passing-hint = Every round is played as dealt.
flag-no-passing = --no-passing: { option-no-passing-hint }
option-moon-subtracts = Moon subtracts
option-moon-subtracts-hint = The shooter scores minus 26, and the others nothing.
flag-moon-subtracts = --moon-subtracts: { option-moon-subtracts-hint }
option-no-sun = No sun
option-no-sun-hint = Taking every trick is an ordinary moon.
flag-no-sun = --no-sun: { option-no-sun-hint }
option-play-off-ties = Play off ties
option-play-off-ties-hint = The game goes on until one player alone is lowest.
flag-play-off-ties = --play-off-ties: { option-play-off-ties-hint }
option-lowest-club-opens = Lowest club opens
option-lowest-club-opens-hint = In the deck without twos, the 3 of clubs opens instead of the 3 of spades.
flag-lowest-club-opens = --lowest-club-opens: { option-lowest-club-opens-hint }

## The styles, each of which sets the verbosity and the pace

option-style = Style
option-style-hint = Verbosity and pace together, chosen by ear.
style-stepped = Step by step
style-relaxed = Relaxed
style-brisk = Brisk
style-fastest = Fastest
style-own = your own
# One of these two follows each sample. $item is the next item of the menu.
style-too-soon = Before you pick, hear the style { $style }.
style-take = { KEY("choose") } picks it.
style-or-next = { style-take } { KEY("next-item") }: { $item }.
style-one-key-hint = When on, { KEY("duck") } ducks the trick, and { KEY("highest-clubs") }, { KEY("highest-diamonds") }, { KEY("highest-spades") } and { KEY("highest-hearts") } play a suit's highest.
# $value is on or off.
style-back-up = { $value }. { KEY("previous-item") } for the styles.

## Speech and braille

option-verbosity = Verbosity
option-verbosity-full = full
option-verbosity-brief = brief
option-verbosity-terse = terse
flag-verbosity = --verbosity NAME: { $choices }.
verbosity-sample = For example: { $sample }
option-pace = Pace
option-pace-step = step
option-pace-step-means = { KEY("next-announcement") } brings each announcement.
option-pace-slow = slow
option-pace-slow-means = Long pauses.
option-pace-normal = normal
option-pace-normal-means = Short pauses.
option-pace-fast = fast
option-pace-fast-means = Very short pauses.
option-pace-instant = instant
option-pace-instant-means = No pauses.
flag-pace = --pace NAME: { $choices }.
option-whole-tricks = Step by whole tricks
option-whole-tricks-hint = At step pace, one step goes on to your turn or to the end of the trick.
flag-whole-tricks = --whole-tricks: { option-whole-tricks-hint }
option-no-positions = Lists without positions
option-no-positions-hint = An item is read without its number.
flag-no-positions = --no-positions: { option-no-positions-hint }
option-output = Output
option-output-auto = automatic
option-output-nvda = NVDA
option-output-jaws = JAWS
option-output-narrator = Narrator
option-output-voiceover = VoiceOver
option-output-orca = Orca's voice
option-output-system = the system voice
option-output-braille = braille only
flag-output = --output NAME: what speaks: { $choices }.
option-rate = Rate of the system voice
option-rate-value =
    { $count ->
        [0] as usual
       *[other] { $number }
    }
flag-rate = --rate N: makes the system voice slower or faster, from -10 to 10.
option-braille-cells = Width of the braille display
option-braille-cells-value = { $number } cells
flag-braille-cells = --braille-cells N: the width of the braille display, from 14 to 80.
option-no-typing-echo = Silent typing
option-no-typing-echo-hint = Copas does not speak what you type, for a screen reader that already does.
flag-no-typing-echo = --no-typing-echo: { option-no-typing-echo-hint }

## Measuring the speed of a screen reader's voice

option-voice-speed = Speed of your voice
option-voice-speed-value = { $count ->
    [0] not set
   *[other] { $number } words a minute
}
flag-voice-speed = --voice-speed N: words a minute, from 60 to 1000, for a screen reader that does not tell when it has finished. 0 leaves it unset.
voice-match-hint = { KEY("choose") } measures it by ear.
voice-match = { KEY("choose") } starts a sample. Press it again as the last word, "now", ends.
voice-match-early = Too soon. { voice-match }
voice-match-late = Too late. { voice-match }
voice-match-skipped = Skipped. It is in { menu-settings }, under { settings-speech }.
voice-matched = { option-voice-speed-value }.
voice-sample = Anna leads the 7 of clubs, Bruce takes the trick with the king, and you press the key now.

## Sounds

option-volume = Sound volume
option-volume-value = { $number } percent
flag-volume = --volume N: the volume of the sounds, from 0 to 100.
option-mono = Mono
option-mono-hint = Every sound plays alike in both ears.
flag-mono = --mono: { option-mono-hint }

## Playing

option-auto-play = Play a forced card
option-auto-play-hint = When only one card is allowed, Copas plays it for you.
flag-auto-play = --auto-play: { option-auto-play-hint }
option-one-key-moves = One-key moves
option-one-key-moves-hint = A key that goes straight to a card also plays it, or marks it, at the first press.
flag-one-key-moves = --one-key-moves: { option-one-key-moves-hint }
option-moon-warning = Moon warning
option-moon-warning-hint = Says when another player is on course for the moon.
flag-moon-warning = --moon-warning: says when another player is on course for the moon.
option-queen-warning = Queen warning
option-queen-warning-hint = Asks again before a card that would needlessly take the queen.
flag-queen-warning = --queen-warning: asks again before a card that would needlessly take the queen.
option-hand-order = Order of the hand
option-hand-order-low-first = by suit, low cards first
option-hand-order-high-first = by suit, high cards first
option-hand-order-bridge = as in bridge: spades, hearts, diamonds, clubs
option-hand-order-by-rank = by rank, whatever the suit
flag-hand-order = --hand-order NAME: { $choices }.

## The window, and speech off for a sighted guest

option-window-size = Window size
option-window-size-small = small
option-window-size-medium = medium
option-window-size-large = large
option-window-size-full = whole screen
flag-window-size = --window-size NAME: { $choices }.
option-type-size = Type size
option-type-size-small = small
option-type-size-medium = medium
option-type-size-large = large
option-type-size-larger = very large
option-type-size-huge = huge
flag-type-size = --type-size NAME: { $choices }.
option-colours = Window colours
option-colours-white-on-black = white on black
option-colours-black-on-white = black on white
option-colours-yellow-on-blue = yellow on blue
flag-colours = --colours NAME: { $choices }.
# The word that is typed to turn speech off. Use lower case and no accents.
guest-word = guest
type-guest-word = To turn speech off until F1 is pressed, type the word { guest-word } and press Enter. Escape cancels.
guest-word-too-long = At most { $most } characters fit here.
speech-stays-on = Speech stays on.
no-speech-to-mute = Copas is not speaking here.
speech-is-off = Speech is off. F1 turns it on.
speech-is-on = Speech is on.

## Language and names

language-name = English
option-lang = Language
flag-lang = --lang TAG: the language: { $choices }.
option-name = Your name
flag-name = --name NAME: your name, for the scores.
no-name = none
type-name = Type the name and press Enter. Escape cancels.
name-too-long = A name can have at most { $most } characters.
name-blank = A name needs a letter or a digit.
name-control = A name cannot have control characters.
name-invisible = A name cannot have invisible characters, such as the one that joins emoji.
opponent-name = Name { $number }
opponent-level = Level of { $name }

## Tables with friends

option-coach = Hints and memory aids
option-coach-hint = Everyone may use them, and their warnings.
option-locked = Closed to newcomers
option-locked-hint = Nobody else can join, even with the address.
option-listed = Listed for anyone to join
option-listed-hint = Anyone who opens this server's front page sees the owner's name, and can join.
option-stand-in = Stand-in for whoever is disconnected
option-stand-in-minutes = { $count ->
        [1] after 1 minute
       *[other] after { $count } minutes
    }
option-stand-in-seconds = after { $count } seconds
option-stand-in-never = only when asked
option-relay = Relays
flag-relay = --relay URL: use this relay in place of the public ones. It can be repeated.
public-relays = the public ones
type-relays = Type the address of each relay, with spaces between, and press Enter. With none, the public ones are used.
relays-too-long = The list can have at most { $most } characters.

## The command line

usage-play = Copas: the card game Hearts, played by ear. Run copas with any of these flags. The other commands are copas doctor, copas serve and copas bot.
usage-doctor = copas doctor: tests speech and sound, and says how to mend what is missing. Flags:
usage-serve = copas serve: runs tables for friends to join, with no window, speech or sound. Flags:
usage-bot = copas bot: a computer player that answers one JSON request a line. Flags:
flag-new = --new: skip the menu and deal.
flag-daily = --daily DATE: play the daily deal of that date, such as 2026-12-25, or with no date today's.
flag-invite = --invite: host a table for friends anywhere, and say its five words, which are those of last time if there was one.
flag-join = --join WORDS: join the table with those five words, or at that address. A new address opens a table with this run's rules.
flag-seed = --seed N: the same number gives the same deals and choices again.
flag-terminal = --terminal: play in the terminal, with no window.
flag-browser = --browser: play in this computer's web browser, with no window.
flag-transcript = --transcript FILE: add all that is said, brailled and played to this file.
flag-version = --version: print the version.
flag-help = --help: print this list.
flag-host = --host ADDRESS: where to listen. Usually only this computer; 0.0.0.0 is all its networks.
flag-port = --port N: the port to listen on, usually 2613. With 0, any free one.
flag-lobby = --lobby: in a browser, the front page lets anyone play against computers, open a table or join a listed one.
flag-per-address = --per-address N: how many players may connect from one address, usually 60. Raise it for a school.
flag-domain = --domain NAME: a name of this server on the internet, by which browsers may reach it with no proxy. Repeat it for more names.
flag-proxy = --proxy ADDRESS: a proxy on another computer, to be believed about who is connecting.

## Mistakes on the command line

flag-unknown = Copas does not know "{ $flag }". Run copas --help for the list of flags.
flag-needs-value = { $flag } needs a value after it.
flag-takes-no-value = { $flag } takes no value.
flag-bad-choice = { $flag } must be { $choices }, not "{ $value }".
flag-bad-number = { $flag } must be a whole number from { $least } to { $most }, not "{ $value }".
flag-bad-name = { $flag }: { $problem }
flag-bad-seed = { $flag } must be a whole number of up to 40 digits, not "{ $value }".
flag-bad-proxy = { $flag } must be an IP address, not "{ $value }".
flag-bad-domain = { $flag } must be a name such as copas.example.org, not "{ $value }".
flag-bad-relay = { $flag } must be a relay's address, such as https://relay.example.org, not "{ $value }".
flag-deck-needs-six = --deck { $deck } is for 6 players, not { $players }. Add --players 6.
flag-daily-alone = The daily deal is played alone, so --daily cannot go with --invite or --join.
flag-invite-or-join = Use --invite or --join, not both.
flag-browser-alone = --browser cannot be used with --terminal or --transcript.

## Mistakes in settings.toml, whose names are the same in every language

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
setting-bad-key = "{ $value }" cannot be the key for { $flag }.
setting-key-clash = the key for { $flag } is already the key for { $other }.
