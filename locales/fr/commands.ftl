### Les noms des commandes (command-) et des touches (key-), et ce que disent l'aide et l'historique.

## Groupes de commandes

commands-friends = Amis
commands-questions = Questions sur la table
commands-coach = Conseils et aide
commands-history = Historique
commands-choosing = Choisir une carte
commands-hand = Parcourir la main
commands-speech = Voix, rythme et volume
commands-menus = Menus

## Commandes à la table

command-next-choice = Carte permise suivante
command-previous-choice = Carte permise précédente
command-play = Jouer la carte
command-mark = Marquer une carte à passer, ou retirer sa marque
command-pass = Marquer une carte, ou passer les 3 cartes marquées
command-duck = Dessous : la plus haute carte qui ne prend pas le pli
command-highest-clubs = Trèfle : la plus haute ou, en deux appuis, la plus basse
command-highest-diamonds = Carreau : la plus haute ou, en deux appuis, la plus basse
command-highest-spades = Pique : la plus haute ou, en deux appuis, la plus basse
command-highest-hearts = Cœur : la plus haute ou, en deux appuis, la plus basse
command-rank = Aller à une valeur, tapée ensuite
command-table = Cartes sur la table
command-table-card = Une carte de la table, de la première à la sixième
command-scores = Scores ou, en appuyant deux fois, feuille de marque
command-turn = Tour : qui doit jouer ou passer ses cartes
command-hand = Main, couleur par couleur
command-last-trick = Dernier pli
command-points = Points pris dans la manche
command-round = Informations sur la manche
command-screen-text = Lire l'écran en texte
command-unseen = Cartes encore dehors dans cette couleur ou, en appuyant deux fois, dans toutes
command-voids = Qui n'a plus quelle couleur, et les cartes que vous avez passées
command-hint = Conseil : la meilleure carte, et pourquoi
command-what-if = Ce qui arriverait avec cette carte
command-undo = Annuler votre dernier coup
command-review = Erreurs : analyse de la dernière manche
command-chat = Message aux amis de la table
command-phrases = Phrase toute faite aux amis de la table
command-people = Qui est à la table d'amis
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

## Commandes dans les menus

command-next-item = Élément suivant
command-previous-item = Élément précédent
command-choose = Choisir l'élément
command-next-value = Valeur suivante
command-previous-value = Valeur précédente
command-first-item = Premier élément
command-last-item = Dernier élément
command-this-item = Relire l'élément
command-back = Revenir

## Commandes valables partout

command-history-back = Historique, reculer
command-history-forward = Historique, avancer
command-history-start = Historique, début
command-history-end = Historique, fin
command-history-topic = Historique : tout, partie, plis ou messages
command-history-copy = Historique, copier
command-history-text = Historique, en texte
command-scroll-up = Faire défiler la fenêtre vers le haut
command-scroll-down = Faire défiler la fenêtre vers le bas
command-stop-speech = Interrompre la voix
command-help = Touches utiles ici
command-rules = Règles de la Dame de pique
command-verbosity = Annonces complètes, brèves ou minimales
command-slower = Ralentir le rythme
command-faster = Accélérer le rythme
command-quieter = Baisser les sons
command-louder = Monter les sons

## L'aide, qui dit d'abord quoi faire

now-in-menu = Trouvez un élément avec { KEY("previous-item") } et { KEY("next-item") }, puis appuyez sur { KEY("choose") }.
now-pass = Choisissez trois cartes à passer. Les flèches déplacent, { KEY("mark") } marque et { KEY("pass") } les passe.
now-wait = Rien à faire pour l'instant.
now-lead = Jouez la première carte du pli.
now-follow = Jouez une carte à { $suit }.
now-discard = Vous n'avez pas de { $suit } : défaussez.
now-keys = { KEY("next-choice") } trouve les cartes permises, { KEY("play") } joue et { KEY("hint") } donne un conseil.
command-with-key = { $action } : { $key }
no-command = Sans effet.

## L'historique

history-topic = Historique : { $topic ->
       *[all] tout
        [game] la partie
        [tricks] les plis seuls
        [chat] messages
    }.
history-none-of-topic = { history-topic } Encore rien.
history-copied = { $count ->
        [1] Une ligne copiée.
       *[other] Lignes copiées : { $count }.
    }
history-empty = Il ne s'est encore rien passé.
history-oldest = Début. { $entry }
history-latest = Fin. { $entry }

## L'écran en texte

text-heading = { $title } :
text-screen = Écran
text-table = Table
text-scores = Scores
text-news = Dernière annonce
text-left-out = Lignes omises : { $count }. Hors de ce texte, { KEY("history-copy") } les copie toutes.
text-help = Lisez avec les commandes de votre lecteur d'écran. { key-enter } revient à la carte ou à l'élément de la ligne, { key-escape } revient simplement, et { KEY("screen-text") } actualise le texte.
text-only-reads = Lecture seule. { key-escape } pour revenir.
text-unchanged = Aucun changement.
text-updated = Actualisé. { $line }
text-replaced = { $title }. { $line }
text-card-gone = Cette carte n'est plus dans votre main.
text-line-gone = L'écran a changé.
text-unread = Votre lecteur d'écran ne lit pas ce texte. Il est peut-être en veille. { key-escape } pour revenir.
text-needs-reader = La lecture en texte demande un lecteur d'écran. Ici, { KEY("history-back") } lit l'historique, et { KEY("history-copy") } le copie.
text-needs-windows = La lecture en texte est réservée à Windows. Ici, { KEY("history-back") } lit l'historique. Pour les commandes de votre lecteur d'écran, lancez Copas avec l'option --browser ou --terminal.
text-in-terminal = Le terminal est déjà du texte. Lisez-le avec les commandes de revue de votre lecteur d'écran.
text-in-browser = Cette page est déjà du texte. Lisez-la avec le mode navigation de votre lecteur d'écran.

## Les noms des touches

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
key-backspace = Retour arrière
key-delete = Suppression
key-comma = Virgule
key-period = Point
letter-name = { $letter }
key-in-sentence =
    { $letter ->
        [A] la touche { $held }A
        [Y] la touche { $held }I grec
       *[other] { $held }{ $letter }
    }

## Changer les touches

press-new-key = Appuyez sur la nouvelle touche pour : { $action }. Échap pour annuler.
press-numbered-key = Appuyez sur la touche pour la carte numéro { $number } de la table. Échap pour annuler.
key-unusable = Cette touche est inutilisable. Essayez-en une autre.
key-in-use = { $key }, déjà en service pour : { $actions }. Appuyez de nouveau pour échanger les deux touches, ou choisissez-en une autre.
key-cannot-swap = Échange impossible : une autre commande utilise l'ancienne touche. Choisissez-en une autre.
key-offer-usual = Appuyez de nouveau sur Échap pour rétablir la touche d'origine, { $usual }. Pour garder la touche { $own }, appuyez dessus.
keys-not-in-terminal = Un terminal ne transmet pas certaines de vos touches, donc celles d'origine les remplacent ici. { $commands }.
keys-restored = Touches d'origine rétablies.
