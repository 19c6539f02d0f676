### Jouer entre amis. $name est le nom d'une personne, de tout genre. Les tournures évitent l'élision.

## Créer et rejoindre

menu-host = Créer une table sur le réseau local
menu-join = Rejoindre une table
welcome-to-friends = Bienvenue dans Copas. { KEY("help") } donne les touches à tout moment.
menu-continue-with-friends = Reprendre la partie entre amis
title-host = Créer une table.
menu-reopen = Rouvrir { $table }
menu-reopen-game = Reprendre la partie à la table { $table }
menu-host-new = Nouvelle table
title-join = Rejoindre une table.
menu-type-address = Taper ou coller les mots, ou une adresse
recent-table = { $table }, sur { $server }, sous le nom { $name }
recent-game = Reprendre à la table { recent-table }
type-address = Tapez les cinq mots ou une adresse, ou collez l'invitation avec Contrôle+V, puis Entrée.
type-name-for-friends = Tapez le nom que vos amis entendront, puis Entrée.
name-needed = Vos amis ont besoin d'un nom pour vous reconnaître.
nothing-to-paste = Il n'y a pas de texte à coller.
end-of-text = Fin
pending-accent = accent
connecting = Connexion. Échap pour annuler.
opening-table = Ouverture de la table.
cannot-host = Impossible d'ouvrir la table : { $cause }.
address-too-long = Une adresse compte au plus { $most } caractères.
address-unreadable = Ce n'est pas une adresse. Il faut un ordinateur, deux-points, un port, une barre oblique et le nom de la table.
address-bad-number = Le numéro de l'ordinateur a quatre parties, de 0 à 255, séparées par des points.
address-bad-port = Le port, après le deux-points, est un nombre de 1 à 65535, suivi d'une barre oblique.
address-bad-name = Le nom de la table, après la barre oblique, compte de 1 à 80 lettres ou chiffres.
address-no-name = Il manque le nom de la table. Il suit une barre oblique.

## L'adresse

address-is = Donnez cette adresse à vos amis : { $address }
address-copied = Adresse copiée.
cannot-copy = Il n'y a pas de presse-papiers. L'adresse est { $address }
no-network = Cet ordinateur n'est sur aucun réseau : aucun autre ne peut le joindre.
menu-address = Adresse
other-networks = { KEY("next-value") } la donne pour les autres réseaux de cet ordinateur.
one-network = Cet ordinateur n'est que sur un réseau.
menu-spell = Épeler l'adresse
menu-copy = Copier l'adresse
title-spelling = { KEY("next-item") } pour continuer.
sign-dot = point
sign-colon = deux-points
sign-slash = barre oblique
sign-hyphen = tiret
sign-open = crochet ouvrant
sign-close = crochet fermant

## La salle d'attente

table-opened = Vous avez ouvert une nouvelle table. Personne n'est encore arrivé.
your-table = Votre table, avec { $names }.
their-table =
    Table dirigée par { $name }{ $count ->
        [0] { "" }
       *[other] , avec { $names }
    }.
name-in-use = Votre nom est déjà pris ici : vous êtes { $name }.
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
waiting-for-start = { $name } va lancer la partie
only-opener-starts = C'est à { $name } de lancer la partie.
starting = Lancement.
menu-table-rules = Règles de cette table
title-table-rules = Règles de cette table.
title-change-rules = { KEY("previous-value") } et { KEY("next-value") } changent une règle. { KEY("back") } les applique.
only-opener = C'est { $name } qui choisit les règles.
new-rules = Nouvelles règles. { $changes }
option-coach = Conseils et aide-mémoire
option-coach-hint = Tout le monde peut s'en servir, avec leurs alertes.
option-locked = Verrouiller la table
option-locked-hint = Plus personne n'entre, même avec l'adresse.

## Les personnes

command-chat = Message aux amis de la table
command-people = Qui est à la table d'amis
menu-people = Personnes
title-people = Personnes.
computer-player = { $name }, robot
is-opener = dirige la table
is-gone = a quitté la table
is-absent = hors ligne
has-stand-in = un robot joue à sa place
is-muted = en sourdine
menu-mute = Mettre en sourdine
menu-unmute = Entendre à nouveau
muted = Vous n'entendrez plus { $name }.
unmuted = Vous entendrez à nouveau { $name }.
menu-stand-in = Mettre un robot jusqu'à son retour
menu-remove = Exclure de la table
title-confirm-remove = Exclure { $name } pour de bon ?
confirm-remove = Oui, exclure
person-arrived = { $name } rejoint la table.
person-left = { $name } a quitté la table.
person-removed = On a exclu { $name } de la table.
computer-takes-seat = Un robot prend sa place.
person-absent = { $name } est hors ligne.
stand-in-offer = Pour mettre un robot à sa place, appuyez sur { KEY("people") }.
stand-in-seated = Un robot joue pour { $name }.
person-back = { $name } est de retour.
you-lead-table = Vous dirigez maintenant la table.
they-lead-table = { $name } dirige maintenant la table.
turned-away = { $name } a voulu entrer, mais la table est complète.

## La discussion

menu-chat = Message
how-to-chat = { KEY("chat") } pour écrire un message.
type-chat = Message :
chat-full = Un message compte au plus { $most } caractères.
chat-line = { $name } dit : { $text }
own-chat-line = Vous dites : { $text }
chat-waits = (Il partira au retour de la connexion.)
chat-unsent = Non envoyé : { $text }

## À la table

table-awaits-you = La table vous attend.
skipping-with-friends = On abrège. La manche finit quand tout le monde a joué ou abrégé.
no-undo-here = Entre amis, on ne reprend pas un coup.
no-coach-here = Cette table n'autorise ni conseils ni aide-mémoire.
review-was-away = Vous n'avez pas joué dans cette manche depuis votre arrivée.
connection-lost = Connexion perdue. Reconnexion.
reconnecting = Copas se reconnecte.
move-unconfirmed = Le serveur n'a pas encore confirmé votre coup.
waiting-for-host = La partie attend { $host }.
reconnected = Connexion rétablie.
sent-later = Ce sera fait au retour de la connexion.
missed-moves = Un robot a joué pour vous. { KEY("history-back") } relit ce que vous avez manqué.
missed-round = La manche { $round } est finie. Points : { $tally }.
missed-end = Votre dernière partie s'est terminée en votre absence.
moves-lost = Le serveur a perdu les derniers coups : la partie revient un peu en arrière.
game-lost = Le serveur n'a plus votre partie.

## Partir

menu-leave = Quitter la table
menu-quit-copas = Quitter Copas
title-leave = Quitter la table ?
title-close-table = La table fonctionne sur votre ordinateur. La fermer pour tout le monde ?
title-pause-table = La table fonctionne sur votre ordinateur. La partie s'arrête pour tous, jusqu'à ce que vous la repreniez depuis le menu principal.
menu-stay = Rester
confirm-close-table = Fermer la table
menu-keep-seat = Partir en gardant ma place
menu-give-up-seat = Partir pour de bon, et laisser ma place à un robot
table-left = Vous avez quitté la table.
table-left-untold = Vous avez quitté la table. Copas préviendra les autres si la connexion revient bientôt.
goodbye-seat-kept = Votre place est gardée. Au revoir.

## Les refus et les échecs

net-unknown-host = Aucun ordinateur n'est connu à l'adresse { $server }. Vérifiez-la, ainsi que votre connexion.
net-nothing-listens = Aucune table n'est ouverte sur { $server }. Vérifiez le port, et que la table est bien créée.
net-unreachable = { $server } ne répond pas. Vérifiez l'adresse, votre réseau et le pare-feu de l'hôte.
net-not-copas = Ce qui répond sur { $server } n'est pas Copas.
net-bad-certificate = Le certificat présenté par { $server } n'est pas fiable : Copas ne s'est pas connecté.
net-no-tls = { $server } n'accepte pas les connexions sécurisées. Essayez l'adresse sans wss.
net-cut = La connexion avec { $server } a été coupée.
net-broken-server = Le serveur a envoyé quelque chose d'incohérent : Copas s'est déconnecté.
net-server-newer = Le serveur a un Copas plus récent. Mettez le vôtre à jour pour y jouer.
net-server-older = Le serveur a un Copas plus ancien. Demandez sa mise à jour.
net-server-full = Le serveur est plein. Réessayez plus tard.
net-server-error = Une erreur s'est produite sur le serveur.
net-no-such-table = Aucune table n'y porte ce nom. Vérifiez les mots après la barre oblique.
net-table-newer = Cette table a été enregistrée par un Copas plus récent que celui du serveur.
net-table-unreadable = Le serveur ne peut pas lire le fichier de cette table.
net-full = Cette table est complète, même pour regarder.
net-blank-name = La voix ne peut pas lire ce nom. Choisissez-en un avec une lettre ou un chiffre.
net-locked = Cette table est verrouillée.
net-removed = On vous a retiré votre place à cette table.
net-left = Vous avez quitté la table.
net-seat-taken = Vous avez pris cette place dans une autre fenêtre de Copas.
net-idle = La table a fermé après 12 heures sans un coup. Rejoignez-la pour continuer.
unnamed-host = L'hôte
net-host-left = { $host } a quitté la table. La partie reprendra à son retour.
net-table-closed = { $host } a fermé la table.
net-too-many-tries = Trop de tables ont été essayées depuis votre réseau. Attendez une minute.
net-too-many-connections = Il y a trop de connexions depuis votre réseau. Attendez une minute.
net-flood = Le serveur a reçu trop de données, trop vite.
net-malformed = Le serveur n'a pas compris Copas.
net-no-greeting = La connexion est trop lente.
net-chat-too-fast = Non envoyé : trop de messages. Attendez quelques secondes.
net-not-opener = Seule la personne qui dirige la table peut le faire.
net-not-absent = Cette personne est en ligne.
net-no-such-person = Cette personne est partie.
net-playing = Pas pendant une partie.
net-too-few-seats = Les règles ne changent pas : il n'y aurait pas assez de places.
net-out-of-turn = Ce n'était pas votre tour.
net-stale-move = Ce coup est arrivé trop tard.
net-illegal-move = Le serveur a refusé ce coup.
net-game-too-long = Cette partie est devenue trop longue pour le serveur.
net-unknown = Le serveur a refusé, pour une raison que ce Copas ne connaît pas.

## Ce que dit le serveur, et les fichiers

usage-serve = copas serve : tient des tables à rejoindre entre amis, sans fenêtre, voix ni son. Options :
flag-join = --join MOTS: rejoint la table de ces cinq mots, ou de cette adresse. Une adresse nouvelle ouvre une table avec les règles de ce lancement.
flag-host = --host ADRESSE: où écouter. D'ordinaire, cet ordinateur seul ; 0.0.0.0 vaut pour tous ses réseaux.
flag-port = --port N: le port d'écoute, d'ordinaire 2613. Avec 0, un port libre quelconque.
flag-proxy = --proxy ADRESSE: un proxy sur un autre ordinateur, que l'on croit quand il dit qui se connecte.
flag-bad-proxy = { $flag } doit être une adresse IP, et non "{ $value }".
as-worded = { $text }
listening = Copas tient des tables sur { $at }
listening-here = Copas tient des tables, pour cet ordinateur seul, sur { $at }
cannot-listen = Impossible d'écouter sur { $host }, port { $port } : { $cause }.
cause-port-in-use = un autre programme utilise le port
cause-port-barred = le système n'autorise pas ce port
cause-not-this-computer = cet ordinateur n'a pas cette adresse
server-error = Une erreur s'est produite, et le serveur continue. { $where }
table-damaged = Le fichier d'une table était endommagé, et a été mis de côté sous le nom { $file }.
seat-damaged = Le fichier d'une table récente était endommagé, et a été mis de côté sous le nom { $file }.
seat-newer = Le fichier d'une table récente vient d'un Copas plus récent, et a été laissé tel quel.

## Spectateurs, retardataires et phrases toutes faites

everyone-passes = Tout le monde passe ses cartes { $direction ->
       *[left] à gauche
        [right] à droite
        [across] en face
        [second-left] deux places à gauche
        [second-right] deux places à droite
    }.
option-stand-in-minutes = { $count ->
        [1] après une minute
       *[other] après { $count } minutes
    }
option-stand-in-seconds = après { $count } secondes
option-stand-in-never = sur demande seulement
option-stand-in = Robot pour qui est hors ligne
menu-house-rules = Règles maison
watching-game = Vous regardez jouer { $names }, dans une partie en { $limit }.
you-watch = Vous regardez la partie.
spectator-has-no-cards = Vous regardez, et n'avez pas de cartes.
spectator-arrived = { $name } vient regarder.
is-spectator = regarde
is-asking = demande une place
how-to-ask-seat = { KEY("play") } pour demander une place.
menu-ask-seat = Demander une place
asking-seat = Demande en cours.
seat-asked = C'est à { $name } de vous donner une place.
seat-declined = Vous n'avez pas de place dans cette partie.
no-seat-now = Aucune place n'est libre pour vous.
seat-awaited = Vous jouerez la prochaine partie, s'il y a de la place.
you-play-next = Vous avez une place dans la prochaine partie.
person-plays-next = { $name } jouera la prochaine partie.
you-take-seat = Vous remplacez { $computer }.
person-takes-seat = { $name } remplace { $computer }.
person-asks = { $name } demande une place.
caller-asks = { $name } demande à entrer.
how-to-answer = Pour répondre, appuyez sur { KEY("people") }.
caller = { $name }, demande à entrer
menu-give-seat = Faire remplacer { $computer }
menu-decline-seat = Pas dans cette partie
menu-admit = Laisser entrer
menu-turn-away = Refuser
menu-hand-over = Confier la direction de la table
held-at-door = La personne qui dirige la table doit vous laisser entrer. Échap annule.
net-not-admitted = L'entrée à cette table vous a été refusée.
net-nobody-to-ask = À cette table, quelqu'un doit vous laisser entrer, et il n'y a personne. Réessayez quand vos amis y seront.
net-too-many-callers = Trop de personnes attendent d'entrer à cette table. Réessayez dans une minute.
net-seat-not-open = Cette place ne peut pas être donnée à cette personne maintenant.
net-cannot-lead = Seule une personne qui joue et qui est en ligne peut diriger la table.
net-is-host = Impossible d'exclure l'hôte : la table tourne sur son ordinateur.
command-phrases = Phrase toute faite aux amis de la table
how-to-phrase = { KEY("phrases") } pour une phrase toute faite.
title-phrases = Phrase, de 1 à 6.
phrase-well-played = Bien joué !
phrase-back-soon = Je reviens dans une minute.
phrase-back = Me revoilà.
phrase-good-luck = Bonne chance !
phrase-good-game = Belle partie !
phrase-thanks = Merci !
