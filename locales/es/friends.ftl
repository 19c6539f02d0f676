### Jugar con amigos: invitaciones, direcciones, personas, chat y rechazos de la red (net-).
### $name es el nombre de una persona, de cualquier género.

## Crear y entrar

recent-table = { $table }, en { $server }, como { $name }
recent-game = Continuar en la mesa { recent-table }
recent-table-by-words = { $table }, como { $name }
recent-game-by-words = Continuar en la mesa { recent-table-by-words }
type-address = Escribe las cinco palabras o un enlace, o pega la invitación con Control+V, y pulsa Enter.
type-name-for-friends = Escribe el nombre que oirán tus amigos, y pulsa Enter.
name-needed = Tus amigos necesitan un nombre para reconocerte.
connecting = Conectando. Escape cancela.
opening-table = Abriendo la mesa.
cannot-host = No se puede abrir la mesa: { $cause }.

## Invitar con cinco palabras

what-is-contacted = Para llegar a tus amigos, Copas contacta con repetidores de terceros, que no pueden leer la partida, y pide a tu rúter un camino directo. Por un camino directo, tus amigos pueden ver tu dirección de internet.
words-are = Da estas cinco palabras a tus amigos: { $words }
words-hint = { KEY("choose") } las deletrea.
invitation-copied = Invitación copiada.
invitation = ¡Juguemos a Corazones! En Copas, elige { menu-friends }, luego { menu-join }, y pega este mensaje. Las cinco palabras: { $words }
words-are-old = Estas palabras son de un Copas antiguo, y solo sirven a quien ya entró con ellas. Para invitar a alguien más, elige { menu-new-words }.
words-taken-over = Otra persona está usando las palabras de tu mesa, y puede impedir que entren tus amigos. Para resolverlo, elige { menu-new-words } en el menú de la mesa.

## Errores en las cinco palabras

words-corrected = Ortografía corregida: { $words }.
words-chosen = Se usan estas palabras: { $words }.
word-perhaps = "{ $word }" no es una palabra de Copas. ¿Será { $first }?
words-several = Ese texto tiene más de un grupo de cinco palabras. Deja solo el que quieres.
invitation-too-long = Ese texto es demasiado largo: el límite es de { $most } caracteres. Copia solo las palabras o la dirección.
words-not-five = La invitación tiene cinco palabras. Comprueba si falta o sobra alguna.
words-not-found = Ese texto no tiene las cinco palabras de una invitación, ni una dirección.
word-unknown = "{ $word }" no es una palabra de Copas. Pide que te la deletreen.
word-unsure = "{ $word }" no es una palabra de Copas. ¿Será { $first }, o { $second }?

## Direcciones

link-is = El enlace es { $link }
link-copied = Enlace copiado.
point-phones = Quien esté en esta red ya puede apuntar el teléfono a la pantalla y entrar.
open-link-at-home = Los teléfonos y equipos de esta red entran por el enlace.
link-changed = El enlace de la mesa ha cambiado. Cada invitado entra por el nuevo, con el mismo nombre de antes.
link-unchanged = El enlace es el mismo de antes. Su código QR está en el menú de { KEY("menu") }.
cannot-add-link = No se puede crear el enlace: { $cause }.
how-to-scan = Para entrar, usa esta misma red y apunta la cámara del teléfono al código.
qr-code-label = Código QR del enlace de la mesa
cannot-copy = No hay portapapeles. El enlace es { $address }
no-network = Este equipo no está en ninguna red, así que ningún otro puede llegar a él.
other-networks = { KEY("next-value") } lo da para las otras redes de este equipo.
one-network = Este equipo está en una sola red.
sign-dot = punto
sign-colon = dos puntos
sign-slash = barra
sign-hyphen = guion
sign-open = abrir corchete
sign-close = cerrar corchete
address-too-long = Una dirección admite hasta { $most } caracteres.
address-unreadable = Eso no es una dirección. Lleva un equipo, dos puntos, un puerto, una barra y el nombre de la mesa.
address-bad-number = El número del equipo tiene cuatro partes, de 0 a 255, separadas por puntos.
address-bad-port = El puerto, tras los dos puntos, es un número de 1 a 65535, seguido de una barra.
address-bad-name = El nombre de la mesa, tras la barra, debe tener de 1 a 80 letras o cifras.
address-no-name = Falta el nombre de la mesa. Va después de una barra.

## La sala de espera

table-opened = Has abierto una mesa nueva. Aún no ha llegado nadie.
your-table = Tu mesa, con { $names }.
their-table =
    Mesa de { $name }{ $count ->
        [0] { "" }
       *[other] , con { $names }
    }.
name-in-use = Tu nombre ya se usa aquí, así que eres { $name }.
waiting-for-start = Esperando a que { $name } empiece
only-opener-starts = Solo { $name } puede empezar la partida.
starting = Empezando.
only-opener = Solo { $name } puede cambiar las reglas.
new-rules = Nuevas reglas. { $changes }
matched-follows-owner = Los robots a medida siguen la fuerza de quien dirige la mesa.

## Personas

computer-player = { $name }, robot
is-opener = dirige la mesa
is-gone = se ha ido
is-absent = sin conexión
has-stand-in = con un robot en su lugar
is-muted = en silencio
muted = No oirás los mensajes de { $name }.
unmuted = Oirás los mensajes de { $name }.
person-arrived = { $name } se une a la mesa.
person-left = { $name } ha dejado la mesa.
person-removed = Han expulsado a { $name } de la mesa.
computer-takes-seat = Un robot ocupa su lugar.
person-absent = { $name } está sin conexión.
stand-in-offer = Para poner un robot en su lugar, pulsa { KEY("people") }.
stand-in-seated = Un robot juega por { $name }.
person-back = { $name } ha vuelto.
you-lead-table = Ahora diriges tú la mesa.
they-lead-table = Ahora { $name } dirige la mesa.
turned-away = { $name } quiso entrar, pero la mesa está llena.

## Espectadores y quien llega tarde

everyone-passes = Todos pasan { $direction ->
       *[left] a la izquierda
        [right] a la derecha
        [across] al frente
        [second-left] dos puestos a la izquierda
        [second-right] dos puestos a la derecha
    }.
watching-game = Miras la partida de { $names }, a { $limit }.
you-watch = Estás mirando.
spectator-has-no-cards = Estás mirando, y no tienes cartas.
spectator-arrived = { $name } viene a mirar.
is-spectator = mirando
is-asking = pide un puesto
how-to-ask-seat = { KEY("play") } pide un puesto.
asking-seat = Pidiendo un puesto.
seat-asked = Esperando a que { $name } te dé un puesto.
seat-declined = No tienes puesto en esta partida.
no-seat-now = Ahora no hay puesto para ti.
seat-awaited = Jugarás la próxima partida, si hay puesto.
you-play-next = Tienes puesto en la próxima partida.
person-plays-next = { $name } jugará la próxima partida.
you-take-seat = Ocupas el puesto de { $computer }.
person-takes-seat = { $name } ocupa el puesto de { $computer }.
person-asks = { $name } pide un puesto.
caller-asks = { $name } pide entrar.
how-to-answer = Para responder, pulsa { KEY("people") }.
caller = { $name }, pide entrar
held-at-door = Esperando a que quien dirige la mesa te deje entrar. Escape cancela.
claimant-asks = { $name } pide recuperar su puesto.
claimant = { $name }, pide recuperar su puesto
held-for-seat = Esperando a que quien creó la mesa te devuelva tu puesto. Escape cancela.

## Chat y frases rápidas

how-to-chat = { KEY("chat") } escribe un mensaje.
type-chat = Mensaje:
chat-full = Un mensaje admite hasta { $most } caracteres.
chat-line = { $name } dice: { $text }
own-chat-line = Dices: { $text }
chat-waits = (Se enviará cuando vuelva la conexión.)
chat-unsent = No se envió: { $text }
how-to-phrase = { KEY("phrases") } abre las frases rápidas.
phrase-well-played = ¡Bien jugado!
phrase-back-soon = Ahora vuelvo.
phrase-back = Ya estoy aquí.
phrase-good-luck = ¡Buena suerte!
phrase-good-game = ¡Buena partida!
phrase-thanks = ¡Gracias!

## En la mesa, y al dejarla

table-awaits-you = La mesa te está esperando.
skipping-with-friends = Saltando. La ronda termina cuando todos hayan jugado o saltado.
no-undo-here = Entre amigos no se puede deshacer una jugada.
no-coach-here = Esta mesa no permite pistas ni ayudas de memoria.
review-was-away = No has jugado en esa ronda desde que te uniste.
connection-lost = Se ha perdido la conexión. Reconectando.
reconnecting = Copas se está reconectando.
move-unconfirmed = El servidor aún no ha confirmado tu jugada.
waiting-for-host = Esperando a que vuelva { $host }.
reconnected = La conexión ha vuelto.
sent-later = Se hará cuando vuelva la conexión.
missed-moves = Un robot jugó por ti. { KEY("history-back") } lee lo que pasó.
missed-round = Terminó la ronda { $round }. Puntos: { $tally }.
missed-end = Tu última partida terminó mientras no estabas.
moves-lost = El servidor ha perdido las últimas jugadas, así que la partida retrocede un poco.
game-lost = El servidor ya no tiene tu partida.
table-left = Has dejado la mesa.
table-left-untold = Has dejado la mesa. Copas avisará a los demás si la conexión vuelve pronto.
goodbye-seat-kept = Tu puesto queda guardado. Hasta luego.

## Por qué algo se rechazó o falló

net-unknown-host = No se encuentra ningún equipo en { $server }. Revisa la dirección y tu conexión.
net-nothing-listens = No hay ninguna mesa abierta en { $server }. Revisa el puerto, y que la mesa ya esté creada.
net-unreachable = { $server } no responde. Revisa la dirección, tu red y el cortafuegos de quien creó la mesa.
net-not-copas = Lo que responde en { $server } no es Copas.
net-bad-certificate = El certificado de { $server } no es de confianza, así que Copas no se ha conectado.
net-no-tls = { $server } no acepta conexiones seguras. Prueba la dirección sin wss.
net-cut = Se ha cortado la conexión con { $server }.
net-broken-server = El servidor ha enviado algo sin sentido, así que Copas se ha desconectado.
net-server-newer = El servidor tiene un Copas más reciente. Actualiza el tuyo para jugar allí.
net-server-older = El servidor tiene un Copas más antiguo. Pide a quien lo lleva que lo actualice.
net-server-full = El servidor está lleno. Prueba más tarde.
net-server-error = Algo ha fallado en el servidor.
net-no-such-table = Allí no hay ninguna mesa con ese nombre. Revisa las palabras tras la barra.
net-table-newer = Esa mesa la guardó un Copas más reciente que el del servidor.
net-table-unreadable = El servidor no puede leer el archivo de esa mesa.
net-full = Esa mesa está llena, y no queda sitio ni para mirar.
net-blank-name = La voz no puede leer ese nombre. Elige uno con alguna letra o algún número.
net-locked = Esa mesa está bloqueada.
net-removed = Te han expulsado de esa mesa.
net-left = Has dejado la mesa.
net-seat-taken = Has ocupado este puesto en otra ventana de Copas.
net-idle = La mesa se ha cerrado tras 12 horas sin jugadas. Únete de nuevo para seguir.
unnamed-host = Quien te invitó
net-host-left = { $host } se ha ido. La partida seguirá cuando vuelva.
net-table-closed = { $host } ha cerrado la mesa.
net-too-many-tries = Se han probado demasiadas mesas desde tu red. Espera un minuto.
net-too-many-connections = Hay demasiadas conexiones desde tu red. Espera un minuto.
net-flood = El servidor ha recibido demasiado, y demasiado rápido.
net-malformed = El servidor no ha entendido a Copas.
net-no-greeting = La conexión es demasiado lenta.
net-chat-too-fast = No enviado: demasiados mensajes. Espera unos segundos.
net-not-opener = Solo quien dirige la mesa puede hacer eso.
net-not-absent = Esa persona está conectada.
net-no-such-person = Esa persona ya se ha ido.
net-playing = No se puede durante una partida.
net-too-few-seats = Las reglas no cambian: habría más personas que puestos.
net-out-of-turn = No era tu turno.
net-stale-move = Esa jugada ha llegado tarde.
net-illegal-move = El servidor ha rechazado esa jugada.
net-game-too-long = Esta partida es ya demasiado larga para el servidor.
net-not-admitted = No te han dejado entrar en esa mesa.
net-nobody-to-ask = En esa mesa alguien debe dejarte entrar, y no hay nadie. Prueba cuando lleguen tus amigos.
net-too-many-callers = Hay demasiada gente esperando para entrar en esa mesa. Prueba en un minuto.
net-seat-not-open = Ahora no se puede dar ese puesto a esa persona.
net-cannot-lead = Solo quien juega y tiene conexión puede dirigir la mesa.
net-is-host = No se puede expulsar a quien creó la mesa: funciona en su equipo.
net-unknown = El servidor se ha negado, por un motivo que este Copas no conoce.

## Por qué las palabras no llevaron a una mesa

friends-table = la mesa de la invitación
net-no-relay = Ningún repetidor responde. Comprueba tu conexión a internet. Si funciona, puede que esta red bloquee los repetidores o exija un proxy, que las invitaciones no usan. Prueba otra red, como la del teléfono, o juega en la misma red de casa.
net-relay-inspected = Algo bloquea la conexión segura con los repetidores: suele ser un antivirus o una red que inspecciona HTTPS. Excluye a Copas de esa inspección, o usa otra red, como la del teléfono. Aún puedes elegir { menu-host }, o unirte por una dirección.
net-tunnel-stalled = La red de este equipo no respondió a tiempo. Inténtalo de nuevo y, si sigue así, reinicia el equipo.
net-unverified-host = Copas no entró: esas palabras no prueban de quién es la mesa. Son de un Copas antiguo, o las usa otra persona. Pide a quien te invitó que actualice Copas y envíe nuevas palabras.
net-no-host = Ninguna mesa tiene esas palabras ahora. Comprueba las palabras y su orden, y que quien te invitó haya elegido { menu-invite }.
net-other-host = Otra persona está usando las palabras de esa mesa. Copas solo entra en la mesa verdadera. Si sigue así, pide palabras nuevas a quien te invitó.
net-no-tunnel = Las invitaciones necesitan un componente, iroh, que no está disponible en este equipo. Aún puedes elegir { menu-host }, o unirte a una mesa por su dirección.
