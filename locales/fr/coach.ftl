### L'entraîneur (aide-mémoire, alertes, conseils, annulation, analyses et habitudes), le défi du jour, les exercices et la cote.

## Aide-mémoire et alertes

unseen-suit = { $suit }, il en reste { $count } : { $ranks }.
unseen-none = Personne d'autre n'a de { $suit }.
unseen-all = Encore dehors. { $hand }
unseen-nothing = Les autres n'ont plus de cartes.
void-seat = { $name } ne fournit plus à { $suits }.
void-everyone = Personne d'autre ne peut fournir à { $suits }.
void-nobody = Personne n'a encore manqué d'une couleur.
passed-still = De votre échange, { $name } a encore { $cards }.
passed-gone = { $name } a joué tout ce que vous avez passé.
warning-moon = Attention : { $name } a tous les points jusqu'ici.
warning-queen = Cette carte prend la dame de pique, et une autre l'éviterait. { KEY("play") } la joue quand même.
warning-queen-brief = Cette carte prend la dame de pique. { KEY("play") } la joue quand même.

## Conseils et annulation

thinking = Je réfléchis.
hint-cancelled = Conseil annulé.
hint-marked = Voici { $cards }
hint-because = { $move }, car { $reason }
hint-reason = { $move } : { $reason }
hint-named-idea = { $move }. { $name }.
hint-bare = { $move }.
hint-forced = Seulement { $move }.
hint-any = { $move } convient.
hint-pass-key = { KEY("pass") } les passe.
hint-moon-threat = { $name } vise le grand chelem.
hint-moon-unstoppable = { $name } tient son grand chelem.
hint-moon-try = Tentez le grand chelem.
hint-moon-possible = Un chelem est aussi possible.
hint-moon-unlikely = Votre grand chelem est improbable.
hint-equal-card = { $card } convient aussi.
hint-equal-rest = Toute autre carte convient.
hint-also = Par ailleurs, { $reason }
hint-no-danger = Pas de grand danger.
hint-outlook = Avec mon choix, { $outlook }
hint-avoid-short = Évitez { $card }.
hint-avoid-queen = Conservez { $card }.
hint-equal-suit = Tout { $suit } convient.
hint-equal-low = Jouez { $card }, ou plus bas.
hint-equal-high = Jouez { $card }, ou plus haut.
hint-avoid = Évitez seulement { $cards }.
hint-avoid-suit = Évitez seulement de jouer { $suit }.
hint-avoid-most = Évitez surtout { $card }.
hint-only-card = C'est la seule carte que vous pouvez jouer.
hint-settled = Il ne reste aucun point, donc toute carte convient.
hint-all-alike = Vos choix se valent à peu près.
hint-plan-follows = Redemandez pour avoir un plan.
hint-idea = { $name }. { $text }
undone-card = Vous reprenez { $card }.
undone-pass = Vous annulez votre échange.
undo-nothing = Vous n'avez aucun coup à annuler dans cette manche.
undo-scored = La manche est comptée : on ne peut plus rien annuler.

## Raisons

instead-card = si vous jouez { $card }
instead-card-brief = avec { $card }
instead-pass = si vous gardez { $kept } et passez { $given }
instead-pass-brief = en gardant { $kept } contre { $given }
instead-own-pass = avec votre échange
advantage-fact = { $instead }, { $outcome }.
advantage-cost =
    { $instead }, cela coûte environ { $count ->
        [1] un point
       *[other] { $count } points
    }.
advantage-keeping =
    garder { $card } coûte environ { $count ->
        [1] un point
       *[other] { $count } points
    }.
advantage-worth =
    L'écart est d'environ { $count ->
        [1] un point
       *[other] { $count } points
    }.
advantage-risk =
    { $instead }, { $outcome }{ $rarity ->
        [never] { "" }
        [hardly-ever] { "" }
       *[sometimes] , contre { $odds } avec mon choix
    }.
advantage-gain =
    { $outcome }, mais { $rarity ->
        [sometimes] seulement { $odds }
       *[other] { $odds }
    } { $instead }.
advantage-hearts =
    { $instead }, vous prenez { $count ->
        [0] un peu plus de cœurs
        [1] environ un cœur de plus
       *[other] environ { $count } cartes de plus à cœur
    }.
advantage-points =
    { $instead }, vous marquez environ { $count ->
        [1] un point
       *[other] { $count } points
    } de plus.

## Ce qui peut arriver, et à quelle fréquence

outcome-win = vous gagnez la partie dans cette manche { $odds }
outcome-loss = vous perdez la partie dans cette manche { $odds }
outcome-moon = vous réussissez le grand chelem { $odds }
outcome-their-moon = { $name } réussit le grand chelem { $odds }
outcome-queen = vous prenez la dame de pique { $odds }
outcome-queen-again = vous la prenez { $odds }
outcome-no-queen = vous échappez à la dame de pique { $odds }
outcome-their-queen = { $name }, votre adversaire le plus à craindre, prend la dame de pique { $odds }
outcome-their-queen-brief = { $name } prend la dame de pique { $odds }
outcome-jack = vous prenez le valet de carreau { $odds }
outcome-trick = vous prenez le pli { $odds }
outcome-no-trick = quelqu'un d'autre prend le pli { $odds }
odds = { FEMININE($count) } fois sur { $total }
odds-again = { FEMININE($count) } sur { $total }
odds-never = jamais
odds-hardly-ever = presque jamais
odds-mostly = presque à tous les coups
odds-always = à tous les coups
odds-more = plus souvent
odds-less = moins souvent
outlook = { $outcome }, et votre manche vaut en moyenne { $points }.
outlook-brief = { $outcome }, pour une moyenne de { $points }.
outlook-points = votre manche vaut en moyenne { $points }.
outlook-more = { $outcome }.
what-if-card = Avec { $cards }, { $outlook }
what-if-pass = Si vous passez { $cards }, { $outlook }
what-if-best = C'est aussi mon choix.
what-if-equal = Cela vaut à peu près mon choix, { $cards }.
what-if-better = Je choisirais { $cards } : { $reason }
what-if-unknown = Aucune donne ne s'accorde avec les cartes déjà jouées.

## Analyses et entraînement

review-too-soon = Il n'y a pas encore de manche terminée à analyser.
review-not-here = Seules les manches d'une vraie partie sont analysées.
review-clean-round = Je n'ai trouvé aucun coup nettement meilleur dans la dernière manche.
review-clean-game = Je n'ai trouvé aucun coup nettement meilleur dans cette partie.
slip-card = Vous avez joué { $played }, et { $better } valait { $gain }.
slip-pass = Échange. Vous avez passé { $played }, et passer { $better } valait { $gain }.
slip-gain =
    { $number ->
        [0] mieux
       *[other] mieux, de { $points } en moyenne
    }
slip-their-moon = Cela a aidé { $name } à faire le grand chelem.
slip-idea = L'idée : { $idea }.
slip-their-sun = Cela a aidé { $name } à faire le super chelem.
slip-better-pass = Les cartes à passer ici : { $cards }.
slip-stake =
    { $stake ->
        [queen] Vous risquez alors moins de prendre la dame de pique.
        [moon] Vous avez alors plus de chances de faire le grand chelem.
        [their-moon] Le grand chelem d'un autre devient alors moins probable.
        [their-queen] Votre principal rival risque alors plus de prendre la dame de pique.
        [jack] Vous avez alors plus de chances de prendre le valet de carreau.
        [win] Vous avez alors plus de chances de gagner la partie dans cette manche.
        [loss] Vous risquez alors moins de perdre la partie dans cette manche.
       *[other] Votre position face aux autres est alors meilleure.
    }
slip-better = La carte à jouer ici : { $cards }.
practice = Entraînement, hors score.
practice-over = Vous marquez { $now } cette fois, contre { $then } la première fois.
practice-scored = Vous marquez { $now }.
practice-game = Entraînement : vous avez déjà vu ces cartes, la partie ne compte donc pas.

## Habitudes

habits-too-soon = Les habitudes apparaissent après { FEMININE($count) } manches jouées.
habits-none = Aucune habitude coûteuse n'apparaît sur vos { FEMININE($count) } dernières manches.
habits-instead = { $why } { KEY("choose") } lance des exercices sur toutes les idées.
habit-costliest = L'idée qui vous épargnerait le plus de points : { $idea }. { KEY("choose") } lance l'entraînement.
habit-cost = Idée manquée { FEMININE($count) } fois, pour un coût en points de { $cost } par manche.
habit-hint = { KEY("choose") } ouvre les exercices.

## Le défi du jour

date-misspelt = « { $value } » n'est pas une date. Écrivez l'année, le mois et le jour, dans cet ordre, comme 2026-12-25.
date-impossible = Le jour « { $value } » n'existe pas. Écrivez l'année, le mois et le jour, dans cet ordre, comme 2026-12-25.
date-too-long = Une date peut avoir au plus { $most } caractères.
type-date = Tapez l'année, le mois et le jour, comme 2026-12-25, puis Entrée. Échap pour annuler.
daily-not-played = pas joué
daily-unfinished = en cours
daily-not-yet = Le défi du { $day } n'est pas encore sorti. D'après l'horloge de cet ordinateur, nous sommes le { $today }.
daily-streak =
    Série : { $count ->
        [1] 1 jour
       *[other] { $count } jours
    }.
daily-best-streak = Votre record est de { $count } jours.
daily-practice = C'était un entraînement : seul le premier essai compte.
daily-copied = Copié. { $text }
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

## La comparaison avec l'expert

the-expert = Expert
compared-totals =
    { $side ->
        [ahead] Vous battez l'expert : { $points } contre { $expert }.
        [level] Vous égalez l'expert, avec { $points }.
       *[behind] Vous marquez { $points }, et l'expert, à votre place, { $expert }.
    }
compared-with-computers = Des robots ont pris la place de vos amis.
compared-round = Manche { $round } : vous { $yours }, l'expert { $expert }.
compared-hint = { KEY("choose") } dit où son jeu diffère.
compared-alike = L'expert a joué cette manche exactement comme vous.
compared-pass = Il a passé { $cards }, et vous, { $yours }.
compared-card = Au pli { $trick }, il a joué { $cards }, et vous, { $yours }.

## Exercices

puzzle-damaged = Un exercice était endommagé, et a été retiré.
puzzle = Trouvez la meilleure carte. Pli { $trick }.
puzzle-pass = Trouvez la meilleure troisième carte à passer.
puzzle-own = D'une de vos parties.
puzzle-players = { $count } joueurs.
puzzle-passed = Vous avez passé { $card } à { $name }.
puzzle-card-gone = { $card } n'est plus en jeu.
puzzle-many-out = { $suit }, encore { $count } ; la plus haute : { $top }.
puzzle-given = Celle-ci est déjà choisie. Trouvez la troisième.
puzzle-better = Le mieux était { $card }.
puzzle-as-good = Tout comme { $card }.
puzzle-idea = L'idée : { $title }.
puzzle-right = Exact.
puzzle-wrong = Ce n'est pas la meilleure.
puzzle-was = Dans la partie, vous aviez joué { $card }.
puzzle-comes-back =
    Cet exercice revient { $count ->
        [1] demain
       *[other] dans { $count } jours
    }.
puzzle-solved = Celui-ci est résolu pour de bon.

## La cote

rating-too-soon = Votre cote apparaît après { FEMININE($count) } manches jouées par vous-même. Jusqu'ici : { FEMININE($number) }.
progress-nothing = Vos progrès apparaîtront ici quand vous aurez joué.
rating-too-helped = Pour une cote, il faut davantage de coups joués sans conseil ni annulation.
rating-coming = Copas évalue encore vos parties. Revenez dans un instant pour connaître votre cote.
rating-behind = Elle peut changer, car d'autres manches sont en cours d'évaluation.
rating-is =
    Votre cote est de { $value }, { $place }{ $trend ->
        [rising] , et elle monte
        [steady] , et elle est stable
        [falling] , et elle baisse
       *[unknown] { "" }
    }.
rating-lowest = Votre cote est encore au début de l'échelle.
rating-value = { $value }, { $place }.
rung-near = proche du niveau { $level }
rung-between = entre les niveaux { $lower } et { $upper }
rung-above = au-dessus du niveau { $level }
rung-below = en dessous du niveau { $level }
rung-far-below = encore loin du niveau { $level }
rating-range = Votre vraie cote est sans doute entre { $low } et { $high }.
rating-first = Au début, la cote était de { $value }.
rating-best = Le { $day }, elle a atteint { $value }.
rating-history = Évolution, depuis le début.
rating-day = { $values } le { $day }.
rating-means = Le niveau normal vaut { $normal }, et gagner { $step }, c'est prendre un point de moins par manche.
rating-levels = Les niveaux : { $levels }.
trend-unknown = Il est trop tôt pour une tendance.
trend-steady = Votre jeu est stable.
trend-rising = Vous progressez.
trend-falling = Vous jouez moins bien ces derniers temps.
