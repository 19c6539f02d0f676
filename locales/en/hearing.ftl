### Keeping in step with the voice and the braille display.

option-whole-tricks = Step by whole tricks
option-whole-tricks-hint = At step pace, one step goes on to your turn or to the end of the trick.
flag-whole-tricks = --whole-tricks: { option-whole-tricks-hint }
option-braille-cells = Width of the braille display
option-braille-cells-value = { $number } cells
flag-braille-cells = --braille-cells N: the width of the braille display, from 14 to 80.
option-no-typing-echo = Silent typing
option-no-typing-echo-hint = Copas does not speak what you type, for a screen reader that already does.
flag-no-typing-echo = --no-typing-echo: { option-no-typing-echo-hint }
