### Réglages et règles optionnelles (option-), options de la ligne de commande (flag-) et ce qui se dit d'une valeur incorrecte.

## Groupes et interrupteurs

settings-speech = Voix et braille
settings-sound = Sons
settings-play = Jeu
settings-window = Fenêtre
when-on = Si activé : { $hint }
switch-on = activé
switch-off = désactivé

## Préparer une partie

option-players = Joueurs
option-players-value = { $number }
flag-players = --players N: { $choices }.
option-level = Niveau des adversaires
option-level-mixed = mixte
option-level-friends = amis
option-level-easy = facile
option-level-easy-means = Ils jouent comme des débutants.
option-level-normal = normal
option-level-normal-means = Ils comptent les cartes, comme en club.
option-level-hard = difficile
option-level-hard-means = Ils ont appris en jouant, et jouent pour gagner la partie.
option-level-expert = expert
option-level-expert-means = Comme au niveau difficile, et ils calculent leurs coups.
option-level-matched = sur mesure
option-level-matched-means = Ils suivent votre cote, pour que vous gagniez environ une partie sur trois.
flag-level = --level NOM: le niveau des adversaires : { $choices }.
option-limit = Score limite
option-limit-value = { $number }
flag-limit = --limit N: le score qui met fin à la partie.
option-deck = Paquet à six joueurs
option-deck-standard = standard, sans aucun trois
option-deck-no-twos = sans aucun deux
option-deck-jokers = avec deux jokers
flag-deck = --deck NOM: à 6 joueurs, { $choices }.

## Règles optionnelles

option-jack-of-diamonds = Valet de carreau
option-jack-of-diamonds-hint = Qui le prend marque moins 10.
flag-jack-of-diamonds = --jack-of-diamonds: qui prend le valet de carreau marque moins 10.
option-queen-breaks-hearts = La dame brise les cœurs
option-queen-breaks-hearts-hint = Une fois la dame de pique jouée, on peut entamer à cœur.
flag-queen-breaks-hearts = --queen-breaks-hearts: une fois la dame de pique jouée, on peut entamer à cœur.
option-points-on-first-trick = Points au premier pli
option-points-on-first-trick-hint = On peut s'y défausser d'un cœur ou de la dame de pique.
flag-points-on-first-trick = --points-on-first-trick: on peut se défausser de points au premier pli.
option-no-passing = Sans échange
option-no-passing-hint = Chaque manche se joue avec les cartes distribuées.
flag-no-passing = --no-passing: chaque manche se joue sans échange.
option-moon-subtracts = Chelem déduit
option-moon-subtracts-hint = Qui réussit le grand chelem marque moins 26, et les autres rien.
flag-moon-subtracts = --moon-subtracts: qui réussit le grand chelem marque moins 26, et les autres rien.
option-no-sun = Sans super chelem
option-no-sun-hint = Prendre tous les plis ne vaut qu'un grand chelem.
flag-no-sun = --no-sun: prendre tous les plis ne vaut qu'un grand chelem.
option-play-off-ties = Départager les égalités
option-play-off-ties-hint = La partie continue tant qu'il y a égalité en tête.
flag-play-off-ties = --play-off-ties: la partie continue tant qu'il y a égalité en tête.
option-lowest-club-opens = Entame au plus petit trèfle
option-lowest-club-opens-hint = Dans le paquet sans aucun deux, le 3 de trèfle ouvre la manche à la place du 3 de pique.
flag-lowest-club-opens = --lowest-club-opens: dans le paquet sans aucun deux, le 3 de trèfle ouvre la manche à la place du 3 de pique.

## Les styles, qui règlent les annonces et le rythme

option-style = Style
option-style-hint = Les annonces et le rythme ensemble, choisis à l'oreille.
style-stepped = Pas à pas
style-relaxed = Tranquille
style-brisk = Vif
style-fastest = Express
style-own = personnalisé
style-too-soon = Avant de choisir, écoutez le style { $style }.
style-take = { KEY("choose") } le choisit.
style-or-next = { style-take } { KEY("next-item") } : { $item }.
style-one-key-hint = Avec eux, { KEY("duck") } joue en dessous, et { KEY("highest-clubs") }, { KEY("highest-diamonds") }, { KEY("highest-spades") } et { KEY("highest-hearts") } jouent la plus haute de chaque couleur.
style-back-up = { $value }. { KEY("previous-item") } ramène aux styles.

## Voix et braille

option-verbosity = Annonces
option-verbosity-full = complètes
option-verbosity-brief = brèves
option-verbosity-terse = minimales
flag-verbosity = --verbosity NOM: les annonces : { $choices }.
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
flag-pace = --pace NOM: le rythme : { $choices }.
option-whole-tricks = Un pli entier par pas
option-whole-tricks-hint = En pas à pas, chaque pas va jusqu'à votre tour ou jusqu'à la fin du pli.
flag-whole-tricks = --whole-tricks: { option-whole-tricks-hint }
option-no-positions = Listes sans position
option-no-positions-hint = Chaque élément est lu sans son numéro.
flag-no-positions = --no-positions : { option-no-positions-hint }
option-output = Sortie
option-output-auto = automatique
option-output-nvda = NVDA
option-output-jaws = JAWS
option-output-narrator = Narrateur
option-output-voiceover = VoiceOver
option-output-orca = la voix d'Orca
option-output-system = la voix du système
option-output-braille = le braille seul
flag-output = --output NOM: ce qui parle : { $choices }.
option-rate = Débit de la voix du système
option-rate-value =
    { $count ->
        [0] habituel
       *[other] { $number }
    }
flag-rate = --rate N: ralentit ou accélère la voix du système, de -10 à 10.
option-braille-cells = Taille de la plage braille
option-braille-cells-value = { FEMININE($number) } cellules
flag-braille-cells = --braille-cells N: le nombre de cellules de la plage braille, de 14 à 80.
option-no-typing-echo = Saisie sans écho
option-no-typing-echo-hint = Copas ne dit pas ce que vous tapez, si votre lecteur d'écran le fait déjà.
flag-no-typing-echo = --no-typing-echo: { option-no-typing-echo-hint }

## Mesurer la vitesse du lecteur d'écran

option-voice-speed = Débit de votre lecteur
option-voice-speed-value = { $count ->
    [0] non défini
   *[other] { $number } mots par minute
}
flag-voice-speed = --voice-speed N : mots par minute, de 60 à 1000, pour un lecteur d'écran qui ne signale pas la fin de ses phrases. 0 le laisse non défini.
voice-match-hint = { KEY("choose") } le mesure à l'oreille.
voice-match = { KEY("choose") } lance un exemple. Appuyez de nouveau à la fin du dernier mot, « maintenant ».
voice-match-early = Trop tôt. { voice-match }
voice-match-late = Trop tard. { voice-match }
voice-match-skipped = Ce sera pour plus tard. C'est dans { menu-settings }, sous { settings-speech }.
voice-matched = { option-voice-speed-value }.
voice-sample = Bruno entame le 7 de trèfle, Chloé prend le pli avec le roi, et vous appuyez maintenant.

## Sons

option-volume = Volume des sons
option-volume-value = { $number } pour cent
flag-volume = --volume N: le volume des sons, de 0 à 100.
option-mono = Mono
option-mono-hint = Chaque son est le même dans les deux oreilles.
flag-mono = --mono: chaque son est le même dans les deux oreilles.

## Jeu

option-auto-play = Jouer la carte forcée
option-auto-play-hint = Quand une seule carte est permise, Copas la joue pour vous.
flag-auto-play = --auto-play : { option-auto-play-hint }
option-one-key-moves = Coups en une touche
option-one-key-moves-hint = La touche qui va droit à une carte la joue aussi, ou la marque, dès le premier appui.
flag-one-key-moves = --one-key-moves : { option-one-key-moves-hint }
option-moon-warning = Alerte au grand chelem
option-moon-warning-hint = Prévient quand un autre joueur est en route pour le grand chelem.
flag-moon-warning = --moon-warning: prévient quand un autre joueur est en route pour le grand chelem.
option-queen-warning = Alerte à la dame
option-queen-warning-hint = Demande confirmation avant une carte qui prendrait la dame sans nécessité.
flag-queen-warning = --queen-warning: demande confirmation avant une carte qui prendrait la dame sans nécessité.
option-hand-order = Ordre de la main
option-hand-order-low-first = par couleur, petites cartes d'abord
option-hand-order-high-first = par couleur, grosses cartes d'abord
option-hand-order-bridge = comme au bridge : pique, cœur, carreau, trèfle
option-hand-order-by-rank = par valeur, toutes couleurs mêlées
flag-hand-order = --hand-order NOM: l'ordre de la main : { $choices }.

## La fenêtre et l'invité voyant

option-window-size = Taille de la fenêtre
option-window-size-small = petite
option-window-size-medium = moyenne
option-window-size-large = grande
option-window-size-full = plein écran
flag-window-size = --window-size NOM: la taille de la fenêtre : { $choices }.
option-type-size = Taille du texte
option-type-size-small = petite
option-type-size-medium = moyenne
option-type-size-large = grande
option-type-size-larger = très grande
option-type-size-huge = énorme
flag-type-size = --type-size NOM: la taille du texte : { $choices }.
option-colours = Couleurs de la fenêtre
option-colours-white-on-black = blanc sur noir
option-colours-black-on-white = noir sur blanc
option-colours-yellow-on-blue = jaune sur bleu
flag-colours = --colours NOM: les couleurs de la fenêtre : { $choices }.
guest-word = visite
type-guest-word = Pour couper la voix jusqu'à l'appui sur F1, tapez le mot { guest-word }, puis Entrée. Échap pour annuler.
guest-word-too-long = Il tient ici au plus { $most } caractères.
speech-stays-on = La voix reste active.
no-speech-to-mute = Copas ne parle pas ici.
speech-is-off = Voix coupée. F1 la remet.
speech-is-on = Voix active.

## Langue et noms

language-name = Français
option-lang = Langue
flag-lang = --lang CODE: la langue : { $choices }.
option-name = Votre nom
flag-name = --name NOM: votre nom, pour les scores.
no-name = aucun
type-name = Tapez le nom, puis Entrée. Échap pour annuler.
name-too-long = Un nom compte au plus { $most } caractères.
name-blank = Un nom doit contenir une lettre ou un chiffre.
name-control = Un nom ne peut pas contenir de caractères de contrôle.
name-invisible = Un nom ne peut pas contenir de caractères invisibles, comme celui qui relie des émojis.
opponent-name = Nom { $number }
opponent-level = Niveau pour { $name }

## Tables entre amis

option-coach = Conseils et aide-mémoire
option-coach-hint = Tout le monde peut s'en servir, avec leurs alertes.
option-locked = Verrouiller la table
option-locked-hint = Plus personne n'entre, même avec l'adresse.
option-listed = Table publique
option-listed-hint = Quiconque ouvre la page d'accueil de ce serveur voit le nom de qui dirige la table, et peut entrer.
option-stand-in = Robot pour qui est hors ligne
option-stand-in-minutes = { $count ->
        [1] après une minute
       *[other] après { $count } minutes
    }
option-stand-in-seconds = après { $count } secondes
option-stand-in-never = sur demande seulement
option-relay = Relais
flag-relay = --relay URL: utilise ce relais à la place des relais publics. Peut se répéter.
public-relays = les relais publics
type-relays = Tapez l'adresse de chaque relais, séparées par des espaces, puis Entrée. Sans adresse, les relais publics servent.
relays-too-long = La liste peut avoir au plus { $most } caractères.

## La ligne de commande

usage-play = Copas : la Dame de pique, jouée à l'oreille. Lancez copas avec les options de votre choix. Les autres commandes sont copas doctor, copas serve et copas bot.
usage-doctor = copas doctor : teste la voix et le son, et explique comment obtenir ce qui manque. Options :
usage-serve = copas serve : tient des tables à rejoindre entre amis, sans fenêtre, voix ni son. Options :
usage-bot = copas bot : un robot qui répond à une requête JSON par ligne. Options :
flag-new = --new: distribue sans passer par le menu.
flag-daily = --daily DATE: joue le défi de cette date, comme 2026-12-25, ou, sans date, celui du jour.
flag-invite = --invite: ouvre une table pour des amis de partout et dit ses cinq mots, ceux de la dernière fois s'il y en a eu une.
flag-join = --join MOTS: rejoint la table de ces cinq mots, ou de cette adresse. Une adresse nouvelle ouvre une table avec les règles de ce lancement.
flag-seed = --seed N: le même nombre redonne les mêmes donnes et les mêmes choix.
flag-terminal = --terminal: joue dans le terminal, sans fenêtre.
flag-browser = --browser: joue dans le navigateur de cet ordinateur, sans fenêtre.
flag-transcript = --transcript FICHIER: ajoute à ce fichier les paroles, le braille et les sons.
flag-version = --version: affiche la version.
flag-help = --help: affiche cette liste.
flag-host = --host ADRESSE: où écouter. D'ordinaire, cet ordinateur seul ; 0.0.0.0 vaut pour tous ses réseaux.
flag-port = --port N: le port d'écoute, d'ordinaire 2613. Avec 0, un port libre quelconque.
flag-lobby = --lobby: dans un navigateur, la page d'accueil permet à chacun de jouer contre l'ordinateur, d'ouvrir une table ou d'en rejoindre une de la liste.
flag-per-address = --per-address N: combien de joueurs peuvent se connecter depuis une même adresse, d'ordinaire 60. Augmentez-le pour une école.
flag-domain = --domain NOM: un nom de ce serveur sur internet, par lequel les navigateurs peuvent l'atteindre sans proxy. Répétez-le pour d'autres noms.
flag-proxy = --proxy ADRESSE: un proxy sur un autre ordinateur, que l'on croit quand il dit qui se connecte.

## Erreurs sur la ligne de commande

flag-unknown = Copas ne connaît pas « { $flag } ». Lancez copas --help pour la liste des options.
flag-needs-value = Il manque une valeur après { $flag }.
flag-takes-no-value = { $flag } ne prend pas de valeur.
flag-bad-choice = { $flag } doit valoir { $choices }, et non « { $value } ».
flag-bad-number = { $flag } doit être un nombre entier de { $least } à { $most }, et non « { $value } ».
flag-bad-name = { $flag } : { $problem }
flag-bad-seed = { $flag } doit être un nombre entier de 40 chiffres au plus, et non « { $value } ».
flag-bad-proxy = { $flag } doit être une adresse IP, et non "{ $value }".
flag-bad-domain = { $flag } doit être un nom comme copas.example.org, et non "{ $value }".
flag-bad-relay = { $flag } demande l'adresse d'un relais, comme https://relay.example.org, et non « { $value } ».
flag-deck-needs-six = --deck { $deck } se joue à 6 joueurs, et non à { $players }. Ajoutez --players 6.
flag-daily-alone = Le défi du jour se joue seul : --daily ne va ni avec --invite ni avec --join.
flag-invite-or-join = Utilisez --invite ou --join, pas les deux.
flag-browser-alone = On ne peut pas utiliser --browser avec --terminal ni avec --transcript.

## Erreurs dans settings.toml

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
setting-bad-key = « { $value } » ne peut pas servir de touche pour { $flag }.
setting-key-clash = la touche choisie pour { $flag } sert déjà pour { $other }.
