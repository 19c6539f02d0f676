### Lo que la página en el navegador dice a su manera, porque quien juega puede no tener teclado.

## Los rótulos de los botones, y de los comandos del menú de la mesa

button-table = Mesa
button-hand = Mano
button-hint = Pista
button-last-trick = Última baza
button-scores = Marcador
button-score-sheet = Por ronda
button-chat = Mensaje
button-menu = Menú
button-play-card = Jugar { $card }
button-continue = Continuar
button-back = Volver
button-cancel = Cancelar
button-ok = Aceptar
button-send = Enviar
button-previous-value = { $item }: anterior
button-next-value = { $item }: siguiente
button-pass = Pasarlas
button-play = Jugar
button-skip = Saltar
button-people = Personas
button-ask-seat = Pedir un puesto
button-stopwatch = Cronómetro
button-points = Puntos de la ronda
button-turn = A quién le toca
button-round = Sobre la ronda
button-unseen = Cartas en juego del palo elegido
button-all-unseen = Todas las cartas en juego
button-voids = Quién está sin qué palo
button-what-if = Y si juego la carta elegida
button-undo = Deshacer
button-review = Analizar la última ronda
button-phrases = Frases rápidas
button-help = Ayuda
button-rules = Reglas de Corazones
picture-hand = Tu mano
deal-waits = { button-continue } reparte la ronda siguiente.

## Lo que dice KEY("command")

button-in-sentence = el botón { $button }
touch-choose = un toque
touch-next-value = el botón Siguiente
touch-next-announcement = el botón { button-continue }
touch-undo = Deshacer, en el menú,

## Las formas de los mensajes que nombrarían una tecla

choose-pass-first-touch = Toca tres cartas.
choose-pass-touch = { "" }
ready-to-pass-touch = Solo falta pasar { $cards } a { $name }.
step-hint-touch = El botón { button-continue } trae el anuncio siguiente.
now-in-menu-touch = Elige una opción.
now-pass-touch = Toca tres cartas, y luego { KEY("pass") }.
now-keys-touch = Toca una carta para elegirla, y otra vez para jugarla.
welcome-touch = Te damos la bienvenida a Copas. ¿No conoces el juego? El menú tiene lecciones cortas.
welcome-to-table-touch = Te damos la bienvenida a Copas. { now-keys }
welcome-player-hint-touch = { "" }
welcome-keys-touch = { now-keys }
welcome-skipped-touch = Los estilos están en { menu-settings }.
title-styles-touch = Toca un estilo para oírlo.
style-take-touch = Tócalo de nuevo para elegirlo.
style-or-next-touch = { style-take }
title-new-game-touch = Nueva partida.
title-keys-touch = Ayuda, y teclas de la mesa.
title-menu-keys-touch = Teclas de los menús.
title-rules-touch = Reglas de Corazones.
title-rebind-touch = Teclas.
title-commands-touch = Menú.
title-replay-round-touch = La ronda, baza a baza.
title-spelling-touch = Letra por letra.
title-phrases-touch = Frases rápidas.
title-change-rules-touch = Reglas de la mesa. { KEY("back") } las aplica.
title-lessons-over-touch = Ya sabes las reglas, y ahora viene la estrategia. En la partida, { KEY("hint") } da una pista. El menú dice las cartas en juego, y deshace una jugada.
type-name-touch = Escribe el nombre.
type-name-for-friends-touch = Escribe el nombre que verán y oirán tus amigos.
type-address-touch = Escribe o pega las cinco palabras, un enlace o la invitación.
type-date-touch = Escribe el año, el mes y el día, como 2026-12-25.
type-relays-touch = Escribe la dirección de cada repetidor, con espacios entre ellas. Sin ninguna, se usan los públicos.
connecting-touch = Conectando.
held-at-door-touch = Esperando a que quien dirige la mesa te deje entrar.
held-for-seat-touch = Esperando a que quien creó la mesa te devuelva tu puesto.
how-to-ask-seat-touch = Puedes pedir un puesto.
how-to-chat-touch = { "" }
how-to-phrase-touch = { "" }
missed-moves-touch = Un robot jugó por ti. El historial cuenta lo que pasó.
voice-match-touch = El botón { button-stopwatch } inicia una muestra. Púlsalo de nuevo al acabar la última palabra, "ahora".
habit-hint-touch = Toca un hábito para practicar.
lesson-barred-touch = Prueba con otra carta.
lesson-teaching-keys-touch = Los ejercicios vienen después.
lesson-hand-down-touch = Toca la carta siguiente de tu mano.
lesson-hand-down-done-touch = Un toque solo elige la carta.
lesson-hand-suit-touch = Toca una carta de otro palo.
lesson-hand-find-touch = Ahora toca la reina de picas.
lesson-follow-win-touch = La apertura es de tréboles, así que debes jugar un trébol. Toca el rey de tréboles, y tócalo otra vez para jugarlo.
lesson-pass-mark-touch = Toca el as de picas, el rey de corazones y el as de corazones. Luego pulsa { KEY("pass") }.
lesson-notation-rank-done-touch = En el programa instalado, la interrogación tras ella significa que se puede jugar.
guide-review-touch = Baza cara. Tras la ronda, el menú tiene el análisis de tus jugadas.

## Las formas para quien usa el teclado en la página, en lugar de las que piden tocar

choose-pass-first-keyboard = Marca tres cartas con { KEY("mark") }.
ready-to-pass-keyboard = { KEY("pass") } pasa { $cards } a { $name }.
now-pass-keyboard = Elige tres cartas para pasar. Las flechas mueven, { KEY("mark") } marca y { KEY("pass") } las pasa.
now-keys-keyboard = Las flechas recorren la mano, { KEY("play") } juega y { KEY("hint") } da una pista.
habit-hint-keyboard = { KEY("choose") } abre los ejercicios.
title-styles-keyboard = Elige un estilo. { KEY("choose") } reproduce su muestra.
style-take-keyboard = { KEY("choose") } lo elige.
habits-instead-touch = { $why } Prueba ejercicios de todas las ideas.
habit-costliest-touch = Practicar la idea que más puntos te ahorraría: { $idea }
lesson-hand-down-keyboard = Pulsa { KEY("next-card") } para oír la carta siguiente.
lesson-hand-down-done-keyboard = { KEY("previous-card") } retrocede.
lesson-hand-suit-keyboard = Pulsa { KEY("next-suit") } para saltar al palo siguiente.
lesson-hand-find-keyboard = Ahora ve hasta la reina de picas.
lesson-follow-win-keyboard = La apertura es de tréboles, así que debes jugar un trébol. Busca el rey de tréboles con las flechas y pulsa { KEY("play") }.
lesson-pass-mark-keyboard = Marca el as de picas, el rey de corazones y el as de corazones, cada uno con { KEY("mark") }. Luego pulsa { KEY("pass") }.
