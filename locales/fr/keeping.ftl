### Texte écrit par un modèle de langage, non relu par une personne de langue maternelle française.
### Parties enregistrées, parties terminées, statistiques, et réglages qui ont leur propre écran.

## Parties enregistrées

loading = Chargement.
loading-progress = { $percent } pour cent.
loading-cancelled = Chargement annulé.
goodbye-saved = Votre partie est enregistrée. Au revoir.
resumed = Manche { $round }, avec { $names }.
nothing-to-continue = Aucune partie à continuer.
game-in-use = Cette partie est ouverte dans une autre fenêtre de Copas.
game-cannot-open = Impossible d'ouvrir cette partie.
menu-unfinished = Parties en cours
title-unfinished = Parties en cours.
no-unfinished-games = Aucune partie en cours.
unfinished-game = { $date }, manche { $round }, avec { $names }
title-game = Cette partie.
menu-discard = Supprimer
title-confirm-discard = Supprimer cette partie pour de bon ?
confirm-discard = Oui, la supprimer
discarded = Partie supprimée.

## Dates

date =
    { $day ->
        [1] 1er
       *[other] { $day }
    } { $month }, { FEMININE($hour) } { $hour ->
        [0] heure
        [1] heure
       *[other] heures
    }{ $minutes ->
        [0] { "" }
       *[other] { " " }{ $minutes }
    }
month =
    { $month ->
       *[1] janvier
        [2] février
        [3] mars
        [4] avril
        [5] mai
        [6] juin
        [7] juillet
        [8] août
        [9] septembre
        [10] octobre
        [11] novembre
        [12] décembre
    }

## Parties terminées

menu-past-games = Parties terminées
title-past-games = Parties terminées, par mois.
title-month = Parties terminées, la plus récente d'abord.
no-finished-games = Vous n'avez encore terminé aucune partie.
month-of-games =
    { $month } { $year }, { $count ->
        [1] une partie
       *[other] { FEMININE($count) } parties
    }
finished-game =
    { $date }, { $place ->
        [1] victoire
        [2] deuxième
        [3] troisième
        [4] quatrième
        [5] cinquième
       *[6] sixième
    }, { $points }, { $players } joueurs
menu-replay = Revoir, pli par pli
title-replay = Revoir la partie. Choisissez une manche.
title-replay-round = { KEY("next-item") } pour avancer.
replay-trick = Pli { $trick }.
menu-sheet = Feuille de marque
title-sheet = Feuille de marque.
sheet-round = Manche { $round } : { $tally }.
sheet-empty = Aucune manche n'est encore comptée.
menu-same-deals = Jouer les mêmes donnes
export-game = Exporter en texte
export-heading = Copas, { $year }, { $date }
export-seed = Pour rejouer ces donnes : copas --seed { $seed }, avec les mêmes règles.
exported = Enregistré sous { $file }
cannot-do = Impossible : { $cause }.

## Statistiques

menu-statistics = Statistiques
title-statistics = Statistiques.
figure-games = Parties
figure-wins = Victoires
figure-average = Moyenne de points par manche
figure-queens = Dames de pique prises
figure-moons = Grands chelems
figure-suns = Super chelems
figure-streak = Série de victoires en cours
figure-best-streak = Meilleure série de victoires
with-share = { $number }, soit { $share } pour cent
group-players = { $players } joueurs
group-level = niveau { $level }
group-helped = avec conseils ou coups annulés
menu-helped-games = Parties avec conseils ou coups annulés
group-any = tous
option-level-mixed = mixte
export-statistics = Exporter pour un tableur
export-statistics-file = copas-statistiques
decimal-mark = ,
csv-separator = ;
csv-yes = oui
csv-no = non

## Réglages

option-name = Votre nom
no-name = aucun
type-name = Tapez le nom, puis Entrée. Échap pour annuler.
capital = { $letter }, majuscule
erased = { $character }, effacé
name-too-long = Un nom compte au plus { $most } caractères.
name-blank = Un nom doit contenir une lettre ou un chiffre.
name-control = Un nom ne peut pas contenir de caractères de contrôle.
name-invisible = Un nom ne peut pas contenir de caractères invisibles, comme celui qui relie des émojis.
menu-opponents = Noms et niveaux des adversaires
title-opponents = Adversaires des prochaines parties, en partant de votre gauche.
opponent-name = Nom { $number }
opponent-level = Niveau pour { $name }
menu-cues = Choix des sons
title-cues = Sons, activés ou non.
option-hand-order = Ordre de la main
option-hand-order-low-first = par couleur, petites cartes d'abord
option-hand-order-high-first = par couleur, grosses cartes d'abord
option-hand-order-bridge = comme au bridge : pique, cœur, carreau, trèfle
option-hand-order-by-rank = par valeur, toutes couleurs mêlées
option-window-size = Taille de la fenêtre
option-window-size-small = petite
option-window-size-medium = moyenne
option-window-size-large = grande
option-window-size-full = plein écran
option-colours = Couleurs de la fenêtre
option-colours-white-on-black = blanc sur noir
option-colours-black-on-white = noir sur blanc
option-colours-yellow-on-blue = jaune sur bleu

## Changer les touches

menu-rebind = Changer les touches
title-rebind = Touches. { KEY("choose") } pour en changer une.
press-new-key = Appuyez sur la nouvelle touche pour : { $action }. Échap pour annuler.
press-numbered-key = Appuyez sur la touche pour la carte numéro { $number } de la table. Échap pour annuler.
key-unusable = Cette touche est inutilisable. Essayez-en une autre.
key-in-use = { $key }, déjà en service pour : { $actions }. Appuyez de nouveau pour échanger les deux touches, ou choisissez-en une autre.
key-cannot-swap = Échange impossible : une autre commande utilise l'ancienne touche. Choisissez-en une autre.
menu-default-keys = Rétablir les touches d'origine
title-confirm-keys = Rétablir toutes les touches d'origine ?
confirm-keys = Oui, les rétablir
key-offer-usual = Appuyez de nouveau sur Échap pour rétablir la touche d'origine, { $usual }. Pour garder la touche { $own }, appuyez dessus.
keys-not-in-terminal = Un terminal ne transmet pas certaines de vos touches, donc celles d'origine les remplacent ici. { $commands }.
keys-restored = Touches d'origine rétablies.
key-backspace = Retour arrière
key-delete = Suppression
key-comma = Virgule
key-period = Point

## Problèmes de fichiers. Les noms des réglages, comme players, restent en anglais.

cannot-save = Copas ne peut pas enregistrer : { $cause }. Vous pouvez continuer à jouer, il réessaiera.
cause-too-large = le fichier serait trop volumineux
cause-encoding = le fichier n'est pas en UTF-8
file-encoding = Le fichier { $file } est dans un encodage que Copas ne lit pas, et a été laissé tel quel. Enregistrez-le en UTF-8.
file-unreadable = Le fichier { $file } est illisible, et a été laissé tel quel.
game-damaged = Une partie enregistrée était endommagée, et a été mise de côté sous le nom { $file }. Sa dernière copie intacte la remplace, s'il y en a une.
game-newer = Une partie enregistrée vient d'une version plus récente de Copas, et a été laissée telle quelle. Mettez Copas à jour pour l'ouvrir.
settings-damaged = Les réglages étaient endommagés ou trop volumineux, et ont été mis de côté sous le nom { $file }. Les derniers réglages intacts les remplacent, s'il y en a.
settings-empty = Le fichier des réglages était vide, et les derniers réglages intacts ont été rétablis. Pour repartir de zéro, supprimez settings.toml.
settings-newer = Les réglages viennent d'une version plus récente de Copas : vos changements ne seront pas conservés. Mettez Copas à jour pour les garder.
setting-ignored = La ligne numéro { $line } de settings.toml est ignorée : { $problem }
setting-value-ignored = À la ligne { $line } de settings.toml, une valeur est ignorée : { $problem }
more-settings-ignored = D'autres lignes de settings.toml sont aussi ignorées.
setting-unreadable = il faut un nom, un signe égal et une valeur, avec ses guillemets et ses crochets refermés.
setting-too-long = un réglage peut compter au plus 2000 caractères.
setting-too-many-lines = une liste peut occuper au plus 40 lignes.
setting-unknown = aucun réglage ne s'appelle « { $flag } ».
setting-not-a-list = { $flag } prend une seule valeur, pas une liste.
setting-too-many = { $flag } prend au plus { $most } valeurs.
setting-deck-needs-six = le paquet { $deck } demande players = 6.
setting-bad-key = « { $value } » ne peut pas servir de touche pour { $flag }.
setting-key-clash = la touche choisie pour { $flag } sert déjà pour { $other }.

## Games with friends, among the past games and in the statistics

with-names = avec { $names }
mostly-computer = jouée surtout par un robot
computer-made-moves = Un robot a joué { $count } de vos coups.
not-in-statistics = La partie ne compte pas dans vos statistiques.
no-counted-games = Aucune partie ne compte encore : un robot a joué la plupart de vos coups.
replay-computer = À partir d'ici, un robot joue pour vous.
replay-player = À partir d'ici, c'est vous qui jouez.
deals-not-again = Impossible : à une table entre amis, seul l'hôte connaît les donnes.
pass-not-again = Impossible : vous n'avez pas vu les mains des autres avant l'échange.
group-friends = entre amis
option-level-friends = amis
mostly-computer-braille = par un robot
