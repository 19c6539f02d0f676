### L'entraîneur : aide-mémoire, alertes, conseils, annulation et analyses.

## Aide-mémoire

unseen-suit = { $suit }, il en reste { $count } : { $ranks }.
unseen-none = Personne d'autre n'a de { $suit }.
unseen-all = Encore dehors. { $hand }
unseen-nothing = Les autres n'ont plus de cartes.
void-seat = { $name } ne fournit plus à { $suits }.
void-everyone = Personne d'autre ne peut fournir à { $suits }.
void-nobody = Personne n'a encore manqué d'une couleur.
passed-still = De votre échange, { $name } a encore { $cards }.
passed-gone = { $name } a joué tout ce que vous avez passé.

## Alertes

warning-moon = Attention : { $name } a tous les points jusqu'ici.
warning-queen = Cette carte prend la dame de pique, et une autre l'éviterait. { KEY("play") } la joue quand même.
warning-queen-brief = Cette carte prend la dame. { KEY("play") } la joue quand même.

## Conseils et annulation

thinking = Je réfléchis.
hint-cancelled = Conseil annulé.
hint-card = { $cards } : { $reason }
hint-pass = J'ai marqué { $cards } : { $reason } { KEY("pass") } les passe.
hint-pass-brief = J'ai marqué { $cards } : { $reason }
undone-card = Vous reprenez { $card }.
undone-pass = Vous annulez votre échange.
undo-nothing = Vous n'avez aucun coup à annuler dans cette manche.
undo-scored = La manche est comptée : on ne peut plus rien annuler.

## Raisons

how-many =
    { $count ->
        [1] une carte
       *[other] { $count } cartes
    }
reason-only-card = c'est la seule carte que vous pouvez jouer.
reason-settled = il ne reste aucun point, donc toute carte convient.
reason-all-alike = tous vos choix se valent.
reason-judged = c'est le meilleur choix en moyenne.
reason-moon-winner = personne d'autre n'a de point et cette carte est maîtresse, alors tentez le grand chelem.
reason-moon-course = personne d'autre n'a de point, et vous restez en route pour le grand chelem.
reason-moon-stop = { $name } a tous les points jusqu'ici, alors disputez ce pli.
reason-moon-split = { $name } a tous les points jusqu'ici, et celui-ci ira à quelqu'un d'autre.
reason-moon-starve = { $name } a tous les points jusqu'ici, alors ne mettez pas de cœur sur ce pli.
reason-moon-guard = { $name } a tous les points jusqu'ici, alors gardez { $card } contre le grand chelem.
reason-take-jack = vous prenez à coup sûr le valet de carreau, qui vaut moins 10.
reason-try-jack = le valet de carreau est sur la table, et cette carte peut le prendre.
reason-hunt-jack = le valet de carreau est encore dehors, et cette carte peut l'attraper.
reason-spare-last = la dame porterait { $name } à { $count } et finirait une partie que vous perdez.
reason-feed-leader = { $name } mène la partie, et prend ce pli.
reason-drop-queen = vous n'avez pas de { $suit }, donc ses 13 points iront à quelqu'un d'autre.
reason-drop-catcher = la dame est encore dehors, et cette carte pourrait la prendre plus tard.
reason-drop-heart = vous n'avez pas de { $suit }, donc ce point ira à quelqu'un d'autre.
reason-drop-high =
    jetez cette carte tant que vous pouvez, car elle bat { $total ->
        [1] le dernier { $suit } dehors
       *[other] { $others ->
            [0] tous les { $suit }s dehors
           *[other] { FEMININE($count) } des { $total } cartes dehors à { $suit }
        }
    }.
reason-drop-highest = c'est votre plus gros { $suit }, et il ne peut rien prendre ici.
reason-last-of-suit = c'est votre dernier { $suit }, et vous pourrez défausser sur cette couleur.
reason-shortens = vous gardez seulement { how-many } à { $suit }, et pourrez bientôt défausser.
reason-queen-under = { $card } est déjà sur la table, donc la dame part sans risque.
reason-duck-points = vous restez sous { $card }, et quelqu'un d'autre prend { $points }.
reason-duck-high = c'est le plus haut possible en restant sous { $card }.
reason-duck = vous restez sous { $card }, donc vous ne prenez pas ce pli.
reason-free-trick = vous jouez en dernier et le pli est sans points, donc vous pouvez le prendre.
reason-under-queen = la dame est encore dehors, et ce pique est trop petit pour la prendre.
reason-first-trick = les points sont interdits au premier pli, donc il est bon à prendre.
reason-must-win = vous prenez ce pli quoi que vous jouiez.
reason-may-be-beaten = vous ne pouvez pas jouer en dessous, mais { reason-can-be-beaten }
reason-cheap-trick = vous jouez en dernier, et ce pli ne coûte que { $points }.
reason-cannot-duck = vous ne pouvez de toute façon pas rester sous { $card }.
reason-many-out = il reste { how-many } dehors à { $suit }, donc les autres fourniront sans doute.
reason-own-queen = vous avez la dame de pique, donc personne ne peut vous la donner.
reason-queen-gone = la dame de pique est tombée, donc un pli coûte peu.
reason-hunt-queen = aucun de vos piques ne peut prendre la dame, alors jouez-les pour la faire tomber.
reason-lowest-out = tous les { $suit }s dehors sont plus gros, donc quelqu'un d'autre prend le pli.
reason-low-lead =
    { $others ->
        [0] tous les { $suit }s dehors sont plus gros
       *[other] { $count } des { $total } cartes dehors à { $suit } sont plus grosses
    }.
reason-keeps-lead = aucune carte dehors ne la bat, donc vous entamerez encore.
reason-can-be-beaten =
    il reste dehors { $count ->
        [1] une carte plus grosse
       *[other] { $count } cartes plus grosses
    } à { $suit }.
reason-pass-for-moon = vous gardez { how-many } du valet à l'as, alors tentez le grand chelem.
reason-pass-queen = vous n'avez { low-spades } pour protéger la dame.
reason-pass-catcher = { $card } pourrait prendre la dame, et vous n'avez { low-spades } à jouer à sa place.
low-spades =
    { $count ->
        [0] aucun petit pique
        [1] qu'un petit pique
       *[other] que { $count } petits piques
    }
reason-pass-suit = vous n'aurez plus de { $suit }, et pourrez défausser sur cette couleur.
reason-pass-thirteen = la dame vaut 13 points, et vous saurez qui l'a.
reason-pass-heart = { $card } est votre plus gros cœur, et prendrait des plis à points.
reason-pass-high =
    { $count ->
        [3] toutes les trois
       *[other] { $count } d'entre elles
    } vont du valet à l'as, et prendraient des plis.

## Analyses

menu-review = Analyser vos coups
title-review-round = Analyse de la manche { $round }, le plus coûteux d'abord.
title-review-game = Analyse de la partie, le plus coûteux d'abord.
review-too-soon = Il n'y a pas encore de manche terminée à analyser.
review-not-here = Seules les manches d'une vraie partie sont analysées.
review-clean-round = Je n'ai trouvé aucun coup nettement meilleur dans la dernière manche.
review-clean-game = Je n'ai trouvé aucun coup nettement meilleur dans cette partie.
slip-card = Vous avez joué { $played }, et { $better } aurait épargné { $points } en moyenne.
slip-pass = Échange. Vous avez passé { $played }, et passer { $better } aurait épargné { $points } en moyenne.
title-finding = La position.
slip-better = Le mieux était { $cards } : { $reason }
menu-try-again = Réessayer à partir d'ici
practice = Entraînement, hors score.
practice-over = Vous marquez { $now } cette fois, contre { $then } la première fois.
menu-leave-practice = Arrêter l'entraînement

## Habitudes

menu-habits = Vos habitudes les plus coûteuses
title-habits = Habitudes, la plus coûteuse d'abord, sur vos { FEMININE($count) } dernières manches.
habits-too-soon = Les habitudes apparaissent après { FEMININE($count) } manches jouées.
habits-none = Aucune habitude coûteuse n'apparaît sur vos { FEMININE($count) } dernières manches.
habit-cost = { FEMININE($count) } fois, pour un coût de { $cost } par manche.
habit-own-moon = Manquer votre grand chelem.
habit-own-moon-advice = Avec de grosses cartes, si personne d'autre ne marque, tentez de prendre tous les points.
habit-their-moon = Laisser un autre tenter le grand chelem.
habit-their-moon-advice = Quand un joueur a tous les points, prenez un cœur ou donnez-en un à un autre.
habit-jack = Mal jouer le valet de carreau.
habit-jack-advice = Gardez de gros carreaux pour lui, et ne le jouez que maître.
habit-pass-spades = Ne pas passer vos gros piques.
habit-pass-spades-advice = Passez la dame, le roi et l'as, sauf si vous avez quatre petits piques.
habit-pass = Des échanges faibles.
habit-pass-advice = Gardez vos petits piques, et passez les grosses cartes d'une couleur courte.
habit-kept-queen = Garder un gros pique trop longtemps.
habit-kept-queen-advice = Lâchez la dame, le roi ou l'as quand le pli est déjà à un autre.
habit-risked-queen = Risquer de prendre la dame.
habit-risked-queen-advice = Ne prenez pas avec un gros pique tant qu'elle peut tomber sur le pli.
habit-lead = De mauvaises entames.
habit-lead-advice = Vérifiez avec { KEY("unseen") } et { KEY("voids") } que quelqu'un devra battre votre carte.
habit-discard = Défausser la mauvaise carte.
habit-discard-advice = Jetez celle qui risque le plus de prendre un pli, et ce n'est pas toujours un cœur.
habit-took-trick = Jouer trop haut.
habit-took-trick-advice = Restez dessous quand des points peuvent tomber, ou sans entame sûre.
habit-wasted-low = Dépenser trop tôt vos petites cartes.
habit-wasted-low-advice = Jouez la plus grosse carte sans risque, et gardez les petites pour la fin.
