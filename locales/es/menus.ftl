### Títulos (title-), elementos (menu-) y respuestas (confirm-) de todos los menús, y el texto de listas como la de partidas terminadas.

## En cualquier menú

menu-item = { $text }, { $number } de { $count }
menu-sentence = { $text } { $number } de { $count }
menu-no-letter = Nada empieza por { letter-name }.
confirm-no = No
menu-agree = Continuar
menu-cancel = Cancelar
loading = Cargando.
loading-progress = { $percent } por ciento.
loading-cancelled = Carga cancelada.

## Campos de texto

capital = { letter-name }, mayúscula
erased = { $character }, se borró
end-of-text = Fin
pending-accent = acento
selected = { $text }, seleccionado
unselected = { $text }, no seleccionado
selection-copied = Copiado.
nothing-selected = No hay texto seleccionado.
nothing-to-paste = No hay texto que pegar.

## El menú principal

title-styles = Elige un estilo de oído.
title-welcome = Te damos la bienvenida a Copas. ¿Ya sabes jugar?
welcome-player = Sí, ya juego
welcome-player-hint = Si no, { KEY("next-item") }. { KEY("back") } omite esto.
welcome-newcomer = No, quiero aprender
welcome-voice = Antes, la velocidad de tu lector. { voice-match } { KEY("back") } lo omite.
welcome-voice-short = Medir la voz: { KEY("choose") } inicia, { KEY("back") } omite.
welcome-keys = { KEY("next-choice") } busca una carta, { KEY("play") } la elige, { KEY("help") } ayuda.
welcome-skipped = Los estilos están en { menu-settings }. { KEY("help") } siempre dice qué hacer.
welcome = Te damos la bienvenida a Copas. { KEY("help") } enumera las teclas en cualquier momento.
welcome-to-table = Te damos la bienvenida a Copas: { KEY("next-choice") } busca una carta y { KEY("play") } la elige. { KEY("help") } dice las teclas en cualquier momento. El menú principal tiene lecciones.
title-main = Menú principal.
menu-continue = Continuar
menu-continue-with-friends = Continuar la partida con amigos
menu-new-game = Nueva partida
menu-learn = Aprender a jugar
menu-friends = Jugar con amigos
menu-improving = Reto del día y ejercicios
menu-choose-rules = Personalizar partida
menu-your-games = Tus partidas y tu progreso
menu-settings = Ajustes
menu-help = Ayuda
menu-quit = Salir

## Salir

how-to-quit = Para cerrar el juego, elige Salir.
title-confirm-quit = No se pudo guardar esta partida. ¿Salir y perderla?
title-confirm-quit-settings = No se pudieron guardar los ajustes. ¿Salir y perder los cambios?
confirm-quit = Sí, salir
goodbye = Hasta luego.
goodbye-saved = Partida guardada. Hasta luego.

## Empezar y terminar una partida

title-new-game = Nueva partida. { KEY("previous-value") } y { KEY("next-value") } cambian una regla.
menu-start = Empezar la partida
title-confirm-new = No se pudo guardar esta partida. ¿Abandonarla?
confirm-new = Sí, empezar otra
title-game-over = Fin de la partida.
menu-rematch = Revancha
offer-wins = Fin de la partida. Van { FEMININE($count) } victorias seguidas en el nivel { $level }.
offer-losses = Fin de la partida. Van { FEMININE($count) } partidas seguidas en último lugar en el nivel { $level }.
offer-matched = Los rivales a medida siguen tu fuerza.
menu-change-level = Cambiar al nivel { $level } y jugar
offer-again = Para cambiar al nivel { $level }, confirma otra vez.
menu-review-round = Analizar la última ronda

## Atajos, que se dicen al acabar una partida

tip-voice-match = Copas puede medir la velocidad de tu lector, y esperar menos. Está en { menu-settings }, en { settings-speech }.
tip-duck = Un atajo: { KEY("duck") } va a tu carta más alta que no se lleva la baza.
tip-suit-jumps = Un atajo: { KEY("highest-clubs") }, { KEY("highest-diamonds") }, { KEY("highest-spades") } y { KEY("highest-hearts") } van a tu más alta de tréboles, diamantes, picas y corazones.
tip-verbosity = Un atajo: { KEY("verbosity") } acorta los anuncios.
tip-faster = Un atajo: { KEY("faster") } acorta las pausas.
tip-rank = Un atajo: { KEY("rank") }, y luego un valor, va directo a esa carta.
tip-next-announcement = Un atajo: { KEY("next-announcement") } trae la siguiente jugada sin esperar.

## El menú de la mesa

title-commands = Comandos.
menu-back-to-table = Volver a la mesa
menu-more-commands = Más comandos
menu-main = Menú principal

## Ayuda

menu-keys = Teclas de la mesa
title-keys = Teclas de la mesa. { KEY("back") } para volver.
title-menu-keys = Teclas de los menús. { KEY("back") } para volver.
help-letters = Una letra lleva a la siguiente opción que empieza por ella
menu-rules = Reglas de Corazones
title-rules = Reglas de Corazones. { KEY("next-item") } para seguir leyendo.
menu-checkup = Probar la voz y el sonido
menu-report = Informar de un fallo
menu-manual = Abrir el manual
manual-opened = Manual abierto en el navegador.
manual-no-browser = No se pudo abrir un navegador. El manual está en este archivo: { $file }
manual-not-saved = No se pudo guardar el manual en { $file }: { $cause }. Puedes leer su texto en este archivo: { $source }

## Los nombres de los sonidos

menu-sounds = Conocer los sonidos
title-sounds = Sonidos.
sounds-cards = Cartas y tu turno
sounds-tricks = Bazas
sounds-rounds = Rondas y partidas
sounds-keys = Teclas y amigos
sounds-seats = Puestos
sounds-seat =
    { $who ->
        [you] Tu puesto
       *[other] { $name }, { $direction ->
            [right] a tu derecha
            [across] enfrente
            [second-left] dos puestos a tu izquierda
            [second-right] dos puestos a tu derecha
           *[left] a tu izquierda
        }
    }
cue-card = Carta del palo de apertura
cue-card-discard = Carta de otro palo
cue-card-heart = Corazón
cue-queen = Reina de picas
cue-jack = Jota de diamantes
cue-hearts-broken = Corazones rotos
cue-your-turn = Te toca
cue-trick-clean = Baza sin puntos
cue-trick-points-yours = Baza de un punto, tuya
cue-trick-some-yours = Baza de varios puntos, tuya
cue-trick-heavy-yours = Baza con la reina, tuya
cue-trick-jack-yours = Baza con la jota, tuya
cue-trick-points-other = Baza de un punto, de otra persona
cue-trick-some-other = Baza de varios puntos, de otra persona
cue-trick-heavy-other = Baza con la reina, de otra persona
cue-trick-jack-other = Baza con la jota, de otra persona
cue-shuffle = Barajar y repartir
cue-pass = Cartas pasadas
cue-cards-received = Cartas recibidas
cue-lead-taken = Te pones en cabeza
cue-lead-lost = Dejas de ir en cabeza
cue-moon = Tu luna
cue-moon-other = Luna de otra persona
cue-sun = Tu sol
cue-sun-other = Sol de otra persona
cue-win = Victoria
cue-lose = Derrota
cue-mark = Carta marcada
cue-unmark = Carta desmarcada
cue-edge = Extremo de una lista
cue-refusal = No se puede
cue-double-press = Tecla ignorada, por doble pulsación
cue-arrival = Alguien llega
cue-departure = Alguien se va o se desconecta
cue-chat = Mensaje
cues-card = Carta jugada
cues-trick-points-yours = Baza con puntos, para ti
cues-trick-points-other = Baza con puntos, para otra persona
cues-moon = Luna
cues-sun = Sol

## Ajustes

title-settings = Ajustes.
menu-opponents = Nombres y niveles de los rivales
title-opponents = Rivales, desde tu izquierda, para las partidas nuevas.
menu-cues = Activar o desactivar cada sonido
title-cues = Activar o desactivar sonidos.
menu-guest = Apagar o encender la voz, para una visita que ve
menu-rebind = Cambiar las teclas
title-rebind = Teclas. { KEY("choose") } cambia una.
menu-default-keys = Restablecer las teclas originales
title-confirm-keys = ¿Dejar todas las teclas como al principio?
confirm-keys = Sí, restablecerlas

## Fechas

date =
    { $day } de { $month }, { FEMININE($hour) } { $hour ->
        [1] hora
       *[other] horas
    }{ $minutes ->
        [0] { "" }
       *[other] { " " }{ $minutes }
    }
month =
    { $month ->
       *[1] enero
        [2] febrero
        [3] marzo
        [4] abril
        [5] mayo
        [6] junio
        [7] julio
        [8] agosto
        [9] septiembre
        [10] octubre
        [11] noviembre
        [12] diciembre
    }
day = { $day } de { $month }
day-of-year = { $day } de { $year }

## Partidas pendientes

nothing-to-continue = No hay ninguna partida que continuar.
game-in-use = Esa partida está abierta en otra ventana de Copas.
game-cannot-open = No se puede abrir esa partida.
menu-unfinished = Partidas pendientes
title-unfinished = Partidas pendientes.
no-unfinished-games = No hay partidas pendientes.
unfinished-game = { $date }, ronda { $round }, con { $names }
title-game = Esta partida.
menu-discard = Eliminar
title-confirm-discard = ¿Eliminar esta partida para siempre?
confirm-discard = Sí, eliminarla
discarded = Partida eliminada.

## Partidas terminadas

menu-past-games = Partidas terminadas
title-past-games = Partidas terminadas, por mes.
title-month = Partidas terminadas, desde la más reciente.
no-finished-games = Aún no has terminado ninguna partida.
month-of-games =
    { $month } de { $year }, { $count ->
        [1] una partida
       *[other] { FEMININE($count) } partidas
    }
finished-game =
    { $date }, { $place ->
        [1] victoria
        [2] segundo lugar
        [3] tercer lugar
        [4] cuarto lugar
        [5] quinto lugar
       *[6] sexto lugar
    }, { $points }, { $players } jugadores
menu-replay = Repasar, baza por baza
title-replay = Repaso. Elige una ronda.
title-replay-round = { KEY("next-item") } avanza.
replay-trick = Baza { $trick }.
menu-sheet = Puntos por ronda
title-sheet = Puntos por ronda.
sheet-round = Ronda { $round }: { $tally }.
sheet-empty = Aún no ha terminado ninguna ronda.
menu-same-deals = Volver a jugar con las mismas cartas
export-game = Exportar como texto
export-heading = Copas, { $year }, { $date }
export-seed = Para volver a jugar con estas cartas: copas --seed { $seed }, con las mismas reglas.
exported = Se guardó como { $file }
cannot-do = No se pudo hacer: { $cause }.
with-names = con { $names }
mostly-computer = jugada sobre todo por un robot
computer-made-moves = Un robot hizo { FEMININE($count) } de tus jugadas.
not-in-statistics = La partida no cuenta en tus estadísticas.
replay-computer = Desde aquí, un robot juega por ti.
replay-player = Desde aquí, juegas tú.
deals-not-again = No se puede: en una mesa con amigos, solo quien la mantiene conoce el reparto.
pass-not-again = No se puede: no viste las manos de los demás antes del intercambio.
as-practice = práctica

## Progreso y resultados

menu-progress = Tu progreso
menu-rating = Tu fuerza en detalle
title-rating = Tu fuerza, medida en { FEMININE($count) } rondas.
menu-results = Resultados
title-results = Resultados.
menu-friend-records = Cara a cara con amigos
title-friend-records = Amigos.
figure-games = Partidas
figure-wins = Victorias
figure-average = Media de puntos por ronda
figure-queens = Reinas de picas que te llevaste
figure-moons = Lunas
figure-suns = Soles
figure-streak = Racha actual de victorias
figure-best-streak = Mejor racha de victorias
figure-summary =
    { $wins ->
        [0] ninguna victoria
        [1] una victoria
       *[other] { FEMININE($wins) } victorias
    } en { $games ->
        [1] una partida
       *[other] { FEMININE($games) } partidas
    }{ $wins ->
        [0] { "" }
       *[other] , el { $share } por ciento
    }.
figure-a-round = { $number } puntos por ronda.
figure-is = { $name }: { $number }.
group-all = Todas las partidas
group-players = { $players } jugadores
group-level = nivel { $level }
group-helped = con pistas o jugadas deshechas
menu-helped-games = Partidas con pistas o jugadas deshechas
group-any = todos
export-statistics = Exportar para hoja de cálculo
export-statistics-file = copas-estadisticas
# Como en España y casi toda Sudamérica. México y otros países usan el punto decimal.
decimal-mark = ,
csv-separator = ;
csv-yes = sí
csv-no = no
group-friends = con amigos
no-counted-games = Aún no cuenta ninguna partida: un robot hizo la mayoría de tus jugadas.
only-practice-games = Aún no cuenta ninguna partida: solo has terminado partidas de práctica.
friend-games =
    { $count ->
        [1] una partida
       *[other] { FEMININE($count) } partidas
    }.
friend-ahead =
    Quedaste por delante en { $yours ->
        [0] ninguna
       *[other] { FEMININE($yours) }
    }, y por detrás en { $theirs ->
        [0] ninguna
       *[other] { FEMININE($theirs) }
    }.
friend-ties = Empates: { $count }.
friend-wins = Victorias: { FEMININE($yours) } para ti, { FEMININE($theirs) } para { $name }.
friend-left = Partidas que { $name } no terminó: { FEMININE($count) }.
friend-latest = Última partida: { $day }.

## Lecciones

menu-first-game = Una partida corta y guiada, en el nivel fácil
menu-matched-game = Jugar contra rivales a medida
matched-game-hint = Siguen tu fuerza, y se quedan para las próximas partidas.
title-lesson-over = Lección terminada.
title-lessons-over = Ya sabes las reglas, y ahora viene la estrategia. En la partida, { KEY("hint") } da una pista, { KEY("unseen") } dice las cartas en juego y { KEY("undo") } deshace una jugada. { KEY("help") } enumera todas las teclas.
menu-next-lesson = Siguiente: { $title }
menu-skip-lesson = Saltar a: { $title }
menu-repeat-lesson = Repetir esta lección
menu-all-lessons = Todas las lecciones
menu-lesson-done = { $title }, hecha
title-learn = Aprender a jugar.
menu-part-rules = Las reglas
menu-part-basics = Estrategia: primeros pasos
menu-part-hand = Estrategia: una mano segura
menu-part-lead = Estrategia: con qué abrir
menu-part-moon = Estrategia: la luna
menu-part-score = Estrategia: el marcador
menu-part-extras = Extras: el sol, la jota y el braille
menu-part-done = { $title }, hecho: { $done } de { $count }
menu-idea-solved = { $title }, aciertos: { $solved } de { $count }
menu-own-puzzles = { $title }, y { $count } de tus partidas
title-teaching = Una idea.
menu-positions = Empezar los ejercicios
menu-mixed-puzzles = Ejercicios de todas las ideas

## Análisis y hábitos

menu-review = Analizar tus jugadas
title-review-round = Análisis de la ronda { $round }, primero lo que más costó.
title-review-game = Análisis de la partida, primero lo que más costó.
title-finding = La posición.
menu-try-again = Volver a intentarlo desde aquí
menu-practise-idea = Practicar: { $idea }
menu-leave-practice = Terminar la práctica
menu-habits = Tus hábitos más costosos
title-habits = Hábitos, primero el más costoso, en tus últimas { FEMININE($count) } rondas.

## Reto del día y ejercicios

title-improving = Reto del día y ejercicios.
menu-daily-today = Reto de hoy, { $day }: { $state }
menu-daily-day = { $day }: { $state }
menu-past-dailies = Retos anteriores
title-past-dailies = Retos anteriores, desde el más reciente.
menu-daily-date = Escribir otra fecha
menu-daily-copy = Copiar el resultado, para compartirlo
menu-daily-again = Jugarlo otra vez, como práctica
menu-compare = Comparar con el experto
title-expert-play = El juego del experto.
menu-puzzles =
    Ejercicios{ $count ->
        [0] { "" }
       *[other] , { $count } de tus partidas
    }{ $solved ->
        [0] { "" }
        [one] , { $solved } resuelto
       *[other] , { $solved } resueltos
    }
title-puzzle-over = ¿Y ahora?
title-puzzles-over = Era el último ejercicio por ahora.
menu-next-puzzle = Siguiente ejercicio
menu-more-puzzles = Más ejercicios de esta idea
menu-teaching = Aprender: { $title }
menu-teaching-again = Repasar la idea
menu-skip-puzzle = Saltar este ejercicio
menu-leave-puzzles = Dejar los ejercicios

## Invitar, crear y entrar

menu-invite = Invitar a amigos
title-invite = Invitar a amigos.
menu-words = Palabras: { $words }
menu-copy-invitation = Copiar la invitación
menu-new-words = Nuevas palabras
title-new-words = Cambiar las palabras cierra esta mesa y abre otra, a la que tus amigos tendrán que unirse. ¿Continuar?
confirm-new-words = Sí, cambiar las palabras
menu-host = Crear mesa en la red de casa
menu-join = Unirse a una mesa
title-host = Crear una mesa.
menu-reopen = Reabrir { $table }
menu-reopen-game = Continuar la partida en { $table }
menu-host-new = Mesa nueva
title-join = Unirse a una mesa.
menu-type-address = Escribir o pegar las palabras, o un enlace
menu-link = Enlace
menu-show-link = Enlace y código QR
menu-add-link = Enlace para teléfonos en la red de casa
title-link = Enlace de la mesa.
menu-spell = Deletrear el enlace
menu-copy = Copiar el enlace
title-spelling = { KEY("next-item") } continúa.

## La sala de espera y las personas de la mesa

title-waiting-room = Sala de espera.
menu-waiting-room = Sala de espera, para otra partida
menu-start-with =
    Empezar con { $people ->
        [1] una persona
       *[other] { $people } personas
    }{ $computers ->
        [0] { "" }
        [1] { " " }y un robot
       *[other] { " " }y { $computers } robots
    }
menu-table-rules = Reglas de esta mesa
title-table-rules = Reglas de esta mesa.
title-change-rules = { KEY("previous-value") } y { KEY("next-value") } cambian una regla. { KEY("back") } las aplica.
menu-house-rules = Reglas de la casa
menu-people = Personas
title-people = Personas.
menu-mute = Silenciar
menu-unmute = Volver a oír
menu-stand-in = Poner un robot hasta que vuelva
menu-remove = Expulsar de la mesa
title-confirm-remove = ¿Expulsar a { $name } para siempre?
confirm-remove = Sí, expulsar
menu-chat = Mensaje
title-phrases = Frase, del 1 al 6.
menu-ask-seat = Pedir un puesto
menu-give-seat = Dar el puesto de { $computer }
menu-decline-seat = En esta partida, no
menu-admit = Dejar entrar
menu-turn-away = Rechazar
title-is-it = ¿De verdad es { $name }?
menu-give-seat-back = Sí, devolverle el puesto y las cartas
menu-someone-else = No, es otra persona con ese nombre
menu-hand-over = Ceder el mando de la mesa

## Dejar una mesa con amigos

menu-leave = Dejar la mesa
menu-quit-copas = Salir de Copas
title-leave = ¿Dejar la mesa?
title-close-table = La mesa funciona en tu equipo. ¿Cerrarla para todos?
title-pause-table = La mesa funciona en tu equipo. La partida se detiene para todos, hasta que la continúes desde el menú principal.
menu-stay = Quedarme
confirm-close-table = Cerrar la mesa
menu-keep-seat = Irme y guardar mi puesto
menu-give-up-seat = Irme del todo y dejar mi puesto a un robot
