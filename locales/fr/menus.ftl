### Titres (title-), éléments (menu-) et réponses (confirm-) de tous les menus, et texte des listes comme celle des parties terminées.

## Dans tous les menus

menu-item = { $text }, { $number } sur { $count }
menu-sentence = { $text } { $number } sur { $count }
menu-no-letter = Rien ne commence par { $letter }.
confirm-no = Non
menu-agree = Continuer
menu-cancel = Annuler
loading = Chargement.
loading-progress = { $percent } pour cent.
loading-cancelled = Chargement annulé.

## Champs de texte

capital = { $letter }, majuscule
erased = { $character }, effacé
end-of-text = Fin
pending-accent = accent
selected = { $text }, sélectionné
unselected = { $text }, désélectionné
selection-copied = Copié.
nothing-selected = Aucun texte n'est sélectionné.
nothing-to-paste = Il n'y a pas de texte à coller.

## Le menu principal

title-styles = Choisissez un style à l'oreille.
title-welcome = Bienvenue dans Copas. Vous savez déjà jouer ?
welcome-player = Oui, je joue
welcome-player-hint = Sinon, { KEY("next-item") }. { KEY("back") } passe.
welcome-newcomer = Non, je veux apprendre
welcome-voice = D'abord, le débit de votre lecteur. { voice-match } { KEY("back") } passe.
welcome-voice-short = Mesurer la voix : { KEY("choose") } lance, { KEY("back") } passe.
welcome-keys = { KEY("next-choice") } trouve une carte, { KEY("play") } la choisit, { KEY("help") } vous aide.
welcome-skipped = Les styles sont dans { menu-settings }. { KEY("help") } dit toujours quoi faire.
welcome = Bienvenue dans Copas. { KEY("help") } donne les touches à tout moment.
welcome-to-table = Bienvenue dans Copas : { KEY("next-choice") } pour trouver une carte, { KEY("play") } pour la choisir. { KEY("help") } donne les touches à tout moment. Le menu principal propose des leçons.
title-main = Menu principal.
menu-continue = Continuer
menu-continue-with-friends = Reprendre la partie entre amis
menu-new-game = Nouvelle partie
menu-learn = Apprendre à jouer
menu-friends = Jouer entre amis
menu-improving = Défi du jour et exercices
menu-choose-rules = Préparer une partie
menu-your-games = Vos parties et vos progrès
menu-settings = Réglages
menu-help = Aide
menu-quit = Quitter

## Quitter

how-to-quit = Pour sortir, choisissez Quitter.
title-confirm-quit = Cette partie n'a pas pu être enregistrée. Quitter et la perdre ?
title-confirm-quit-settings = Les réglages n'ont pas pu être enregistrés. Quitter et perdre les changements ?
confirm-quit = Oui, quitter
goodbye = Au revoir.
goodbye-saved = Votre partie est enregistrée. Au revoir.

## Commencer et finir une partie

title-new-game = Nouvelle partie. { KEY("previous-value") } et { KEY("next-value") } changent une règle.
menu-start = Commencer la partie
title-confirm-new = Cette partie n'a pas pu être enregistrée. L'abandonner ?
confirm-new = Oui, commencer une nouvelle partie
title-game-over = Fin de la partie.
menu-rematch = Revanche
offer-wins = Fin de la partie. Cela fait { FEMININE($count) } victoires de suite au niveau { $level }.
offer-losses = Fin de la partie. Cela fait { FEMININE($count) } dernières places de suite au niveau { $level }.
offer-matched = Les adversaires sur mesure suivent votre cote.
menu-change-level = Passer au niveau { $level } et jouer
offer-again = Pour passer au niveau { $level }, confirmez à nouveau.
menu-review-round = Analyser la dernière manche

## Raccourcis, cités à la fin d'une partie

tip-voice-match = Copas peut mesurer le débit de votre lecteur, et moins attendre. C'est dans { menu-settings }, sous { settings-speech }.
tip-duck = Un raccourci : { KEY("duck") } va à votre plus haute carte qui ne prend pas le pli.
tip-suit-jumps = Un raccourci : { KEY("highest-clubs") }, { KEY("highest-diamonds") }, { KEY("highest-spades") } et { KEY("highest-hearts") } vont à votre plus haute carte à trèfle, carreau, pique et cœur.
tip-verbosity = Un raccourci : { KEY("verbosity") } abrège les annonces.
tip-faster = Un raccourci : { KEY("faster") } abrège les pauses.
tip-rank = Un raccourci : { KEY("rank") }, puis une valeur, va droit à cette carte.
tip-next-announcement = Un raccourci : { KEY("next-announcement") } amène le coup suivant sans attendre.

## Le menu de la table

title-commands = Commandes.
menu-back-to-table = Retour à la table
menu-more-commands = Autres commandes
menu-main = Menu principal

## Aide

menu-keys = Touches de jeu
title-keys = Touches de jeu. { KEY("back") } pour revenir.
title-menu-keys = Touches des menus. { KEY("back") } pour revenir.
help-letters = Une lettre mène au prochain élément qui commence par elle
menu-rules = Règles de la Dame de pique
title-rules = Règles de la Dame de pique. { KEY("next-item") } pour lire la suite.
menu-checkup = Tester la voix et le son
menu-report = Signaler une panne
menu-manual = Ouvrir le manuel
manual-opened = Manuel ouvert dans le navigateur.
manual-no-browser = Impossible d'ouvrir un navigateur. Le manuel est dans ce fichier : { $file }
manual-not-saved = Impossible d'enregistrer le manuel sous { $file } : { $cause }. Vous pouvez en lire le texte dans ce fichier : { $source }

## Les noms des sons

menu-sounds = Découvrir les sons
title-sounds = Sons.
sounds-cards = Cartes et votre tour
sounds-tricks = Plis
sounds-rounds = Manches et parties
sounds-keys = Touches et amis
sounds-seats = Places
sounds-seat =
    { $who ->
        [you] Votre place
       *[other] { $name }, { $direction ->
            [right] à votre droite
            [across] en face
            [second-left] deux places à gauche
            [second-right] deux places à droite
           *[left] à votre gauche
        }
    }
cue-card = Carte de la couleur demandée
cue-card-discard = Carte d'une autre couleur
cue-card-heart = Cœur
cue-queen = Dame de pique
cue-jack = Valet de carreau
cue-hearts-broken = Cœurs brisés
cue-your-turn = À vous
cue-trick-clean = Pli sans points
cue-trick-points-yours = Pli d'un point, pour vous
cue-trick-some-yours = Pli de plusieurs points, pour vous
cue-trick-heavy-yours = Pli avec la dame, pour vous
cue-trick-jack-yours = Pli avec le valet, pour vous
cue-trick-points-other = Pli d'un point, pour quelqu'un d'autre
cue-trick-some-other = Pli de plusieurs points, pour quelqu'un d'autre
cue-trick-heavy-other = Pli avec la dame, pour quelqu'un d'autre
cue-trick-jack-other = Pli avec le valet, pour quelqu'un d'autre
cue-shuffle = Cartes battues et distribuées
cue-pass = Cartes passées
cue-cards-received = Cartes reçues
cue-lead-taken = Vous passez en tête
cue-lead-lost = Vous n'êtes plus en tête
cue-moon = Votre grand chelem
cue-moon-other = Grand chelem de quelqu'un d'autre
cue-sun = Votre super chelem
cue-sun-other = Super chelem de quelqu'un d'autre
cue-win = Victoire
cue-lose = Défaite
cue-mark = Carte marquée
cue-unmark = Marque retirée
cue-edge = Bout de liste
cue-refusal = Refus
cue-double-press = Touche ignorée, pour double appui
cue-arrival = Quelqu'un arrive
cue-departure = Quelqu'un part ou perd la connexion
cue-chat = Message
cues-card = Carte jouée
cues-trick-points-yours = Pli avec des points, pour vous
cues-trick-points-other = Pli avec des points, pour quelqu'un d'autre
cues-moon = Grand chelem
cues-sun = Super chelem

## Réglages

title-settings = Réglages.
menu-opponents = Noms et niveaux des adversaires
title-opponents = Adversaires des prochaines parties, en partant de votre gauche.
menu-cues = Choix des sons
title-cues = Sons, activés ou non.
menu-guest = Couper ou remettre la voix, pour un invité voyant
menu-rebind = Changer les touches
title-rebind = Touches. { KEY("choose") } pour en changer une.
menu-default-keys = Rétablir les touches d'origine
title-confirm-keys = Rétablir toutes les touches d'origine ?
confirm-keys = Oui, les rétablir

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
day =
    { $day ->
        [1] 1er
       *[other] { $day }
    } { $month }
day-of-year = { $day } { $year }

## Parties en cours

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
with-names = avec { $names }
mostly-computer = jouée surtout par un robot
computer-made-moves = Un robot a joué { $count } de vos coups.
not-in-statistics = La partie ne compte pas dans vos statistiques.
replay-computer = À partir d'ici, un robot joue pour vous.
replay-player = À partir d'ici, c'est vous qui jouez.
deals-not-again = Impossible : à une table entre amis, seul l'hôte connaît les donnes.
pass-not-again = Impossible : vous n'avez pas vu les mains des autres avant l'échange.
as-practice = entraînement

## Progrès et résultats

menu-progress = Vos progrès
menu-rating = Votre cote en détail
title-rating = Votre cote, sur { FEMININE($count) } manches.
menu-results = Résultats
title-results = Résultats.
menu-friend-records = Face à vos amis
title-friend-records = Amis.
figure-games = Parties
figure-wins = Victoires
figure-average = Moyenne de points par manche
figure-queens = Dames de pique prises
figure-moons = Grands chelems
figure-suns = Super chelems
figure-streak = Série de victoires en cours
figure-best-streak = Meilleure série de victoires
figure-summary =
    { $wins ->
        [0] aucune victoire
        [1] une victoire
       *[other] { FEMININE($wins) } victoires
    } en { $games ->
        [1] une partie
       *[other] { FEMININE($games) } parties
    }{ $wins ->
        [0] { "" }
       *[other] , soit { $share } pour cent
    }.
figure-a-round = { $number } points par manche.
figure-is = { $name } : { $number }.
group-all = Toutes les parties
group-players = { $players } joueurs
group-level = niveau { $level }
group-helped = avec conseils ou coups annulés
menu-helped-games = Parties avec conseils ou coups annulés
group-any = tous
export-statistics = Exporter pour un tableur
export-statistics-file = copas-statistiques
decimal-mark = ,
csv-separator = ;
csv-yes = oui
csv-no = non
group-friends = entre amis
no-counted-games = Aucune partie ne compte encore : un robot a joué la plupart de vos coups.
only-practice-games = Aucune partie ne compte encore : vous n'avez terminé que des entraînements.
friend-games =
    { $count ->
        [1] une partie
       *[other] { FEMININE($count) } parties
    }.
friend-ahead = Vous avez fini devant { FEMININE($yours) } fois, et derrière { FEMININE($theirs) } fois.
friend-ties = Égalités : { $count }.
friend-wins = Victoires : { FEMININE($yours) } pour vous, { FEMININE($theirs) } pour { $name }.
friend-left = Parties quittées par { $name } : { FEMININE($count) }.
friend-latest = Dernière partie : { $day }.

## Leçons

menu-first-game = Une courte partie guidée, au niveau facile
menu-matched-game = Jouer contre des adversaires sur mesure
matched-game-hint = Ils suivent votre cote, et restent pour les prochaines parties.
title-lesson-over = Leçon terminée.
title-lessons-over = Voilà les règles, place à la stratégie. En partie, { KEY("hint") } donne un conseil, { KEY("unseen") } dit les cartes encore dehors, et { KEY("undo") } annule un coup. { KEY("help") } liste toutes les touches.
menu-next-lesson = Suite : { $title }
menu-skip-lesson = Sauter à : { $title }
menu-repeat-lesson = Refaire cette leçon
menu-all-lessons = Toutes les leçons
menu-lesson-done = { $title }, terminée
title-learn = Apprendre à jouer.
menu-part-rules = Les règles
menu-part-basics = Stratégie : premiers pas
menu-part-hand = Stratégie : une main sûre
menu-part-lead = Stratégie : l'entame
menu-part-moon = Stratégie : le grand chelem
menu-part-score = Stratégie : les scores
menu-part-extras = En plus : super chelem, valet et braille
menu-part-done = { $title }, fait : { $done } sur { $count }
menu-idea-solved = { $title }, réussis : { $solved } sur { $count }
menu-own-puzzles = { $title }, et { $count } de vos parties
title-teaching = Une idée.
menu-positions = Commencer les exercices
menu-mixed-puzzles = Exercices sur toutes les idées

## Analyses et habitudes

menu-review = Analyser vos coups
title-review-round = Analyse de la manche { $round }, le plus coûteux d'abord.
title-review-game = Analyse de la partie, le plus coûteux d'abord.
title-finding = La position.
menu-try-again = Réessayer à partir d'ici
menu-practise-idea = S'entraîner : { $idea }
menu-leave-practice = Arrêter l'entraînement
menu-habits = Vos habitudes les plus coûteuses
title-habits = Habitudes, la plus coûteuse d'abord, sur vos { FEMININE($count) } dernières manches.

## Défi du jour et exercices

title-improving = Défi du jour et exercices.
menu-daily-today = Défi du jour, { $day } : { $state }
menu-daily-day = { $day } : { $state }
menu-past-dailies = Anciens défis
title-past-dailies = Anciens défis, le plus récent d'abord.
menu-daily-date = Taper une autre date
menu-daily-copy = Copier le résultat, pour le partager
menu-daily-again = Le rejouer, pour s'entraîner
menu-compare = Comparer avec l'expert
title-expert-play = Le jeu de l'expert.
menu-puzzles =
    Exercices{ $count ->
        [0] { "" }
       *[other] , { $count } de vos parties
    }{ $solved ->
        [0] { "" }
        [one] , { $solved } réussi
       *[other] , { $solved } réussis
    }
title-puzzle-over = Et maintenant ?
title-puzzles-over = C'était le dernier exercice pour l'instant.
menu-next-puzzle = Exercice suivant
menu-more-puzzles = Plus d'exercices sur cette idée
menu-teaching = Apprendre : { $title }
menu-teaching-again = Revoir l'idée
menu-skip-puzzle = Sauter cet exercice
menu-leave-puzzles = Quitter les exercices

## Inviter, créer et rejoindre

menu-invite = Inviter des amis
title-invite = Inviter des amis.
menu-words = Mots : { $words }
menu-copy-invitation = Copier l'invitation
menu-new-words = Nouveaux mots
title-new-words = Changer de mots ferme cette table et en ouvre une autre, que vos amis devront rejoindre. Continuer ?
confirm-new-words = Oui, changer de mots
menu-host = Créer une table sur le réseau local
menu-join = Rejoindre une table
title-host = Créer une table.
menu-reopen = Rouvrir { $table }
menu-reopen-game = Reprendre la partie à la table { $table }
menu-host-new = Nouvelle table
title-join = Rejoindre une table.
menu-type-address = Taper ou coller les mots, ou un lien
menu-link = Lien
menu-show-link = Lien et code QR
menu-add-link = Lien pour les téléphones du réseau local
title-link = Lien de la table.
menu-spell = Épeler le lien
menu-copy = Copier le lien
title-spelling = { KEY("next-item") } pour continuer.

## La salle d'attente et les personnes à la table

title-waiting-room = Salle d'attente.
menu-waiting-room = Salle d'attente, pour une autre partie
menu-start-with =
    Commencer avec { $people ->
        [1] une personne
       *[other] { $people } personnes
    }{ $computers ->
        [0] { "" }
        [1] { " " }et 1 robot
       *[other] { " " }et { $computers } robots
    }
menu-table-rules = Règles de cette table
title-table-rules = Règles de cette table.
title-change-rules = { KEY("previous-value") } et { KEY("next-value") } changent une règle. { KEY("back") } les applique.
menu-house-rules = Règles maison
menu-people = Personnes
title-people = Personnes.
menu-mute = Mettre en sourdine
menu-unmute = Entendre à nouveau
menu-stand-in = Mettre un robot jusqu'à son retour
menu-remove = Exclure de la table
title-confirm-remove = Exclure { $name } pour de bon ?
confirm-remove = Oui, exclure
menu-chat = Message
title-phrases = Phrase, de 1 à 6.
menu-ask-seat = Demander une place
menu-give-seat = Faire remplacer { $computer }
menu-decline-seat = Pas dans cette partie
menu-admit = Laisser entrer
menu-turn-away = Refuser
title-is-it = Est-ce bien { $name } ?
menu-give-seat-back = Oui, lui rendre sa place et ses cartes
menu-someone-else = Non, c'est quelqu'un d'autre du même nom
menu-hand-over = Confier la direction de la table

## Quitter une table entre amis

menu-leave = Quitter la table
menu-quit-copas = Quitter Copas
title-leave = Quitter la table ?
title-close-table = La table fonctionne sur votre ordinateur. La fermer pour tout le monde ?
title-pause-table = La table fonctionne sur votre ordinateur. La partie s'arrête pour tous, jusqu'à ce que vous la repreniez depuis le menu principal.
menu-stay = Rester
confirm-close-table = Fermer la table
menu-keep-seat = Partir en gardant ma place
menu-give-up-seat = Partir pour de bon, et laisser ma place à un robot
