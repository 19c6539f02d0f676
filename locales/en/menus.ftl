### Menus, settings, keys and sounds.

language-name = English
welcome = Welcome to Copas. New to Hearts? Press { KEY("next-item") } and then { KEY("choose") }, for short lessons. Or press { KEY("choose") } now to play. { KEY("help") } always tells you what to do.
welcome-to-table = Welcome to Copas: { KEY("next-choice") } finds a card and { KEY("play") } chooses it. { KEY("help") } lists the keys at any time. The main menu has lessons.
goodbye = Goodbye.

## Menus

menu-item = { $text }, { $number } of { $count }
# For an item that is a whole sentence.
menu-sentence = { $text } { $number } of { $count }
menu-no-letter = Nothing starts with { $letter }.
how-to-quit = To leave, choose Quit.

title-main = Main menu.
menu-continue = Continue
menu-new-game = New game
menu-choose-rules = Set up a game
menu-settings = Settings
menu-keys = Keys at the table
menu-rules = Rules of Hearts
menu-sounds = Learn the sounds
menu-checkup = Test speech and sound
menu-quit = Quit

title-new-game = New game. { KEY("previous-value") } and { KEY("next-value") } change a rule.
menu-start = Start the game
title-settings = Settings.
title-game-over = Game over.
menu-rematch = Rematch
rematch-again = The game is over. { KEY("choose") } again starts a rematch.
menu-review-round = Review the last round
title-commands = Commands.
menu-back-to-table = Back to the table
menu-main = Main menu
title-keys = Keys at the table. { KEY("back") } goes back.
title-menu-keys = Keys in menus. { KEY("back") } goes back.
help-letters = A letter goes to the next item that starts with it
title-rules = Rules of Hearts. { KEY("next-item") } reads on.
title-sounds = Sounds.
title-confirm-new = This game could not be saved. Give it up?
title-confirm-quit = This game could not be saved. Quit, and lose it?
title-confirm-quit-settings = Your settings could not be saved. Quit, and lose the changes?
confirm-no = No
confirm-new = Yes, start a new game
confirm-quit = Yes, quit

## Options. A hint is read after its item, in full verbosity.

when-on = When on: { $hint }
switch-on = on
switch-off = off
option-players = Players
option-players-value = { $number }
option-level = Opponents
option-level-easy = easy
option-level-easy-means = They play as beginners do.
option-level-normal = normal
option-level-normal-means = They count cards, as club players do.
option-level-hard = hard
option-level-hard-means = They learned by playing, and play to win the game.
option-level-expert = expert
option-level-expert-means = Like hard, and they think ahead.
option-limit = Score limit
option-limit-value = { $number }
option-deck = Six-player deck
option-deck-standard = standard, without the threes
option-deck-no-twos = without the twos
option-deck-jokers = with two jokers
deck-needs-six = The other decks need 6 players.
option-jack-of-diamonds = Jack of diamonds
option-jack-of-diamonds-hint = Whoever takes it scores minus 10.
option-queen-breaks-hearts = Queen breaks hearts
option-queen-breaks-hearts-hint = Playing the queen of spades also lets hearts be led.
option-points-on-first-trick = Points on the first trick
option-points-on-first-trick-hint = Hearts and the queen of spades may be thrown on it.
option-no-passing = No passing
option-no-passing-hint = Every round is played as dealt.
option-moon-subtracts = Moon subtracts
option-moon-subtracts-hint = The shooter scores minus 26, and the others nothing.
option-no-sun = No sun
option-no-sun-hint = Taking every trick is an ordinary moon.
option-play-off-ties = Play off ties
option-play-off-ties-hint = The game goes on until one player alone is lowest.
option-lowest-club-opens = Lowest club opens
option-lowest-club-opens-hint = In the deck without twos, the 3 of clubs opens instead of the 3 of spades.

option-verbosity = Verbosity
option-verbosity-full = full
option-verbosity-brief = brief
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
option-output = Output
option-output-auto = automatic
option-output-nvda = NVDA
option-output-jaws = JAWS
option-output-narrator = Narrator
option-output-voiceover = VoiceOver
option-output-orca = Orca's voice
option-output-system = the system voice
option-output-braille = braille only
option-rate = Rate of the system voice
option-rate-value =
    { $count ->
        [0] as usual
       *[other] { $number }
    }
option-volume = Sound volume
option-volume-value = { $number } percent
option-mono = Mono
option-mono-hint = Every sound plays alike in both ears.
option-moon-warning = Moon warning
option-moon-warning-hint = Says when another player is on course for the moon.
option-queen-warning = Queen warning
option-queen-warning-hint = Asks again before a card that would needlessly take the queen.
option-lang = Language

## Commands

command-with-key = { $action }: { $key }
command-next-choice = Next card that you can choose
command-previous-choice = Previous card that you can choose
command-play = Play the card
command-mark = Mark or unmark a card to pass
command-pass = Mark a card or, with 3 marked, pass them
command-table = Cards on the table
command-table-card = One card on the table, first to sixth
command-scores = Scores or, pressed twice, the score sheet
command-turn = Turn: who is to play or pass
command-hand = Hand, suit by suit
command-last-trick = Last trick
command-points = Points taken this round
command-round = Information on the round
command-unseen = Unseen cards of this suit or, pressed twice, of all
command-voids = Voids: who is out of which suit, and the cards you passed
command-hint = Ask for a hint: the best card, and why
command-what-if = What would happen with this card
command-undo = Undo your last move
command-review = Errors: review the last round
command-next-card = Next card
command-previous-card = Previous card
command-next-suit = Next suit
command-previous-suit = Previous suit
command-first-card = First card
command-last-card = Last card
command-next-announcement = Next announcement, without waiting
command-skip = Skip the rest of the round, once no points are left
command-repeat = Repeat the last announcement
command-menu = Menu of commands
command-next-item = Next item
command-previous-item = Previous item
command-choose = Choose the item
command-next-value = Next value
command-previous-value = Previous value
command-first-item = First item
command-last-item = Last item
command-this-item = Read the item again
command-back = Go back
command-history-back = History, back
command-history-forward = History, forward
command-history-start = History, oldest
command-history-end = History, latest
command-stop-speech = Stop speech
command-help = Keys that work here
command-rules = Rules of Hearts
command-verbosity = Verbosity: full, brief or terse
command-slower = Slower pace
command-faster = Faster pace
command-quieter = Quieter sounds
command-louder = Louder sounds

key-range = { $first } to { $last }
key-tab = Tab
key-enter = Enter
key-space = Space
key-escape = Escape
key-up = Up arrow
key-down = Down arrow
key-left = Left arrow
key-right = Right arrow
key-home = Home
key-end = End
key-pageup = Page Up
key-pagedown = Page Down
key-shift = Shift
key-ctrl = Control
# A letter that stands alone, as in a list of keys.
letter-name = { $letter }
# What KEY() gives for a letter or a digit. $held is empty, or such as "Control+".
# eSpeak reads the A of "the A key" as an article, but not with a hyphen.
key-in-sentence =
    { $letter ->
        [A] the { $held }A-key
        [I] the { $held }I key
       *[other] { $held }{ $letter }
    }
