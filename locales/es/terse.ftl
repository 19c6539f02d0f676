terse-card = { $card }.
terse-turn = ¿{ $card }?
terse-turn-uncued = Turno: ¿{ $card }?
terse-trick = { $who ->
        [you] Para ti
       *[other] Para { $name }
    }{ $kind ->
        [clean] { "" }
       *[other] , { $number }
    }.
terse-only = solo { $card }
only-choice = { $card }, única opción
only-choice-braille = { $card } única;
auto-played = Tú, { $card }, tu única opción.
auto-played-brief = Tú { $card }, única opción.
option-verbosity-terse = mínimos
option-no-positions = Listas sin posición
option-no-positions-hint = Cada elemento se lee sin su número.
flag-no-positions = --no-positions: { option-no-positions-hint }
option-auto-play = Jugada automática
option-auto-play-hint = Cuando solo se permite una carta, Copas la juega por ti.
flag-auto-play = --auto-play: { option-auto-play-hint }
