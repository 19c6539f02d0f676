### Terse verbosity, which is brief in all else; and a card that is the only one allowed.

terse-card = { $card }.
# The card under the cursor, asked as a question. A sound says that it is the player's turn.
terse-turn = { $card }?
terse-turn-uncued = Turn: { $card }?
# $kind is as in trick-taken.
terse-trick = { $who ->
        [you] You take
       *[other] { $name } takes
    }{ $kind ->
        [clean] { "" }
       *[other] { " " }{ $number }
    }.
terse-only = { $card }, only
only-choice = { $card }, only choice
only-choice-braille = { $card } only;
auto-played = You, { $card }, your only choice.
auto-played-brief = You { $card }, forced.

## Settings

option-verbosity-terse = terse
option-no-positions = Lists without positions
option-no-positions-hint = An item is read without its number.
flag-no-positions = --no-positions: { option-no-positions-hint }
option-auto-play = Play a forced card
option-auto-play-hint = When only one card is allowed, Copas plays it for you.
flag-auto-play = --auto-play: { option-auto-play-hint }
