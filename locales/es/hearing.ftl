### Keeping in step with the voice and the braille display.

option-whole-tricks = Paso de baza entera
option-whole-tricks-hint = En paso a paso, cada paso llega hasta tu turno o hasta el final de la baza.
flag-whole-tricks = --whole-tricks: { option-whole-tricks-hint }
option-braille-cells = Tamaño de la línea braille
option-braille-cells-value = { $number } celdas
flag-braille-cells = --braille-cells N: el número de celdas de la línea braille, de 14 a 80.
option-no-typing-echo = Escritura sin eco
option-no-typing-echo-hint = Copas no dice lo que escribes, por si tu lector de pantalla ya lo hace.
flag-no-typing-echo = --no-typing-echo: { option-no-typing-echo-hint }
