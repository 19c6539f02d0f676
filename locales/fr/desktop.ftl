### La fenêtre, l'invité voyant, le signalement d'une panne et l'installateur.

## La fenêtre

window-round = Manche { $round }
window-card = Carte
window-points = Points
window-score = Score
window-pass = Les passer à { $name }
window-rank-jack = V
window-rank-queen = D
window-rank-king = R
window-rank-ace = A
window-rank-joker = Joker
flag-type-size = --type-size NOM: la taille du texte : { $choices }.
option-type-size = Taille du texte
option-type-size-small = petite
option-type-size-medium = moyenne
option-type-size-large = grande
option-type-size-larger = très grande
option-type-size-huge = énorme
command-scroll-up = Faire défiler la fenêtre vers le haut
command-scroll-down = Faire défiler la fenêtre vers le bas
scrolled = Texte déplacé.
nothing-to-scroll = Rien de plus de ce côté.
clipboard-not-copied = La copie a échoué : un autre programme utilise le presse-papiers. Copiez de nouveau.
clipboard-not-pasted = Un autre programme utilise le presse-papiers. Collez de nouveau.

## L'invité voyant

menu-guest = Couper ou remettre la voix, pour un invité voyant
guest-word = visite
type-guest-word = Pour couper la voix jusqu'à l'appui sur F1, tapez le mot { guest-word }, puis Entrée. Échap pour annuler.
guest-word-too-long = Il tient ici au plus { $most } caractères.
speech-stays-on = La voix reste active.
no-speech-to-mute = Copas ne parle pas ici.
speech-is-off = Voix coupée. F1 la remet.
speech-is-on = Voix active.

## Signaler une panne

menu-report = Signaler une panne
report-file = copas-rapport
report-saved = Rien n'a été envoyé. Joignez ce fichier à votre message sur la panne : { $file }
report-title = Rapport d'une panne de Copas.
report-findings = Voix, braille, son et fenêtre :
report-errors = Erreurs, sans leurs messages, qui pourraient être privés :
report-no-errors = Aucune.
report-heard = Les 5 dernières minutes, en secondes avant ce rapport. Là où le texte pourrait être privé, seul son type figure, entre crochets :

## L'installateur

installer-language = French
installer-manual = Manuel de Copas
installer-running = Copas est ouvert. Fermez-le, puis réessayez.
installer-keeps = Ceci supprime Copas. Vos parties et vos réglages sont conservés.
