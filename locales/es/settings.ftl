### Ajustes y reglas opcionales (option-), opciones de la línea de comandos (flag-) y lo que se dice de un valor no válido.

## Grupos e interruptores

settings-speech = Voz y braille
settings-sound = Sonidos
settings-play = Jugadas
settings-window = Ventana
when-on = Si se activa: { $hint }
switch-on = sí
switch-off = no

## Personalizar partida

option-players = Jugadores
option-players-value = { $number }
flag-players = --players N: { $choices }.
option-level = Nivel de los rivales
option-level-mixed = mixto
option-level-friends = amigos
option-level-easy = fácil
option-level-easy-means = Juegan como principiantes.
option-level-normal = normal
option-level-normal-means = Cuentan las cartas, como en un club.
option-level-hard = difícil
option-level-hard-means = Aprendieron jugando, y juegan para ganar la partida.
option-level-expert = experto
option-level-expert-means = Como en el difícil, y además calculan las jugadas.
option-level-matched = a medida
option-level-matched-means = Siguen tu fuerza, para que ganes más o menos una partida de cada tres.
flag-level = --level NOMBRE: el nivel de los rivales: { $choices }.
option-limit = Límite de puntos
option-limit-value = { $number }
flag-limit = --limit N: los puntos que ponen fin a la partida.
option-deck = Baraja para seis
option-deck-standard = estándar, sin treses
option-deck-no-twos = sin doses
option-deck-jokers = con dos comodines
flag-deck = --deck NOMBRE: la baraja para 6 jugadores: { $choices }.

## Reglas opcionales

option-jack-of-diamonds = Jota de diamantes
option-jack-of-diamonds-hint = Quien se la lleva resta 10 puntos.
flag-jack-of-diamonds = --jack-of-diamonds: quien se lleva la jota de diamantes resta 10 puntos.
option-queen-breaks-hearts = La reina rompe corazones
option-queen-breaks-hearts-hint = Una vez jugada la reina de picas, también se puede abrir con corazones.
flag-queen-breaks-hearts = --queen-breaks-hearts: la reina de picas también rompe corazones.
option-points-on-first-trick = Puntos en la primera baza
option-points-on-first-trick-hint = En ella se pueden descartar corazones y la reina de picas.
flag-points-on-first-trick = --points-on-first-trick: se pueden descartar puntos en la primera baza.
option-no-passing = Omitir el intercambio
option-no-passing-hint = Cada ronda se juega con las cartas repartidas.
flag-no-passing = --no-passing: se juega sin intercambio.
option-moon-subtracts = La luna resta
option-moon-subtracts-hint = Quien dispara a la luna resta 26 puntos, y nadie suma.
flag-moon-subtracts = --moon-subtracts: quien dispara a la luna resta 26 puntos, y nadie suma.
option-no-sun = Omitir el sol
option-no-sun-hint = Llevarse todas las bazas cuenta como una luna normal.
flag-no-sun = --no-sun: llevarse todas las bazas cuenta como una luna normal.
option-play-off-ties = Desempate
option-play-off-ties-hint = La partida sigue hasta que haya una sola persona en primer lugar.
flag-play-off-ties = --play-off-ties: la partida sigue hasta que haya una sola persona en primer lugar.
option-lowest-club-opens = Abre el trébol más bajo
option-lowest-club-opens-hint = En la baraja sin doses, abre el 3 de tréboles en vez del 3 de picas.
flag-lowest-club-opens = --lowest-club-opens: en la baraja sin doses, abre el 3 de tréboles en vez del 3 de picas.

## Los estilos, que fijan los anuncios y el ritmo

option-style = Estilo
option-style-hint = Los anuncios y el ritmo a la vez, elegidos de oído.
style-stepped = Paso a paso
style-relaxed = Tranquilo
style-brisk = Ágil
style-fastest = Veloz
style-own = personalizado
style-too-soon = Antes de elegir, escucha el estilo { $style }.
style-take = { KEY("choose") } lo elige.
style-or-next = { style-take } { KEY("next-item") }: { $item }.
style-one-key-hint = Con ellas, { KEY("duck") } juega por debajo, y { KEY("highest-clubs") }, { KEY("highest-diamonds") }, { KEY("highest-spades") } y { KEY("highest-hearts") } juegan la más alta de cada palo.
style-back-up = { $value }. { KEY("previous-item") } vuelve a los estilos.

## Voz y braille

option-verbosity = Anuncios
option-verbosity-full = completos
option-verbosity-brief = breves
option-verbosity-terse = mínimos
flag-verbosity = --verbosity NOMBRE: anuncios completos, breves o mínimos: { $choices }.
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
flag-pace = --pace NOMBRE: el ritmo: { $choices }.
option-whole-tricks = Paso de baza entera
option-whole-tricks-hint = En paso a paso, cada paso llega hasta tu turno o hasta el final de la baza.
flag-whole-tricks = --whole-tricks: { option-whole-tricks-hint }
option-no-positions = Listas sin posición
option-no-positions-hint = Cada elemento se lee sin su número.
flag-no-positions = --no-positions: { option-no-positions-hint }
option-output = Salida
option-output-auto = automática
option-output-nvda = NVDA
option-output-jaws = JAWS
option-output-narrator = Narrador
option-output-voiceover = VoiceOver
option-output-orca = la voz de Orca
option-output-system = la voz del sistema
option-output-braille = solo braille
flag-output = --output NOMBRE: la salida de los anuncios: { $choices }.
option-rate = Velocidad de la voz del sistema
option-rate-value =
    { $count ->
        [0] la habitual
       *[other] { $number }
    }
flag-rate = --rate N: la velocidad de la voz del sistema, de -10 a 10.
option-braille-cells = Tamaño de la línea braille
option-braille-cells-value = { FEMININE($number) } celdas
flag-braille-cells = --braille-cells N: el número de celdas de la línea braille, de 14 a 80.
option-no-typing-echo = Escritura sin eco
option-no-typing-echo-hint = Copas no dice lo que escribes, por si tu lector de pantalla ya lo hace.
flag-no-typing-echo = --no-typing-echo: { option-no-typing-echo-hint }

## Medir la velocidad del lector de pantalla

option-voice-speed = Velocidad de tu lector
option-voice-speed-value = { $count ->
    [0] sin definir
   *[other] { $number }, en palabras por minuto
}
flag-voice-speed = --voice-speed N: palabras por minuto, de 60 a 1000, para un lector de pantalla que no avisa cuando termina. 0 la deja sin definir.
voice-match-hint = { KEY("choose") } la mide de oído.
voice-match = { KEY("choose") } inicia una muestra. Púlsala de nuevo al acabar la última palabra, "ahora".
voice-match-early = Demasiado pronto. { voice-match }
voice-match-late = Demasiado tarde. { voice-match }
voice-match-skipped = Queda para después. Está en { menu-settings }, en { settings-speech }.
voice-matched = { option-voice-speed-value }.
voice-sample = Ana abre con el 7 de tréboles, Bruno gana la baza con el rey, y tú pulsas la tecla ahora.

## Sonidos

option-volume = Volumen de los sonidos
option-volume-value = { $number } por ciento
flag-volume = --volume N: el volumen de los sonidos, de 0 a 100.
option-mono = Mono
option-mono-hint = Todo suena igual en ambos oídos.
flag-mono = --mono: todo suena igual en ambos oídos.

## Jugadas

option-auto-play = Jugada automática
option-auto-play-hint = Cuando solo se permite una carta, Copas la juega por ti.
flag-auto-play = --auto-play: { option-auto-play-hint }
option-one-key-moves = Jugadas de una tecla
option-one-key-moves-hint = La tecla que va directa a una carta también la juega, o la marca, a la primera pulsación.
flag-one-key-moves = --one-key-moves: { option-one-key-moves-hint }
option-moon-warning = Aviso de luna
option-moon-warning-hint = Avisa cuando otro jugador va camino de la luna.
flag-moon-warning = --moon-warning: avisa cuando otro jugador va camino de la luna.
option-queen-warning = Aviso de reina
option-queen-warning-hint = Pide confirmación antes de una carta que se llevaría la reina sin necesidad.
flag-queen-warning = --queen-warning: pide confirmación antes de una carta que se llevaría la reina sin necesidad.
option-hand-order = Orden de la mano
option-hand-order-low-first = por palo, de menor a mayor
option-hand-order-high-first = por palo, de mayor a menor
option-hand-order-bridge = como en el bridge: picas, corazones, diamantes, tréboles
option-hand-order-by-rank = por valor, sin separar los palos
flag-hand-order = --hand-order NOMBRE: el orden de la mano: { $choices }.

## La ventana y la visita que ve

option-window-size = Tamaño de la ventana
option-window-size-small = pequeño
option-window-size-medium = mediano
option-window-size-large = grande
option-window-size-full = pantalla completa
flag-window-size = --window-size NOMBRE: el tamaño de la ventana: { $choices }.
option-type-size = Tamaño de la letra
option-type-size-small = pequeña
option-type-size-medium = mediana
option-type-size-large = grande
option-type-size-larger = muy grande
option-type-size-huge = enorme
flag-type-size = --type-size NOMBRE: el tamaño de la letra: { $choices }.
option-colours = Colores de la ventana
option-colours-white-on-black = blanco sobre negro
option-colours-black-on-white = negro sobre blanco
option-colours-yellow-on-blue = amarillo sobre azul
flag-colours = --colours NOMBRE: los colores de la ventana: { $choices }.
guest-word = visita
type-guest-word = Para apagar la voz hasta que se pulse F1, escribe la palabra { guest-word } y pulsa Enter. Escape cancela.
guest-word-too-long = Aquí caben hasta { $most } caracteres.
speech-stays-on = La voz sigue encendida.
no-speech-to-mute = Copas no está hablando aquí.
speech-is-off = Voz apagada. F1 la enciende.
speech-is-on = Voz encendida.

## Idioma y nombres

language-name = Español
option-lang = Idioma
flag-lang = --lang CÓDIGO: el idioma: { $choices }.
option-name = Tu nombre
flag-name = --name NOMBRE: tu nombre, para el marcador.
no-name = ninguno
type-name = Escribe el nombre y pulsa Enter. Escape cancela.
name-too-long = Un nombre admite hasta { $most } caracteres.
name-blank = Un nombre necesita una letra o una cifra.
name-control = Un nombre no admite caracteres de control.
name-invisible = Un nombre no admite caracteres invisibles, como el que une emojis.
opponent-name = Nombre { $number }
opponent-level = Nivel de { $name }

## Mesas con amigos

option-coach = Pistas y ayudas de memoria
option-coach-hint = Todos pueden usarlas, con sus avisos.
option-locked = Bloquear la mesa
option-locked-hint = No entra nadie más, ni con la dirección.
option-listed = Mesa pública
option-listed-hint = Quien abra la página de inicio de este servidor ve el nombre de quien dirige la mesa, y puede entrar.
option-stand-in = Robot para quien pierda la conexión
option-stand-in-minutes = { $count ->
        [1] tras un minuto
       *[other] tras { $count } minutos
    }
option-stand-in-seconds = tras { $count } segundos
option-stand-in-never = solo si se pide
option-relay = Repetidores
flag-relay = --relay URL: usa este repetidor en lugar de los públicos. Se puede repetir.
public-relays = los públicos
type-relays = Escribe la dirección de cada repetidor, con espacios entre ellas, y pulsa Enter. Sin ninguna, se usan los públicos.
relays-too-long = La lista puede tener hasta { $most } caracteres.

## La línea de comandos

usage-play = Copas: el juego de cartas Corazones, para jugar de oído. Ejecuta copas con cualquiera de estas opciones. Los otros comandos son copas doctor, copas serve y copas bot.
usage-doctor = copas doctor: prueba la voz y el sonido, y dice cómo arreglar lo que falte. Opciones:
usage-serve = copas serve: mantiene mesas a las que unirse, sin ventana, voz ni sonido. Opciones:
usage-bot = copas bot: un robot que responde a una petición JSON por línea. Opciones:
flag-new = --new: reparte sin pasar por el menú.
flag-daily = --daily FECHA: juega el reto de esa fecha, como 2026-12-25, o el de hoy si no hay fecha.
flag-invite = --invite: abre una mesa para amigos de cualquier lugar y dice sus cinco palabras, que son las de la última vez, si la hubo.
flag-join = --join PALABRAS: se une a la mesa de esas cinco palabras, o de esa dirección. Una dirección nueva abre una mesa con las reglas de esta ejecución.
flag-seed = --seed N: el mismo número repite los mismos repartos y decisiones.
flag-terminal = --terminal: se juega en la terminal, sin ventana.
flag-browser = --browser: se juega en el navegador de este equipo, sin ventana.
flag-transcript = --transcript ARCHIVO: añade a este archivo todo lo que sale por voz, braille y sonido.
flag-version = --version: muestra la versión.
flag-help = --help: muestra esta lista.
flag-host = --host DIRECCIÓN: dónde escuchar. Normalmente, solo en este equipo; 0.0.0.0 vale para todas sus redes.
flag-port = --port N: el puerto en el que escuchar, normalmente 2613. Con 0, cualquiera libre.
flag-lobby = --lobby: en el navegador, la página de inicio deja a cualquiera jugar contra el ordenador, abrir una mesa o unirse a una de la lista.
flag-per-address = --per-address N: cuántos jugadores pueden conectarse desde una misma dirección, normalmente 60. Auméntalo para una escuela.
flag-domain = --domain NOMBRE: un nombre de este servidor en internet, por el que los navegadores pueden llegar sin proxy. Repítelo para dar más nombres.
flag-proxy = --proxy DIRECCIÓN: un proxy en otro equipo, al que se cree cuando dice quién se conecta.

## Errores en la línea de comandos

flag-unknown = Copas no reconoce "{ $flag }". Ejecuta copas --help para ver las opciones.
flag-needs-value = Falta un valor después de { $flag }.
flag-takes-no-value = { $flag } no lleva valor.
flag-bad-choice = { $flag } debe ser { $choices }, no "{ $value }".
flag-bad-number = { $flag } debe ser un número entero de { $least } a { $most }, no "{ $value }".
flag-bad-name = { $flag }: { $problem }
flag-bad-seed = { $flag } debe ser un número entero de hasta 40 cifras, no "{ $value }".
flag-bad-proxy = { $flag } debe ser una dirección IP, no "{ $value }".
flag-bad-domain = { $flag } debe ser un nombre como copas.example.org, no "{ $value }".
flag-bad-relay = { $flag } necesita la dirección de un repetidor, como https://relay.example.org, y no "{ $value }".
flag-deck-needs-six = --deck { $deck } es para 6 jugadores, no para { $players }. Añade --players 6.
flag-daily-alone = El reto del día es individual, así que --daily no puede ir con --invite ni con --join.
flag-invite-or-join = Usa --invite o --join, no los dos.
flag-browser-alone = No se puede usar --browser con --terminal ni con --transcript.

## Errores en settings.toml

settings-damaged = El archivo de ajustes estaba dañado o era demasiado grande, y se apartó como { $file }. Se usa la última copia buena, si la hay.
settings-empty = El archivo de ajustes estaba vacío, así que se recuperó la última copia buena. Para empezar de cero, borra settings.toml.
settings-newer = Los ajustes son de una versión más reciente de Copas, así que los cambios no se guardarán. Actualiza Copas para guardarlos.
setting-ignored = Se ignora la línea { $line } de settings.toml: { $problem }
setting-value-ignored = En la línea { $line } de settings.toml se ignora un valor: { $problem }
more-settings-ignored = También se ignoran otras líneas de settings.toml.
setting-unreadable = debe tener un nombre, un signo igual y un valor, con las comillas y los corchetes cerrados.
setting-too-long = un ajuste puede tener hasta 2000 caracteres.
setting-too-many-lines = una lista puede ocupar hasta 40 líneas.
setting-unknown = no hay ningún ajuste llamado "{ $flag }".
setting-not-a-list = { $flag } admite un solo valor, no una lista.
setting-too-many = { $flag } admite hasta { $most } valores.
setting-bad-key = "{ $value }" no puede ser la tecla de { $flag }.
setting-key-clash = la tecla de { $flag } ya es la de { $other }.
