### Texte écrit par un modèle de langage, non relu par une personne de langue maternelle française.
### Menus, réglages, touches et sons.

language-name = Français
welcome = Bienvenue dans Copas. Vous débutez ? Appuyez sur { KEY("next-item") } puis { KEY("choose") }, pour de courtes leçons. Ou sur { KEY("choose") } tout de suite, pour jouer. { KEY("help") } dit toujours quoi faire.
welcome-to-table = Bienvenue dans Copas : { KEY("next-choice") } pour trouver une carte, { KEY("play") } pour la choisir. { KEY("help") } donne les touches à tout moment. Le menu principal propose des leçons.
goodbye = Au revoir.

## Menus

menu-item = { $text }, { $number } sur { $count }
menu-sentence = { $text } { $number } sur { $count }
menu-no-letter = Rien ne commence par { $letter }.
how-to-quit = Pour sortir, choisissez Quitter.

title-main = Menu principal.
menu-continue = Continuer
menu-new-game = Nouvelle partie
menu-choose-rules = Préparer une partie
menu-settings = Réglages
menu-keys = Touches de jeu
menu-rules = Règles de la Dame de pique
menu-sounds = Découvrir les sons
menu-checkup = Tester la voix et le son
menu-quit = Quitter

title-new-game = Nouvelle partie. { KEY("previous-value") } et { KEY("next-value") } changent une règle.
menu-start = Commencer la partie
title-settings = Réglages.
title-game-over = Fin de la partie.
menu-rematch = Revanche
rematch-again = La partie est finie. { KEY("choose") } à nouveau lance la revanche.
menu-review-round = Analyser la dernière manche
title-commands = Commandes.
menu-back-to-table = Retour à la table
menu-main = Menu principal
title-keys = Touches de jeu. { KEY("back") } pour revenir.
title-menu-keys = Touches des menus. { KEY("back") } pour revenir.
help-letters = Une lettre mène au prochain élément qui commence par elle
title-rules = Règles de la Dame de pique. { KEY("next-item") } pour lire la suite.
title-sounds = Sons.
title-confirm-new = Cette partie n'a pas pu être enregistrée. L'abandonner ?
title-confirm-quit = Cette partie n'a pas pu être enregistrée. Quitter et la perdre ?
title-confirm-quit-settings = Les réglages n'ont pas pu être enregistrés. Quitter et perdre les changements ?
confirm-no = Non
confirm-new = Oui, commencer une nouvelle partie
confirm-quit = Oui, quitter

## Options. « Activé » reste invariable : il qualifie le réglage.

when-on = Si activé : { $hint }
switch-on = activé
switch-off = désactivé
option-players = Joueurs
option-players-value = { $number }
option-level = Niveau des adversaires
option-level-easy = facile
option-level-easy-means = Ils jouent comme des débutants.
option-level-normal = normal
option-level-normal-means = Ils comptent les cartes, comme en club.
option-level-hard = difficile
option-level-hard-means = Ils ont appris en jouant, et jouent pour gagner la partie.
option-level-expert = expert
option-level-expert-means = Comme au niveau difficile, et ils calculent leurs coups.
option-limit = Score limite
option-limit-value = { $number }
option-deck = Paquet à six joueurs
option-deck-standard = standard, sans aucun trois
option-deck-no-twos = sans aucun deux
option-deck-jokers = avec deux jokers
deck-needs-six = Les autres paquets demandent 6 joueurs.
option-jack-of-diamonds = Valet de carreau
option-jack-of-diamonds-hint = Qui le prend marque moins 10.
option-queen-breaks-hearts = La dame brise les cœurs
option-queen-breaks-hearts-hint = Une fois la dame de pique jouée, on peut entamer à cœur.
option-points-on-first-trick = Points au premier pli
option-points-on-first-trick-hint = On peut s'y défausser d'un cœur ou de la dame de pique.
option-no-passing = Sans échange
option-no-passing-hint = Chaque manche se joue avec les cartes distribuées.
option-moon-subtracts = Chelem déduit
option-moon-subtracts-hint = Qui réussit le grand chelem marque moins 26, et les autres rien.
option-no-sun = Sans super chelem
option-no-sun-hint = Prendre tous les plis ne vaut qu'un grand chelem.
option-play-off-ties = Départager les égalités
option-play-off-ties-hint = La partie continue tant qu'il y a égalité en tête.
option-lowest-club-opens = Entame au plus petit trèfle
option-lowest-club-opens-hint = Dans le paquet sans aucun deux, le 3 de trèfle ouvre la manche à la place du 3 de pique.

option-verbosity = Annonces
option-verbosity-full = complètes
option-verbosity-brief = brèves
verbosity-sample = Par exemple : { $sample }
option-pace = Rythme
option-pace-step = pas à pas
option-pace-step-means = { KEY("next-announcement") } déclenche chaque annonce.
option-pace-slow = lent
option-pace-slow-means = De longues pauses.
option-pace-normal = normal
option-pace-normal-means = De courtes pauses.
option-pace-fast = rapide
option-pace-fast-means = De très courtes pauses.
option-pace-instant = instantané
option-pace-instant-means = Aucune pause.
option-output = Sortie
option-output-auto = automatique
option-output-nvda = NVDA
option-output-jaws = JAWS
option-output-narrator = Narrateur
option-output-voiceover = VoiceOver
option-output-orca = la voix d'Orca
option-output-system = la voix du système
option-output-braille = le braille seul
option-rate = Débit de la voix du système
option-rate-value =
    { $count ->
        [0] habituel
       *[other] { $number }
    }
option-volume = Volume des sons
option-volume-value = { $number } pour cent
option-mono = Mono
option-mono-hint = Chaque son est le même dans les deux oreilles.
option-moon-warning = Alerte au grand chelem
option-moon-warning-hint = Prévient quand un autre joueur est en route pour le grand chelem.
option-queen-warning = Alerte à la dame
option-queen-warning-hint = Demande confirmation avant une carte qui prendrait la dame sans nécessité.
option-lang = Langue

## Commandes

command-with-key = { $action } : { $key }
command-next-choice = Carte permise suivante
command-previous-choice = Carte permise précédente
command-play = Jouer la carte
command-mark = Marquer une carte à passer, ou retirer sa marque
command-pass = Marquer une carte, ou passer les 3 cartes marquées
command-table = Cartes sur la table
command-table-card = Une carte de la table, de la première à la sixième
command-scores = Scores ou, en appuyant deux fois, feuille de marque
command-turn = Tour : qui doit jouer ou passer ses cartes
command-hand = Main, couleur par couleur
command-last-trick = Dernier pli
command-points = Points pris dans la manche
command-round = Informations sur la manche
command-unseen = Cartes encore dehors dans cette couleur ou, en appuyant deux fois, dans toutes
command-voids = Qui n'a plus quelle couleur, et les cartes que vous avez passées
command-hint = Conseil : la meilleure carte, et pourquoi
command-what-if = Ce qui arriverait avec cette carte
command-undo = Annuler votre dernier coup
command-review = Erreurs : analyse de la dernière manche
command-next-card = Carte suivante
command-previous-card = Carte précédente
command-next-suit = Couleur suivante
command-previous-suit = Couleur précédente
command-first-card = Première carte
command-last-card = Dernière carte
command-next-announcement = Annonce suivante, sans attendre
command-skip = Abréger la manche, quand tous les points sont pris
command-repeat = Répéter la dernière annonce
command-menu = Menu des commandes
command-next-item = Élément suivant
command-previous-item = Élément précédent
command-choose = Choisir l'élément
command-next-value = Valeur suivante
command-previous-value = Valeur précédente
command-first-item = Premier élément
command-last-item = Dernier élément
command-this-item = Relire l'élément
command-back = Revenir
command-history-back = Historique, reculer
command-history-forward = Historique, avancer
command-history-start = Historique, début
command-history-end = Historique, fin
command-stop-speech = Interrompre la voix
command-help = Touches utiles ici
command-rules = Règles de la Dame de pique
command-verbosity = Annonces complètes, brèves ou minimales
command-slower = Ralentir le rythme
command-faster = Accélérer le rythme
command-quieter = Baisser les sons
command-louder = Monter les sons

key-range = { $first } à { $last }
key-tab = Tab
key-enter = Entrée
key-space = Espace
key-escape = Échap
key-up = Flèche haut
key-down = Flèche bas
key-left = Flèche gauche
key-right = Flèche droite
key-home = Début
key-end = Fin
key-pageup = Page précédente
key-pagedown = Page suivante
key-shift = Majuscule
key-ctrl = Contrôle
letter-name = { $letter }
key-in-sentence =
    { $letter ->
        [A] la touche { $held }A
        [Y] la touche { $held }I grec
       *[other] { $held }{ $letter }
    }
