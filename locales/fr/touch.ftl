### Ce que la page du navigateur dit à sa façon, car on peut y jouer sans clavier.

## Les libellés des boutons, et des commandes du menu de la table

button-table = Table
button-hand = Main
button-hint = Conseil
button-last-trick = Dernier pli
button-scores = Scores
button-score-sheet = Par manche
button-chat = Message
button-menu = Menu
button-play-card = Jouer { $card }
button-continue = Continuer
button-back = Retour
button-cancel = Annuler
button-ok = Valider
button-send = Envoyer
button-previous-value = { $item } : précédent
button-next-value = { $item } : suivant
button-pass = Les passer
button-play = Jouer
button-skip = Abréger
button-people = Personnes
button-ask-seat = Demander une place
button-stopwatch = Chronomètre
button-points = Points de la manche
button-turn = À qui le tour
button-round = Sur la manche
button-unseen = Cartes dehors dans la couleur choisie
button-all-unseen = Toutes les cartes dehors
button-voids = Qui n'a plus quelle couleur
button-what-if = Et si je joue la carte choisie
button-undo = Annuler le coup
button-review = Analyser la dernière manche
button-phrases = Phrases toutes faites
button-help = Aide
button-rules = Règles du jeu
picture-hand = Votre main
deal-waits = { button-continue } distribue la manche suivante.

## Ce que donne KEY("command")

button-in-sentence = le bouton { $button }
touch-choose = un appui
touch-next-value = le bouton Suivant
touch-next-announcement = le bouton { button-continue }
touch-undo = Annuler le coup, dans le menu,

## Les formes des messages qui nommeraient une touche

choose-pass-first-touch = Touchez trois cartes.
choose-pass-touch = { "" }
ready-to-pass-touch = Reste à passer à { $name } : { $cards }.
step-hint-touch = Le bouton { button-continue } donne l'annonce suivante.
now-in-menu-touch = Choisissez un élément.
now-pass-touch = Touchez trois cartes, puis { KEY("pass") }.
now-keys-touch = Touchez une carte pour la choisir, puis de nouveau pour la jouer.
welcome-touch = Bienvenue dans Copas. Vous débutez ? Le menu propose de courtes leçons.
welcome-to-table-touch = Bienvenue dans Copas. { now-keys }
welcome-player-hint-touch = { "" }
welcome-keys-touch = { now-keys }
welcome-skipped-touch = Les styles sont dans { menu-settings }.
title-styles-touch = Touchez un style pour l'entendre.
style-take-touch = Touchez-le de nouveau pour le choisir.
style-or-next-touch = { style-take }
title-new-game-touch = Nouvelle partie.
title-keys-touch = Aide, et touches de jeu.
title-menu-keys-touch = Touches des menus.
title-rules-touch = Règles de la Dame de pique.
title-rebind-touch = Touches.
title-commands-touch = Menu.
title-replay-round-touch = La manche, pli par pli.
title-spelling-touch = Lettre par lettre.
title-phrases-touch = Phrases toutes faites.
title-change-rules-touch = Règles de la table. { KEY("back") } les applique.
title-lessons-over-touch = Voilà les règles, place à la stratégie. En partie, { KEY("hint") } donne un conseil. Le menu dit les cartes encore dehors, et annule un coup.
type-name-touch = Tapez le nom.
type-name-for-friends-touch = Tapez le nom que vos amis verront et entendront.
type-address-touch = Tapez ou collez les cinq mots, un lien ou l'invitation.
type-date-touch = Tapez l'année, le mois et le jour, comme 2026-12-25.
type-relays-touch = Tapez l'adresse de chaque relais, séparées par des espaces. Sans adresse, les relais publics servent.
connecting-touch = Connexion.
held-at-door-touch = La personne qui dirige la table doit vous laisser entrer.
held-for-seat-touch = La personne qui a créé la table doit vous rendre votre place.
how-to-ask-seat-touch = Vous pouvez demander une place.
how-to-chat-touch = { "" }
how-to-phrase-touch = { "" }
missed-moves-touch = Un robot a joué pour vous. L'historique dit ce que vous avez manqué.
voice-match-touch = Le bouton { button-stopwatch } lance un exemple. Appuyez de nouveau à la fin du dernier mot, « maintenant ».
habit-hint-touch = Touchez une habitude pour vous entraîner.
lesson-barred-touch = Essayez une autre carte.
lesson-teaching-keys-touch = Les exercices suivent.
lesson-hand-down-touch = Touchez la carte suivante de votre main.
lesson-hand-down-done-touch = Un seul appui ne fait que choisir la carte.
lesson-hand-suit-touch = Touchez une carte d'une autre couleur.
lesson-hand-find-touch = Touchez maintenant la dame de pique.
lesson-follow-win-touch = L'entame est à trèfle, donc vous devez jouer trèfle. Touchez le roi de trèfle, puis de nouveau pour le jouer.
lesson-pass-mark-touch = Touchez l'as de pique, le roi de cœur et l'as de cœur. Puis appuyez sur { KEY("pass") }.
lesson-notation-rank-done-touch = Dans le programme installé, un point d'interrogation après elle signifie qu'elle est jouable.
guide-review-touch = Un pli coûteux. Après la manche, le menu propose l'analyse de vos coups.

## Les formes pour qui utilise le clavier sur la page, à la place de celles qui disent de toucher

choose-pass-first-keyboard = Marquez trois cartes avec { KEY("mark") }.
ready-to-pass-keyboard = { KEY("pass") } pour passer à { $name } : { $cards }.
now-pass-keyboard = Choisissez trois cartes à passer. Les flèches déplacent, { KEY("mark") } marque et { KEY("pass") } les passe.
now-keys-keyboard = Les flèches parcourent la main, { KEY("play") } joue et { KEY("hint") } donne un conseil.
habit-hint-keyboard = { KEY("choose") } ouvre les exercices.
title-styles-keyboard = Choisissez un style. { KEY("choose") } lance son exemple.
style-take-keyboard = { KEY("choose") } le choisit.
habits-instead-touch = { $why } Essayez des exercices sur toutes les idées.
habit-costliest-touch = S'entraîner sur l'idée qui vous épargnerait le plus de points : { $idea }
lesson-hand-down-keyboard = Appuyez sur { KEY("next-card") } pour entendre la carte suivante.
lesson-hand-down-done-keyboard = { KEY("previous-card") } revient en arrière.
lesson-hand-suit-keyboard = Appuyez sur { KEY("next-suit") } pour sauter à la couleur suivante.
lesson-hand-find-keyboard = Allez maintenant sur la dame de pique.
lesson-follow-win-keyboard = L'entame est à trèfle, donc vous devez jouer trèfle. Trouvez le roi de trèfle avec les flèches et appuyez sur { KEY("play") }.
lesson-pass-mark-keyboard = Marquez l'as de pique, le roi de cœur et l'as de cœur, chacun avec { KEY("mark") }. Puis appuyez sur { KEY("pass") }.
