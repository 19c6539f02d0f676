### Les noms des sons.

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

# The player's own files that are not used.
own-sounds-unreadable = Ignoré dans votre dossier sounds : { $files }. Copas ne peut pas le lire. Enregistrez-le de nouveau au format WAV.
own-sounds-too-long = Ignoré dans votre dossier sounds : { $files }. Un son peut durer jusqu'à { $seconds } secondes.
own-sounds-too-large = Ignoré dans votre dossier sounds : { $files }. Un fichier peut faire jusqu'à { $megabytes } mégaoctets.
own-sounds-too-many = Ignoré dans votre dossier sounds : { $files }. Vos sons peuvent durer jusqu'à { $minutes } minutes en tout.
own-sounds-unknown = Ignoré dans votre dossier sounds : { $files }. Aucun son ne porte ce nom. Le manuel donne la liste des noms.
own-sounds-archive = Ignoré dans votre dossier sounds : { $files }. Décompressez-le d'abord dans ce dossier.
own-sounds-too-many-files = Ignoré dans votre dossier sounds : { $files }, ainsi que les fichiers suivants. Copas lit jusqu'à { $count } fichiers.
