### Keeping in step with the voice and the braille display.

option-whole-tricks = Passo de vaza inteira
option-whole-tricks-hint = No passo a passo, cada passo vai até a sua vez ou até o fim da vaza.
flag-whole-tricks = --whole-tricks: { option-whole-tricks-hint }
option-braille-cells = Tamanho da linha braille
option-braille-cells-value = { $number } celas
flag-braille-cells = --braille-cells N: o número de celas da linha braille, de 14 a 80.
option-no-typing-echo = Digitação sem eco
option-no-typing-echo-hint = O Copas não fala o que você digita, para quando o leitor de tela já fala.
flag-no-typing-echo = --no-typing-echo: { option-no-typing-echo-hint }
