### Playing with friends: invitations, addresses, people, chat, and the network's refusals (net-).
### $name is a person's name, of any gender. $words are the five words of an invitation.

## Hosting and joining

recent-table = { $table }, at { $server }, as { $name }
recent-game = Continue at { recent-table }
recent-table-by-words = { $table }, as { $name }
recent-game-by-words = Continue at { recent-table-by-words }
type-address = Type the five words or a link, or paste the invitation with Control+V, and press Enter.
type-name-for-friends = Type the name that your friends will hear, and press Enter.
name-needed = Your friends need a name to know you by.
connecting = Connecting. Escape cancels.
opening-table = Opening the table.
cannot-host = The table cannot be opened: { $cause }.

## Inviting with five words

what-is-contacted = To reach friends, Copas contacts relay servers run by others, which cannot read the game, and asks your router for a direct path. Friends on a direct path can see your internet address.
words-are = Give your friends these five words: { $words }
words-hint = { KEY("choose") } spells them.
invitation-copied = Invitation copied.
# The text that is copied for a messaging app. Keep it well under 300 characters, which is all that older releases
# read, and put no word from words.txt next to $words.
invitation = Let's play Hearts! In Copas, choose { menu-friends }, then { menu-join }, and paste this message. The five words: { $words }
words-are-old = Newcomers cannot join with these words, which come from an older Copas. Friends who have joined before still can. For a newcomer, choose { menu-new-words }.
words-taken-over = Someone else is using your table's words, and may keep your friends out. To end that, choose { menu-new-words } in this table's menu.

## Mistakes in the five words

words-corrected = Spelling corrected: { $words }.
words-chosen = Using these words: { $words }.
word-perhaps = "{ $word }" is not one of Copas's words. Is it { $first }?
words-several = That text has more than one set of five words. Keep only the one that you want.
invitation-too-long = That text is too long: the most is { $most } characters. Copy only the words or the address.
words-not-five = An invitation has five words. Check that none is missing or extra.
words-not-found = That text has neither an invitation's five words nor an address.
word-unknown = "{ $word }" is not one of Copas's words. Ask your friend to spell it.
word-unsure = "{ $word }" is not one of Copas's words. Is it { $first }, or { $second }?

## Addresses

link-is = The link is { $link }
link-copied = Link copied.
point-phones = Guests on this network can point their phones at the screen to join.
open-link-at-home = Phones and computers on this network join by the link.
link-changed = The table's link has changed. Guests scan or open the new one, and give the same name as before.
link-unchanged = The link is the same as before. { KEY("menu") } has its QR code.
cannot-add-link = The link cannot be added: { $cause }.
# Only shown, beside the QR code, for the guests to read.
how-to-scan = To join, use this network and point your phone's camera at the code.
qr-code-label = QR code of the table's link
cannot-copy = There is no clipboard to copy to. The link is { $address }
no-network = This computer is on no network, so no other can reach it.
other-networks = { KEY("next-value") } gives it for this computer's other networks.
one-network = This computer is on only one network.
sign-dot = dot
sign-colon = colon
sign-slash = slash
sign-hyphen = hyphen
sign-open = left bracket
sign-close = right bracket
address-too-long = An address can have at most { $most } characters.
address-unreadable = That is not an address. An address is a computer, a colon, a port, a slash and the table's name.
address-bad-number = The computer's number must have four parts, from 0 to 255, with dots between them.
address-bad-port = The port, after the colon, must be a number from 1 to 65535, followed by a slash.
address-bad-name = The table's name, after the slash, must have from 1 to 80 letters or digits.
address-no-name = The table's name is missing. It comes after a slash.

## The waiting room

table-opened = You have opened a new table. Nobody else is here yet.
your-table = Your table, with { $names }.
# $count is how many $names there are.
their-table =
    { $name }'s table{ $count ->
        [0] { "" }
       *[other] , with { $names }
    }.
name-in-use = Your name is in use here, so you are { $name }.
waiting-for-start = Waiting for { $name } to start
only-opener-starts = Only { $name } can start the game.
starting = Starting.
only-opener = Only { $name } can change the rules.
new-rules = New rules. { $changes }
matched-follows-owner = Matched computers follow the rating of whoever is in charge.

## People

computer-player = { $name }, computer
is-opener = in charge
is-gone = has left
is-absent = disconnected
has-stand-in = a computer sits in
is-muted = muted
muted = You will not hear { $name }'s messages.
unmuted = You will hear { $name }'s messages.
person-arrived = { $name } joins the table.
person-left = { $name } has left the table.
person-removed = { $name } has been removed from the table.
computer-takes-seat = A computer takes that seat.
person-absent = { $name } is disconnected.
stand-in-offer = To let a computer sit in, press { KEY("people") }.
stand-in-seated = A computer sits in for { $name }.
person-back = { $name } is back.
# Also has $name.
you-lead-table = You are now in charge of the table.
they-lead-table = { $name } is now in charge of the table.
turned-away = { $name } found the table full.

## Spectators and latecomers

everyone-passes = Everyone passes { $direction ->
       *[left] left
        [right] right
        [across] across
        [second-left] second left
        [second-right] second right
    }.
watching-game = You are watching { $names }, playing to { $limit }.
you-watch = You are watching.
spectator-has-no-cards = You are watching, and have no cards.
spectator-arrived = { $name } has come to watch.
is-spectator = watching
is-asking = asks for a seat
how-to-ask-seat = { KEY("play") } asks for a seat.
asking-seat = Asking.
seat-asked = Waiting for { $name } to give you a seat.
seat-declined = You have no seat in this game.
no-seat-now = No seat is free for you now.
seat-awaited = You will play the next game if there is room.
you-play-next = You have a seat in the next game.
person-plays-next = { $name } will play the next game.
you-take-seat = You take { $computer }'s seat.
person-takes-seat = { $name } takes { $computer }'s seat.
person-asks = { $name } asks for a seat.
caller-asks = { $name } asks to come in.
how-to-answer = To answer, press { KEY("people") }.
caller = { $name }, asks to come in
held-at-door = Waiting for whoever is in charge to let you in. Escape cancels.
claimant-asks = { $name } asks for their seat back.
claimant = { $name }, asks for their seat back
held-for-seat = Waiting for the host to give your seat back. Escape cancels.

## Chat and quick phrases

how-to-chat = { KEY("chat") } writes a message.
type-chat = Message:
chat-full = A message can have at most { $most } characters.
chat-line = { $name } says: { $text }
own-chat-line = You say: { $text }
chat-waits = (It will be sent when the connection is back.)
chat-unsent = Not sent: { $text }
how-to-phrase = { KEY("phrases") } has quick phrases.
phrase-well-played = Well played!
phrase-back-soon = Back in a minute.
phrase-back = I'm back.
phrase-good-luck = Good luck!
phrase-good-game = Good game!
phrase-thanks = Thanks!

## At the table, and leaving it

table-awaits-you = The table is waiting for you.
skipping-with-friends = Skipping. The round ends when everyone has played or skipped.
no-undo-here = Among friends, no move can be taken back.
no-coach-here = This table does not allow hints or memory aids.
review-was-away = You made no move in that round since joining.
connection-lost = Connection lost. Reconnecting.
reconnecting = Copas is reconnecting.
move-unconfirmed = The server has yet to confirm your move.
waiting-for-host = Waiting for { $host } to return.
reconnected = Connected again.
sent-later = That will be done when the connection is back.
missed-moves = A computer played for you. { KEY("history-back") } reads what you missed.
# $tally has the points of that round alone.
missed-round = Round { $round } ended. Points: { $tally }.
missed-end = Your last game ended while you were away.
moves-lost = The server has lost the last moves, so the game goes back a little.
game-lost = The server no longer has your game.
table-left = You have left the table.
table-left-untold = You have left the table. Copas will tell the others if the connection comes back soon.
goodbye-seat-kept = Your seat is kept. Goodbye.

## Why something was refused or failed. $server is the server's address, and $host is the host's name.

net-unknown-host = No computer is known as { $server }. Check the address, and your connection.
net-nothing-listens = No table is open at { $server }. Check the port, and that your friend is hosting.
net-unreachable = { $server } does not answer. Check the address, your network and the host's firewall.
net-not-copas = What answers at { $server } is not Copas.
net-bad-certificate = The certificate of { $server } cannot be trusted, so Copas did not connect.
net-no-tls = { $server } does not take secure connections. Try the address without wss.
net-cut = The connection to { $server } was cut.
net-broken-server = The server sent something that makes no sense, so Copas has disconnected.
net-server-newer = The server has a newer Copas. Update yours to play there.
net-server-older = The server has an older Copas. Ask its owner to update it.
net-server-full = The server is full. Try again later.
net-server-error = Something went wrong on the server.
net-no-such-table = There is no table of that name there. Check the words after the slash.
net-table-newer = That table was saved by a newer Copas than the server's.
net-table-unreadable = The server cannot read that table's file.
net-full = That table is full, and so are its places for spectators.
net-blank-name = That name cannot be heard. Choose one with a letter or a number.
net-locked = That table is closed to newcomers.
net-removed = You have been removed from that table.
net-left = You have left the table.
net-seat-taken = You have taken this seat in another copy of Copas.
net-idle = The table was shut after 12 hours with no move. Join it again to go on.
# Replaces $host at the start of a sentence, when the player has not been let in and so does not know the host's name.
unnamed-host = The host
net-host-left = { $host } has left. The game goes on when they return.
net-table-closed = { $host } has shut the table.
net-too-many-tries = Too many tables have been tried from your network. Wait a minute.
net-too-many-connections = There are too many connections from your network. Wait a minute.
net-flood = The server was sent too much, too fast.
net-malformed = The server did not understand Copas.
net-no-greeting = The connection was too slow.
net-chat-too-fast = Not sent: too many messages. Wait a few seconds.
net-not-opener = Only the person in charge of the table can do that.
net-not-absent = That person is connected.
net-no-such-person = That person has left.
net-playing = Not while a game is being played.
net-too-few-seats = The rules are unchanged: there would be more people than seats.
net-out-of-turn = It was not your turn.
net-stale-move = That move came too late.
net-illegal-move = The server refused that move.
net-game-too-long = This game has grown too long for the server.
net-not-admitted = You were not let in at that table.
net-nobody-to-ask = Newcomers have to be let in at that table, and nobody is there. Try again when your friends are.
net-too-many-callers = Too many people are waiting to be let in at that table. Try again in a minute.
net-seat-not-open = That seat cannot be given to that person now.
net-cannot-lead = Only a connected player can be put in charge.
net-is-host = The host cannot be removed: the table runs on their computer.
net-unknown = The server refused, for a reason that this Copas does not know.

## Why five words did not lead to a table

# Replaces $server when the table is reached by five words.
friends-table = your friend's table
net-no-relay = No relay answers. Check your internet connection. If it works, this network may block the relays or need a proxy, which invitations cannot use. Try another network, such as a phone's, or play on one home network.
net-relay-inspected = Something is blocking the secure connection to the relays: usually an antivirus or a network that inspects HTTPS. Exempt Copas from that inspection, or use another network, such as a phone's. { menu-host } and joining by address still work.
net-tunnel-stalled = This computer's networking did not answer in time. Try again, and restart the computer if this goes on.
net-unverified-host = Copas did not join: those words do not prove who the host is. They come from an older Copas, or someone else is using them. Ask your friend to update Copas and send new words.
net-no-host = No table has those words now. Check the words and their order, and that your friend has chosen { menu-invite }.
# Said when joining fails, and also while Copas keeps trying to reconnect.
net-other-host = Someone other than the table's host is using its words. Copas joins only the real host. If this goes on, ask your friend for new words.
net-no-tunnel = Invitations need a part, iroh, that is not available on this computer. You can still choose { menu-host }, or join a table by its address.
