### What a page in a browser says in its own way, because its player may have no keyboard.

## The labels of buttons, and of the commands in the table's menu

button-table = Table
button-hand = Hand
button-hint = Hint
button-last-trick = Last trick
button-scores = Scores
button-score-sheet = Score sheet
button-chat = Chat
button-menu = Menu
button-play-card = Play { $card }
button-continue = Continue
button-back = Back
button-cancel = Cancel
button-ok = OK
button-send = Send
button-previous-value = { $item }: previous
button-next-value = { $item }: next
button-pass = Pass
button-play = Play
button-skip = Skip
button-people = People
button-ask-seat = Ask for a seat
button-stopwatch = Stopwatch
button-points = Points this round
button-turn = Whose turn
button-round = About this round
button-unseen = Unseen cards of the chosen suit
button-all-unseen = All unseen cards
button-voids = Who is out of which suit
button-what-if = What if I play the chosen card
button-undo = Undo
button-review = Review the last round
button-phrases = Quick phrases
button-help = Help
button-rules = Rules of Hearts
picture-hand = Your hand
deal-waits = { button-continue } deals the next round.

## What KEY("command") gives, where that is not the button above

button-in-sentence = the { $button } button
touch-choose = a tap
touch-next-value = the Next button
touch-next-announcement = the { button-continue } button
touch-undo = Undo, in the menu,

## Forms of messages that would name a key. NAME-touch has the values of NAME

choose-pass-first-touch = Tap three cards.
choose-pass-touch = { "" }
ready-to-pass-touch = Ready to pass { $cards } to { $name }.
step-hint-touch = The { button-continue } button brings the next announcement.
now-in-menu-touch = Choose an item.
now-pass-touch = Tap three cards, and then { KEY("pass") }.
now-keys-touch = Tap a card to choose it, and again to play it.
welcome-touch = Welcome to Copas. New to Hearts? The menu has short lessons.
welcome-to-table-touch = Welcome to Copas. { now-keys }
welcome-player-hint-touch = { "" }
welcome-keys-touch = { now-keys }
welcome-skipped-touch = The styles are in { menu-settings }.
title-styles-touch = Tap a style to hear it.
style-take-touch = Tap it again to pick it.
style-or-next-touch = { style-take }
title-new-game-touch = New game.
title-keys-touch = Help, and keys at the table.
title-menu-keys-touch = Keys in menus.
title-rules-touch = Rules of Hearts.
title-rebind-touch = Keys.
title-commands-touch = Menu.
title-replay-round-touch = The round, trick by trick.
title-spelling-touch = Letter by letter.
title-phrases-touch = Quick phrases.
title-change-rules-touch = Rules of the table. { KEY("back") } applies them.
title-lessons-over-touch = Those are the rules, and strategy comes next. In a game, { KEY("hint") } gives a hint. The menu tells the cards still out, and takes a move back.
type-name-touch = Type the name.
type-name-for-friends-touch = Type the name that your friends will know you by.
type-address-touch = Type or paste the five words, a link or an invitation.
type-date-touch = Type the year, the month and the day, such as 2026-12-25.
type-relays-touch = Type the address of each relay, with spaces between. With none, the public ones are used.
connecting-touch = Connecting.
held-at-door-touch = Waiting for whoever is in charge to let you in.
held-for-seat-touch = Waiting for the host to give your seat back.
how-to-ask-seat-touch = You can ask for a seat.
how-to-chat-touch = { "" }
how-to-phrase-touch = { "" }
missed-moves-touch = A computer played for you. The history has what you missed.
voice-match-touch = The { button-stopwatch } button starts a sample. Press it again as the last word, "now", ends.
habit-hint-touch = Tap a habit to practise it.
lesson-barred-touch = Try another card.
lesson-teaching-keys-touch = The puzzles come next.
lesson-hand-down-touch = Tap the next card in your hand.
lesson-hand-down-done-touch = One tap only chooses a card.
lesson-hand-suit-touch = Tap a card of another suit.
lesson-hand-find-touch = Now tap the queen of spades.
lesson-follow-win-touch = Clubs were led, so you must play a club. Tap the king of clubs, and tap it again to play it.
lesson-pass-mark-touch = Tap the ace of spades, and the king and ace of hearts. Then press { KEY("pass") }.
lesson-notation-rank-done-touch = In the desktop game, a question mark after it means that it can be played.
guide-review-touch = A costly trick. After the round, the menu has a review of your play.

## Forms for a player who uses the page's keyboard, in place of those that say to tap

choose-pass-first-keyboard = Mark three cards with { KEY("mark") }.
ready-to-pass-keyboard = { KEY("pass") } passes { $cards } to { $name }.
now-pass-keyboard = Choose three cards to pass. The arrows move, { KEY("mark") } marks, and { KEY("pass") } passes them.
now-keys-keyboard = The arrows go through your hand, { KEY("play") } plays a card, and { KEY("hint") } gives a hint.
habit-hint-keyboard = { KEY("choose") } practises it.
title-styles-keyboard = Pick a style. { KEY("choose") } plays its sample.
style-take-keyboard = { KEY("choose") } picks it.
habits-instead-touch = { $why } Try puzzles on every idea.
habit-costliest-touch = Practise the idea that would save you most points: { $idea }
lesson-hand-down-keyboard = Press { KEY("next-card") } to hear your next card.
lesson-hand-down-done-keyboard = { KEY("previous-card") } goes back.
lesson-hand-suit-keyboard = Press { KEY("next-suit") } to jump to the next suit.
lesson-hand-find-keyboard = Now move to the queen of spades.
lesson-follow-win-keyboard = Clubs were led, so you must play a club. Find the king of clubs with the arrows, and press { KEY("play") }.
lesson-pass-mark-keyboard = Mark the ace of spades, and the king and ace of hearts, each with { KEY("mark") }. Then press { KEY("pass") }.
