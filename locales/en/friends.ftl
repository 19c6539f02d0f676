### Playing with friends. $name is a person's, of any gender.

## Hosting and joining

menu-host = Host on the home network
menu-join = Join a table
welcome-to-friends = Welcome to Copas. { KEY("help") } lists the keys at any time.
menu-continue-with-friends = Continue the game with friends
title-host = Host a table.
menu-reopen = Reopen { $table }
menu-reopen-game = Continue the game at { $table }
menu-host-new = New table
title-join = Join a table.
menu-type-address = Type or paste words, or an address
recent-table = { $table }, at { $server }, as { $name }
recent-game = Continue at { recent-table }
type-address = Type the five words or an address, or paste the invitation with Control+V, and press Enter.
type-name-for-friends = Type the name that your friends will hear, and press Enter.
name-needed = Your friends need a name to know you by.
nothing-to-paste = There is no text to paste.
end-of-text = End
# A dead key, whose letter is still to be typed.
pending-accent = accent
connecting = Connecting. Escape cancels.
opening-table = Opening the table.
cannot-host = The table cannot be opened: { $cause }.
address-too-long = An address can have at most { $most } characters.
address-unreadable = That is not an address. An address is a computer, a colon, a port, a slash and the table's name.
address-bad-number = The computer's number must have four parts, from 0 to 255, with dots between them.
address-bad-port = The port, after the colon, must be a number from 1 to 65535, followed by a slash.
address-bad-name = The table's name, after the slash, must have from 1 to 80 letters or digits.
address-no-name = The table's name is missing. It comes after a slash.

## The address

address-is = Give your friends this address: { $address }
address-copied = Address copied.
cannot-copy = There is no clipboard to copy to. The address is { $address }
no-network = This computer is on no network, so no other can reach it.
menu-address = Address
other-networks = { KEY("next-value") } gives it for this computer's other networks.
one-network = This computer is on only one network.
menu-spell = Spell the address
menu-copy = Copy the address
title-spelling = { KEY("next-item") } goes on.
sign-dot = dot
sign-colon = colon
sign-slash = slash
sign-hyphen = hyphen
sign-open = left bracket
sign-close = right bracket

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
waiting-for-start = Waiting for { $name } to start
only-opener-starts = Only { $name } can start the game.
starting = Starting.
menu-table-rules = Rules of this table
title-table-rules = Rules of this table.
title-change-rules = { KEY("previous-value") } and { KEY("next-value") } change a rule. { KEY("back") } applies them.
only-opener = Only { $name } can change the rules.
new-rules = New rules. { $changes }
option-coach = Hints and memory aids
option-coach-hint = Everyone may use them, and their warnings.
option-locked = Closed to newcomers
option-locked-hint = Nobody else can join, even with the address.

## People

command-chat = Message to your friends at the table
command-people = Who is at your friends' table
menu-people = People
title-people = People.
computer-player = { $name }, computer
is-opener = in charge
is-gone = has left
is-absent = disconnected
has-stand-in = a computer sits in
is-muted = muted
menu-mute = Mute
menu-unmute = Unmute
muted = You will not hear { $name }'s messages.
unmuted = You will hear { $name }'s messages.
menu-stand-in = Let a computer sit in
menu-remove = Remove from the table
title-confirm-remove = Remove { $name } for good?
confirm-remove = Yes, remove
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

## Chat

menu-chat = Message
how-to-chat = { KEY("chat") } writes a message.
type-chat = Message:
chat-full = A message can have at most { $most } characters.
chat-line = { $name } says: { $text }
own-chat-line = You say: { $text }
chat-waits = (It will be sent when the connection is back.)
chat-unsent = Not sent: { $text }

## At the table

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

## Leaving

menu-leave = Leave the table
menu-quit-copas = Quit Copas
title-leave = Leave the table?
title-close-table = You are the host. Shut the table for everyone?
title-pause-table = You are the host. The game will stop for everyone, until you continue it from the main menu.
menu-stay = Stay
confirm-close-table = Shut the table
menu-keep-seat = Leave, and keep my seat
menu-give-up-seat = Leave for good, and give my seat to a computer
table-left = You have left the table.
table-left-untold = You have left the table. Copas will tell the others if the connection comes back soon.
goodbye-seat-kept = Your seat is kept. Goodbye.

## Why something was refused, or failed. Each of these may use $server, and nothing else.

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
# Stands for $host at the start of a sentence, for someone who has yet to be let in.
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
net-unknown = The server refused, for a reason that this Copas does not know.

## The server's own words, and files

usage-serve = copas serve: runs tables for friends to join, with no window, speech or sound. Flags:
flag-join = --join WORDS: join the table with those five words, or at that address. A new address opens a table with this run's rules.
flag-host = --host ADDRESS: where to listen. Usually only this computer; 0.0.0.0 is all its networks.
flag-port = --port N: the port to listen on, usually 2613. With 0, any free one.
flag-proxy = --proxy ADDRESS: a proxy on another computer, to be believed about who is connecting.
flag-bad-proxy = { $flag } must be an IP address, not "{ $value }".
as-worded = { $text }
listening = Copas is serving tables at { $at }
listening-here = Copas is serving tables, to this computer only, at { $at }
cannot-listen = Cannot listen on { $host }, port { $port }: { $cause }.
cause-port-in-use = another program is using the port
cause-port-barred = the system does not allow that port
cause-not-this-computer = this computer has no such address
server-error = Something went wrong, and the server goes on. { $where }
table-damaged = A table's file was damaged, and has been set aside as { $file }.
seat-damaged = The file of a recent table was damaged, and has been set aside as { $file }.
seat-newer = The file of a recent table comes from a newer Copas, and has been left alone.

## Spectators, latecomers and stock phrases

everyone-passes = Everyone passes { $direction ->
       *[left] left
        [right] right
        [across] across
        [second-left] second left
        [second-right] second right
    }.
option-stand-in-minutes = { $count ->
        [1] after 1 minute
       *[other] after { $count } minutes
    }
option-stand-in-seconds = after { $count } seconds
option-stand-in-never = only when asked
option-stand-in = Stand-in for whoever is disconnected
menu-house-rules = House rules
watching-game = You are watching { $names }, playing to { $limit }.
you-watch = You are watching.
spectator-has-no-cards = You are watching, and have no cards.
spectator-arrived = { $name } has come to watch.
is-spectator = watching
is-asking = asks for a seat
how-to-ask-seat = { KEY("play") } asks for a seat.
menu-ask-seat = Ask for a seat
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
menu-give-seat = Give { $computer }'s seat
menu-decline-seat = Not in this game
menu-admit = Let in
menu-turn-away = Turn away
menu-hand-over = Put in charge of the table
held-at-door = Waiting for whoever is in charge to let you in. Escape cancels.
net-not-admitted = You were not let in at that table.
net-nobody-to-ask = Newcomers have to be let in at that table, and nobody is there. Try again when your friends are.
net-too-many-callers = Too many people are waiting to be let in at that table. Try again in a minute.
net-seat-not-open = That seat cannot be given to that person now.
net-cannot-lead = Only a connected player can be put in charge.
net-is-host = The host cannot be removed: the table runs on their computer.
command-phrases = Quick phrase to your friends at the table
how-to-phrase = { KEY("phrases") } has quick phrases.
title-phrases = Phrase, from 1 to 6.
phrase-well-played = Well played!
phrase-back-soon = Back in a minute.
phrase-back = I'm back.
phrase-good-luck = Good luck!
phrase-good-game = Good game!
phrase-thanks = Thanks!
