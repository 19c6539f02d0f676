### Keeping in step with the voice and the braille display.

option-whole-tricks = Un pli entier par pas
option-whole-tricks-hint = En pas à pas, chaque pas va jusqu'à votre tour ou jusqu'à la fin du pli.
flag-whole-tricks = --whole-tricks: { option-whole-tricks-hint }
option-braille-cells = Taille de la plage braille
option-braille-cells-value = { FEMININE($number) } cellules
flag-braille-cells = --braille-cells N: le nombre de cellules de la plage braille, de 14 à 80.
option-no-typing-echo = Saisie sans écho
option-no-typing-echo-hint = Copas ne dit pas ce que vous tapez, si votre lecteur d'écran le fait déjà.
flag-no-typing-echo = --no-typing-echo: { option-no-typing-echo-hint }

option-voice-speed = Débit de votre lecteur
option-voice-speed-value = { $count ->
    [0] non défini
   *[other] { $number } mots par minute
}
flag-voice-speed = --voice-speed N : mots par minute, de 60 à 1000, pour un lecteur d'écran qui ne signale pas la fin de ses phrases. 0 le laisse non défini.
voice-match-hint = { KEY("choose") } le mesure à l'oreille.
voice-match = { KEY("choose") } lance un exemple. Appuyez de nouveau à la fin du dernier mot, « maintenant ».
voice-sample = Bruno entame le 7 de trèfle, Chloé prend le pli avec le roi, et vous appuyez maintenant.
voice-match-early = Trop tôt. { voice-match }
voice-match-late = Trop tard. { voice-match }
voice-match-offer = Copas ne sait pas quand votre lecteur d'écran a fini de parler. Pour le suivre, il peut mesurer sa voix en dix secondes. { voice-match } { KEY("back") } passe cette étape.
voice-match-short = Mesurer la voix : { KEY("choose") } lance, { KEY("back") } passe.
voice-match-offer-braille = { voice-match-short }
voice-match-skipped = Ce sera pour plus tard. C'est dans { menu-settings }, sous { settings-speech }.
voice-matched = { option-voice-speed } : { option-voice-speed-value }.
checkup-nvda-braille = Dans les paramètres braille de NVDA, l'affichage des messages et « Signaler les régions actives » doivent être activés.

no-command = Sans effet.
braille-more = --
step-does-not-mark = Fin. { KEY("pass") } marque.
step-does-not-choose = Fin. { KEY("choose") } choisit.
braille-notices = { $count ->
    [1] 1 avis
   *[other] { $count } avis
} : { KEY("history-back") }
welcome-braille = Bienvenue. { KEY("choose") } joue ; leçons dessous ; { KEY("help") } aide
welcome-to-table-braille = Bienvenue. { KEY("next-choice") } cherche, { KEY("play") } choisit ; { KEY("help") } aide
