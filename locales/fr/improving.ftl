### Le défi du jour, la comparaison avec l'expert, les exercices et le niveau de jeu.

menu-improving = Défi du jour, exercices et votre niveau
title-improving = Défi du jour, exercices et votre niveau.
title-improving-braille = Défi du jour.
record-damaged = Un suivi de votre jeu était endommagé, et a été mis de côté sous le nom { $file }. Sa dernière bonne copie est utilisée, s'il y en a une.
record-newer = Un suivi de votre jeu vient d'un Copas plus récent : il reste tel quel.
daily-newer = Le suivi de vos défis vient d'un Copas plus récent : il reste tel quel. Mettez Copas à jour pour garder votre série.
rating-newer = Le suivi de votre niveau vient d'un Copas plus récent : il reste tel quel.
puzzles-newer = Vos exercices viennent d'un Copas plus récent : ils restent tels quels.

## Le défi du jour

flag-daily = --daily DATE: joue le défi de cette date, comme 2026-12-25, ou, sans date, celui du jour.
flag-daily-alone = Le défi du jour se joue seul : --daily ne va ni avec --invite ni avec --join.
date-misspelt = « { $value } » n'est pas une date. Écrivez l'année, le mois et le jour, dans cet ordre, comme 2026-12-25.
date-impossible = Le jour « { $value } » n'existe pas. Écrivez l'année, le mois et le jour, dans cet ordre, comme 2026-12-25.
date-too-long = Une date peut avoir au plus { $most } caractères.
type-date = Tapez l'année, le mois et le jour, comme 2026-12-25, puis Entrée. Échap pour annuler.
day =
    { $day ->
        [1] 1er
       *[other] { $day }
    } { $month }
day-braille = { $day }/{ $number }
day-of-year = { $day } { $year }
day-of-year-braille = { $day }/{ $year }
menu-daily-today = Défi du jour, { $day } : { $state }
menu-daily-today-braille = Ce jour : { $state } ; { $day }
menu-daily-day = { $day } : { $state }
daily-not-played = pas joué
daily-unfinished = en cours
menu-past-dailies = Anciens défis
title-past-dailies = Anciens défis, le plus récent d'abord.
menu-daily-date = Taper une autre date
daily-not-yet = Le défi du { $day } n'est pas encore sorti. D'après l'horloge de cet ordinateur, nous sommes le { $today }.
daily-streak =
    Série : { $count ->
        [1] 1 jour
       *[other] { $count } jours
    }.
daily-best-streak = Votre record est de { $count } jours.
daily-practice = C'était un entraînement : seul le premier essai compte.
menu-daily-copy = Copier le résultat, pour le partager
daily-copied = Copié. { $text }
menu-daily-again = Le rejouer, pour s'entraîner
game-of-rounds = Défi du jour, { FEMININE($count) } manches. En partant de votre gauche : { $names }.
game-of-rounds-brief = Défi du jour, avec { $names }.
rounds-are = La partie a { FEMININE($count) } manches.
clock-wrong = L'horloge de cet ordinateur est fausse : elle indique le { $today }. Corrigez-la pour avoir le défi du jour. Votre série est à l'abri.
clock-back = L'horloge de cet ordinateur indique le { $today }, mais indiquait le { $last } à votre dernier défi. Si elle est fausse à présent, corrigez-la. Votre série est à l'abri, et un jour manqué compte encore si vous le jouez.
clock-ahead = L'horloge de cet ordinateur indique le { $today }, et votre dernier défi date du { $last }. Si elle est fausse, corrigez-la, et vous ne perdez pas votre série.

## Le résultat copié

share-title = Copas, défi du { $day }.
share-score = Mon score : { $points }.
share-expert =
    { $side ->
        [ahead] Je bats l'expert.
        [behind] L'expert me bat.
       *[level] À égalité avec l'expert.
    }
share-rounds = Manches contre l'expert : gagnées { FEMININE($won) }, nulles { FEMININE($level) }, perdues { FEMININE($lost) }.
share-helped = Avec conseils ou coups annulés.
share-not-first = Ce n'était pas mon premier essai.
share-version = Copas, version { $version }.

## À côté de l'expert

menu-compare = Comparer avec l'expert
the-expert = Expert
compared-totals =
    { $side ->
        [ahead] Vous battez l'expert : { $points } contre { $expert }.
        [level] Vous égalez l'expert, avec { $points }.
       *[behind] Vous marquez { $points }, et l'expert, à votre place, { $expert }.
    }
compared-totals-braille = Vous { $yours }, expert { $expert }.
compared-with-computers = Des robots ont pris la place de vos amis.
compared-round = Manche { $round } : vous { $yours }, l'expert { $expert }.
compared-round-braille = Manche { $round } : vous { $yours }, expert { $expert }
compared-hint = { KEY("choose") } dit où son jeu diffère.
compared-hint-braille = { KEY("choose") } : son jeu.
compared-alike = L'expert a joué cette manche exactement comme vous.
title-expert-play = Le jeu de l'expert.
compared-pass = Il a passé { $cards }, et vous, { $yours }.
compared-pass-braille = Passe { $cards } ; vous { $yours }
compared-card = Au pli { $trick }, il a joué { $cards }, et vous, { $yours }.
compared-card-braille = { $trick }. Joue { $cards } ; vous { $yours }

## Exercices

menu-puzzles =
    Exercices tirés de vos erreurs : { $count ->
        [0] aucun
       *[other] { $count }
    } à faire
menu-puzzles-braille = Exercices : { $count } à faire
puzzles-solved =
    { $solved ->
        [0] { "" }
       *[other] { " " }Résolus jusqu'ici : { $solved }.
    }
puzzles-none = Aucun exercice n'attend. Ils viennent d'erreurs nettes dans vos parties.{ puzzles-solved }
puzzles-coming = Pas encore d'exercice : Copas analyse encore vos parties.{ puzzles-solved }
puzzles-none-due =
    Le prochain exercice revient { $count ->
        [1] demain
       *[other] dans { $count } jours
    }.{ puzzles-solved }
puzzle-damaged = Cet exercice était endommagé, et a été retiré.
puzzle = Trouvez la meilleure carte. Pli { $trick }.
puzzle-braille = Meilleure carte ? Pli { $trick }.
puzzle-right = Exact.
puzzle-wrong = Ce n'est pas la meilleure.
puzzle-was = Mieux que votre carte dans la partie : { $reason }
puzzle-was-braille = { $reason }
puzzle-comes-back =
    Cet exercice revient { $count ->
        [1] demain
       *[other] dans { $count } jours
    }.
puzzle-solved = Celui-ci est résolu pour de bon.
title-puzzle-over = Et maintenant ?
title-puzzles-over = C'était le dernier exercice pour l'instant.
menu-next-puzzle = Problème suivant, il en reste { $count }
menu-skip-puzzle = Sauter cet exercice
menu-leave-puzzles = Quitter les exercices

## Le niveau de jeu

menu-rating = Votre niveau de jeu
title-rating = Votre niveau, d'après { FEMININE($count) } manches.
rating-too-soon = Le niveau apparaît après { FEMININE($count) } manches jouées par vous-même. Jusqu'ici : { FEMININE($number) }.
rating-coming = Copas analyse encore vos parties. Redemandez dans un instant.
rating-behind = D'autres sont en cours d'analyse.
rung-below = sous le niveau { $level }
rung-at = au niveau { $level }
rung-between = entre les niveaux { $level } et { $above }
rung-between-braille = entre { $level } et { $above }
rating-is = Vous jouez { $place }.
rating-is-braille = { $place }.
rating-range = Au pire, vous êtes { $low }, et au mieux, { $high }.
rating-range-braille = Au pire : { $low }. Au mieux : { $high }.
rating-sure = C'est presque certain.
trend-unknown = Il est trop tôt pour une tendance.
trend-steady = Votre niveau est stable.
trend-rising = Vous progressez.
trend-falling = Vous jouez moins bien ces derniers temps.
rating-part =
    { $part }{ $mark ->
        [strong] , votre point fort
        [weak] , votre point faible
       *[no] { "" }
    } : { $place }.
part-passing = Échange
part-leading = Entames
part-following = Fournir
part-discarding = Défausses
part-moons = Grands chelems
menu-move-up = Vous pouvez affronter le niveau { $level }. Jouer maintenant
menu-move-up-braille = Passer à { $level } : jouer
level-due = D'après votre jeu, vous pouvez affronter le niveau { $level }. Changez-le dans « Préparer une partie ».
level-due-braille = Passez au niveau { $level }.

## Entraînement : une partie dont le joueur a déjà vu les cartes

practice-game = Entraînement : vous avez déjà vu ces cartes, la partie ne compte donc pas.
practice-game-braille = Entraînement.
as-practice = entraînement
only-practice-games = Aucune partie ne compte encore : vous n'avez terminé que des entraînements.
