### Lo que se dice y se muestra en la mesa: cartas, sucesos, rechazos y respuestas a las consultas.
### Las notas de cada mensaje están en locales/en, en el archivo del mismo nombre.
### Ninguna frase supone el género de quien juega: "turno de Ana", "en segundo lugar".
### Todo este idioma fue escrito por un modelo de IA, y no lo ha revisado ningún hablante nativo.

## Jugadores y cartas

you = tú
# Ninguno empieza por I, que pediría "e" en vez de "y", ni suena como una carta (Diego, diez).
opponent-1 = Ana
opponent-2 = Bruno
opponent-3 = Carmen
opponent-4 = Felipe
opponent-5 = Lucía
suit-clubs = tréboles
suit-diamonds = diamantes
suit-spades = picas
suit-hearts = corazones
rank-jack = jota
rank-queen = reina
rank-king = rey
rank-ace = as
rank-joker = comodín
card = { $rank } de { $suit }
card-brief = { $rank } { $suit }
the-card =
    { $rank ->
        [jack] la { $card }
        [queen] la { $card }
       *[other] el { $card }
    }
play = { $name }, { $card }.
play-brief = { $name } { $card }.
hand-suit = { $suit }: { $ranks }.
hand-void = Sin { $suit }.

## Listas y números

list-and = { $others } y { $last }
list-or = { $others } o { $last }
negative = menos { $number }
# Algunas voces leen "1 punto" como "uno punto".
points =
    { $sign ->
        [minus] { "menos " }
       *[plus] { "" }
    }{ $count ->
        [1] un punto
       *[other] { MASCULINE($count) } puntos
    }
tally = { $name } { $number }
count-feminine =
    { $hundreds ->
       *[0] { "" }
        [1] { $rest ->
            [0] cien
           *[other] ciento
        }
        [2] doscientas
        [3] trescientas
        [4] cuatrocientas
        [5] quinientas
        [6] seiscientas
        [7] setecientas
        [8] ochocientas
        [9] novecientas
    }{ $rest ->
        [0] { $hundreds ->
            [0] 0
           *[other] { "" }
        }
       *[other] { $hundreds ->
            [0] { "" }
           *[other] { " " }
        }{ $rest ->
            [1] una
            [11] 11
            [21] veintiuna
           *[other] { $units ->
                [1] { count-tens } y una
               *[other] { $rest }
            }
        }
    }
count-masculine =
    { $units ->
        [1] { $hundreds ->
            [0] { "" }
            [1] { "ciento " }
           *[other] { $hundreds }00{ " " }
        }{ $rest ->
            [1] un
            [11] 11
            [21] veintiún
           *[other] { count-tens } y un
        }
       *[other] { $count }
    }
count-tens =
    { $tens ->
        [20] veinte
        [30] treinta
        [40] cuarenta
        [50] cincuenta
        [60] sesenta
        [70] setenta
        [80] ochenta
        [90] noventa
       *[other] { $tens }
    }

## El comienzo de la partida y las reglas opcionales

game-started = Partida a { $limit }. Desde tu izquierda: { $names }.
game-started-brief = A { $limit }, con { $names }.
resumed = Ronda { $round }, con { $names }.
matched-to = { $who } a medida, para una fuerza de { $rating }.
matched-gently = { $who } a medida, con un comienzo suave.
matched-everyone = Rivales
house-removed = Sin { $cards }.
house-added = Con { $cards }, las cartas más bajas.
house-deck-standard = Sin treses.
house-deck-no-twos = Sin doses.
house-opens = Abre { $card }.
house-jack = La jota de diamantes vale menos 10.
house-queen-breaks-hearts = La reina de picas rompe corazones.
house-points-on-first-trick = Se pueden tirar puntos en la primera baza.
house-moon-subtracts = La luna resta 26 puntos a quien la logra.
house-no-sun = El sol cuenta como luna.
house-play-off-ties = Un empate lleva a otra ronda.

## El reparto y el intercambio

round-started = Ronda { $round }.
no-pass = Sin intercambio.
pass-to =
    Pasa 3 cartas a { $name }, { $direction ->
       *[left] a tu izquierda
        [right] a tu derecha
        [across] enfrente
        [second-left] dos puestos a tu izquierda
        [second-right] dos puestos a tu derecha
    }.
pass-to-brief =
    Pasa { $direction ->
       *[left] a la izquierda
        [right] a la derecha
        [across] al frente
        [second-left] dos puestos a la izquierda
        [second-right] dos puestos a la derecha
    }.
dealt = Tu mano. { $hand }
dealt-brief = { $hand }
choose-pass-first = Las flechas recorren la mano, { KEY("mark") } marca. { choose-pass }
choose-pass-first-brief = { choose-pass }
choose-pass =
    Cursor en { $rank ->
        [jack] la
        [queen] la
       *[other] el
    } { $card }.
marked =
    { $rank ->
        [jack] { $card }, marcada
        [queen] { $card }, marcada
       *[other] { $card }, marcado
    }
unmarked =
    { $rank ->
        [jack] { $card }, desmarcada
        [queen] { $card }, desmarcada
       *[other] { $card }, desmarcado
    }
already-marked =
    { $rank ->
        [jack] Ya está marcada.
        [queen] Ya está marcada.
       *[other] Ya está marcado.
    }
marks-to-go =
    { $count ->
        [1] Falta una.
       *[other] Faltan { $count }.
    }
ready-to-pass = { KEY("pass") } pasa { $cards } a { $name }.
ready-to-pass-brief = { KEY("pass") } las pasa.
marks-full = Ya hay 3 marcadas: { $cards }. Desmarca una primero.
you-gave = Pasadas a { $name }.
you-gave-brief = Pasadas.
you-got = { $name } te pasa { $cards }.
you-got-brief = Recibes { $cards }.

## Las jugadas

your-turn = Te toca. { $card }.
your-turn-void = Te toca. { $void } { $card }.
your-lead = Abres tú. { $card }.
only-choice = { $card }, única opción
auto-played = Tú, { $card }, tu única opción.
auto-played-brief = Tú { $card }, única opción.
hearts-broken = Se rompen corazones.
hearts-broken-brief = Corazones rotos.
trick-taken =
    { $who ->
        [you] Te llevas
       *[other] { $name } se lleva
    } la baza{ trick-holding }.
trick-taken-brief =
    { $kind ->
        [clean] { $who ->
            [you] Te la llevas
           *[other] { $name } se la lleva
        }
       *[other] { $who ->
            [you] Te llevas
           *[other] { $name } se lleva
        } { $number }
    }.
trick-holding =
    { $kind ->
        [clean] { "" }
        [jack] , con la jota de diamantes{ $count ->
            [0] { "" }
            [1] { " " }y un punto
           *[other] { " " }y { MASCULINE($count) } puntos
        }: { $number }
       *[points] , con { $count ->
            [1] un punto
           *[other] { $points }
        }
    }
skip-offer = No quedan puntos. { KEY("skip") } salta al final de la ronda.
skip-offer-brief = No quedan puntos. { KEY("skip") } salta.
skipping = Saltando.
skip-refused = Solo puedes saltar cuando ya nada puede cambiar el marcador.

## Anuncios mínimos

terse-card = { $card }.
terse-turn = ¿{ $card }?
terse-turn-uncued = Turno: ¿{ $card }?
terse-trick = { $who ->
        [you] Para ti
       *[other] Para { $name }
    }{ $kind ->
        [clean] { "" }
       *[other] , { $number }
    }.
terse-only = solo { $card }

## El final de la ronda

shot-moon =
    { $who ->
        [you] ¡Disparas a la luna!
       *[other] ¡{ $name } dispara a la luna!
    }
shot-sun =
    { $who ->
        [you] ¡Disparas al sol: te llevas todas las bazas!
       *[other] ¡{ $name } dispara al sol: se lleva todas las bazas!
    }
round-over = Fin de la ronda.
round-over-brief = Fin de ronda.
round-points = Puntos de la ronda: { $tally }.
round-points-brief = Puntos: { $tally }.
scores = Marcador: { $tally }.
play-off = Empate en el primer lugar: se juega otra ronda.
round-cost =
    { $kind ->
        [clean] No sumas nada.
        [gain] Restas { $points }.
       *[cost] Sumas { $points }.
    }
round-cost-brief =
    { $kind ->
        [clean] Sin puntos.
        [gain] Menos { $number }.
       *[cost] Más { $number }.
    }
lead-taken =
    { $who ->
        [you] Te pones
       *[other] { $name } se pone
    } en cabeza.
lead-kept =
    { $who ->
        [you] Sigues
       *[other] { $name } sigue
    } en cabeza.
lead-shared = Empate en cabeza: { $names }.
lead-level = Empate general.

## El final de la partida y su historia

you-win =
    { $count ->
        [0] ¡Ganas la partida, con { $points }!
       *[other] ¡Ganas junto a { $names }, con { $points }!
    }
they-win =
    { $count ->
        [1] { $names } gana la partida, con { $points }.
       *[other] { $names } comparten la victoria, con { $points }.
    }
your-place =
    { $sharing ->
        [1] Quedas
       *[other] Empatas
    } en { $place ->
       *[2] segundo
        [3] tercer
        [4] cuarto
        [5] quinto
        [6] sexto
    } lugar, con { $points }.
after-game = { KEY("menu") } abre el menú.
rematch-again = La partida terminó. { KEY("choose") } otra vez empieza la revancha.
story-length =
    { $count ->
        [1] Una ronda lo decidió.
       *[other] Fueron { FEMININE($count) } rondas.
    }
story-lead =
    { $who ->
        [you] Estuviste
       *[other] { $name } estuvo
    } en cabeza { $when ->
        [first] las { FEMININE($count) } rondas.
        [last] solo en la última de { FEMININE($count) } rondas.
       *[later] desde la ronda { $round } de { $count }.
    }
story-moon =
    { $who ->
        [you] Disparaste
       *[other] { $name } disparó
    } a la luna en la ronda { $round }.
story-sun =
    { $who ->
        [you] Disparaste
       *[other] { $name } disparó
    } al sol en la ronda { $round }.
story-spotless = Ninguna ronda te costó puntos.
story-worst = La ronda { $round } fue tu peor ronda, con { $points }{ $clean ->
        [0] { "" }
        [1] , y tuviste una sin puntos
       *[other] , y tuviste { FEMININE($clean) } sin puntos
    }.

## Recorrer la mano

barred = { $card }, no se puede
suit-count =
    { $count ->
        [1] { $suit }, una carta.
       *[other] { $suit }, { $count } cartas.
    }
hand-start = { $card }, inicio
hand-end = { $card }, fin
hand-empty = No tienes cartas.
duck-no-trick = Ahora no tienes baza que seguir.
duck-none = Todas las tuyas superan { $card }.
rank-prompt = ¿Valor?
rank-ten = Ahora 0, para el 10.
rank-unknown = Escribe la cifra, 0 para el 10, o la letra de la carta en la baraja. Escape cancela.
rank-none = No tienes esa carta. ¿Qué valor?

## Rechazos

refused-must-open = Debes abrir con { $card }.
refused-must-follow = Debes seguir el palo: { $suit }.
refused-no-points-on-first-trick = Nada de puntos en la primera baza.
refused-hearts-not-broken = Aún no se han roto corazones.
not-yet = Todavía no.
step-hint = { KEY("next-announcement") } continúa.
step-does-not-mark = Fin. { KEY("pass") } marca.
step-does-not-choose = Fin. { KEY("choose") } elige.

## Respuestas a las consultas

table-empty = No hay cartas en la mesa.
table-only =
    { $count ->
        [1] Solo hay una carta en la mesa.
       *[other] Solo hay { $count } cartas en la mesa.
    }
trick-ahead =
    { $who ->
        [you] Vas
       *[other] { $name } va
    } ganando la baza, { $count ->
        [0] sin puntos
       *[other] con { $points }
    }.
trick-ahead-brief =
    { $who ->
        [you] Tú
       *[other] { $name }
    } ganando { $number }.
trick-to-play = Por jugar: { $names }.
whose-turn =
    { $who ->
        [you] Te toca.
       *[other] Turno de { $name }.
    }
it-is-your-lead = Abres tú.
trick-complete = La baza está completa.
last-round-points = Puntos de la última ronda: { $tally }.
marks-are = Marcadas: { $cards }.
you-are-next = Te toca a continuación.
# $names puede incluir "tú", así que no lleva verbo ni preposición.
yet-to-pass = Aún sin pasar: { $names }.
about-to-start = La ronda va a empezar.
game-is-over = La partida ha terminado.
no-trick-yet = Aún no se ha completado ninguna baza.
from-last-round = De la ronda anterior.
trick-was-taken =
    { $who ->
        [you] Te la llevaste
       *[other] Se la llevó { $name }
    }{ trick-holding }.
no-points-yet = Nadie tiene puntos en esta ronda.
round-trick = Ronda { $round }, baza { $trick } de { $of }.
hearts-are-broken = Corazones rotos.
hearts-are-whole = Corazones sin romper.
card-is-yours = Tienes { $card }.
card-is-out = { $card } sigue en juego.
card-is-on-table = { $card } está en la mesa.
card-was-taken =
    { $who ->
        [you] Te llevaste { $card }.
       *[other] { $name } se llevó { $card }.
    }
you-gave-earlier =
    Le pasaste a { $name }, { $direction ->
       *[left] a tu izquierda
        [right] a tu derecha
        [across] enfrente
        [second-left] dos puestos a tu izquierda
        [second-right] dos puestos a tu derecha
    }: { $cards }.
you-got-earlier = { $name } te pasó { $cards }.
limit-is = La partida es a { $limit }.

## La ventana

window-round = Ronda { $round }
window-card = Carta
window-points = Puntos
window-score = Total
window-pass = Pasarlas a { $name }
window-rounds = Ronda
window-total = Total
window-seat = { $name }: total { $score }, en esta ronda { $points }
window-played-card = { $name }, { $card }
window-taking-card = { $name }, { $card }, se lleva la baza
window-computer = robot
card-selected = Otro toque juega { $card }.
picture-changed = Eso acaba de cambiar. Prueba otra vez.
window-rank-jack = J
window-rank-queen = Q
window-rank-king = K
window-rank-ace = A
window-rank-joker = Comodín
scrolled = Desplazada.
nothing-to-scroll = No hay más por ese lado.
