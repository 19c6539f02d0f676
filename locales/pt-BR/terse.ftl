terse-card = { $card }.
terse-turn = { $card }?
terse-turn-uncued = Vez: { $card }?
terse-trick = { $who ->
        [you] Você
       *[other] { $name }
    } leva{ $kind ->
        [clean] { "" }
       *[other] { " " }{ $number }
    }.
terse-only = { $card }, única
only-choice = { $card }, única opção
only-choice-braille = { $card } única;
auto-played = Você, { $card }, sua única opção.
auto-played-brief = Você { $card }, única opção.
option-verbosity-terse = mínima
option-no-positions = Listas sem posição
option-no-positions-hint = Cada item é lido sem o seu número.
flag-no-positions = --no-positions: { option-no-positions-hint }
option-auto-play = Jogada automática
option-auto-play-hint = Quando só uma carta é permitida, o Copas a joga por você.
flag-auto-play = --auto-play: { option-auto-play-hint }
