### Los nombres de los sonidos.

sounds-cards = Cartas y tu turno
sounds-tricks = Bazas
sounds-rounds = Rondas y partidas
sounds-keys = Teclas y amigos
sounds-seats = Puestos
sounds-seat =
    { $who ->
        [you] Tu puesto
       *[other] { $name }, { $direction ->
            [right] a tu derecha
            [across] enfrente
            [second-left] dos puestos a tu izquierda
            [second-right] dos puestos a tu derecha
           *[left] a tu izquierda
        }
    }

cue-card = Carta del palo de apertura
cue-card-discard = Carta de otro palo
cue-card-heart = Corazón
cue-queen = Reina de picas
cue-jack = Jota de diamantes
cue-hearts-broken = Corazones rotos
cue-your-turn = Te toca
cue-trick-clean = Baza sin puntos
cue-trick-points-yours = Baza de un punto, tuya
cue-trick-some-yours = Baza de varios puntos, tuya
cue-trick-heavy-yours = Baza con la reina, tuya
cue-trick-jack-yours = Baza con la jota, tuya
cue-trick-points-other = Baza de un punto, de otra persona
cue-trick-some-other = Baza de varios puntos, de otra persona
cue-trick-heavy-other = Baza con la reina, de otra persona
cue-trick-jack-other = Baza con la jota, de otra persona
cue-shuffle = Barajar y repartir
cue-pass = Cartas pasadas
cue-cards-received = Cartas recibidas
cue-lead-taken = Te pones en cabeza
cue-lead-lost = Dejas de ir en cabeza
cue-moon = Tu luna
cue-moon-other = Luna de otra persona
cue-sun = Tu sol
cue-sun-other = Sol de otra persona
cue-win = Victoria
cue-lose = Derrota
cue-mark = Carta marcada
cue-unmark = Carta desmarcada
cue-edge = Extremo de una lista
cue-refusal = No se puede
cue-double-press = Tecla ignorada, por doble pulsación
cue-arrival = Alguien llega
cue-departure = Alguien se va o se desconecta
cue-chat = Mensaje

cues-card = Carta jugada
cues-trick-points-yours = Baza con puntos, para ti
cues-trick-points-other = Baza con puntos, para otra persona
cues-moon = Luna
cues-sun = Sol

# The player's own files that are not used.
own-sounds-unreadable = No se usa de tu carpeta sounds: { $files }. Copas no puede leerlo. Guárdalo de nuevo como archivo WAV.
own-sounds-too-long = No se usa de tu carpeta sounds: { $files }. Un sonido puede durar hasta { $seconds } segundos.
own-sounds-too-large = No se usa de tu carpeta sounds: { $files }. Un archivo puede tener hasta { $megabytes } megabytes.
own-sounds-too-many = No se usa de tu carpeta sounds: { $files }. Tus sonidos pueden durar hasta { $minutes } minutos en total.
own-sounds-unknown = No se usa de tu carpeta sounds: { $files }. Ningún sonido se llama así. Los nombres están en el manual.
own-sounds-archive = No se usa de tu carpeta sounds: { $files }. Descomprímelo ahí mismo.
own-sounds-too-many-files = No se usa de tu carpeta sounds: { $files }, ni los archivos siguientes. Copas lee hasta { $count } archivos.
