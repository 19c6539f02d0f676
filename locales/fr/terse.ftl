terse-card = { $card }.
terse-turn = { $card } ?
terse-turn-uncued = Tour : { $card } ?
terse-trick = { $who ->
        [you] Vous prenez
       *[other] { $name } prend
    }{ $kind ->
        [clean] { "" }
       *[other] { " " }{ $number }
    }.
terse-only = { $card }, forcé
only-choice = { $card }, seul choix
only-choice-braille = { $card } seul;
auto-played = Vous, { $card }, votre seul choix.
auto-played-brief = Vous { $card }, seul choix.
option-verbosity-terse = minimales
option-no-positions = Listes sans position
option-no-positions-hint = Chaque élément est lu sans son numéro.
flag-no-positions = --no-positions : { option-no-positions-hint }
option-auto-play = Jouer la carte forcée
option-auto-play-hint = Quand une seule carte est permise, Copas la joue pour vous.
flag-auto-play = --auto-play : { option-auto-play-hint }
