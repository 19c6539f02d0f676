### Texte écrit par un modèle de langage, non relu par une personne de langue maternelle française.
### La ligne de commande, et ce qui se dit en cas de problème.

## Aide. Pas d'espace entre une option et son deux-points : le manuel met en code tout ce qui le précède.

usage-play = Copas : la Dame de pique, jouée à l'oreille. Lancez copas avec les options de votre choix. Les autres commandes sont copas doctor, copas serve et copas bot.
usage-doctor = copas doctor : teste la voix et le son, et explique comment obtenir ce qui manque. Options :
usage-bot = copas bot : un robot qui répond à une requête JSON par ligne. Options :
flag-new = --new: distribue sans passer par le menu.
flag-players = --players N: { $choices }.
flag-level = --level NOM: le niveau des adversaires : { $choices }.
flag-limit = --limit N: le score qui met fin à la partie.
flag-deck = --deck NOM: à 6 joueurs, { $choices }.
flag-jack-of-diamonds = --jack-of-diamonds: qui prend le valet de carreau marque moins 10.
flag-queen-breaks-hearts = --queen-breaks-hearts: une fois la dame de pique jouée, on peut entamer à cœur.
flag-points-on-first-trick = --points-on-first-trick: on peut se défausser de points au premier pli.
flag-no-passing = --no-passing: chaque manche se joue sans échange.
flag-moon-subtracts = --moon-subtracts: qui réussit le grand chelem marque moins 26, et les autres rien.
flag-no-sun = --no-sun: prendre tous les plis ne vaut qu'un grand chelem.
flag-play-off-ties = --play-off-ties: la partie continue tant qu'il y a égalité en tête.
flag-lowest-club-opens = --lowest-club-opens: dans le paquet sans aucun deux, le 3 de trèfle ouvre la manche à la place du 3 de pique.
flag-seed = --seed N: le même nombre redonne les mêmes donnes et les mêmes choix.
flag-lang = --lang CODE: la langue : { $choices }.
flag-pace = --pace NOM: le rythme : { $choices }.
flag-verbosity = --verbosity NOM: les annonces : { $choices }.
flag-output = --output NOM: ce qui parle : { $choices }.
flag-rate = --rate N: ralentit ou accélère la voix du système, de -10 à 10.
flag-volume = --volume N: le volume des sons, de 0 à 100.
flag-name = --name NOM: votre nom, pour les scores.
flag-hand-order = --hand-order NOM: l'ordre de la main : { $choices }.
flag-window-size = --window-size NOM: la taille de la fenêtre : { $choices }.
flag-colours = --colours NOM: les couleurs de la fenêtre : { $choices }.
flag-mono = --mono: chaque son est le même dans les deux oreilles.
flag-moon-warning = --moon-warning: prévient quand un autre joueur est en route pour le grand chelem.
flag-queen-warning = --queen-warning: demande confirmation avant une carte qui prendrait la dame sans nécessité.
flag-terminal = --terminal: joue dans le terminal, sans fenêtre.
flag-transcript = --transcript FICHIER: ajoute à ce fichier les paroles, le braille et les sons.
flag-version = --version: affiche la version.
flag-help = --help: affiche cette liste.

## Saisies incorrectes

flag-unknown = Copas ne connaît pas « { $flag } ». Lancez copas --help pour la liste des options.
flag-needs-value = Il manque une valeur après { $flag }.
flag-takes-no-value = { $flag } ne prend pas de valeur.
flag-bad-choice = { $flag } doit valoir { $choices }, et non « { $value } ».
flag-bad-number = { $flag } doit être un nombre entier de { $least } à { $most }, et non « { $value } ».
flag-bad-name = { $flag } : { $problem }
flag-bad-seed = { $flag } doit être un nombre entier de 40 chiffres au plus, et non « { $value } ».
flag-deck-needs-six = --deck { $deck } se joue à 6 joueurs, et non à { $players }. Ajoutez --players 6.
transcript-unwritable = Impossible d'écrire la transcription « { $file } » : { $cause }.
transcript-stopped = La transcription s'est arrêtée : { $cause }. La partie continue.
bot-bad-line = La requête { $line } n'est pas un objet JSON de { $most } octets au plus.
bot-bad-field = Dans la requête { $line }, « { $field } » manque ou ne concorde pas avec le reste.

cause-no-folder = son dossier n'existe pas
cause-is-folder = c'est un dossier
cause-not-allowed = il est interdit d'écrire à cet endroit
cause-disk-full = le disque est plein
cause-bad-name = ce nom est inutilisable
cause-unknown = le système a refusé
cause-no-display = il n'y a pas d'affichage graphique
cause-no-graphics = le pilote graphique, OpenGL, est absent ou trop ancien

## Éléments manquants

no-window = Aucune fenêtre ne peut s'ouvrir, car { $cause }. Copas utilise donc le terminal.
no-audio-device = Aucun périphérique audio n'a été trouvé, il n'y aura donc pas de sons avant d'en brancher un.
audio-lost = Le périphérique audio ne fonctionne plus. Les sons reviendront dès qu'il y en aura un.
no-audio-library = Pas de sons. Pour les obtenir, installez les paquets libopenal1 et libgl1.
no-voice-screen-reader = Aucun lecteur d'écran ni aucune voix du système ne répond : les annonces sont affichées. Lancez votre lecteur d'écran ; NVDA est gratuit, sur nvaccess.org.
no-voice-speechd-missing = Pas de voix, car speech-dispatcher n'est pas installé : les annonces sont affichées. Installez les paquets speech-dispatcher et speech-dispatcher-espeak-ng.
no-voice-speechd-empty = speech-dispatcher n'a aucune voix : les annonces sont affichées. Installez le paquet speech-dispatcher-espeak-ng.
no-voice-speechd-silent = Pas de voix, car speech-dispatcher ne répond pas : les annonces sont affichées. Lancez-le avec speech-dispatcher --spawn, et testez-le avec spd-say bonjour.
python-32-bit = Ce Python est en 32 bits, donc certaines parties de Copas risquent de ne pas se charger. { python-remedy }
python-arm = Ce Python est fait pour Arm, donc la bibliothèque de NVDA ne peut pas se charger. { python-remedy }
python-remedy = Installez Python pour x64, ou utilisez Copas.exe.
no-voice-broken = La voix est en panne : les annonces sont affichées.
output-missing = Impossible de joindre { $wanted } : Copas utilise { $used }.
voiceover-needs-consent = macOS demande si votre terminal peut contrôler VoiceOver. Autorisez-le. En attendant, Copas utilise la voix du système.
voiceover-refused = macOS empêche Copas de parler par VoiceOver. Dans Réglages Système, ouvrez Confidentialité et sécurité, puis Automatisation, et activez VoiceOver pour votre terminal.
voiceover-no-applescript = VoiceOver refuse les annonces de Copas. Dans Utilitaire VoiceOver, sous Général, autorisez son contrôle par AppleScript. Relancez ensuite Copas.
no-braille-output = Rien ne peut afficher le braille : Copas utilise { $used }. { checkup-no-braille-remedy }
unexpected-error = Une erreur s'est produite dans Copas, mais vous pouvez continuer. { $where }
fatal-error = Une erreur s'est produite, et Copas doit se fermer. { $where }
error-logged = Les détails sont dans { $file }
error-not-logged = Les détails n'ont pas pu être enregistrés.

## Le test de la voix et du son

checkup-left = Son à gauche.
checkup-right = Son à droite.
checkup-voice = Copas parle avec { $voice }.
checkup-voice-language = Il n'y a pas de voix française. Ajoutez-en une dans les réglages vocaux du système.
checkup-braille = Le braille passe par le même lecteur d'écran, s'il a une plage braille.
checkup-no-braille = Pas de braille. { checkup-no-braille-remedy }
checkup-no-braille-remedy = Pour le braille, lancez NVDA, JAWS, VoiceOver ou Orca 49 ou plus récent, ou lancez Copas dans un terminal avec l'option --terminal.
checkup-printed = Les annonces sont affichées, pour que votre lecteur d'écran les dise et les transmette en braille.
checkup-audio = Les sons passent par { $driver }. Si la gauche et la droite étaient inversées, retournez votre casque.
checkup-volume-off = Le volume des sons est à 0. { KEY("louder") } pour le monter.
checkup-window = La fenêtre reçoit les touches et affiche le texte.
checkup-blank-window = La fenêtre reçoit les touches, mais reste vide. Pour voir son texte, installez un pilote graphique compatible OpenGL 3.3.
checkup-terminal = Copas est dans le terminal, sans fenêtre.
