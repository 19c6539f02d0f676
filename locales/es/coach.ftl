### El entrenador (ayudas de memoria, avisos, pistas, deshacer, análisis y hábitos), el reto del día, los ejercicios y la fuerza.

## Ayudas de memoria y avisos

unseen-suit =
    { $suit }, { $count ->
        [1] falta una
       *[other] faltan { $count }
    }: { $ranks }.
unseen-none = Nadie más tiene { $suit }.
unseen-all = En juego. { $hand }
unseen-nothing = A los demás no les quedan cartas.
void-seat = { $name } ya no tiene { $suits }.
void-everyone = Nadie más tiene { $suits }.
void-nobody = No se sabe de nadie que esté sin un palo.
passed-still = De lo que pasaste, { $name } aún tiene { $cards }.
passed-gone = { $name } ya ha jugado todo lo que pasaste.
warning-moon = Cuidado: { $name } tiene todos los puntos hasta ahora.
warning-queen = Esa carta se lleva la reina de picas, y otra no lo haría. { KEY("play") } la juega igualmente.
warning-queen-brief = Se lleva la reina de picas. { KEY("play") } la juega igualmente.

## Pistas y deshacer

thinking = Pensando.
hint-cancelled = Pista cancelada.
hint-marked = Marco { $cards }
hint-because = { $move }, porque { $reason }
hint-reason = { $move }: { $reason }
hint-named-idea = { $move }. { $name }.
hint-bare = { $move }.
hint-forced = Solo { $move }.
hint-any = { $move } vale.
hint-pass-key = { KEY("pass") } las pasa.
hint-moon-threat = { $name } amenaza con la luna.
hint-moon-unstoppable = { $name } casi tiene la luna.
hint-moon-try = Intenta la luna.
hint-moon-possible = La luna también es posible.
hint-moon-unlikely = Tu luna es improbable.
hint-equal-card = { $card } también vale.
hint-equal-rest = Vale cualquier otra.
hint-also = Además, { $reason }
hint-no-danger = No hay gran peligro.
hint-outlook = Con mi elección, { $outlook }
hint-avoid-short = Evita { $card }.
hint-avoid-queen = No juegues { $card }.
hint-equal-suit = Vale cualquier carta de { $suit }.
hint-equal-low = Vale { $card }, o menor.
hint-equal-high = Vale { $card }, o mayor.
hint-avoid = Solo evita { $cards }.
hint-avoid-suit = Solo evita jugar { $suit }.
hint-avoid-most = Evita sobre todo { $card }.
hint-only-card = Es la única carta que puedes jugar.
hint-settled = No quedan puntos, así que vale cualquier carta.
hint-all-alike = Tus opciones dan casi igual.
hint-plan-follows = Pide otra vez para oír un plan.
hint-idea = { $name }. { $text }
undone-card = Recoges { $card }.
undone-pass = Deshaces el intercambio.
undo-nothing = No tienes ninguna jugada que deshacer en esta ronda.
undo-scored = La ronda ya está en el marcador y no se puede deshacer.

## Motivos

instead-card = si juegas { $card }
instead-card-brief = con { $card }
instead-pass = si te quedas { $kept } y pasas { $given }
instead-pass-brief = guardando { $kept } y pasando { $given }
instead-own-pass = con tu intercambio
advantage-fact = { $instead }, { $outcome }.
advantage-cost =
    { $instead }, te cuesta { $count ->
        [1] cerca de un punto
       *[other] unos { MASCULINE($count) } puntos
    }.
advantage-keeping =
    quedarte { $card } cuesta { $count ->
        [1] cerca de un punto
       *[other] unos { MASCULINE($count) } puntos
    }.
advantage-worth =
    La diferencia es de { $count ->
        [1] cerca de un punto
       *[other] unos { MASCULINE($count) } puntos
    }.
advantage-risk =
    { $instead }, { $outcome }{ $rarity ->
        [never] { "" }
        [hardly-ever] { "" }
       *[sometimes] , frente a { $odds } con mi elección
    }.
advantage-gain =
    { $outcome }, pero { $rarity ->
        [sometimes] solo { $odds }
       *[other] { $odds }
    } { $instead }.
advantage-hearts =
    { $instead }, te llevas { $count ->
        [0] algún corazón más
        [1] cerca de un corazón más
       *[other] unas { FEMININE($count) } cartas más de corazones
    }.
advantage-points =
    { $instead }, sumas { $count ->
        [1] cerca de un punto
       *[other] unos { MASCULINE($count) } puntos
    } más.

## Qué puede pasar, y cuántas veces

outcome-win = ganas la partida en esta ronda { $odds }
outcome-loss = pierdes la partida en esta ronda { $odds }
outcome-moon = disparas a la luna { $odds }
outcome-their-moon = { $name } dispara a la luna { $odds }
outcome-queen = te llevas la reina de picas { $odds }
outcome-queen-again = te la llevas { $odds }
outcome-no-queen = te libras de la reina de picas { $odds }
outcome-their-queen = { $name }, tu principal rival, se lleva la reina de picas { $odds }
outcome-their-queen-brief = { $name } se lleva la reina de picas { $odds }
outcome-jack = te llevas la jota de diamantes { $odds }
outcome-trick = te llevas la baza { $odds }
outcome-no-trick = otra persona se lleva la baza { $odds }
odds =
    { $total ->
        [2] la mitad de las veces
       *[other] { $count ->
            [1] una vez
           *[other] { FEMININE($count) } veces
        } de cada { $total }
    }
odds-brief = { odds-again }
odds-again = { FEMININE($count) } de cada { $total }
odds-never = nunca
odds-hardly-ever = casi nunca
odds-mostly = casi siempre
odds-always = siempre
odds-more = más a menudo
odds-less = menos a menudo
outlook = { $outcome }, y sumas, de media, { $points } en la ronda.
outlook-brief = { $outcome }, con una media de { $points }.
outlook-points = sumas, de media, { $points } en la ronda.
outlook-more = { $outcome }.
what-if-card = Con { $cards }, { $outlook }
what-if-pass = Si pasas { $cards }, { $outlook }
what-if-best = Esa es también mi elección.
what-if-equal = Da casi igual que mi elección, { $cards }.
what-if-better = Yo elegiría { $cards }: { $reason }
what-if-unknown = Ningún reparto encaja con las cartas jugadas hasta ahora.

## Análisis y práctica

review-too-soon = Aún no hay ninguna ronda terminada que analizar.
review-not-here = Solo se analizan las rondas de una partida de verdad.
review-clean-round = No he encontrado ninguna jugada claramente mejor en la última ronda.
review-clean-game = No he encontrado ninguna jugada claramente mejor en esta partida.
slip-card = Jugaste { $played }, y { $better } era { $gain }.
slip-pass = Intercambio. Pasaste { $played }, y pasar { $better } era { $gain }.
slip-gain =
    { $number ->
        [0] mejor
       *[other] mejor, de media, por { $points }
    }
slip-their-moon = Esto ayudó a la luna de { $name }.
slip-idea = La idea: { $idea }.
slip-their-sun = Esto ayudó al sol de { $name }.
slip-better-pass = El mejor intercambio aquí: { $cards }.
slip-stake =
    { $stake ->
        [queen] Así corres menos riesgo de llevarte la reina de picas.
        [moon] Así tienes más opciones de disparar a la luna.
        [their-moon] Así es más difícil que otro dispare a la luna.
        [their-queen] Así tu principal rival corre más riesgo de llevarse la reina de picas.
        [jack] Así tienes más opciones de llevarte la jota de diamantes.
        [win] Así tienes más opciones de ganar la partida en esta ronda.
        [loss] Así corres menos riesgo de perder la partida en esta ronda.
       *[other] Así quedas en mejor posición frente a los demás.
    }
slip-better = La mejor carta aquí: { $cards }.
practice = Práctica, fuera del marcador.
practice-over = Esta vez has sumado { $now }; la primera vez, { $then }.
practice-scored = Has sumado { $now }.
practice-game = Es una práctica: ya has visto estas cartas, así que la partida no cuenta.

## Hábitos

habits-too-soon = Los hábitos aparecen tras jugar { FEMININE($count) } rondas.
habits-none = No aparece ningún hábito costoso en tus últimas { FEMININE($count) } rondas.
habits-instead = { $why } { KEY("choose") } abre ejercicios de todas las ideas.
habit-costliest = La idea que más puntos te ahorraría: { $idea }. { KEY("choose") } empieza la práctica.
habit-cost =
    { $count ->
        [1] Se te escapó una vez
       *[other] Se te escapó { FEMININE($count) } veces
    }, con un coste de { $cost } puntos por ronda.
habit-hint = { KEY("choose") } abre los ejercicios.

## El reto del día

date-misspelt = "{ $value }" no es una fecha. Escribe el año, el mes y el día, en ese orden, como 2026-12-25.
date-impossible = El día "{ $value }" no existe. Escribe el año, el mes y el día, en ese orden, como 2026-12-25.
date-too-long = Una fecha puede tener hasta { $most } caracteres.
type-date = Escribe el año, el mes y el día, como 2026-12-25, y pulsa Enter. Escape cancela.
daily-not-played = sin jugar
daily-unfinished = sin terminar
daily-not-yet = El reto del { $day } aún no ha salido. Según el reloj de este equipo, hoy es { $today }.
daily-streak =
    Racha: { $count ->
        [1] un día
       *[other] { MASCULINE($count) } días
    }.
daily-best-streak = Tu récord es de { MASCULINE($count) } días.
daily-practice = Ha sido una práctica: solo cuenta el primer intento.
daily-copied = Copiado. { $text }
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

## La comparación con el experto

the-expert = Experto
compared-totals =
    { $side ->
        [ahead] Has ganado al experto: tú { $points }, y él { $expert }.
        [level] Has empatado con el experto, con { $points }.
       *[behind] Has sumado { $points }, y el experto, en tu lugar, { $expert }.
    }
compared-with-computers = Unos robots ocuparon los puestos de tus amigos.
compared-round = Ronda { $round }: tú { $yours }, el experto { $expert }.
compared-hint = { KEY("choose") } cuenta dónde jugó distinto.
compared-alike = El experto jugó esa ronda igual que tú.
compared-pass = Él pasó { $cards }, y tú, { $yours }.
compared-card = En la baza { $trick }, él jugó { $cards }, y tú, { $yours }.

## Ejercicios

puzzle-damaged = Un ejercicio estaba dañado, y se ha descartado.
puzzle = Busca la mejor carta. Baza { $trick }.
puzzle-pass = Busca la mejor tercera carta para pasar.
puzzle-own = De una partida tuya.
puzzle-players = { $count } jugadores.
puzzle-passed = Pasaste { $card } a { $name }.
puzzle-card-gone = { $card } ya no está en juego.
puzzle-many-out = { $suit }, quedan { $count }; la mayor: { $top }.
puzzle-given = Esa ya está elegida. Busca la tercera.
puzzle-better = Lo mejor era { $card }.
puzzle-as-good = También vale { $card }.
puzzle-idea = La idea: { $title }.
puzzle-right = Correcto.
puzzle-wrong = No es la mejor.
puzzle-was = En la partida jugaste { $card }.
puzzle-comes-back =
    Este ejercicio vuelve { $count ->
        [1] mañana
       *[other] en { $count } días
    }.
puzzle-solved = Este queda resuelto para siempre.

## La fuerza

rating-too-soon = Tu fuerza aparece tras { FEMININE($count) } rondas con jugadas tuyas. Hasta ahora: { FEMININE($number) }.
progress-nothing = Tu progreso aparecerá aquí cuando hayas jugado.
rating-too-helped = Para medir tu fuerza, faltan jugadas hechas sin pista y sin deshacer.
rating-coming = Copas sigue evaluando tus partidas. Vuelve en un momento para saber tu fuerza.
rating-behind = Puede cambiar, porque hay más rondas en evaluación.
rating-is =
    Tu fuerza es { $value }, { $place }{ $trend ->
        [rising] , y va subiendo
        [steady] , y se mantiene
        [falling] , y va bajando
       *[unknown] { "" }
    }.
rating-lowest = Tu fuerza aún está al principio de la escala.
rating-value = { $value }, { $place }.
rung-near = cerca del nivel { $level }
rung-between = entre el { $lower } y el { $upper }
rung-above = por encima del nivel { $level }
rung-below = por debajo del nivel { $level }
rung-far-below = aún muy por debajo del nivel { $level }
rating-range = Tu fuerza real debe de estar entre { $low } y { $high }.
rating-first = Al principio, la fuerza era { $value }.
rating-best = El { $day }, llegó a { $value }.
rating-history = Evolución, desde el principio.
rating-day = { $values } el { $day }.
rating-means = El nivel normal vale { $normal }, y cada { $step } más es un punto menos por ronda.
rating-levels = Los niveles: { $levels }.
trend-unknown = Aún es pronto para ver una tendencia.
trend-steady = Tu juego se mantiene.
trend-rising = Estás mejorando.
trend-falling = Últimamente juegas peor.
