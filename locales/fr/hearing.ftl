### Keeping in step with the voice and the braille display.

option-whole-tricks = Un pli entier par pas
option-whole-tricks-hint = En pas à pas, chaque pas va jusqu'à votre tour ou jusqu'à la fin du pli.
flag-whole-tricks = --whole-tricks: { option-whole-tricks-hint }
option-braille-cells = Taille de la plage braille
option-braille-cells-value = { $number } cellules
flag-braille-cells = --braille-cells N: le nombre de cellules de la plage braille, de 14 à 80.
option-no-typing-echo = Saisie sans écho
option-no-typing-echo-hint = Copas ne dit pas ce que vous tapez, si votre lecteur d'écran le fait déjà.
flag-no-typing-echo = --no-typing-echo: { option-no-typing-echo-hint }
