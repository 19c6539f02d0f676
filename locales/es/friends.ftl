### Jugar con amigos. $name es el nombre de una persona, de cualquier género.

## Crear una mesa y unirse

menu-host = Crear mesa en la red de casa
menu-join = Unirse a una mesa
welcome-to-friends = Te damos la bienvenida a Copas. { KEY("help") } enumera las teclas en cualquier momento.
menu-continue-with-friends = Continuar la partida con amigos
title-host = Crear una mesa.
menu-reopen = Reabrir { $table }
menu-reopen-game = Continuar la partida en { $table }
menu-host-new = Mesa nueva
title-join = Unirse a una mesa.
menu-type-address = Escribir o pegar las palabras, o una dirección
recent-table = { $table }, en { $server }, como { $name }
recent-game = Continuar en la mesa { recent-table }
type-address = Escribe las cinco palabras o una dirección, o pega la invitación con Control+V, y pulsa Enter.
type-name-for-friends = Escribe el nombre que oirán tus amigos, y pulsa Enter.
name-needed = Tus amigos necesitan un nombre para reconocerte.
nothing-to-paste = No hay texto que pegar.
end-of-text = Fin
pending-accent = acento
connecting = Conectando. Escape cancela.
opening-table = Abriendo la mesa.
cannot-host = No se puede abrir la mesa: { $cause }.
address-too-long = Una dirección admite hasta { $most } caracteres.
address-unreadable = Eso no es una dirección. Lleva un equipo, dos puntos, un puerto, una barra y el nombre de la mesa.
address-bad-number = El número del equipo tiene cuatro partes, de 0 a 255, separadas por puntos.
address-bad-port = El puerto, tras los dos puntos, es un número de 1 a 65535, seguido de una barra.
address-bad-name = El nombre de la mesa, tras la barra, debe tener de 1 a 80 letras o cifras.
address-no-name = Falta el nombre de la mesa. Va después de una barra.

## La dirección

address-is = Da esta dirección a tus amigos: { $address }
address-copied = Dirección copiada.
cannot-copy = No hay portapapeles. La dirección es { $address }
no-network = Este equipo no está en ninguna red, así que ningún otro puede llegar a él.
menu-address = Dirección
other-networks = { KEY("next-value") } la da para las otras redes de este equipo.
one-network = Este equipo está en una sola red.
menu-spell = Deletrear la dirección
menu-copy = Copiar la dirección
title-spelling = { KEY("next-item") } continúa.
sign-dot = punto
sign-colon = dos puntos
sign-slash = barra
sign-hyphen = guion
sign-open = abrir corchete
sign-close = cerrar corchete

## La sala de espera

table-opened = Has abierto una mesa nueva. Aún no ha llegado nadie.
your-table = Tu mesa, con { $names }.
their-table =
    Mesa de { $name }{ $count ->
        [0] { "" }
       *[other] , con { $names }
    }.
name-in-use = Tu nombre ya se usa aquí, así que eres { $name }.
title-waiting-room = Sala de espera.
menu-waiting-room = Sala de espera, para otra partida
menu-start-with =
    Empezar con { $people ->
        [1] una persona
       *[other] { $people } personas
    }{ $computers ->
        [0] { "" }
        [1] { " " }y un robot
       *[other] { " " }y { $computers } robots
    }
waiting-for-start = Esperando a que { $name } empiece
only-opener-starts = Solo { $name } puede empezar la partida.
starting = Empezando.
menu-table-rules = Reglas de esta mesa
title-table-rules = Reglas de esta mesa.
title-change-rules = { KEY("previous-value") } y { KEY("next-value") } cambian una regla. { KEY("back") } las aplica.
only-opener = Solo { $name } puede cambiar las reglas.
new-rules = Nuevas reglas. { $changes }
option-coach = Pistas y ayudas de memoria
option-coach-hint = Todos pueden usarlas, con sus avisos.
option-locked = Bloquear la mesa
option-locked-hint = No entra nadie más, ni con la dirección.

## Personas

command-chat = Mensaje para los amigos de la mesa
command-people = Quién está en la mesa de amigos
menu-people = Personas
title-people = Personas.
computer-player = { $name }, robot
is-opener = dirige la mesa
is-gone = se ha ido
is-absent = sin conexión
has-stand-in = con un robot en su lugar
is-muted = en silencio
menu-mute = Silenciar
menu-unmute = Volver a oír
muted = No oirás los mensajes de { $name }.
unmuted = Oirás los mensajes de { $name }.
menu-stand-in = Poner un robot hasta que vuelva
menu-remove = Expulsar de la mesa
title-confirm-remove = ¿Expulsar a { $name } para siempre?
confirm-remove = Sí, expulsar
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

## Charla

menu-chat = Mensaje
how-to-chat = { KEY("chat") } escribe un mensaje.
type-chat = Mensaje:
chat-full = Un mensaje admite hasta { $most } caracteres.
chat-line = { $name } dice: { $text }
own-chat-line = Dices: { $text }
chat-waits = (Se enviará cuando vuelva la conexión.)
chat-unsent = No se envió: { $text }

## En la mesa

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

## Salir

menu-leave = Dejar la mesa
menu-quit-copas = Salir de Copas
title-leave = ¿Dejar la mesa?
title-close-table = La mesa funciona en tu equipo. ¿Cerrarla para todos?
title-pause-table = La mesa funciona en tu equipo. La partida se detiene para todos, hasta que la continúes desde el menú principal.
menu-stay = Quedarme
confirm-close-table = Cerrar la mesa
menu-keep-seat = Irme y guardar mi puesto
menu-give-up-seat = Irme del todo y dejar mi puesto a un robot
table-left = Has dejado la mesa.
table-left-untold = Has dejado la mesa. Copas avisará a los demás si la conexión vuelve pronto.
goodbye-seat-kept = Tu puesto queda guardado. Hasta luego.

## Por qué algo se rechaza, o falla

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
net-unknown = El servidor se ha negado, por un motivo que este Copas no conoce.

## Lo que dice el servidor, y archivos

usage-serve = copas serve: mantiene mesas a las que unirse, sin ventana, voz ni sonido. Opciones:
flag-join = --join PALABRAS: se une a la mesa de esas cinco palabras, o de esa dirección. Una dirección nueva abre una mesa con las reglas de esta ejecución.
flag-host = --host DIRECCIÓN: dónde escuchar. Normalmente, solo en este equipo; 0.0.0.0 vale para todas sus redes.
flag-port = --port N: el puerto en el que escuchar, normalmente 2613. Con 0, cualquiera libre.
flag-proxy = --proxy DIRECCIÓN: un proxy en otro equipo, al que se cree cuando dice quién se conecta.
flag-bad-proxy = { $flag } debe ser una dirección IP, no "{ $value }".
as-worded = { $text }
listening = Copas sirve mesas en { $at }
listening-here = Copas sirve mesas, solo a este equipo, en { $at }
cannot-listen = No se puede escuchar en { $host }, puerto { $port }: { $cause }.
cause-port-in-use = otro programa está usando el puerto
cause-port-barred = el sistema no permite ese puerto
cause-not-this-computer = este equipo no tiene esa dirección
server-error = Algo ha fallado, y el servidor sigue. { $where }
table-damaged = El archivo de una mesa estaba dañado, y se ha apartado como { $file }.
seat-damaged = El archivo de una mesa reciente estaba dañado, y se ha apartado como { $file }.
seat-newer = El archivo de una mesa reciente es de un Copas más nuevo, y queda como estaba.

## Quien mira, quien llega tarde y las frases rápidas

everyone-passes = Todos pasan { $direction ->
       *[left] a la izquierda
        [right] a la derecha
        [across] al frente
        [second-left] dos puestos a la izquierda
        [second-right] dos puestos a la derecha
    }.
option-stand-in-minutes = { $count ->
        [1] tras un minuto
       *[other] tras { $count } minutos
    }
option-stand-in-seconds = tras { $count } segundos
option-stand-in-never = solo si se pide
option-stand-in = Robot para quien pierda la conexión
menu-house-rules = Reglas de la casa
watching-game = Miras la partida de { $names }, a { $limit }.
you-watch = Estás mirando.
spectator-has-no-cards = Estás mirando, y no tienes cartas.
spectator-arrived = { $name } viene a mirar.
is-spectator = mirando
is-asking = pide un puesto
how-to-ask-seat = { KEY("play") } pide un puesto.
menu-ask-seat = Pedir un puesto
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
menu-give-seat = Dar el puesto de { $computer }
menu-decline-seat = En esta partida, no
menu-admit = Dejar entrar
menu-turn-away = Rechazar
menu-hand-over = Ceder el mando de la mesa
held-at-door = Esperando a que quien dirige la mesa te deje entrar. Escape cancela.
net-not-admitted = No te han dejado entrar en esa mesa.
net-nobody-to-ask = En esa mesa alguien debe dejarte entrar, y no hay nadie. Prueba cuando lleguen tus amigos.
net-too-many-callers = Hay demasiada gente esperando para entrar en esa mesa. Prueba en un minuto.
net-seat-not-open = Ahora no se puede dar ese puesto a esa persona.
net-cannot-lead = Solo quien juega y tiene conexión puede dirigir la mesa.
net-is-host = No se puede expulsar a quien creó la mesa: funciona en su equipo.
command-phrases = Frase rápida para los amigos de la mesa
how-to-phrase = { KEY("phrases") } abre las frases rápidas.
title-phrases = Frase, del 1 al 6.
phrase-well-played = ¡Bien jugado!
phrase-back-soon = Ahora vuelvo.
phrase-back = Ya estoy aquí.
phrase-good-luck = ¡Buena suerte!
phrase-good-game = ¡Buena partida!
phrase-thanks = ¡Gracias!
