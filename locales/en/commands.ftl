### The names of commands (command-) and of keys (key-), and what the help and history commands say.

## Groups of commands

commands-friends = Friends
commands-questions = Questions about the table
commands-coach = Hints and help
commands-history = History
commands-choosing = Choosing a card
commands-hand = Walking the hand
commands-speech = Speech, pace and volume
commands-menus = Menus

## Commands at the table

command-next-choice = Next card that you can choose
command-previous-choice = Previous card that you can choose
command-play = Play the card
command-mark = Mark or unmark a card to pass
command-pass = Mark a card or, with 3 marked, pass them
command-duck = Duck: highest card that cannot take the trick
command-highest-clubs = Clubs: the highest or, pressed twice, the lowest
command-highest-diamonds = Diamonds: the highest or, pressed twice, the lowest
command-highest-spades = Spades: the highest or, pressed twice, the lowest
command-highest-hearts = Hearts: the highest or, pressed twice, the lowest
command-rank = Go to a rank, typed next
command-table = Cards on the table
command-table-card = One card on the table, first to sixth
command-scores = Scores or, pressed twice, the score sheet
command-turn = Turn: who is to play or pass
command-hand = Hand, suit by suit
command-last-trick = Last trick
command-points = Points taken this round
command-round = Information on the round
command-screen-text = Read the screen as text
command-unseen = Unseen cards of this suit or, pressed twice, of all
command-voids = Voids: who is out of which suit, and the cards you passed
command-hint = Ask for a hint: the best card, and why
command-what-if = What would happen with this card
command-undo = Undo your last move
command-review = Errors: review the last round
command-chat = Message to your friends at the table
command-phrases = Quick phrase to your friends at the table
command-people = Who is at your friends' table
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

## Commands in menus

command-next-item = Next item
command-previous-item = Previous item
command-choose = Choose the item
command-next-value = Next value
command-previous-value = Previous value
command-first-item = First item
command-last-item = Last item
command-this-item = Read the item again
command-back = Go back

## Commands that work anywhere

command-history-back = History, back
command-history-forward = History, forward
command-history-start = History, oldest
command-history-end = History, latest
command-history-topic = History: all, the game, tricks or chat
command-history-copy = History, copy
command-history-text = History, as text
command-scroll-up = Scroll the window up
command-scroll-down = Scroll the window down
command-stop-speech = Stop speech
command-help = Keys that work here
command-rules = Rules of Hearts
command-verbosity = Verbosity: full, brief or terse
command-slower = Slower pace
command-faster = Faster pace
command-quieter = Quieter sounds
command-louder = Louder sounds

## The help, which starts with what to do now

now-in-menu = Find an item with { KEY("previous-item") } and { KEY("next-item") }, and press { KEY("choose") }.
now-pass = Choose three cards to pass. The arrows move, { KEY("mark") } marks, and { KEY("pass") } passes them.
now-wait = You have nothing to do yet.
now-lead = Play the first card of the trick.
now-follow = Play one of your { $suit }.
now-discard = You have no { $suit }, so discard.
now-keys = { KEY("next-choice") } finds the cards allowed, { KEY("play") } plays one, and { KEY("hint") } gives a hint.
command-with-key = { $action }: { $key }
no-command = No command.

## The history

history-topic = History: { $topic ->
       *[all] everything
        [game] the game
        [tricks] tricks only
        [chat] chat
    }.
# Also has $topic.
history-none-of-topic = { history-topic } Nothing yet.
history-copied = { $count ->
        [1] Copied 1 line.
       *[other] Copied { $count } lines.
    }
history-empty = Nothing has happened yet.
history-oldest = Oldest. { $entry }
history-latest = Latest. { $entry }

## The screen as text

text-heading = { $title }:
text-screen = Screen
text-table = Table
text-scores = Scores
text-news = Last said
text-left-out = Lines left out: { $count }. { KEY("history-copy") }, outside this text, copies them all.
text-help = Read with your screen reader's commands. { key-enter } goes back to the line's card or item, { key-escape } only goes back, and { KEY("screen-text") } updates the text.
text-only-reads = This is only text. { key-escape } goes back.
text-unchanged = No change.
text-updated = Updated. { $line }
text-replaced = { $title }. { $line }
text-card-gone = That card has left your hand.
text-line-gone = The screen has changed.
text-unread = Your screen reader is not reading this text. It may be in sleep mode. { key-escape } goes back.
text-needs-reader = Reading as text needs a screen reader. Here, { KEY("history-back") } reads the history, and { KEY("history-copy") } copies it.
text-needs-windows = Reading as text is for Windows. Here, { KEY("history-back") } reads the history. For your screen reader's own commands, start Copas with the option --browser or --terminal.
text-in-terminal = The terminal is already text. Read it with your screen reader's review commands.
text-in-browser = This page is already text. Read it in your screen reader's browse mode.

## The names of keys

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
key-backspace = Backspace
key-delete = Delete
key-comma = Comma
key-period = Full stop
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

## Changing keys

press-new-key = Press the new key for: { $action }. Escape cancels.
press-numbered-key = Press the key for card { $number } on the table. Escape cancels.
key-unusable = That key cannot be used. Press another.
key-in-use = { $key }, in use for: { $actions }. Press it again to swap the keys, or press another.
key-cannot-swap = Those cannot be swapped, as another command has the old key. Press another.
key-offer-usual = Press Escape again for the usual key, { $usual }. To keep { $own }, press it.
keys-not-in-terminal = A terminal cannot send some of your keys, so these have their usual ones here. { $commands }.
keys-restored = The usual keys are back.
