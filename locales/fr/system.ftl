### L'ordinateur autour du jeu : erreurs, fichiers, voix et appareils manquants, serveur et installateur.

## Erreurs

unexpected-error = Une erreur s'est produite dans Copas, mais vous pouvez continuer. { $where }
fatal-error = Une erreur s'est produite, et Copas doit se fermer. { $where }
error-logged = Les détails sont dans { $file }
error-not-logged = Les détails n'ont pas pu être enregistrés.
as-worded = { $text }
clipboard-not-copied = La copie a échoué : un autre programme utilise le presse-papiers. Copiez de nouveau.
clipboard-not-pasted = Un autre programme utilise le presse-papiers. Collez de nouveau.

## Causes

cause-no-folder = son dossier n'existe pas
cause-is-folder = c'est un dossier
cause-not-allowed = il est interdit d'écrire à cet endroit
cause-disk-full = le disque est plein
cause-bad-name = ce nom est inutilisable
cause-unknown = le système a refusé
cause-no-display = il n'y a pas d'affichage graphique
cause-no-graphics = le pilote graphique, OpenGL, est absent ou trop ancien
cause-too-large = le fichier serait trop volumineux
cause-encoding = le fichier n'est pas en UTF-8
cause-port-in-use = un autre programme utilise le port
cause-port-barred = le système n'autorise pas ce port
cause-not-this-computer = cet ordinateur n'a pas cette adresse

## Fichiers impossibles à enregistrer ou à lire

cannot-save = Copas ne peut pas enregistrer : { $cause }. Vous pouvez continuer à jouer, il réessaiera.
file-encoding = Le fichier { $file } est dans un encodage que Copas ne lit pas, et a été laissé tel quel. Enregistrez-le en UTF-8.
file-unreadable = Le fichier { $file } est illisible, et a été laissé tel quel.
game-damaged = Une partie enregistrée était endommagée, et a été mise de côté sous le nom { $file }. Sa dernière copie intacte la remplace, s'il y en a une.
game-newer = Une partie enregistrée vient d'une version plus récente de Copas, et a été laissée telle quelle. Mettez Copas à jour pour l'ouvrir.
progress-damaged = Le suivi de vos leçons était endommagé, et a été mis de côté sous le nom { $file }.
progress-newer = Le suivi de vos leçons vient d'un Copas plus récent : il reste tel quel.
record-damaged = Un suivi de votre jeu était endommagé, et a été mis de côté sous le nom { $file }. Sa dernière bonne copie est utilisée, s'il y en a une.
record-newer = Un suivi de votre jeu vient d'un Copas plus récent : il reste tel quel.
daily-newer = Le suivi de vos défis vient d'un Copas plus récent : il reste tel quel. Mettez Copas à jour pour garder votre série.
rating-newer = Le suivi de votre cote vient d'un Copas plus récent : il reste tel quel.
puzzles-newer = Vos exercices viennent d'un Copas plus récent : ils restent tels quels.
table-damaged = Le fichier d'une table était endommagé, et a été mis de côté sous le nom { $file }.
seat-damaged = Le fichier d'une table récente était endommagé, et a été mis de côté sous le nom { $file }.
seat-newer = Le fichier d'une table récente vient d'un Copas plus récent, et a été laissé tel quel.
transcript-unwritable = Impossible d'écrire la transcription « { $file } » : { $cause }.
transcript-stopped = La transcription s'est arrêtée : { $cause }. La partie continue.

## Vos propres sons

own-sounds-unreadable = Ignoré dans votre dossier sounds : { $files }. Copas ne peut pas le lire. Enregistrez-le de nouveau au format WAV.
own-sounds-too-long = Ignoré dans votre dossier sounds : { $files }. Un son peut durer jusqu'à { $seconds } secondes.
own-sounds-too-large = Ignoré dans votre dossier sounds : { $files }. Un fichier peut faire jusqu'à { $megabytes } mégaoctets.
own-sounds-too-many = Ignoré dans votre dossier sounds : { $files }. Vos sons peuvent durer jusqu'à { $minutes } minutes en tout.
own-sounds-unknown = Ignoré dans votre dossier sounds : { $files }. Aucun son ne porte ce nom. Le manuel donne la liste des noms.
own-sounds-archive = Ignoré dans votre dossier sounds : { $files }. Décompressez-le d'abord dans ce dossier.
own-sounds-too-many-files = Ignoré dans votre dossier sounds : { $files }, ainsi que les fichiers suivants. Copas lit jusqu'à { $count } fichiers.

## Fenêtre, audio ou voix manquants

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

## Le test de la voix et du son

checkup-nvda-braille = Dans les paramètres braille de NVDA, l'affichage des messages et « Signaler les régions actives » doivent être activés.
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
checkup-browser = La voix et les sons viennent du navigateur. Si vous n'avez rien entendu, activez votre lecteur d'écran ou la voix de la page, et vérifiez que l'onglet n'est pas muet.

## Signaler une panne

report-file = copas-rapport
report-saved = Rien n'a été envoyé. Joignez ce fichier à votre message sur la panne : { $file }
report-title = Rapport d'une panne de Copas.
report-findings = Voix, braille, son et fenêtre :
report-errors = Erreurs, sans leurs messages, qui pourraient être privés :
report-no-errors = Aucune.
report-heard = Les 5 dernières minutes, en secondes avant ce rapport. Là où le texte pourrait être privé, seul son type figure, entre crochets :

## copas serve et copas bot

listening = Copas tient des tables sur { $at }
listening-here = Copas tient des tables, pour cet ordinateur seul, sur { $at }
listening-link = Le lien d'une table pour les navigateurs est { $link } suivi du nom de la table.
listening-lobby = L'accueil pour les navigateurs est sur { $link }
cannot-listen = Impossible d'écouter sur { $host }, port { $port } : { $cause }.
server-error = Une erreur s'est produite, et le serveur continue. { $where }
bot-bad-line = La requête { $line } n'est pas un objet JSON de { $most } octets au plus.
bot-bad-field = Dans la requête { $line }, « { $field } » manque ou ne concorde pas avec le reste.

## L'installateur

installer-language = French
installer-manual = Manuel de Copas
installer-running = Copas est ouvert. Fermez-le, puis réessayez.
installer-keeps = Ceci supprime Copas. Vos parties et vos réglages sont conservés.

visit-other-tab = Copas est maintenant ouvert dans un autre onglet ou une autre fenêtre.
visit-ended = Vous avez quitté Copas. Vous pouvez fermer cette page.
visit-private-page = Cette page est privée, et le lien est incomplet ou ancien. Lancez Copas avec --browser pour en obtenir un nouveau.
visit-missed = Pendant votre absence :
visit-missed-much = Il s'est passé beaucoup de choses pendant votre absence. Elles sont dans l'historique.
browser-opening = Copas s'ouvre dans votre navigateur. Si rien ne s'ouvre, utilisez ce lien privé : { $link }
browser-not-opened = Copas n'a pas pu lancer de navigateur. Ouvrez ce lien privé dans un navigateur de cet ordinateur : { $link }
browser-closed = Copas est fermé.
browser-cannot-listen = Copas ne peut pas ouvrir sa page sur cet ordinateur : { $cause }.
