### The menus that group others, the history, and what to do now.

menu-friends = Play with friends
menu-your-games = Your games and statistics
menu-help = Help
menu-more-commands = More commands
commands-friends = Friends
commands-questions = Questions about the table
commands-coach = Hints and help
commands-history = History
commands-choosing = Choosing a card
commands-hand = Walking the hand
commands-speech = Speech, pace and volume
commands-menus = Menus
settings-speech = Speech and braille
settings-sound = Sounds
settings-play = Playing
settings-window = Window

## The history

command-history-topic = History: all, the game, tricks or chat
command-history-topic-braille = History, narrow
command-history-copy = History, copy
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

## What to do now, which the help starts with

now-in-menu = Find an item with { KEY("previous-item") } and { KEY("next-item") }, and press { KEY("choose") }.
now-in-menu-braille = Find an item, then { KEY("choose") }.
now-pass = Choose three cards to pass. The arrows move, { KEY("mark") } marks, and { KEY("pass") } passes them.
now-pass-braille = Mark 3 with { KEY("mark") }, then { KEY("pass") }.
now-wait = You have nothing to do yet.
now-wait-braille = Wait.
now-lead = Play the first card of the trick.
now-lead-braille = Lead.
now-follow = Play one of your { $suit }.
now-follow-braille = Play { $suit }.
now-discard = You have no { $suit }, so discard.
now-discard-braille = Discard.
now-keys = { KEY("next-choice") } finds the cards allowed, { KEY("play") } plays one, and { KEY("hint") } gives a hint.
now-keys-braille = { KEY("next-choice") }, { KEY("play") }.
