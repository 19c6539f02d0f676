### El entrenador: ayudas de memoria, avisos, pistas, deshacer y análisis.

## Ayudas de memoria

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

## Avisos

warning-moon = Cuidado: { $name } tiene todos los puntos hasta ahora.
warning-queen = Esa se lleva la reina de picas, y otra carta no lo haría. { KEY("play") } la juega igualmente.
warning-queen-brief = Esa se lleva la reina. { KEY("play") } la juega igualmente.

## Pistas y deshacer

thinking = Pensando.
hint-cancelled = Pista cancelada.
hint-card = { $cards }: { $reason }
hint-pass = He marcado { $cards }: { $reason } { KEY("pass") } las pasa.
hint-pass-brief = He marcado { $cards }: { $reason }
undone-card = Recoges { $card }.
undone-pass = Deshaces el intercambio.
undo-nothing = No tienes ninguna jugada que deshacer en esta ronda.
undo-scored = La ronda ya está contada y no se puede deshacer.

## Motivos

how-many =
    { $count ->
        [1] una carta
       *[other] { $count } cartas
    }
reason-only-card = es la única carta que puedes jugar.
reason-settled = no quedan puntos, así que vale cualquier carta.
reason-all-alike = todas tus opciones valen lo mismo.
reason-judged = es lo que menos cuesta, de media.
reason-moon-winner = nadie más tiene puntos y nada supera esta carta, así que intenta la luna.
reason-moon-course = nadie más tiene puntos, y así sigues camino de la luna.
reason-moon-stop = { $name } tiene todos los puntos hasta ahora, así que disputa esta baza.
reason-moon-split = { $name } tiene todos los puntos hasta ahora, y este va para otra persona.
reason-moon-starve = { $name } tiene todos los puntos hasta ahora, así que no eches corazones en esta baza.
reason-moon-guard = { $name } tiene todos los puntos hasta ahora, así que guarda { $card } para impedir la luna.
reason-take-jack = se lleva seguro la jota de diamantes, que resta 10.
reason-try-jack = la jota de diamantes está en la mesa, y esta carta puede llevársela.
reason-hunt-jack = la jota de diamantes sigue en juego, y esta carta puede cazarla.
reason-spare-last = la reina llevaría a { $name } a { $count } y acabaría una partida que vas perdiendo.
reason-feed-leader = { $name } va ganando la partida, y se lleva esta baza.
reason-drop-queen = no tienes { $suit }, así que sus 13 puntos son para otra persona.
reason-drop-catcher = la reina sigue en juego, y esta carta podría llevársela más tarde.
reason-drop-heart = no tienes { $suit }, así que este punto es para otra persona.
reason-drop-high =
    suelta esta carta mientras puedas, pues supera { $total ->
        [1] a la última carta
       *[other] a { $others ->
            [0] todas las
           *[other] { FEMININE($count) } de las { $total }
        } cartas
    } de { $suit } en juego.
reason-drop-highest = es tu carta más alta de { $suit }, y aquí no puede ganar.
reason-last-of-suit = es tu última carta de { $suit }, y luego podrás descartarte en ese palo.
reason-shortens = te quedas solo con { how-many } de { $suit }, y pronto podrás descartarte.
reason-queen-under = { $card } ya está en la mesa, así que puedes soltarla sin riesgo.
reason-duck-points = no supera { $card }, y otra persona se lleva { $points }.
reason-duck-high = es lo más alto que puedes jugar sin superar { $card }.
reason-duck = no supera { $card }, así que no te llevas esta baza.
reason-free-trick = cierras la baza y no tiene puntos, así que puedes ganarla.
reason-under-queen = la reina sigue en juego, y esta pica es demasiado baja para llevársela.
reason-first-trick = en la primera baza no se pueden echar puntos, así que conviene ganarla.
reason-must-win = te llevas esta baza juegues lo que juegues.
reason-may-be-beaten = no puedes jugar por debajo, pero { reason-can-be-beaten }
reason-cheap-trick = cierras la baza, y solo cuesta { $points }.
reason-cannot-duck = todas tus opciones superan { $card }.
reason-many-out = faltan { how-many } de { $suit }, así que es probable que todos sigan el palo.
reason-own-queen = la reina de picas la tienes tú, y nadie puede echártela.
reason-queen-gone = la reina de picas ya ha caído, así que una baza cuesta poco.
reason-hunt-queen = ninguna de tus picas puede llevarse la reina, así que abre con ellas para forzarla.
reason-lowest-out = todas las cartas de { $suit } en juego son más altas, así que la baza será de otra persona.
reason-low-lead =
    { $others ->
        [0] todas las
       *[other] { $count } de las { $total }
    } cartas de { $suit } en juego son más altas.
reason-keeps-lead = ninguna carta en juego supera esta, así que sigues abriendo tú.
reason-can-be-beaten =
    aún { $count ->
        [1] falta una carta más alta
       *[other] faltan { $count } cartas más altas
    } de { $suit }.
reason-pass-for-moon = te quedas con { how-many } de jota para arriba, así que intenta la luna.
reason-pass-queen = { low-spades } para proteger la reina.
reason-pass-catcher = { $card } podría llevarse la reina, y { low-spades } que jugar en su lugar.
low-spades =
    { $count ->
        [0] no tienes picas bajas
        [1] solo tienes una pica baja
       *[other] solo tienes { $count } cartas bajas de picas
    }
reason-pass-suit = te quedas sin { $suit }, y podrás descartarte en ese palo.
reason-pass-thirteen = la reina vale 13 puntos, y sabrás quién la tiene.
reason-pass-heart = { $card } es tu carta más alta del palo, y ganaría bazas con puntos.
reason-pass-high =
    { $count ->
        [3] las tres
       *[other] { $count } de ellas
    } son de jota para arriba, y ganarían bazas.

## Análisis

menu-review = Analizar tus jugadas
title-review-round = Análisis de la ronda { $round }, primero lo que más costó.
title-review-game = Análisis de la partida, primero lo que más costó.
review-too-soon = Aún no hay ninguna ronda terminada que analizar.
review-not-here = Solo se analizan las rondas de una partida de verdad.
review-clean-round = No he encontrado ninguna jugada claramente mejor en la última ronda.
review-clean-game = No he encontrado ninguna jugada claramente mejor en esta partida.
slip-card = Jugaste { $played }, y { $better } habría ahorrado { $points } de media.
slip-pass = Intercambio. Pasaste { $played }, y pasar { $better } habría ahorrado { $points } de media.
title-finding = La posición.
slip-better = Lo mejor era { $cards }: { $reason }
menu-try-again = Volver a intentarlo desde aquí
practice = Práctica, fuera del marcador.
practice-over = Esta vez has sumado { $now }; la primera vez, { $then }.
menu-leave-practice = Terminar la práctica

## Hábitos

menu-habits = Tus hábitos más caros
title-habits = Hábitos, primero el más caro, en tus últimas { FEMININE($count) } rondas.
habits-too-soon = Los hábitos aparecen tras jugar { FEMININE($count) } rondas.
habits-none = No aparece ningún hábito caro en tus últimas { FEMININE($count) } rondas.
habit-cost =
    { $count ->
        [1] Una vez
       *[other] { FEMININE($count) } veces
    }, con un coste de { $cost } por ronda.
habit-own-moon = Dejar pasar tu luna.
habit-own-moon-advice = Con cartas altas y nadie más puntuando, intenta llevarte todos los puntos.
habit-their-moon = Dejar que otro intente la luna.
habit-their-moon-advice = Cuando alguien tenga todos los puntos, llévate un corazón o dale uno a otra persona.
habit-jack = Jugar mal la jota de diamantes.
habit-jack-advice = Guarda diamantes altos para ella, y juégala solo cuando vaya a ganar.
habit-pass-spades = No pasar las picas altas.
habit-pass-spades-advice = Pasa la reina, el rey y el as, salvo que tengas cuatro cartas bajas de picas.
habit-pass = Intercambios flojos.
habit-pass-advice = Quédate las picas bajas, y pasa cartas altas de un palo corto.
habit-kept-queen = Guardar demasiado tiempo las picas altas.
habit-kept-queen-advice = Suelta la reina, el rey o el as cuando la baza ya sea de otra persona.
habit-risked-queen = Arriesgarte a llevarte la reina.
habit-risked-queen-advice = No ganes con una pica alta mientras ella pueda caer en la baza.
habit-lead = Malas aperturas.
habit-lead-advice = Comprueba con { KEY("unseen") } y { KEY("voids") } que alguien tendrá que superar tu carta.
habit-discard = Descartar la carta equivocada.
habit-discard-advice = Tira la que más fácilmente te daría una baza después, que no siempre es un corazón.
habit-took-trick = Jugar demasiado alto.
habit-took-trick-advice = Juega por debajo cuando puedan caer puntos, o si no tienes una apertura segura.
habit-wasted-low = Gastar pronto las cartas bajas.
habit-wasted-low-advice = Juega la carta más alta que sea segura, y guarda las bajas para el final.
