### Texto escrito por un modelo de IA y no revisado por ningún hablante nativo.
### Menús, ajustes, teclas y sonidos.

language-name = Español
welcome = Te damos la bienvenida a Copas. ¿No conoces el juego? Pulsa { KEY("next-item") } y luego { KEY("choose") }, para unas lecciones cortas. O pulsa { KEY("choose") } ya, para jugar. { KEY("help") } siempre dice qué hacer.
welcome-to-table = Te damos la bienvenida a Copas: { KEY("next-choice") } busca una carta y { KEY("play") } la elige. { KEY("help") } dice las teclas en cualquier momento. El menú principal tiene lecciones.
goodbye = Hasta luego.

## Menús

menu-item = { $text }, { $number } de { $count }
menu-sentence = { $text } { $number } de { $count }
menu-no-letter = Nada empieza por { letter-name }.
how-to-quit = Para cerrar el juego, elige Salir.

title-main = Menú principal.
menu-continue = Continuar
menu-new-game = Nueva partida
menu-choose-rules = Personalizar partida
menu-settings = Ajustes
menu-keys = Teclas de la mesa
menu-rules = Reglas de Corazones
menu-sounds = Conocer los sonidos
menu-checkup = Probar la voz y el sonido
menu-quit = Salir

title-new-game = Nueva partida. { KEY("previous-value") } y { KEY("next-value") } cambian una regla.
menu-start = Empezar la partida
title-settings = Ajustes.
title-game-over = Fin de la partida.
menu-rematch = Revancha
rematch-again = La partida terminó. { KEY("choose") } otra vez empieza la revancha.
menu-review-round = Analizar la última ronda
title-commands = Comandos.
menu-back-to-table = Volver a la mesa
menu-main = Menú principal
title-keys = Teclas de la mesa. { KEY("back") } para volver.
title-menu-keys = Teclas de los menús. { KEY("back") } para volver.
help-letters = Una letra lleva a la siguiente opción que empieza por ella
title-rules = Reglas de Corazones. { KEY("next-item") } para seguir leyendo.
title-sounds = Sonidos.
title-confirm-new = No se pudo guardar esta partida. ¿Abandonarla?
title-confirm-quit = No se pudo guardar esta partida. ¿Salir y perderla?
title-confirm-quit-settings = No se pudieron guardar los ajustes. ¿Salir y perder los cambios?
confirm-no = No
confirm-new = Sí, empezar otra
confirm-quit = Sí, salir

## Opciones. "Sí" y "no" valen para nombres de cualquier género y número.

when-on = Si se activa: { $hint }
switch-on = sí
switch-off = no
option-players = Jugadores
option-players-value = { $number }
option-level = Nivel de los rivales
option-level-easy = fácil
option-level-easy-means = Juegan como principiantes.
option-level-normal = normal
option-level-normal-means = Cuentan las cartas, como en un club.
option-level-hard = difícil
option-level-hard-means = Aprendieron jugando, y juegan para ganar la partida.
option-level-expert = experto
option-level-expert-means = Como en el difícil, y además calculan las jugadas.
option-limit = Límite de puntos
option-limit-value = { $number }
option-deck = Baraja para seis
option-deck-standard = estándar, sin treses
option-deck-no-twos = sin doses
option-deck-jokers = con dos comodines
deck-needs-six = Las otras barajas son para 6 jugadores.
option-jack-of-diamonds = Jota de diamantes
option-jack-of-diamonds-hint = Quien se la lleva resta 10 puntos.
option-queen-breaks-hearts = La reina rompe corazones
option-queen-breaks-hearts-hint = Una vez jugada la reina de picas, también se puede abrir con corazones.
option-points-on-first-trick = Puntos en la primera baza
option-points-on-first-trick-hint = En ella se pueden descartar corazones y la reina de picas.
option-no-passing = Omitir el intercambio
option-no-passing-hint = Cada ronda se juega con las cartas repartidas.
option-moon-subtracts = La luna resta
option-moon-subtracts-hint = Quien dispara a la luna resta 26 puntos, y nadie suma.
option-no-sun = Omitir el sol
option-no-sun-hint = Llevarse todas las bazas cuenta como una luna normal.
option-play-off-ties = Desempate
option-play-off-ties-hint = La partida sigue hasta que haya una sola persona en primer lugar.
option-lowest-club-opens = Abre el trébol más bajo
option-lowest-club-opens-hint = En la baraja sin doses, abre el 3 de tréboles en vez del 3 de picas.

option-verbosity = Anuncios
option-verbosity-full = completos
option-verbosity-brief = breves
verbosity-sample = Por ejemplo: { $sample }
option-pace = Ritmo
option-pace-step = paso a paso
option-pace-step-means = { KEY("next-announcement") } da paso a cada anuncio.
option-pace-slow = lento
option-pace-slow-means = Pausas largas.
option-pace-normal = normal
option-pace-normal-means = Pausas cortas.
option-pace-fast = rápido
option-pace-fast-means = Pausas muy cortas.
option-pace-instant = instantáneo
option-pace-instant-means = Sin pausas.
option-output = Salida
option-output-auto = automática
option-output-nvda = NVDA
option-output-jaws = JAWS
option-output-narrator = Narrador
option-output-voiceover = VoiceOver
option-output-orca = la voz de Orca
option-output-system = la voz del sistema
option-output-braille = solo braille
option-rate = Velocidad de la voz del sistema
option-rate-value =
    { $count ->
        [0] la habitual
       *[other] { $number }
    }
option-volume = Volumen de los sonidos
option-volume-value = { $number } por ciento
option-mono = Mono
option-mono-hint = Todo suena igual en ambos oídos.
option-moon-warning = Aviso de luna
option-moon-warning-hint = Avisa cuando otro jugador va camino de la luna.
option-queen-warning = Aviso de reina
option-queen-warning-hint = Pide confirmación antes de una carta que se llevaría la reina sin necesidad.
option-lang = Idioma

## Comandos

command-with-key = { $action }: { $key }
command-next-choice = Carta siguiente que puedes elegir
command-previous-choice = Carta anterior que puedes elegir
command-play = Jugar la carta
command-mark = Marcar o desmarcar una carta para pasarla
command-pass = Marcar una carta o, con 3 marcadas, pasarlas
command-table = Cartas en la mesa
command-table-card = Una carta de la mesa, de la primera a la sexta
command-scores = Marcador o, si pulsas dos veces, puntos por ronda
command-turn = Turno: a quién le toca jugar o pasar
command-hand = Mano, palo por palo
command-last-trick = Última baza
command-points = Puntos de esta ronda
command-round = Información de la ronda
command-unseen = Cartas en juego de este palo o, si pulsas dos veces, de todos
command-voids = Quién se ha quedado sin qué palo, y las cartas que pasaste
command-hint = Pista: la mejor carta, y por qué
command-what-if = Qué pasaría con esta carta
command-undo = Deshacer tu última jugada
command-review = Errores: análisis de la última ronda
command-next-card = Carta siguiente
command-previous-card = Carta anterior
command-next-suit = Palo siguiente
command-previous-suit = Palo anterior
command-first-card = Primera carta
command-last-card = Última carta
command-next-announcement = Siguiente anuncio, sin esperar
command-skip = Saltar el resto de la ronda, si no quedan puntos
command-repeat = Repetir el último anuncio
command-menu = Menú de comandos
command-next-item = Opción siguiente
command-previous-item = Opción anterior
command-choose = Elegir la opción
command-next-value = Valor siguiente
command-previous-value = Valor anterior
command-first-item = Primera opción
command-last-item = Última opción
command-this-item = Repetir la opción
command-back = Volver
command-history-back = Historial, atrás
command-history-forward = Historial, adelante
command-history-start = Historial, inicio
command-history-end = Historial, fin
command-stop-speech = Callar la voz
command-help = Teclas que funcionan aquí
command-rules = Reglas de Corazones
command-verbosity = Anuncios completos, breves o mínimos
command-slower = Ritmo más lento
command-faster = Ritmo más rápido
command-quieter = Bajar los sonidos
command-louder = Subir los sonidos

key-range = { $first } a { $last }
key-tab = Tab
key-enter = Enter
key-space = Espacio
key-escape = Escape
key-up = Flecha arriba
key-down = Flecha abajo
key-left = Flecha izquierda
key-right = Flecha derecha
key-home = Inicio
key-end = Fin
key-pageup = Retroceder página
key-pagedown = Avanzar página
key-shift = Shift
key-ctrl = Control
# Las voces leen la Y suelta como "i".
letter-name =
    { $letter ->
        [Y] I griega
       *[other] { $letter }
    }
key-in-sentence =
    { $letter ->
        [A] la tecla { $held }A
        [E] la tecla { $held }E
        [O] la tecla { $held }O
        [U] la tecla { $held }U
        [Y] la tecla { $held }I griega
       *[other] { $held }{ $letter }
    }
