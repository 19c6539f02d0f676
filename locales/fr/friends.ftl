### Jouer entre amis : invitations, adresses, personnes, messages et refus du réseau (net-).
### $name est le nom d'une personne, de tout genre. Les tournures évitent l'élision.

## Créer et rejoindre

recent-table = { $table }, sur { $server }, sous le nom { $name }
recent-game = Reprendre à la table { recent-table }
recent-table-by-words = { $table }, sous le nom { $name }
recent-game-by-words = Reprendre à la table { recent-table-by-words }
type-address = Tapez les cinq mots ou un lien, ou collez l'invitation avec Contrôle+V, puis Entrée.
type-name-for-friends = Tapez le nom que vos amis entendront, puis Entrée.
name-needed = Vos amis ont besoin d'un nom pour vous reconnaître.
connecting = Connexion. Échap pour annuler.
opening-table = Ouverture de la table.
cannot-host = Impossible d'ouvrir la table : { $cause }.

## Inviter par cinq mots

what-is-contacted = Pour joindre vos amis, Copas contacte des relais tenus par des tiers, qui ne peuvent pas lire la partie, et demande à votre routeur un chemin direct. Sur un chemin direct, vos amis peuvent voir votre adresse internet.
words-are = Donnez ces cinq mots à vos amis : { $words }
words-hint = { KEY("choose") } les épelle.
invitation-copied = Invitation copiée.
invitation = Une partie de cartes ? Dans Copas, choisissez { menu-friends }, puis { menu-join }, et collez ce message. Les cinq mots : { $words }
words-are-old = Ces mots viennent d'un ancien Copas, et ne servent qu'aux amis déjà venus. Pour inviter quelqu'un d'autre, choisissez { menu-new-words }.
words-taken-over = Quelqu'un d'autre utilise les mots de votre table, et peut empêcher vos amis d'entrer. Pour y mettre fin, choisissez { menu-new-words } dans le menu de la table.

## Erreurs dans les cinq mots

words-corrected = Orthographe corrigée : { $words }.
words-chosen = Mots retenus : { $words }.
word-perhaps = « { $word } » n'est pas un mot de Copas. Est-ce { $first } ?
words-several = Ce texte contient plusieurs groupes de cinq mots. Ne gardez que celui que vous voulez.
invitation-too-long = Ce texte est trop long : la limite est de { $most } caractères. Copiez seulement les mots ou l'adresse.
words-not-five = Une invitation a cinq mots. Vérifiez qu'il n'y en a ni trop ni trop peu.
words-not-found = Ce texte ne contient ni les cinq mots d'une invitation, ni une adresse.
word-unknown = « { $word } » n'est pas un mot de Copas. Demandez qu'on vous l'épelle.
word-unsure = « { $word } » n'est pas un mot de Copas. Est-ce { $first }, ou { $second } ?

## Adresses

link-is = Le lien est { $link }
link-copied = Lien copié.
point-phones = Sur ce réseau, il suffit de viser l'écran avec un téléphone pour entrer.
open-link-at-home = Les téléphones et ordinateurs de ce réseau entrent par le lien.
link-changed = Le lien de la table a changé. Chaque invité entre par le nouveau, sous le même nom qu'avant.
link-unchanged = Le lien est le même qu'avant. Son code QR est dans le menu de la touche { KEY("menu") }.
cannot-add-link = Impossible de créer le lien : { $cause }.
how-to-scan = Pour entrer, utilisez ce même réseau et visez le code avec votre téléphone.
qr-code-label = Code QR du lien de la table
cannot-copy = Il n'y a pas de presse-papiers. Le lien est { $address }
no-network = Cet ordinateur n'est sur aucun réseau : aucun autre ne peut le joindre.
other-networks = { KEY("next-value") } le donne pour les autres réseaux de cet ordinateur.
one-network = Cet ordinateur n'est que sur un réseau.
sign-dot = point
sign-colon = deux-points
sign-slash = barre oblique
sign-hyphen = tiret
sign-open = crochet ouvrant
sign-close = crochet fermant
address-too-long = Une adresse compte au plus { $most } caractères.
address-unreadable = Ce n'est pas une adresse. Il faut un ordinateur, deux-points, un port, une barre oblique et le nom de la table.
address-bad-number = Le numéro de l'ordinateur a quatre parties, de 0 à 255, séparées par des points.
address-bad-port = Le port, après le deux-points, est un nombre de 1 à 65535, suivi d'une barre oblique.
address-bad-name = Le nom de la table, après la barre oblique, compte de 1 à 80 lettres ou chiffres.
address-no-name = Il manque le nom de la table. Il suit une barre oblique.

## La salle d'attente

table-opened = Vous avez ouvert une nouvelle table. Personne n'est encore arrivé.
your-table = Votre table, avec { $names }.
their-table =
    Table dirigée par { $name }{ $count ->
        [0] { "" }
       *[other] , avec { $names }
    }.
name-in-use = Votre nom est déjà pris ici : vous êtes { $name }.
waiting-for-start = { $name } va lancer la partie
only-opener-starts = C'est à { $name } de lancer la partie.
starting = Lancement.
only-opener = C'est { $name } qui choisit les règles.
new-rules = Nouvelles règles. { $changes }
matched-follows-owner = Les robots sur mesure suivent la cote de la personne qui dirige la table.

## Personnes

computer-player = { $name }, robot
is-opener = dirige la table
is-gone = a quitté la table
is-absent = hors ligne
has-stand-in = un robot joue à sa place
is-muted = en sourdine
muted = Vous n'entendrez plus { $name }.
unmuted = Vous entendrez à nouveau { $name }.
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

## Spectateurs et retardataires

everyone-passes = Tout le monde passe ses cartes { $direction ->
       *[left] à gauche
        [right] à droite
        [across] en face
        [second-left] deux places à gauche
        [second-right] deux places à droite
    }.
watching-game = Vous regardez jouer { $names }, dans une partie en { $limit }.
you-watch = Vous regardez la partie.
spectator-has-no-cards = Vous regardez, et n'avez pas de cartes.
spectator-arrived = { $name } vient regarder.
is-spectator = regarde
is-asking = demande une place
how-to-ask-seat = { KEY("play") } pour demander une place.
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
held-at-door = La personne qui dirige la table doit vous laisser entrer. Échap annule.
claimant-asks = { $name } demande à retrouver sa place.
claimant = { $name }, demande à retrouver sa place
held-for-seat = La personne qui a créé la table doit vous rendre votre place. Échap annule.

## Messages et phrases toutes faites

how-to-chat = { KEY("chat") } pour écrire un message.
type-chat = Message :
chat-full = Un message compte au plus { $most } caractères.
chat-line = { $name } dit : { $text }
own-chat-line = Vous dites : { $text }
chat-waits = (Il partira au retour de la connexion.)
chat-unsent = Non envoyé : { $text }
how-to-phrase = { KEY("phrases") } pour une phrase toute faite.
phrase-well-played = Bien joué !
phrase-back-soon = Je reviens dans une minute.
phrase-back = Me revoilà.
phrase-good-luck = Bonne chance !
phrase-good-game = Belle partie !
phrase-thanks = Merci !

## À la table, et en la quittant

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
table-left = Vous avez quitté la table.
table-left-untold = Vous avez quitté la table. Copas préviendra les autres si la connexion revient bientôt.
goodbye-seat-kept = Votre place est gardée. Au revoir.

## Les raisons d'un refus ou d'un échec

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
net-not-admitted = L'entrée à cette table vous a été refusée.
net-nobody-to-ask = À cette table, quelqu'un doit vous laisser entrer, et il n'y a personne. Réessayez quand vos amis y seront.
net-too-many-callers = Trop de personnes attendent d'entrer à cette table. Réessayez dans une minute.
net-seat-not-open = Cette place ne peut pas être donnée à cette personne maintenant.
net-cannot-lead = Seule une personne qui joue et qui est en ligne peut diriger la table.
net-is-host = Impossible d'exclure l'hôte : la table tourne sur son ordinateur.
net-unknown = Le serveur a refusé, pour une raison que ce Copas ne connaît pas.

## Pourquoi les mots n'ont pas mené à une table

friends-table = la table de votre ami
net-no-relay = Aucun relais ne répond. Vérifiez votre connexion internet. Si elle marche, ce réseau bloque peut-être les relais, ou exige un proxy, que les invitations n'utilisent pas. Essayez un autre réseau, comme celui d'un téléphone, ou jouez sur un même réseau local.
net-relay-inspected = Quelque chose bloque la connexion sécurisée aux relais : en général un antivirus ou un réseau qui inspecte le HTTPS. Excluez Copas de cette inspection, ou passez par un autre réseau, comme celui d'un téléphone. Vous pouvez encore choisir { menu-host }, ou rejoindre une table par son adresse.
net-tunnel-stalled = Le réseau de cet ordinateur n'a pas répondu à temps. Réessayez, et redémarrez l'ordinateur si cela continue.
net-unverified-host = Copas n'a pas rejoint la table : ces mots ne prouvent pas qui en est l'hôte. Ils viennent d'un ancien Copas, ou quelqu'un d'autre les utilise. Demandez à votre ami de mettre Copas à jour et d'envoyer de nouveaux mots.
net-no-host = Aucune table n'a ces mots en ce moment. Vérifiez les mots et leur ordre, et que votre ami a choisi { menu-invite }.
net-other-host = Quelqu'un d'autre que l'hôte utilise ces mots. Copas ne rejoint que le véritable hôte. Si cela continue, demandez de nouveaux mots à votre ami.
net-no-tunnel = Les invitations ont besoin d'un composant, iroh, qui n'est pas disponible sur cet ordinateur. Vous pouvez encore choisir { menu-host }, ou rejoindre une table par son adresse.
