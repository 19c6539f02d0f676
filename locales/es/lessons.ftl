### Las lecciones (lesson-) y la partida guiada (guide-).

## Lecciones

lesson-not-here = No se puede en una lección.
lesson-barred = { KEY("next-choice") } encuentra las cartas que puedes jugar.
lesson-teaching-keys = { KEY("choose") } empieza los ejercicios, y { KEY("this-item") } lo repite.

lesson-hand = Tu mano
lesson-hand-intro = El objetivo es sumar el mínimo de puntos. La baraja tiene cuatro palos: tréboles, diamantes, picas y corazones. Cada palo sube del 2 al 10, y luego vienen jota, reina, rey y as. Las cartas que tienes son tu mano. En cualquier lección, { KEY("hint") } repite qué hacer, y { KEY("menu") } permite saltarla.
lesson-hand-down = Pulsa { KEY("next-card") } para oír la carta siguiente.
lesson-hand-down-done = { KEY("previous-card") } retrocede.
lesson-hand-suit = Pulsa { KEY("next-suit") } para saltar al palo siguiente.
lesson-hand-whole = Pulsa { KEY("hand") } para oír toda tu mano.
lesson-hand-find = Ahora ve hasta la reina de picas.
lesson-hand-find-done = Ahí está. Volverás a oír hablar de ella.

lesson-follow = La baza, y seguir el palo
lesson-follow-intro = Cada jugador, por turno, pone una carta en la mesa, y esas cartas forman una baza. La primera es la apertura. Todos deben seguir su palo si pueden. Escucha.
lesson-follow-table = Pulsa { KEY("table") } para volver a oír la mesa.
lesson-follow-win = La apertura es de tréboles, así que debes jugar un trébol. { KEY("next-choice") } recorre las cartas que puedes jugar. Busca el rey de tréboles y pulsa { KEY("play") }.
lesson-follow-win-wrong = El 5 vale, pero pierde con el 9. Esta vez, juega el rey.
lesson-follow-win-done = La carta más alta del palo de apertura se lleva la baza, y quien la jugó abre la siguiente.
lesson-follow-lead = Abre con el 8 de diamantes.
lesson-follow-lead-wrong = En una partida podrías abrir con esa. Esta vez, abre con el 8 de diamantes.
lesson-follow-discard = No te quedan diamantes, así que puedes jugar cualquier carta.
lesson-follow-discard-done = Eso es descartarse. Una carta de otro palo nunca se lleva la baza.

lesson-points = La puntuación
lesson-points-intro = Los puntos son malos. En las bazas que te llevas, cada corazón vale un punto, y la reina de picas, 13. Cuando alguien llega a 100, la partida termina y gana quien tiene menos. Entras en una ronda casi al final.
lesson-points-duck = Esta baza está llena de corazones. Juega uno que no se la lleve.
lesson-points-duck-wrong = El rey supera al 9, y te llevarías 4 puntos. Juega el 7.
lesson-points-duck-done = Eso es jugar por debajo.
lesson-points-throw = No tienes diamantes. Tira tu carta más peligrosa.
lesson-points-throw-wrong = Un trébol bajo no hace daño. Tira el rey de corazones: es un punto, y además ganaría bazas.
lesson-points-ask = Pulsa { KEY("points") } para oír quién se ha llevado puntos en esta ronda.
lesson-points-ask-done = La ronda termina cuando se acaban las cartas. En una partida, { KEY("scores") } dice el marcador total.

lesson-pass = El intercambio
lesson-pass-intro = La ronda empieza con 13 cartas para cada uno. En casi todas, cada jugador pasa tres cartas a otro. Las cartas altas se llevan bazas, así que líbrate de ellas.
lesson-pass-mark = Marca el as de picas, el rey de corazones y el as de corazones, cada uno con { KEY("mark") }. Luego pulsa { KEY("pass") }.
lesson-pass-mark-wrong = Quédate esa. Tus cartas más altas son el as de picas, el rey de corazones y el as de corazones.
lesson-pass-mark-done = Tú también recibes tres cartas, y rara vez son buenas.

lesson-opening = La primera baza, y romper corazones
lesson-opening-intro = Quien tiene el 2 de tréboles abre con él la primera baza. En esa baza nadie puede echar puntos.
lesson-opening-throw = No tienes tréboles, pero aún no puedes jugar corazones ni la reina de picas. Tira un diamante bajo o una pica baja.
lesson-opening-throw-wrong = Guarda el as para la baza siguiente. Tira una carta más baja.
lesson-opening-win = Llévate esta baza con el as de diamantes, para abrir la siguiente.
lesson-opening-win-wrong = Esa pierde con el 10. Juega el as.
lesson-opening-lead = No se puede abrir con corazones hasta que alguien haya tirado uno. Abre con un diamante.
lesson-opening-lead-wrong = Una pica vale. Esta vez, abre con un diamante, y fíjate en { opponent-2 }.
lesson-opening-lead-done = { opponent-2 } no tenía diamantes y tiró un corazón. Eso rompe corazones: ahora cualquiera puede abrir con ellos.

lesson-avoid = Evitar la reina
lesson-avoid-intro = La reina de picas cuesta tanto como todos los corazones juntos. Solo el rey y el as de picas la superan, así que son peligrosos hasta que alguien la juega.
lesson-avoid-duck = La reina sigue en juego, y dos jugadores van después de ti. Juega la pica que no puede llevársela.
lesson-avoid-duck-wrong = Alguien echaría la reina bajo tu rey, y te llevarías 13 puntos. Juega el 5.
lesson-avoid-throw = No tienes diamantes. Tira la carta que aún podría llevarse la reina.
lesson-avoid-throw-wrong = El trébol no es el peligro. Tira el rey de picas.
lesson-avoid-throw-done = La reina ya no puede caer bajo tu rey.

lesson-drop = Librarse de la reina
lesson-drop-intro = Si la reina es tuya, juégala en una baza que ya sea de otra persona: bajo el rey o el as, o cuando no puedas seguir el palo.
lesson-drop-queen = La apertura es de picas, y el as está en la mesa. ¿Qué pica juegas?
lesson-drop-queen-wrong = Así te quedas con la reina, y podrías acabar llevándotela. Juégala bajo el as.
lesson-drop-queen-done = Son 13 puntos para { opponent-2 }, y ninguno para ti.

lesson-moon = Disparar a la luna
lesson-moon-intro = Los puntos son malos, salvo que te los lleves todos. Eso es disparar a la luna: tú no sumas nada, y los demás suman 26. Aquí te has llevado todos los puntos hasta ahora.
lesson-moon-ace = Quedan dos cartas de corazones: tu as y otra más. Abre con la que se lleva las dos.
lesson-moon-ace-wrong = Alguien superaría ese trébol, y el otro corazón podría caer ahí. Abre con el as de corazones.
lesson-moon-last = Todos los puntos son tuyos. Juega tu última carta.

lesson-sun = El sol, y cómo impedir la luna
lesson-sun-intro = Llevarse todas las bazas es disparar al sol, que resta 26 mientras los demás suman 26. { opponent-2 } se ha llevado todas las bazas hasta ahora.
lesson-sun-stop = Estropéale el plan: llévate esta baza, con puntos y todo.
lesson-sun-stop-wrong = Si juegas por debajo, { opponent-2 } se queda con todos los puntos y tú sumas 26. Juega el rey.
lesson-sun-stop-done = Esos pocos puntos te han ahorrado 26. Basta un corazón para impedir la luna o el sol.

lesson-jack = La jota de diamantes
lesson-jack-intro = Algunas mesas añaden una carta buena, la jota de diamantes: quien se la lleva resta 10. Puedes activarla en { menu-choose-rules }.
lesson-jack-take = La jota está en la mesa. Llévatela.
lesson-jack-take-wrong = El 3 pierde, y { opponent-2 } se quedaría con la jota. Juega la reina de diamantes.

lesson-notation = Leer la línea braille
lesson-notation-intro = En braille, una carta es su valor seguido de su palo. Cada palo es su inicial: tréboles, diamantes, picas y corazones. J es jota; Q, reina; K, rey; y A, as. La línea empieza por la carta del cursor.
lesson-notation-rank = Ve hasta la carta que se escribe K, t.
lesson-notation-rank-done = La interrogación tras ella significa que { KEY("play") } la juega.
lesson-notation-suit = Ve hasta la carta que se escribe 3, p.
lesson-notation-suit-done = El "no" significa que no puedes jugarla. Tras una cifra, diamantes y corazones van en mayúscula, para no parecer números. Al pasar, un asterisco señala una carta marcada.
lesson-notation-whole = Pulsa { KEY("hand") } para leer toda tu mano.
lesson-notation-whole-done = La letra de cada palo va antes de sus valores. Si falta sitio, los valores van sin espacios.
lesson-notation-table = Pulsa { KEY("table") } para leer la mesa.
lesson-notation-table-done = Cada carta sigue al nombre o a la inicial de quien la jugó. Si falta sitio, solo figura quien abrió. El signo de mayor indica a quién le toca.
lesson-notation-win = Juega la carta que supera la de { opponent-2 }.
lesson-notation-win-wrong = El 5 pierde con el 9. Juega el rey.
lesson-notation-win-done = El resultado de la baza dice quién se la llevó, sus puntos y todas sus cartas. Si falta sitio, el signo más vale por "toma".

## La partida guiada

guide-opening = Una partida corta. Te avisaré cuando la elección importe, y hablaré menos según aciertes. { KEY("hint") } busca las cartas que sugiero.
guide-closing = Esta fue una partida guiada. En una nueva, solo hablo cuando lo pidas, con { KEY("hint") }.
guide-right = Bien.
guide-undo = { KEY("undo") } lo deshace.
guide-card = Juega { $cards }.
guide-pass = Pasa { $cards }.
guide-reminder = Recuerda: { $idea }.
guide-right-idea = Bien: { $idea }.
guide-missed-card = Era mejor jugar { $cards }.
guide-missed-pass = Yo habría pasado { $cards }.
guide-bad-luck = Mala suerte: jugaste bien.
guide-no-better = No tenías una carta mejor.
guide-review = Baza cara. Tras la ronda, { KEY("review") } analiza tus jugadas.
