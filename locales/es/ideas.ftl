### Las ideas que enseña el entrenador. Cada una tiene nombre, explicación, medio minuto de clase y frases sobre la mano.
### Las notas sobre las frases y sus valores están en locales/en, en el archivo del mismo nombre.

## Jugar por debajo

idea-duck = Jugar por debajo
idea-duck-explanation = Quien juega por debajo de la carta que va ganando no se lleva la baza. Hazlo cuando tenga puntos, o aún pueda tenerlos.
idea-duck-teaching = Solo suma puntos quien se lleva la baza. Jugar por debajo es seguir el palo con una carta menor que la que va ganando. Supón que abren con el 10 de diamantes, y alguien descarta un corazón. Tienes el rey y el 8 de diamantes. Juega el 8: pase lo que pase, la baza es de otra persona. Antes de jugar, pregúntate siempre: ¿esta baza tiene puntos, o aún puede tenerlos?
idea-duck-points =
    la baza tiene { $count ->
        [1] un punto
       *[other] { MASCULINE($count) } puntos
    }. Juega por debajo.
idea-duck-queen = la reina de picas aún puede caer en esta baza. Juega por debajo.
idea-duck-risk = alguien aún puede descartar puntos en esta baza. Juega por debajo.
idea-duck-low = no puedes jugar por debajo, pero alguien aún puede superar una carta pequeña.
idea-duck-aim = tienes { FEMININE($count) } cartas bajas. Úsalas para jugar por debajo.

## Deshacerse de las cartas altas

idea-shed-high = Deshacerse de las cartas altas
idea-shed-high-explanation = Las cartas altas se llevan las últimas bazas, que vienen llenas de puntos. Deshazte primero de las que tienen pocas cartas bajas debajo.
idea-shed-high-teaching = En el intercambio, o cuando no tienes el palo, te deshaces gratis de una carta. Elige la más peligrosa, que no siempre es la más alta. Supón que tienes el as, el 4, el 3 y el 2 de corazones, y el rey y la jota de tréboles. El as puede esperar, porque tienes tres cartas bajas para jugar antes. En tréboles, en cambio, tus dos cartas suelen ganar. Descarta el rey.
idea-shed-high-discard = esa carta puede llevarse una baza más tarde. Deshazte de ella ahora, gratis.
idea-shed-high-heart = los corazones altos ganan bazas llenas de puntos. Deshazte de este mientras puedas.
idea-shed-high-forced = es probable que la baza sea tuya igualmente. Aprovecha para gastar una carta alta.
idea-shed-high-under = { $last } supera esa carta. Aprovecha para deshacerte de ella sin ganar la baza.
idea-shed-high-cheap = la reina de picas no puede caer aquí. Gasta una carta alta mientras cuesta poco.
idea-shed-high-now = esa carta seguramente ganará una baza, tarde o temprano. Ahora cuesta menos.
idea-shed-high-top = esa carta puede ganar una baza de { $suit }. Deshazte de ella ahora.
idea-shed-high-bare =
    { $count ->
        [1] queda una carta menor
       *[other] quedan { FEMININE($count) } cartas menores
    } de { $suit }. Hasta esta puede ganar una baza.
idea-shed-high-pass = te faltan cartas bajas para proteger { $card }.
idea-shed-high-pass-heart = te faltan corazones bajos, y { $card } puede costarte puntos.
idea-shed-high-pass-middle = en { $suit } te faltan cartas bajas, y hasta { $first } puede ganar.
idea-shed-high-danger =
    tu peligro es { $card }, { $count ->
        [0] sin corazones bajos
       *[other] con pocos corazones bajos
    }.

## Soltar la reina

idea-drop-queen = Soltar la reina
idea-drop-queen-explanation = La reina de picas vale 13 puntos. Suéltala cuando la baza sea de otra persona: en un descarte, o bajo el rey o el as de picas.
idea-drop-queen-teaching = La reina de picas vale tanto como todos los corazones juntos. Hay dos momentos seguros para soltarla: cuando no tienes el palo, y cuando el rey o el as de picas ya va ganando la baza. Supón que abren con picas, y alguien juega el rey. Tienes la reina y el 5. Juega la reina, no el 5. Puede ser tu única ocasión, y quien espera demasiado acaba llevándose su propia reina.
idea-drop-queen-discard = no puedes seguir el palo. Suelta la reina, con sus 13 puntos.
idea-drop-queen-follow = { $first } ya está en la mesa. Suelta la reina por debajo, sin riesgo.
idea-drop-queen-force =
    { $held ->
        [1] { $first } sigue
       *[other] el rey y el as siguen
    } en juego, y alguien seguramente tendrá que superarla.
idea-drop-queen-aim =
    { $count ->
        [0] en la próxima baza de { $suit }, suelta
       *[other] quédate sin { $suit }, y luego suelta
    } la reina de picas.

## Quedarse bajo la reina

idea-under-queen = Quedarse bajo la reina
idea-under-queen-explanation = Mientras la reina de picas pueda caer en la baza, no juegues el rey ni el as de picas. Las demás picas nunca la superan.
idea-under-queen-teaching = Solo dos picas superan a la reina: el rey y el as. Quien la tiene está esperando a que aparezca uno de ellos. Supón que abren con el 4 de picas, la reina sigue en juego, y dos personas juegan después de ti. Tienes el as y el 9. Juega el 9. Si cae la reina, ella misma gana la baza. Si juegas el as, sus 13 puntos pueden ser tuyos.
idea-under-queen-follow =
    la reina aún puede caer en esta baza, y { $held ->
        [1] { $first }
       *[other] el rey o el as
    } la atraparía.
idea-under-queen-lead =
    abrir con { $held ->
        [1] { $card }
       *[other] el rey o el as de picas
    } puede atrapar a la reina.
idea-under-queen-safe = ninguna pica tuya puede atrapar a la reina. Descarta de otro palo.

## La baza limpia

idea-clean-trick = La baza limpia
idea-clean-trick-explanation = Una baza sin puntos no cuesta nada. Aprovéchala para gastar una carta alta, que más tarde se llevaría puntos.
idea-clean-trick-teaching = Llevarse una baza no es malo: lo malo es llevarse puntos. Una baza limpia, sin puntos, es el momento de gastar una carta alta. La primera baza de la ronda suele serlo, y la primera de cada palo también. Supón que cierras la baza, y en la mesa solo hay diamantes. Tienes el as y el 3. Juega el as, gratis, y reserva el 3 para cuando haya peligro. Solo comprueba que tienes una buena carta para abrir después.
idea-clean-trick-first = en la primera baza no se permiten puntos. Aprovecha para jugar alto.
idea-clean-trick-last = cierras la baza, y está limpia. Aprovecha para jugar alto.
idea-clean-trick-early = los demás aún tienen { FEMININE($count) } cartas de { $suit }. La baza debería salir limpia: juega alto.
idea-clean-trick-lead = todos deberían tener aún { $suit }. Gasta una carta alta antes de que empiecen los descartes.
idea-clean-trick-pass = { $card } puede quedarse: cae gratis en la primera baza.
idea-clean-trick-aim = gasta pronto { $card }, mientras todos tengan el palo.

## Hacerse un fallo

idea-void = Hacerse un fallo
idea-void-explanation = Un fallo es un palo del que no tienes cartas. Cada vez que abran con él puedes descartar, así que vacía pronto un palo corto.
idea-void-teaching = Un fallo es un palo del que no tienes cartas. Cuando abren con él, juegas lo que quieras, y no te llevas la baza. Por eso conviene hacerse un fallo pronto. Supón que, en el intercambio, solo tienes dos diamantes: la jota y el 8. Pasa los dos. Si no recibes otros, cada apertura de diamantes es un regalo: descartas la reina de picas, o un corazón alto. Pero no lo hagas con las picas bajas, que te protegen.
idea-void-last = es tu última carta de { $suit }. Un fallo te permite descartar.
idea-void-queen = así te quedas sin { $suit }, y luego podrás descartar la reina de picas.
idea-void-short = solo te quedará una carta de { $suit }. Después de ella, podrás descartar.
idea-void-pass = te quedas sin { $suit }. Un fallo te permite descartar.
idea-void-pass-short = acortas tus { $suit }, y pronto podrás descartar en ese palo.
idea-void-aim =
    { $count ->
        [0] en la próxima baza de { $suit }, descarta
       *[other] quédate sin { $suit }, y luego descarta
    } { $card }.

## Deshacerse de las picas altas

idea-shed-catcher = Deshacerse de las picas altas
idea-shed-catcher-explanation = El rey y el as de picas atrapan a la reina. Mientras siga en juego, deshazte de ellos en la primera ocasión segura.
idea-shed-catcher-teaching = El rey y el as de picas no valen puntos, pero son los que atrapan a la reina. Cuando se acaben tus picas bajas, tendrás que jugarlos. Deshazte de ellos antes: en el intercambio, en un descarte, o al cerrar una baza sin la reina. Supón que en la mesa están el 3, el 8 y la jota de picas, y solo faltas tú, con el rey y el 4. Juega el rey. La reina ya no puede caer en esa baza.
idea-shed-catcher-discard = puede atrapar a la reina, que sigue en juego. Deshazte de él ahora.
idea-shed-catcher-follow = en esta baza no puede atrapar a la reina. Deshazte de él ahora.
idea-shed-catcher-early =
    { $count ->
        [0] sin guardas
        [1] con una sola guarda
       *[other] con solo { FEMININE($count) } guardas
    }, es más seguro jugarlo ahora que después.
idea-shed-catcher-pass =
    { $card }, { $count ->
        [0] sin guardas
        [1] con una guarda
       *[other] con { FEMININE($count) } guardas
    }, puede atrapar a la reina.
idea-shed-catcher-danger =
    tu peligro es { $card }, { $count ->
        [0] sin guardas
        [1] con una sola guarda
       *[other] con solo { FEMININE($count) } guardas
    }.

## Forzar la reina

idea-flush-queen = Forzar la reina
idea-flush-queen-explanation = Una pica baja nunca atrapa a la reina. Abre con picas hasta que quien la tiene se vea obligado a jugarla.
idea-flush-queen-teaching = Mientras la reina de picas siga en juego, pueden descartarla en cualquier baza tuya. Si todas tus picas son menores que ella, ve a buscarla. Supón que tienes la jota, el 7 y el 3 de picas. Abre con picas siempre que puedas. Ninguna de las tres atrapa a la reina, y cada apertura le quita una guarda a quien la tiene. Cuando se acaban las guardas, la reina cae, y sus 13 puntos no son tuyos.
idea-flush-queen-lead =
    { $count ->
        [1] tu única pica es menor que la reina. Abre con ella
       *[other] todas tus picas son menores que la reina. Abre con ellas
    } para forzarla.
idea-flush-queen-guarded = { $first } tiene { FEMININE($count) } guardas. Puedes abrir con picas bajas y forzar la reina.
idea-flush-queen-aim = solo tienes picas bajas. Abre con ellas para forzar la reina.

## Las guardas

idea-guards = Las guardas
idea-guards-explanation = Las guardas son las picas menores que la reina. Cada una aguanta una apertura de picas, y te evita jugar la reina, el rey o el as.
idea-guards-teaching = Las picas menores que la reina son tus guardas: cada una aguanta una apertura de picas. Supón que tienes la reina y el 5. Es una sola guarda. En la segunda apertura tienes que jugar la reina, y casi siempre te la llevas. Con cuatro guardas, los demás suelen quedarse sin picas antes que tú. Así que cuenta tus guardas. Con pocas, pasa la reina, el rey y el as. Y no las malgastes: pueden pasarte la reina.
idea-guards-keep =
    es mejor reservar las picas bajas: { $card } necesita { $count ->
        [1] su única guarda
       *[other] sus { FEMININE($count) } guardas
    }.
idea-guards-high = tú tienes la reina, así que no puede atraparla. Así ahorras una guarda.
idea-guards-pass-queen =
    la reina de picas { $count ->
        [0] no tiene guardas
        [1] solo tiene una guarda
       *[other] solo tiene { FEMININE($count) } guardas
    }. Quedártela es arriesgado.
idea-guards-pass-keep-queen = con { FEMININE($count) } guardas, puedes quedarte la reina de picas.
idea-guards-pass-keep-guards = con { FEMININE($count) } guardas, puedes quedarte { $card }.
idea-guards-pass-keep-spades =
    { $count ->
        [1] tu única pica baja es una guarda contra la reina. Quédatela
       *[other] tus picas bajas son guardas contra la reina. Quédatelas
    }.
idea-guards-danger =
    tu peligro es la reina de picas, { $count ->
        [0] sin guardas
        [1] con una sola guarda
       *[other] con solo { FEMININE($count) } guardas
    }.

## Reservar las cartas bajas

idea-keep-low = Reservar las cartas bajas
idea-keep-low-explanation = Las cartas bajas te salvan al final de la ronda. Juega la carta más alta que sea segura, y reserva las menores.
idea-keep-low-teaching = Para perder una baza, basta con quedarse justo por debajo. Supón que va ganando la jota de tréboles, y tienes el 10 y el 2. Los dos pierden esta baza, así que juega el 10. Más tarde, cuando abran con el 5 de tréboles y alguien descarte la reina de picas, el 2 te salva. El 10 se llevaría los 13 puntos. Una carta baja solo sirve una vez: no la gastes donde basta una mayor.
idea-keep-low-duck = esa carta ya pierde la baza. Reserva { $last } para más tarde.
idea-keep-low-keep = es mejor reservar { $card }, para jugar por debajo más tarde.
idea-keep-low-pass = { $card } se queda, para poder jugar por debajo.
idea-keep-low-pass-covered = { FEMININE($count) } cartas bajas protegen { $card }, que puede quedarse.

## Ceder la mano

idea-lose-lead = Ceder la mano
idea-lose-lead-explanation = Quien se lleva una baza abre la siguiente, y puede acabar llevándose una tras otra. Abre con una carta que alguien tenga que superar.
idea-lose-lead-teaching = Abrir es peligroso, porque todos juegan después de ti, y quien no tiene el palo descarta puntos. Así que cede la mano: elige una carta que alguien tenga que superar. Supón que tienes el 4 de tréboles y el 9 de diamantes. El 2 y el 3 de tréboles ya se jugaron, y a los demás les quedan tréboles. Abre con el 4: cualquier trébol lo supera. Con el 9, todos podrían jugar por debajo.
idea-lose-lead-sure = quien tenga { $suit } tiene que superar esa carta. Cede la mano.
idea-lose-lead-low =
    { $count ->
        [1] queda una carta mayor
       *[other] quedan { FEMININE($count) } cartas mayores
    } de { $suit }. Intenta ceder la mano.
idea-lose-lead-stay-out = no tienes una apertura segura para después. Deja pasar esta baza.
idea-lose-lead-follow = { $first } tiene más opciones de ganar la baza. Deja que abra otra persona.
idea-lose-lead-high = { $card } tiene más opciones de ganar, y tendrías que volver a abrir.

## Esconder la reina

idea-hide-queen = Esconder la reina
idea-hide-queen-explanation = Con la reina de picas en la mano, evita abrir con picas, y no la juegues donde pueda ganar. Espera el momento de soltarla.
idea-hide-queen-teaching = Cuando tienes la reina de picas, son los demás quienes quieren abrir con picas. No les hagas el trabajo. Supón que tienes la reina, el 8 y el 4 de picas, y un solo diamante. Abrir con el 4 parece seguro, pero gasta una de tus dos guardas. Abre con el diamante. Así te haces un fallo, y en la próxima baza de diamantes le sueltas la reina a otra persona.
idea-hide-queen-lead = abrir con picas expone a tu reina. Mantenla escondida, y abre con otro palo.
idea-hide-queen-follow = tu reina de picas bien podría ganar esta baza. Mantenla escondida.
idea-hide-queen-keep = con { FEMININE($count) } guardas, la reina de picas puede esperar. Descarta antes otra carta.

## La carta de escape

idea-exit-card = La carta de escape
idea-exit-card-explanation = Una carta de escape es una carta baja con la que abres para perder la baza. Sin ninguna, puedes acabar llevándote todas las bazas del final.
idea-exit-card-teaching = El peor final de ronda es tener que abrir solo con cartas ganadoras: todos te descartan puntos. La carta de escape lo evita. Es una carta baja, de un palo que los demás aún tienen. Supón que tienes el as de tréboles y el 2 de diamantes, y aún es pronto. Abre primero con el as, mientras todos tienen tréboles, y luego escapa con el 2. Al revés, el as gana una baza más tarde, y ya no tienes escape.
idea-exit-card-keep = es mejor reservar { $card } para después, como carta de escape.
idea-exit-card-danger = tu peligro está en { $suit }: { FEMININE($count) } cartas, y ninguna de escape.

## Contar el palo

idea-count-suit = Contar el palo
idea-count-suit-explanation = Cuenta las cartas de cada palo que siguen en juego. Cuando quedan pocas, alguien descarta, y la baza trae puntos.
idea-count-suit-teaching = Un palo completo tiene 13 cartas. Resta las jugadas y las tuyas, y sabrás cuántas tienen los demás. Supón que, en una mesa de cuatro, hubo dos bazas de tréboles, y todos siguieron el palo. Son ocho cartas. Aún tienes tres, así que solo quedan dos, para tres personas. Alguien va a descartar, y llevarse esa baza puede salir caro. Fíjate también en quién dejó de seguir un palo: no volverá a tenerlo en toda la ronda.
idea-count-suit-gone = nadie más tiene { $suit }. Si ganas en ese palo, todos te descartan.
idea-count-suit-void = { $name } no tiene { $suit }, y puede descartar puntos. Evita ganar en ese palo.
idea-count-suit-few =
    los demás solo tienen { $count ->
        [1] una carta
       *[other] { FEMININE($count) } cartas
    } de { $suit }. Ganar en ese palo atrae descartes.
idea-count-suit-hearts =
    abrir con { $card } puede costarte puntos, con { $count ->
        [1] uno menor
       *[other] { MASCULINE($count) } menores
    } en juego.
idea-count-suit-dead = nadie más tiene { $suit } con que abrir. Descarta de otro palo.

## Impedir la luna

idea-stop-moon = Impedir la luna
idea-stop-moon-explanation = Un solo punto en otras manos acaba con la luna. Si alguien tiene todos los puntos, llévate un corazón, o dale uno a otra persona.
idea-stop-moon-teaching = Desconfía cuando alguien abre con cartas altas y se lleva puntos sin miedo. Si se los lleva todos, la luna te cuesta 26. Pero basta un punto en otras manos para impedirla. Supón que Bruno tiene todos los puntos, y abre con la jota de corazones. Tienes el rey y el 3. Lo normal sería jugar por debajo. Esta vez, juega el rey: cuatro puntos son mucho mejor que 26.
idea-stop-moon-take = { $name } tiene todos los puntos hasta ahora. Intenta ganar esta baza, e impide la luna.
idea-stop-moon-lead = { $name } tiene todos los puntos. Nadie supera esa carta, que impide la luna.
idea-stop-moon-give = { $name } tiene todos los puntos. Dale uno a otra persona, e impide la luna.
idea-stop-moon-heart = { $name } tiene todos los puntos. Si no supera este corazón, pierde la luna.
idea-stop-moon-first = son los primeros puntos de la ronda. Llévatelos, y nadie más logrará la luna.
idea-stop-moon-hold = { $name } tiene todos los puntos, y va ganando esta baza. No alimentes su luna.
idea-stop-moon-aim = procura que dos personas distintas se lleven corazones.

## La parada contra la luna

idea-stopper = La parada contra la luna
idea-stopper-explanation = Una parada es una carta alta capaz de ganar una baza con puntos. Consérvala mientras alguien pueda lograr la luna.
idea-stopper-teaching = Quien intenta la luna cuenta con que los demás tiren sus cartas altas. La parada es la carta alta que conservas para llevarte un punto en el momento justo. Supón que Bruno tiene todos los puntos, y abre con tréboles, que tú no tienes. Tienes el rey y el 4 de corazones. Descarta de otro palo, y conserva los dos. Cuando salga el as de corazones, juega el 4. Después, tu rey gana una baza, y se acabó la luna.
idea-stopper-keep = { $name } tiene todos los puntos. Conserva { $card } para impedir la luna.
idea-stopper-guard = { $name } tiene todos los puntos. Conserva tus { $suit }: { $first } puede impedir la luna.
idea-stopper-early = alguien aún puede intentar la luna. Conserva { $card } como parada.
idea-stopper-pass = { $card } se queda, como parada contra la luna.
idea-stopper-danger = tu peligro es una luna: no tienes parada en corazones.
idea-stopper-aim = conserva { $card } mientras alguien pueda lograr la luna.

## Intentar la luna

idea-shoot = Intentar la luna
idea-shoot-explanation = Intenta la luna con cartas que nadie supera, sobre todo en corazones, y solo mientras nadie más tenga puntos.
idea-shoot-teaching = A veces la mano es demasiado alta para huir de los puntos. Entonces intenta llevártelos todos. Cuenta las cartas que pueden perder una baza, sobre todo en corazones: un corazón bajo suele estropear la luna. Supón que tienes el as, el rey y la reina de corazones, picas altas, y el 3 de tréboles. Juega el 3 pronto, mientras las bazas no traen puntos. Luego abre con las que nadie supera. Si otra persona suma un punto, renuncia enseguida.
idea-shoot-lead = nadie supera esa carta, y aún puedes llevarte todos los puntos. Intenta la luna.
idea-shoot-take = aún puedes llevarte todos los puntos. Disputa esta baza, e intenta la luna.
idea-shoot-keep = la luna necesita tus cartas ganadoras. Gasta una que no te haga falta.
idea-shoot-high = esa carta debería ganar la baza, y puedes intentar la luna.
idea-shoot-points = tu luna se acaba si otra persona suma un punto. No sueltes ninguno.
idea-shoot-clear = esa carta estorba a tu luna. Piérdela ahora, mientras la baza debería salir limpia.
idea-shoot-heart = la luna necesita ese corazón. Abre con él mientras los demás aún juegan por debajo.
idea-shoot-pass = puedes intentar la luna, y { $card } estorbaría.
idea-shoot-aim = tienes { FEMININE($count) } cartas altas. Intenta la luna.

## Apuntar a quien va en cabeza

idea-aim-at-leader = Apuntar a quien va en cabeza
idea-aim-at-leader-explanation = Solo gana quien tiene menos puntos. Cuando puedas elegir, dale los puntos a quien te disputa el primer puesto.
idea-aim-at-leader-teaching = Para ganar no basta con sumar poco: hay que sumar menos que nadie. Por eso importa quién se lleva los puntos que das. Supón que tienes 40, Ana tiene 32, y Bruno, 70. Darle la reina de picas a Bruno no cambia nada. Dársela a Ana te pone en cabeza. Si la reina tiene guardas de sobra, espera una baza de Ana para soltarla. Si tiene pocas, suéltasela a quien puedas.
idea-aim-at-leader-give = { $name } va en cabeza, y está ganando la baza. Dale puntos.
idea-aim-at-leader-hold = { $name } va en cabeza. Reserva la reina de picas para una baza suya.
idea-aim-at-leader-pass = { $name } va en cabeza, y recibe tu reina de picas.

## Acabar la partida

idea-end-game = Acabar la partida
idea-end-game-explanation = La partida acaba cuando alguien llega al límite. Si vas en cabeza, dale los puntos a quien esté más cerca de él.
idea-end-game-teaching = Quien va en cabeza quiere que la partida acabe ya, porque cada ronda más es una oportunidad para los otros. Supón que el límite es 100. Tienes 50, Ana tiene 60, y Bruno, 90. Bruno se está llevando la baza, y puedes descartar la reina de picas. No la reserves para Ana. Con ella, Bruno pasa del límite, y la partida acaba en esta ronda. Solo te queda evitar puntos hasta el final.
idea-end-game-give = vas en cabeza, y esta baza puede llevar a { $name } al límite. Acaba la partida.
idea-end-game-duck = vas en cabeza, y esta baza puede llevar a { $name } al límite. Déjala pasar.

## Alargar la partida

idea-prolong-game = Alargar la partida
idea-prolong-game-explanation = Si la partida acaba y no vas en cabeza, pierdes. No des puntos a quien está cerca del límite, aunque eso te cueste algunos.
idea-prolong-game-teaching = Quien va por detrás necesita más rondas. Supón que el límite es 100. Ana tiene 40, tú tienes 60, y Bruno, 90. Bruno se está llevando la baza, y puedes descartar la reina de picas. Parece perfecto, pero Bruno pasaría del límite, y ganaría Ana. Conserva la reina, y descarta otra carta. A veces conviene incluso llevarse algunos puntos en su lugar: mientras la partida siga, aún puedes ganar.
idea-prolong-game-spare = { $card } puede llevar a { $name } al límite, y vas detrás. Alarga la partida.
idea-prolong-game-take = esta baza llevaría a { $name } al límite, y vas detrás. Llévatela, y alarga la partida.

## La jota de diamantes

idea-jack = La jota de diamantes
idea-jack-explanation = Con esta regla, la jota de diamantes resta 10 puntos. Conserva los diamantes altos para atraparla, y juégala solo cuando vaya a ganar.
idea-jack-teaching = Con la regla opcional de la jota de diamantes, quien se la lleva resta 10 puntos. No basta con tenerla: hay que ganar la baza en la que cae. Por eso los diamantes altos pasan a ser buenas cartas. Supón que tienes la jota, el 6 y el 3 de diamantes. Juega los bajos mientras caen la reina, el rey y el as. Después, la jota gana sola. Y si la tiene otra persona, conserva tu as para atraparla.
idea-jack-take = la jota de diamantes está en la mesa, y resta 10. Intenta llevártela.
idea-jack-cash = gana esta baza, y te resta 10 puntos.
idea-jack-hold = la jota de diamantes solo rinde si gana la baza. Espera su momento.
idea-jack-catcher = la jota de diamantes sigue en juego. Conserva { $first } para atraparla.
idea-jack-guard = la jota de diamantes aún puede perder. Reserva los diamantes que la protegen.
idea-jack-win = la jota de diamantes debería caer en las últimas bazas. Conviene ganar esta.
idea-jack-save = la jota de diamantes aún no ha caído. Conserva { $card } para ganarla.
idea-jack-pass = { $card } puede atrapar la jota, que resta 10.
idea-jack-pass-keep = la jota de diamantes resta 10 puntos. Quédatela.
idea-jack-aim = conserva { $card } para atrapar la jota.
