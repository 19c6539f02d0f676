### Keeping in step with the voice and the braille display.

option-whole-tricks = Paso de baza entera
option-whole-tricks-hint = En paso a paso, cada paso llega hasta tu turno o hasta el final de la baza.
flag-whole-tricks = --whole-tricks: { option-whole-tricks-hint }
option-braille-cells = Tamaño de la línea braille
option-braille-cells-value = { FEMININE($number) } celdas
flag-braille-cells = --braille-cells N: el número de celdas de la línea braille, de 14 a 80.
option-no-typing-echo = Escritura sin eco
option-no-typing-echo-hint = Copas no dice lo que escribes, por si tu lector de pantalla ya lo hace.
flag-no-typing-echo = --no-typing-echo: { option-no-typing-echo-hint }

option-voice-speed = Velocidad de tu lector
option-voice-speed-value = { $count ->
    [0] sin definir
   *[other] { $number }, en palabras por minuto
}
flag-voice-speed = --voice-speed N: palabras por minuto, de 60 a 1000, para un lector de pantalla que no avisa cuando termina. 0 la deja sin definir.
voice-match-hint = { KEY("choose") } la mide de oído.
voice-match = { KEY("choose") } inicia una muestra. Púlsala de nuevo al acabar la última palabra, "ahora".
voice-sample = Ana abre con el 7 de tréboles, Bruno gana la baza con el rey, y tú pulsas la tecla ahora.
voice-match-early = Demasiado pronto. { voice-match }
voice-match-late = Demasiado tarde. { voice-match }
voice-match-offer = Copas no sabe cuándo termina de hablar tu lector de pantalla. Para ir a su ritmo, puede medir su voz en diez segundos. { voice-match } { KEY("back") } omite este paso.
voice-match-short = Medir la voz: { KEY("choose") } inicia, { KEY("back") } omite.
voice-match-offer-braille = { voice-match-short }
voice-match-skipped = Queda para después. Está en { menu-settings }, en { settings-speech }.
voice-matched = { option-voice-speed }: { option-voice-speed-value }.
checkup-nvda-braille = En las opciones de braille de NVDA, "Mostrar mensajes" y "Anunciar regiones vivas" deben estar activados.

no-command = Sin función.
braille-more = --
step-does-not-mark = Fin. { KEY("pass") } marca.
step-does-not-choose = Fin. { KEY("choose") } elige.
braille-notices = { $count ->
    [1] 1 aviso
   *[other] { $count } avisos
}: { KEY("history-back") }
welcome-braille = Bienvenida. { KEY("choose") } juega; lecciones abajo; { KEY("help") } ayuda
welcome-to-table-braille = Bienvenida. { KEY("next-choice") } busca, { KEY("play") } elige; { KEY("help") } ayuda
