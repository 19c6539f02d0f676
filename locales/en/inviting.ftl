### Tables that friends anywhere find by five words, which are $words.

menu-invite = Invite friends
title-invite = Invite friends.
what-is-contacted = To reach friends, Copas contacts relay servers run by others, which cannot read the game, and asks your router for a direct path. Friends on a direct path can see your internet address.
menu-agree = Go on
menu-cancel = Cancel
words-are = Give your friends these five words: { $words }
words-are-braille = { $words }
menu-words = Words: { $words }
menu-words-braille = { $words }
words-hint = { KEY("choose") } spells them.
menu-copy-invitation = Copy the invitation
invitation-copied = Invitation copied.
# For a messenger. Older releases read only 300 characters, so it must stay well under that,
# and have no word of words.txt next to $words.
invitation = Let's play Hearts! In Copas, choose { menu-friends }, then { menu-join }, and paste this message. The five words: { $words }
menu-new-words = New words
title-new-words = New words shut this table and open another, which your friends must join. Go on?
confirm-new-words = Yes, new words
words-are-old = Newcomers cannot join with these words, which come from an older Copas. Friends who have joined before still can. For a newcomer, choose { menu-new-words }.
words-taken-over = Someone else is using your table's words, and may keep your friends out. To end that, choose { menu-new-words } in this table's menu.
home-address-is = Give this address to friends on the same home network, as it works nowhere else: { $address }
recent-table-by-words = { $table }, as { $name }
recent-game-by-words = Continue at { recent-table-by-words }

## Words that will not do

words-corrected = Spelling corrected: { $words }.
words-chosen = Using these words: { $words }.
word-perhaps = "{ $word }" is not one of Copas's words. Is it { $first }?
words-several = That text has more than one set of five words. Keep only the one that you want.
invitation-too-long = That text is too long: the most is { $most } characters. Copy only the words or the address.
words-not-five = An invitation has five words. Check that none is missing or extra.
words-not-found = That text has neither an invitation's five words nor an address.
word-unknown = "{ $word }" is not one of Copas's words. Ask your friend to spell it.
word-unsure = "{ $word }" is not one of Copas's words. Is it { $first }, or { $second }?

## Why a table was not reached

# In place of $server.
friends-table = your friend's table
net-no-relay = No relay answers. Check your internet connection. If it works, this network may block the relays or need a proxy, which invitations cannot use. Try another network, such as a phone's, or play on one home network.
net-relay-inspected = Something is blocking the secure connection to the relays: usually an antivirus or a network that inspects HTTPS. Exempt Copas from that inspection, or use another network, such as a phone's. { menu-host } and joining by address still work.
net-tunnel-stalled = This computer's networking did not answer in time. Try again, and restart the computer if this goes on.
net-unverified-host = Copas did not join: those words do not prove who the host is. They come from an older Copas, or someone else is using them. Ask your friend to update Copas and send new words.
net-no-host = No table has those words now. Check the words and their order, and that your friend has chosen { menu-invite }.
# Said both when joining fails, and after a cut, when Copas goes on trying.
net-other-host = Someone other than the table's host is using its words. Copas joins only the real host. If this goes on, ask your friend for new words.
net-no-tunnel = Invitations need a part, iroh, that is not available on this computer. You can still choose { menu-host }, or join a table by its address.

## Relays and flags

option-relay = Relays
public-relays = the public ones
type-relays = Type the address of each relay, with spaces between, and press Enter. With none, the public ones are used.
relays-too-long = The list can have at most { $most } characters.
flag-invite = --invite: host a table for friends anywhere, and say its five words, which are those of last time if there was one.
flag-relay = --relay URL: use this relay in place of the public ones. It can be repeated.
flag-bad-relay = { $flag } must be a relay's address, such as https://relay.example.org, not "{ $value }".
flag-invite-or-join = Use --invite or --join, not both.
