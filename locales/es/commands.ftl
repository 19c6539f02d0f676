### Los nombres de los comandos (command-) y de las teclas (key-), y lo que dicen la ayuda y el historial.

## Grupos de comandos

commands-friends = Amigos
commands-questions = Preguntas sobre la mesa
commands-coach = Pistas y ayuda
commands-history = Historial
commands-choosing = Elegir una carta
commands-hand = Recorrer la mano
commands-speech = Voz, ritmo y volumen
commands-menus = Menús

## Comandos de la mesa

command-next-choice = Carta siguiente que puedes elegir
command-previous-choice = Carta anterior que puedes elegir
command-play = Jugar la carta
command-mark = Marcar o desmarcar una carta para pasarla
command-pass = Marcar una carta o, con 3 marcadas, pasarlas
command-duck = Por debajo: la carta más alta que no se lleva la baza
command-highest-clubs = Tréboles: la más alta o, con dos pulsaciones, la más baja
command-highest-diamonds = Diamantes: la más alta o, con dos pulsaciones, la más baja
command-highest-spades = Picas: la más alta o, con dos pulsaciones, la más baja
command-highest-hearts = Corazones: la más alta o, con dos pulsaciones, la más baja
command-rank = Ir a un valor, escrito a continuación
command-table = Cartas en la mesa
command-table-card = Una carta de la mesa, de la primera a la sexta
command-scores = Marcador o, si pulsas dos veces, puntos por ronda
command-turn = Turno: a quién le toca jugar o pasar
command-hand = Mano, palo por palo
command-last-trick = Última baza
command-points = Puntos de esta ronda
command-round = Información de la ronda
command-screen-text = Leer la pantalla como texto
command-unseen = Cartas en juego de este palo o, si pulsas dos veces, de todos
command-voids = Quién se ha quedado sin qué palo, y las cartas que pasaste
command-hint = Pista: la mejor carta, y por qué
command-what-if = Qué pasaría con esta carta
command-undo = Deshacer tu última jugada
command-review = Errores: análisis de la última ronda
command-chat = Mensaje para los amigos de la mesa
command-phrases = Frase rápida para los amigos de la mesa
command-people = Quién está en la mesa de amigos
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

## Comandos de los menús

command-next-item = Opción siguiente
command-previous-item = Opción anterior
command-choose = Elegir la opción
command-next-value = Valor siguiente
command-previous-value = Valor anterior
command-first-item = Primera opción
command-last-item = Última opción
command-this-item = Repetir la opción
command-back = Volver

## Comandos de cualquier lugar

command-history-back = Historial, atrás
command-history-forward = Historial, adelante
command-history-start = Historial, inicio
command-history-end = Historial, fin
command-history-topic = Historial: todo, partida, bazas o mensajes
command-history-copy = Historial, copiar
command-history-text = Historial, como texto
command-scroll-up = Desplazar la ventana hacia arriba
command-scroll-down = Desplazar la ventana hacia abajo
command-stop-speech = Callar la voz
command-help = Teclas que funcionan aquí
command-rules = Reglas de Corazones
command-verbosity = Anuncios completos, breves o mínimos
command-slower = Ritmo más lento
command-faster = Ritmo más rápido
command-quieter = Bajar los sonidos
command-louder = Subir los sonidos

## La ayuda, que empieza por qué hacer ahora

now-in-menu = Busca una opción con { KEY("previous-item") } y { KEY("next-item") }, y pulsa { KEY("choose") }.
now-pass = Elige tres cartas para pasar. Las flechas mueven, { KEY("mark") } marca y { KEY("pass") } las pasa.
now-wait = De momento, solo espera.
now-lead = Juega la primera carta de la baza.
now-follow = Juega una carta de { $suit }.
now-discard = No tienes { $suit }, así que descarta.
now-keys = { KEY("next-choice") } busca las cartas permitidas, { KEY("play") } juega y { KEY("hint") } da una pista.
command-with-key = { $action }: { $key }
no-command = Sin función.

## El historial

history-topic = Historial: { $topic ->
       *[all] todo
        [game] la partida
        [tricks] solo las bazas
        [chat] mensajes
    }.
history-none-of-topic = { history-topic } Nada aún.
history-copied = { $count ->
        [1] Una línea copiada.
       *[other] Líneas copiadas: { $count }.
    }
history-empty = Aún no ha ocurrido nada.
history-oldest = Inicio. { $entry }
history-latest = Fin. { $entry }

## La pantalla como texto

text-heading = { $title }:
text-screen = Pantalla
text-table = Mesa
text-scores = Marcador
text-news = Lo último dicho
text-left-out = Líneas omitidas: { $count }. Fuera de este texto, { KEY("history-copy") } las copia todas.
text-help = Lee con las órdenes de tu lector de pantalla. { key-enter } vuelve a la carta o la opción de la línea, { key-escape } solo vuelve, y { KEY("screen-text") } actualiza el texto.
text-only-reads = Aquí solo se lee. { key-escape } vuelve.
text-unchanged = Sin cambios.
text-updated = Actualizado. { $line }
text-replaced = { $title }. { $line }
text-card-gone = Esa carta ya no está en tu mano.
text-line-gone = La pantalla ha cambiado.
text-unread = Tu lector de pantalla no está leyendo este texto. Quizá esté en modo silencioso. { key-escape } vuelve.
text-needs-reader = Leer como texto requiere un lector de pantalla. Aquí, { KEY("history-back") } lee el historial, y { KEY("history-copy") } lo copia.
text-needs-windows = Leer como texto es solo para Windows. Aquí, { KEY("history-back") } lee el historial. Para usar las órdenes de tu lector de pantalla, abre Copas con la opción --browser o --terminal.
text-in-terminal = La terminal ya es texto. Léela con las órdenes de revisión de tu lector de pantalla.
text-in-browser = Esta página ya es texto. Léela en el modo exploración de tu lector de pantalla.

## Los nombres de las teclas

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
key-backspace = Retroceso
key-delete = Suprimir
key-comma = Coma
key-period = Punto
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

## Cambiar las teclas

press-new-key = Pulsa la nueva tecla para: { $action }. Escape cancela.
press-numbered-key = Pulsa la tecla para la carta { $number } de la mesa. Escape cancela.
key-unusable = Esa tecla no se puede usar. Pulsa otra.
key-in-use = { $key }, ya en uso para: { $actions }. Púlsala de nuevo para intercambiar las teclas, o pulsa otra.
key-cannot-swap = No se pueden intercambiar, porque otro comando usa la tecla anterior. Pulsa otra.
key-offer-usual = Pulsa Escape de nuevo para volver a la tecla original, { $usual }. Para conservar la tecla { $own }, púlsala.
keys-not-in-terminal = La terminal no puede enviar algunas de tus teclas, así que aquí valen las originales. { $commands }.
keys-restored = Teclas originales restablecidas.
