### El reto del día, la comparación con el experto, los ejercicios y el nivel de juego.

menu-improving = Reto del día, ejercicios y tu nivel
title-improving = Reto del día, ejercicios y tu nivel.
title-improving-braille = Reto del día.
record-damaged = Un registro de tu juego estaba dañado, y se apartó como { $file }. Se usa su última copia buena, si la hay.
record-newer = Un registro de tu juego es de un Copas más reciente, así que se deja como está.
daily-newer = El registro de tus retos es de un Copas más reciente, así que se deja como está. Actualiza Copas para conservar tu racha.
rating-newer = El registro de tu nivel es de un Copas más reciente, así que se deja como está.
puzzles-newer = Tus ejercicios son de un Copas más reciente, así que se dejan como están.

## El reto del día

flag-daily = --daily FECHA: juega el reto de esa fecha, como 2026-12-25, o el de hoy si no hay fecha.
flag-daily-alone = El reto del día es individual, así que --daily no puede ir con --invite ni con --join.
date-misspelt = "{ $value }" no es una fecha. Escribe el año, el mes y el día, en ese orden, como 2026-12-25.
date-impossible = El día "{ $value }" no existe. Escribe el año, el mes y el día, en ese orden, como 2026-12-25.
date-too-long = Una fecha puede tener hasta { $most } caracteres.
type-date = Escribe el año, el mes y el día, como 2026-12-25, y pulsa Enter. Escape cancela.
day = { $day } de { $month }
day-braille = { $day }/{ $number }
day-of-year = { $day } de { $year }
day-of-year-braille = { $day }/{ $year }
menu-daily-today = Reto de hoy, { $day }: { $state }
menu-daily-today-braille = Hoy: { $state }; { $day }
menu-daily-day = { $day }: { $state }
daily-not-played = sin jugar
daily-unfinished = sin terminar
menu-past-dailies = Retos anteriores
title-past-dailies = Retos anteriores, desde el más reciente.
menu-daily-date = Escribir otra fecha
daily-not-yet = El reto del { $day } aún no ha salido. Según el reloj de este equipo, hoy es { $today }.
daily-streak =
    Racha: { $count ->
        [1] un día
       *[other] { MASCULINE($count) } días
    }.
daily-best-streak = Tu récord es de { MASCULINE($count) } días.
daily-practice = Ha sido una práctica: solo cuenta el primer intento.
menu-daily-copy = Copiar el resultado, para compartirlo
daily-copied = Copiado. { $text }
menu-daily-again = Jugarlo otra vez, como práctica
game-of-rounds = Reto del día, { FEMININE($count) } rondas. Desde tu izquierda: { $names }.
game-of-rounds-brief = Reto del día, con { $names }.
rounds-are = La partida tiene { FEMININE($count) } rondas.
clock-wrong = El reloj de este equipo está mal: marca el { $today }. Corrígelo para tener el reto de hoy. Tu racha está a salvo.
clock-back = El reloj de este equipo marca el { $today }, pero marcaba el { $last } en tu último reto. Si ahora está mal, corrígelo. Tu racha está a salvo, y un día perdido aún cuenta si lo juegas.
clock-ahead = El reloj de este equipo marca el { $today }, y tu último reto fue el { $last }. Si el reloj está mal, corrígelo, y no pierdes la racha.

## El resultado que se copia

share-title = Copas, reto del { $day }.
share-score = Mi resultado: { $points }.
share-expert =
    { $side ->
        [ahead] Gané al experto.
        [behind] Me ganó el experto.
       *[level] Empaté con el experto.
    }
share-rounds = Rondas contra el experto: gané { FEMININE($won) }, empaté { FEMININE($level) }, perdí { FEMININE($lost) }.
share-helped = Con pistas o jugadas deshechas.
share-not-first = No fue mi primer intento.
share-version = Copas, versión { $version }.

## Junto al experto

menu-compare = Comparar con el experto
the-expert = Experto
compared-totals =
    { $side ->
        [ahead] Has ganado al experto: tú { $points }, y él { $expert }.
        [level] Has empatado con el experto, con { $points }.
       *[behind] Has sumado { $points }, y el experto, en tu lugar, { $expert }.
    }
compared-totals-braille = Tú { $yours }, experto { $expert }.
compared-with-computers = Unos robots ocuparon los puestos de tus amigos.
compared-round = Ronda { $round }: tú { $yours }, el experto { $expert }.
compared-round-braille = Ronda { $round }: tú { $yours }, experto { $expert }
compared-hint = { KEY("choose") } cuenta dónde jugó distinto.
compared-hint-braille = { KEY("choose") }: su juego.
compared-alike = El experto jugó esa ronda igual que tú.
title-expert-play = El juego del experto.
compared-pass = Él pasó { $cards }, y tú, { $yours }.
compared-pass-braille = Pasó { $cards }; tú { $yours }
compared-card = En la baza { $trick }, él jugó { $cards }, y tú, { $yours }.
compared-card-braille = { $trick }. Jugó { $cards }; tú { $yours }

## Ejercicios

menu-puzzles =
    Ejercicios de tus errores: { $count ->
        [0] ninguno
       *[other] { $count }
    } para hoy
menu-puzzles-braille = Ejercicios: { $count } para hoy
puzzles-solved =
    { $solved ->
        [0] { "" }
       *[other] { " " }Resueltos hasta ahora: { $solved }.
    }
puzzles-none = No hay ejercicios pendientes. Salen de errores claros en tus partidas.{ puzzles-solved }
puzzles-coming = Aún no hay ejercicios: Copas sigue analizando tus partidas.{ puzzles-solved }
puzzles-none-due =
    El próximo ejercicio vuelve { $count ->
        [1] mañana
       *[other] en { $count } días
    }.{ puzzles-solved }
puzzle-damaged = Ese ejercicio estaba dañado, y se ha descartado.
puzzle = Busca la mejor carta. Baza { $trick }.
puzzle-braille = ¿Mejor carta? Baza { $trick }.
puzzle-right = Correcto.
puzzle-wrong = No es la mejor.
puzzle-was = Es mejor que tu carta de la partida: { $reason }
puzzle-was-braille = { $reason }
puzzle-comes-back =
    Este ejercicio vuelve { $count ->
        [1] mañana
       *[other] en { $count } días
    }.
puzzle-solved = Este queda resuelto para siempre.
title-puzzle-over = ¿Y ahora?
title-puzzles-over = Era el último ejercicio por ahora.
menu-next-puzzle =
    Siguiente ejercicio, { $count ->
        [1] queda 1
       *[other] quedan { $count }
    }
menu-skip-puzzle = Saltar este ejercicio
menu-leave-puzzles = Dejar los ejercicios

## El nivel de juego

menu-rating = Tu nivel de juego
title-rating = Tu nivel, según { FEMININE($count) } rondas.
rating-too-soon = El nivel aparece tras { FEMININE($count) } rondas con jugadas tuyas. Hasta ahora: { FEMININE($number) }.
rating-coming = Copas sigue analizando tus partidas. Vuelve a preguntar en un momento.
rating-behind = Hay más en análisis.
rung-below = por debajo del { $level }
rung-at = al nivel { $level }
rung-between = entre el { $level } y el { $above }
rung-between-braille = entre { $level } y { $above }
rating-is = Juegas { $place }.
rating-is-braille = { $place }.
rating-range = En el peor caso estás { $low }, y en el mejor, { $high }.
rating-range-braille = Peor: { $low }. Mejor: { $high }.
rating-sure = Es casi seguro.
trend-unknown = Aún es pronto para ver una tendencia.
trend-steady = Tu nivel se mantiene.
trend-rising = Estás mejorando.
trend-falling = Últimamente juegas peor.
rating-part =
    { $part }{ $mark ->
        [strong] , tu punto fuerte
        [weak] , tu punto débil
       *[no] { "" }
    }: { $place }.
part-passing = Intercambio
part-leading = Aperturas
part-following = Seguir el palo
part-discarding = Descartes
part-moons = Lunas
menu-move-up = Ya puedes con el nivel { $level }. Jugar ahora
menu-move-up-braille = Subir a { $level }: jugar ahora
level-due = Por tu juego, ya puedes con el nivel { $level }. Cámbialo en "Personalizar partida".
level-due-braille = Ya puedes con el { $level }.

## Práctica: una partida cuyas cartas el jugador ya ha visto

practice-game = Es una práctica: ya has visto estas cartas, así que la partida no cuenta.
practice-game-braille = Práctica.
as-practice = práctica
only-practice-games = Aún no cuenta ninguna partida: solo has terminado partidas de práctica.
