### Texto escrito por un modelo de IA y no revisado por ningún hablante nativo.
### Partidas guardadas y terminadas, estadísticas y ajustes con pantalla propia.

## Partidas guardadas

loading = Cargando.
loading-progress = { $percent } por ciento.
loading-cancelled = Carga cancelada.
goodbye-saved = Partida guardada. Hasta luego.
resumed = Ronda { $round }, con { $names }.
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

## Estadísticas

menu-statistics = Estadísticas
title-statistics = Estadísticas.
figure-games = Partidas
figure-wins = Victorias
figure-average = Media de puntos por ronda
figure-queens = Reinas de picas que te llevaste
figure-moons = Lunas
figure-suns = Soles
figure-streak = Racha actual de victorias
figure-best-streak = Mejor racha de victorias
with-share = { $number }, el { $share } por ciento
group-players = { $players } jugadores
group-level = nivel { $level }
group-helped = con pistas o jugadas deshechas
menu-helped-games = Partidas con pistas o jugadas deshechas
group-any = todos
option-level-mixed = mixto
export-statistics = Exportar para hoja de cálculo
export-statistics-file = copas-estadisticas
# Como en España y casi toda Sudamérica. México y otros países usan el punto decimal.
decimal-mark = ,
csv-separator = ;
csv-yes = sí
csv-no = no

## Ajustes

option-name = Tu nombre
no-name = ninguno
type-name = Escribe el nombre y pulsa Enter. Escape cancela.
capital = { letter-name }, mayúscula
erased = { $character }, se borró
name-too-long = Un nombre admite hasta { $most } caracteres.
name-blank = Un nombre necesita una letra o una cifra.
name-control = Un nombre no admite caracteres de control.
name-invisible = Un nombre no admite caracteres invisibles, como el que une emojis.
menu-opponents = Nombres y niveles de los rivales
title-opponents = Rivales, desde tu izquierda, para las partidas nuevas.
opponent-name = Nombre { $number }
opponent-level = Nivel de { $name }
menu-cues = Activar o desactivar cada sonido
title-cues = Activar o desactivar sonidos.
option-hand-order = Orden de la mano
option-hand-order-low-first = por palo, de menor a mayor
option-hand-order-high-first = por palo, de mayor a menor
option-hand-order-bridge = como en el bridge: picas, corazones, diamantes, tréboles
option-hand-order-by-rank = por valor, sin separar los palos
option-window-size = Tamaño de la ventana
option-window-size-small = pequeño
option-window-size-medium = mediano
option-window-size-large = grande
option-window-size-full = pantalla completa
option-colours = Colores de la ventana
option-colours-white-on-black = blanco sobre negro
option-colours-black-on-white = negro sobre blanco
option-colours-yellow-on-blue = amarillo sobre azul

## Cambio de teclas

menu-rebind = Cambiar las teclas
title-rebind = Teclas. { KEY("choose") } cambia una.
press-new-key = Pulsa la nueva tecla para: { $action }. Escape cancela.
press-numbered-key = Pulsa la tecla para la carta { $number } de la mesa. Escape cancela.
key-unusable = Esa tecla no se puede usar. Pulsa otra.
key-in-use = { $key }, ya en uso para: { $actions }. Púlsala de nuevo para intercambiar las teclas, o pulsa otra.
key-cannot-swap = No se pueden intercambiar, porque otro comando usa la tecla anterior. Pulsa otra.
menu-default-keys = Restablecer las teclas originales
title-confirm-keys = ¿Dejar todas las teclas como al principio?
confirm-keys = Sí, restablecerlas
key-offer-usual = Pulsa Escape de nuevo para volver a la tecla original, { $usual }. Para conservar la tecla { $own }, púlsala.
keys-not-in-terminal = La terminal no puede enviar algunas de tus teclas, así que aquí valen las originales. { $commands }.
keys-restored = Teclas originales restablecidas.
key-backspace = Retroceso
key-delete = Suprimir
key-comma = Coma
key-period = Punto

## Problemas con archivos. Los nombres de los ajustes, como players, no se traducen.

cannot-save = Copas no puede guardar: { $cause }. Puedes seguir jugando, y volverá a intentarlo.
cause-too-large = el archivo sería demasiado grande
cause-encoding = el archivo no está en UTF-8
file-encoding = El archivo { $file } tiene una codificación de texto que Copas no lee, y queda como estaba. Guárdalo como UTF-8.
file-unreadable = No se puede leer el archivo { $file }, que queda como estaba.
game-damaged = Una partida guardada estaba dañada y se apartó como { $file }. Se usa su última copia buena, si la hay.
game-newer = Una partida guardada es de una versión más reciente de Copas, y queda como estaba. Actualiza Copas para abrirla.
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
setting-deck-needs-six = la baraja { $deck } requiere players = 6.
setting-bad-key = "{ $value }" no puede ser la tecla de { $flag }.
setting-key-clash = la tecla de { $flag } ya es la de { $other }.

## Games with friends, among the past games and in the statistics

with-names = con { $names }
mostly-computer = jugada sobre todo por un robot
computer-made-moves = Un robot hizo { FEMININE($count) } de tus jugadas.
not-in-statistics = La partida no cuenta en tus estadísticas.
no-counted-games = Aún no cuenta ninguna partida: un robot hizo la mayoría de tus jugadas.
replay-computer = Desde aquí, un robot juega por ti.
replay-player = Desde aquí, juegas tú.
deals-not-again = No se puede: en una mesa con amigos, solo quien la mantiene conoce el reparto.
pass-not-again = No se puede: no viste las manos de los demás antes del intercambio.
group-friends = con amigos
option-level-friends = amigos
mostly-computer-braille = con robot
