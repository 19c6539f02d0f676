### The names of the sounds.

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

# The switches that each turn off several of those.
cues-card = Card played
cues-trick-points-yours = Trick with points, taken by you
cues-trick-points-other = Trick with points, taken by another
cues-moon = Moon
cues-sun = Sun

# The player's own files that are not used.
own-sounds-unreadable = Not used from your sounds folder: { $files }. Copas cannot read that. Save it again as a WAV file.
own-sounds-too-long = Not used from your sounds folder: { $files }. A sound may last up to { $seconds } seconds.
own-sounds-too-large = Not used from your sounds folder: { $files }. A file may have up to { $megabytes } megabytes.
own-sounds-too-many = Not used from your sounds folder: { $files }. Your sounds may last up to { $minutes } minutes in all.
own-sounds-unknown = Not used from your sounds folder: { $files }. No sound has that name. The manual lists the names.
own-sounds-archive = Not used from your sounds folder: { $files }. Extract it there first.
own-sounds-too-many-files = Not used from your sounds folder: { $files }, and the files after it. Copas reads up to { $count } files.
