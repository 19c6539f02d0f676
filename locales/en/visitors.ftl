### What a visitor in a browser meets on the way to a table.

visitor-welcome = A seat at the table
visitor-name = Your name, for the other players.
# The name of a visitor who plays against computers and has given none.
visitor-unnamed = Guest
visitor-languages = Language.
visitor-needs-link = To play, open the link to a friend's table.
visitor-join = Join the table
visitor-continue-at = Continue the game at { $table }
visitor-continue-solo = Continue the game against computers
table-gone = That table has closed.
visitor-cannot-copy = The browser can't copy that.

## The lobby.

visitor-play-computers = Play against computers
visitor-confirm-new = Give up your unfinished game against computers?
visitor-open-table = Open a table for friends
visitor-join-listed = Join a listed table
visitor-listed-count =
    { $count ->
        [0] No table is listed now.
        [one] One table is listed.
       *[other] { $count } tables are listed.
    }
visitor-newly-listed =
    { $count ->
        [one] { $owner } has listed a table.
       *[other] { $count } more tables are listed.
    }
visitor-listed-waiting = { $owner }'s table, waiting to start, seats taken: { $people } of { $seats }
visitor-listed-playing = { $owner }'s table, playing now; you can watch and ask for a seat
visitor-listed-gone = { $owner }'s table is no longer listed.

## The coach.

visitor-coach-too-fast = That is many hints in a row. Wait a few seconds, and ask again.
visitor-coach-busy = The coach is busy with other players. Ask again in a moment.
no-undo-on-server = On a server, no move can be taken back.
