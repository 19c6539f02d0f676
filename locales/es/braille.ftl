### La notación (braille-), el recuento de celdas (cells-) y las formas cortas de los demás mensajes.
### Las figuras llevan la letra impresa en la carta, porque reina y rey empiezan igual: Qp.
### En esta tabla, "2c" se leería 23, y "2d", 24: tras una cifra, esos palos van en mayúscula.

## El tamaño de un texto en celdas

cells-table = es-g1.ctb
cells-one = abcdefghijklmnopqrstuvwxyz áéíñóúü ¡¿!"'()*+,-.:;<=>?@[]|«»“”’‘–
cells-two = $%&/\—
cells-four = …
cells-signs = { "" }

## Notación

braille-suit-clubs = t
braille-suit-diamonds =
    { $after ->
        [digit] D
       *[other] d
    }
braille-suit-spades = p
braille-suit-hearts =
    { $after ->
        [digit] C
       *[other] c
    }
braille-rank-jack = J
braille-rank-queen = Q
braille-rank-king = K
braille-rank-ace = A
braille-rank-joker = 0

## Partes de líneas que solo tiene el braille

braille-turn = >{ $name }
braille-playable = { $card }?
braille-your-lead = { $line } Abres tú
braille-edge = | { $line }
braille-round = Ronda { $round }, { $passing }
braille-trick-taken =
    { $who ->
        [you] Tomas
       *[other] { $name } toma
    } { $number }:
braille-skip-offer = { KEY("skip") } salta
braille-scores = Total:
braille-points = Puntos:
braille-last-round = Anterior:
braille-sheet-round = Ronda { $round }:
braille-more = --
braille-notices = { $count ->
    [1] 1 aviso
   *[other] { $count } avisos
}: { KEY("history-back") }

## Formas cortas de table.ftl

points-braille =
    { $count ->
        [1] { $number } punto
       *[other] { $number } puntos
    }
no-pass-braille = sin intercambio.
pass-to-braille = pasa a { $name }.
dealt-braille = { $hand }
marked-braille = *{ $card }
unmarked-braille = { $card } sin marca
already-marked-braille = Ya marcada.
marks-to-go-braille =
    { $count ->
        [3] Marca 3.
        [2] { $cards } marcada, faltan 2
       *[other] { $cards } marcadas, falta 1
    }
ready-to-pass-braille = { KEY("pass") } pasa { $cards }
marks-full-braille = Desmarca una antes: { $cards }
you-gave-braille = Para { $name }: { $cards }
you-got-braille = { $name } te da: { $cards }
only-choice-braille = { $card } única;
hearts-broken-braille = Corazones rotos.
skip-offer-braille = No quedan puntos. { KEY("skip") } salta.
skip-refused-braille = No puedes saltar: quedan puntos.
shot-moon-braille =
    { $who ->
        [you] ¡Luna para ti!
       *[other] ¡Luna para { $name }!
    }
shot-sun-braille =
    { $who ->
        [you] ¡Sol para ti!
       *[other] ¡Sol para { $name }!
    }
play-off-braille = Empate: otra ronda.
you-win-braille =
    { $count ->
        [0] ¡Ganas, con { $score }!
       *[other] ¡Ganas junto a { $names }, con { $score }!
    }
they-win-braille =
    { $names } { $count ->
        [1] gana
       *[other] ganan
    }: { $score }.
your-place-braille = Tú: lugar { $place }, { $score }.
barred-braille = { $card } no
rank-unknown-braille = Valores: 2 a 9, 0, J, Q, K, A.
refused-must-open-braille = Abre con { $card }.
refused-must-follow-braille = Sigue el palo: { $suit }.
table-empty-braille = Mesa vacía.
trick-ahead-braille =
    { $who ->
        [you] Tú
       *[other] { $name }
    } ganando { $number }.
trick-to-play-braille = Por jugar: { $names }.
no-trick-yet-braille = Aún no hay bazas.
round-trick-braille = Ronda { $round }, baza { $trick }/{ $of }.
card-is-on-table-braille = { $card } en la mesa.
you-gave-earlier-braille = Para { $name }: { $cards }.
you-got-earlier-braille = { $name } te dio: { $cards }.
limit-is-braille = Límite { $score }.

## Formas cortas de menus.ftl

welcome-braille = Bienvenida. { KEY("help") } dice las teclas.
title-welcome-braille = ¿Sabes jugar?
welcome-player-braille = Sí
welcome-player-hint-braille = { KEY("next-item") }: no
welcome-voice-braille = Voz: { KEY("choose") } la mide, { KEY("back") } omite
welcome-keys-braille = { KEY("next-choice") } busca, { KEY("play") } elige; { KEY("help") } ayuda
welcome-to-table-braille = Bienvenida. { KEY("next-choice") } busca, { KEY("play") } elige; { KEY("help") } ayuda
tip-voice-match-braille = Mide la voz en { menu-settings }
tip-duck-braille = Atajo: { KEY("duck") }, la más alta por debajo
tip-suit-jumps-braille = Atajo: { KEY("highest-clubs") } { KEY("highest-diamonds") } { KEY("highest-spades") } { KEY("highest-hearts") }, mayor del palo
tip-verbosity-braille = Atajo: { KEY("verbosity") }, anuncios más cortos
tip-faster-braille = Atajo: { KEY("faster") }, pausas más cortas
tip-rank-braille = Atajo: { KEY("rank") } y un valor, va a la carta
tip-next-announcement-braille = Atajo: { KEY("next-announcement") }, siguiente jugada
title-new-game-braille = { KEY("previous-value") } y { KEY("next-value") } cambian la regla.
title-keys-braille = Teclas.
title-menu-keys-braille = Teclas de los menús.
title-rules-braille = { KEY("next-item") } sigue.
title-opponents-braille = Desde tu izquierda.
date-braille = { $day }/{ $number }, { $hour }:{ $minute }
day-braille = { $day }/{ $number }
day-of-year-braille = { $day }/{ $year }
unfinished-game-braille = { $date }, ronda { $round }
title-past-games-braille = Partidas terminadas.
title-month-braille = { title-past-games }
finished-game-braille = { $date }, lugar { $place } de { $players }, { $score } pts
title-replay-braille = Elige una ronda.
mostly-computer-braille = con robot
figure-a-round-braille = { $number } por ronda.
figure-queens-braille = Veces con la Qp
figure-streak-braille = Racha actual
figure-best-streak-braille = Mejor racha
figure-summary-braille = ganaste { $wins } de { $games }, { $share }%.
group-all-braille = Todas
group-level-braille = { $level }
menu-helped-games-braille = Con pistas
friend-games-braille =
    { $count ->
        [1] 1 partida
       *[other] { $count } partidas
    }.
friend-ahead-braille = Delante { $yours }, detrás { $theirs }.
group-helped-braille = con pistas
menu-first-game-braille = Partida guiada
menu-matched-game-braille = Jugar con rivales a medida
matched-game-hint-braille = Siguen tu fuerza.
matched-to-braille = A medida: { $rating }.
matched-gently-braille = A medida: comienzo suave.
matched-follows-owner-braille = A medida de quien dirige.
offer-wins-braille = { $count } victorias seguidas.
offer-losses-braille = { $count } veces en último lugar.
offer-matched-braille = Sigue tu fuerza.
menu-change-level-braille = Cambiar al nivel { $level }
offer-again-braille = Confirma el nivel { $level }.
title-review-round-braille = Análisis de la ronda { $round }.
title-review-game-braille = Análisis de la partida.
title-habits-braille = Últimas { $count } rondas.
title-improving-braille = Reto del día.
menu-daily-today-braille = Hoy: { $state }; { $day }
menu-words-braille = { $words }
menu-start-with-braille =
    Empezar: { $people ->
        [1] 1 persona
       *[other] { $people } personas
    }{ $computers ->
        [0] { "" }
        [1] , 1 robot
       *[other] , { $computers } robots
    }
title-change-rules-braille = { KEY("previous-value") } y { KEY("next-value") } cambian, { KEY("back") } aplica.
menu-give-up-seat-braille = Irme para siempre

## Formas cortas de settings.ftl

when-on-braille = Activado: { $hint }
option-jack-of-diamonds-braille = Jd vale -10
option-pace-step-means-braille = { KEY("next-announcement") } avanza
title-styles-braille = ¿Estilo?
style-too-soon-braille = Antes, lee el estilo { $style }
style-or-more = { KEY("choose") } elige; { KEY("next-item") }: más opciones
style-or-next-braille = { KEY("choose") } elige; { KEY("next-item") }: { $item }
style-one-key-hint-braille = { KEY("duck") } por debajo; { KEY("highest-clubs") } { KEY("highest-diamonds") } { KEY("highest-spades") } { KEY("highest-hearts") }, la más alta
option-volume-value-braille = { $number }%

## Formas cortas de commands.ftl

command-duck-braille = La más alta por debajo
command-highest-clubs-braille = Trébol mayor; 2x, menor
command-highest-diamonds-braille = Diamante mayor; 2x, menor
command-highest-spades-braille = Pica mayor; 2x, menor
command-highest-hearts-braille = Corazón mayor; 2x, menor
command-history-topic-braille = Historial, filtrar
now-in-menu-braille = Busca y pulsa { KEY("choose") }.
text-help-braille = { key-enter } va a la línea; { key-escape } vuelve.
text-unread-braille = ¿Lector silenciado? { key-escape } vuelve.
text-needs-reader-braille = Requiere un lector de pantalla.
text-needs-windows-braille = Usa copas --browser o --terminal.
text-in-terminal-braille = Ya es texto: usa la revisión.
text-in-browser-braille = Ya es texto: usa el modo exploración.
text-card-gone-braille = Ya salió.
text-line-gone-braille = Cambió.
now-pass-braille = Marca 3 con { KEY("mark") }; { KEY("pass") } pasa.
now-wait-braille = Espera.
now-lead-braille = Abre la baza.
now-follow-braille = Juega { $suit }.
now-discard-braille = Descarta.
now-keys-braille = { KEY("next-choice") }, { KEY("play") }.
command-with-key-braille = { $key }: { $action }
key-up-braille = Arriba
key-down-braille = Abajo
key-left-braille = Izquierda
key-right-braille = Derecha
key-ctrl-braille = Ctrl

## Formas cortas de coach.ftl

unseen-all-braille = Faltan { $hand }
void-seat-braille = { $name } sin { $suits }.
void-everyone-braille = Todos sin { $suits }.
void-nobody-braille = Ningún fallo conocido.
passed-still-braille = { $name } tiene { $cards }.
passed-gone-braille = { $name } ya jugó tus 3.
warning-moon-braille = Cuidado: solo { $name } tiene puntos.
warning-queen-braille = { $card }? ¡Toma la Qp! { KEY("play") } confirma.
hint-marked-braille = { $cards } marcadas
hint-because-braille = { $move }? { $reason }
hint-reason-braille = { $move }? { $reason }
hint-named-idea-braille = { $move }? { $name }.
hint-bare-braille = { $move }?
hint-forced-braille = { $move }? Es la única.
hint-any-braille = { $move }? Da igual.
hint-pass-key-braille = { "" }
hint-outlook-braille = La mía: { $outlook }
hint-settled-braille = Sin puntos, vale cualquiera.
hint-only-card-braille = Tu única opción.
hint-plan-follows-braille = Otra vez: un plan.
advantage-fact-braille = { $instead }: { $outcome }.
advantage-cost-braille = { $instead } cuesta { $count }.
advantage-keeping-braille = guardar { $card } cuesta { $count }.
advantage-worth-braille = Puntos en juego: { $count }.
what-if-equal-braille = Igual que { $cards }.
undone-card-braille = Deshecho: { $card }.
undo-nothing-braille = Nada que deshacer en esta ronda.
undo-scored-braille = Ronda contada: no se puede deshacer.
instead-card-braille = { $card }
instead-pass-braille = { $given } por { $kept }
instead-own-pass-braille = el tuyo
advantage-risk-braille =
    { $instead }: { $outcome }{ $rarity ->
        [never] { "" }
        [hardly-ever] { "" }
       *[sometimes] , y no { $odds }
    }.
advantage-gain-braille = { $outcome }; { $instead }: { $odds }.
advantage-hearts-braille =
    { $instead }: { $count ->
        [0] más corazones
       *[other] corazones +{ $count }
    }.
advantage-points-braille = { $instead }: +{ $count } puntos.
outcome-win-braille = ganas { $odds }
outcome-loss-braille = pierdes { $odds }
outcome-moon-braille = luna { $odds }
outcome-their-moon-braille = luna de { $name } { $odds }
outcome-queen-braille = te cae Qp { $odds }
outcome-queen-again-braille = { outcome-queen }
outcome-no-queen-braille = sin Qp { $odds }
outcome-their-queen-braille = Qp para { $name } { $odds }
outcome-jack-braille = te cae Jd { $odds }
outcome-trick-braille = tu baza { $odds }
outcome-no-trick-braille = baza ajena { $odds }
odds-braille = { odds-again }
odds-again-braille = { $count }/{ $total }
odds-never-braille = nunca
odds-hardly-ever-braille = raro
odds-mostly-braille = casi siempre
odds-always-braille = siempre
outlook-braille = { $outcome }; media { $number }.
outlook-points-braille = media { $number }.
what-if-card-braille = { $cards }: { $outlook }
what-if-pass-braille = Pasar { $cards }: { $outlook }
what-if-best-braille = Mi elección también.
what-if-better-braille = Mejor { $cards }; { $reason }
review-too-soon-braille = Aún no hay ronda que analizar.
review-not-here-braille = Solo se analizan partidas de verdad.
review-clean-round-braille = No hallé jugada claramente mejor.
review-clean-game-braille = { review-clean-round }
slip-card-braille = { $better }, y no { $played }, { $gain }.
slip-pass-braille = Pase: { slip-card }
slip-gain-braille =
    { $number ->
        [0] era mejor
       *[other] ahorra { $number }
    }
slip-their-moon-braille = Ayudó a la luna de { $name }.
slip-idea-braille = { $idea }.
slip-their-sun-braille = Ayudó al sol de { $name }.
slip-better-pass-braille = Pasa { $cards }.
slip-better-braille = Juega { $cards }.
practice-braille = Práctica.
practice-over-braille = Ahora { $now }; antes, { $then }.
practice-game-braille = Práctica.
habit-cost-braille =
    { $count ->
        [1] 1 olvido
       *[other] { $count } olvidos
    }, { $cost } por ronda.
compared-totals-braille = Tú { $yours }, experto { $expert }.
compared-round-braille = Ronda { $round }: tú { $yours }, experto { $expert }
compared-hint-braille = { KEY("choose") }: su juego.
compared-pass-braille = Pasó { $cards }; tú { $yours }
compared-card-braille = { $trick }. Jugó { $cards }; tú { $yours }
puzzle-braille = ¿Mejor carta? Baza { $trick }.
puzzle-pass-braille = ¿Mejor tercera carta?
puzzle-better-braille = Mejor { $card }.
puzzle-given-braille = Ya elegida. Busca la tercera.
progress-nothing-braille = Nada jugado aún.
rating-too-soon-braille = Fuerza: { $number } de { $count } rondas.
rating-too-helped-braille = Demasiadas pistas para tu fuerza.
rating-coming-braille = Aún evaluando las partidas.
rating-behind-braille = Aún evaluando.
rating-is-braille =
    { $value }, { $place }{ $trend ->
        [rising] , sube
        [steady] , estable
        [falling] , baja
       *[unknown] { "" }
    }.
rung-near-braille = cerca del { $level }
rung-between-braille = entre { $lower } y { $upper }
rung-above-braille = sobre el { $level }
rung-below-braille = bajo el { $level }
rung-far-below-braille = muy por debajo del { $level }
rating-lowest-braille = Fuerza: principio de la escala.
rating-range-braille = Probable: { $low } a { $high }.
rating-history-braille = Evolución.
rating-means-braille = Normal { $normal }. { $step }: 1 punto por ronda.
title-rating-braille = { $count } rondas.
habits-instead-braille = Ejercicios. { $why }
habit-costliest-braille = Practicar: { $idea }

## Formas cortas de lessons.ftl

lesson-barred-braille = { KEY("next-choice") } busca otra.
lesson-hand-intro-braille = El objetivo es sumar el mínimo de puntos. Los palos son tréboles (t), diamantes (d), picas (p) y corazones (c). Cada uno sube del 2 al 10, y luego vienen jota (J), reina (Q), rey (K) y as (A). Las cartas que tienes son tu mano. La línea empieza por la carta del cursor. { KEY("hint") } repite la tarea. { KEY("menu") } permite saltar la lección.
lesson-hand-down-braille = Pulsa { KEY("next-card") }: carta siguiente.
lesson-hand-suit-braille = Pulsa { KEY("next-suit") }: palo siguiente.
lesson-hand-whole-braille = Pulsa { KEY("hand") }: toda tu mano.
lesson-hand-find-braille = Ve hasta la Qp.
lesson-hand-find-done-braille = Ahí está. Volverás a verla.
lesson-follow-table-braille = Pulsa { KEY("table") }: la mesa.
lesson-follow-win-braille = Sigue el palo: { KEY("next-choice") } a Kt, y { KEY("play") }.
lesson-follow-win-wrong-braille = 5t pierde con 9t. Juega Kt.
lesson-follow-lead-wrong-braille = Vale, pero esta vez abre con 8D.
lesson-follow-discard-braille = Sin diamantes: juega cualquiera.
lesson-points-duck-braille = Juega un corazón que pierda.
lesson-points-duck-wrong-braille = Kc tomaría 4 puntos. Juega 7C.
lesson-points-throw-braille = Tira la más peligrosa.
lesson-points-throw-wrong-braille = Esa no hace daño. Tira Kc: es un punto, y gana bazas.
lesson-points-ask-braille = Pulsa { KEY("points") }: puntos de la ronda.
lesson-pass-mark-braille = Marca Ap Kc Ac con { KEY("mark") }. Luego pulsa { KEY("pass") }.
lesson-pass-mark-wrong-braille = Quédate esa. Marca Ap Kc Ac.
lesson-opening-throw-braille = Sin tréboles, y aún sin puntos. Tira un diamante o una pica, baja.
lesson-opening-throw-wrong-braille = Guarda Ad. Tira una más baja.
lesson-opening-win-braille = Gana con Ad, para abrir luego.
lesson-opening-win-wrong-braille = Esa pierde con 10D. Juega Ad.
lesson-opening-lead-braille = No se abre con corazones hasta que se tire uno. Abre con un diamante.
lesson-opening-lead-wrong-braille = Vale, pero abre con un diamante.
lesson-avoid-intro-braille = La Qp cuesta tanto como todos los corazones juntos. Solo Kp y Ap la superan, así que son peligrosos hasta que alguien la juega.
lesson-avoid-duck-braille = Juega la que no toma la Qp.
lesson-avoid-duck-wrong-braille = La Qp caería bajo Kp. Juega 5p.
lesson-avoid-throw-braille = Tira la que tomaría la Qp.
lesson-avoid-throw-wrong-braille = Esa no es el peligro. Tira Kp.
lesson-drop-queen-braille = Ap está en la mesa. ¿Cuál juegas?
lesson-drop-queen-wrong-braille = Te quedas la Qp. Juégala bajo Ap.
lesson-moon-ace-braille = Quedan dos corazones: gánalos.
lesson-moon-ace-wrong-braille = Ese trébol perdería. Abre con Ac.
lesson-moon-last-braille = Juega tu última carta.
lesson-sun-stop-braille = Impídelo: llévate la baza.
lesson-sun-stop-wrong-braille = Sumarías 26. Juega Kc.
lesson-jack-take-braille = Jd está en la mesa. Llévatela.
lesson-jack-take-wrong-braille = 3D pierde. Juega Qd.
lesson-notation-rank-braille = Ve hasta Kt.
lesson-notation-suit-braille = Ve hasta 3p.
lesson-notation-whole-braille = { lesson-hand-whole }
lesson-notation-table-braille = { lesson-follow-table }
lesson-notation-win-braille = Supera la carta de { opponent-2 }.
lesson-notation-win-wrong-braille = { lesson-follow-win-wrong }
guide-closing-braille = En otra partida, { KEY("hint") } da pistas.
guide-missed-card-braille = Mejor { $cards }.
guide-missed-pass-braille = Yo pasaría { $cards }.
guide-review-braille = Tras la ronda, { KEY("review") } analiza.

## Formas cortas de friends.ftl

words-are-braille = { $words }
table-opened-braille = Mesa nueva. Aún no hay nadie.
has-stand-in-braille = robot en su lugar
muted-braille = { $name } en silencio.
unmuted-braille = { $name } ya no en silencio.
person-arrived-braille = { $name } se une.
person-left-braille = { $name } se fue.
person-removed-braille = Expulsan a { $name }.
computer-takes-seat-braille = Entra un robot.
stand-in-offer-braille = { KEY("people") } pone un robot.
you-lead-table-braille = Diriges la mesa.
they-lead-table-braille = { $name } dirige la mesa.
you-watch-braille = Mirando.
spectator-has-no-cards-braille = Mirando: sin cartas.
spectator-arrived-braille = { $name } mira.
seat-asked-braille = Puesto pedido a { $name }.
seat-declined-braille = Sin puesto.
no-seat-now-braille = Sin puesto libre.
seat-awaited-braille = La próxima, si hay puesto.
how-to-answer-braille = { KEY("people") } responde.
held-at-door-braille = Esperando permiso. Escape cancela.
held-for-seat-braille = Esperando tu puesto. Escape cancela.
point-phones-braille = Los teléfonos leen el QR en pantalla.
menu-give-seat-back-braille = Sí, devolver
menu-someone-else-braille = No, otra persona
how-to-chat-braille = { KEY("chat") }: mensaje.
how-to-phrase-braille = { KEY("phrases") }: frases.
skipping-with-friends-braille = Saltando. Faltan los demás.
no-undo-here-braille = Entre amigos no se deshace.
no-coach-here-braille = Mesa sin pistas ni ayudas.
missed-moves-braille = Un robot jugó por ti.
