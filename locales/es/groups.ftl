menu-friends = Jugar con amigos
menu-your-games = Tus partidas y estadísticas
menu-help = Ayuda
menu-more-commands = Más comandos
commands-friends = Amigos
commands-questions = Preguntas sobre la mesa
commands-coach = Pistas y ayuda
commands-history = Historial
commands-choosing = Elegir una carta
commands-hand = Recorrer la mano
commands-speech = Voz, ritmo y volumen
commands-menus = Menús
settings-speech = Voz y braille
settings-sound = Sonidos
settings-play = Jugadas
settings-window = Ventana
command-history-topic = Historial: todo, partida, bazas o mensajes
command-history-topic-braille = Historial, filtrar
command-history-copy = Historial, copiar
history-topic = Historial: { $topic ->
       *[all] todo
        [game] la partida
        [tricks] solo las bazas
        [chat] mensajes
    }.
history-none-of-topic = { history-topic } Nada aún.
history-copied = { $count ->
        [1] Una línea copiada.
       *[other] Líneas copiadas: { $count }.
    }
now-in-menu = Busca una opción con { KEY("previous-item") } y { KEY("next-item") }, y pulsa { KEY("choose") }.
now-in-menu-braille = Busca y pulsa { KEY("choose") }.
now-pass = Elige tres cartas para pasar. Las flechas mueven, { KEY("mark") } marca y { KEY("pass") } las pasa.
now-pass-braille = Marca 3 con { KEY("mark") }; { KEY("pass") } pasa.
now-wait = De momento, solo espera.
now-wait-braille = Espera.
now-lead = Juega la primera carta de la baza.
now-lead-braille = Abre la baza.
now-follow = Juega una carta de { $suit }.
now-follow-braille = Juega { $suit }.
now-discard = No tienes { $suit }, así que descarta.
now-discard-braille = Descarta.
now-keys = { KEY("next-choice") } busca las cartas permitidas, { KEY("play") } juega y { KEY("hint") } da una pista.
now-keys-braille = { KEY("next-choice") }, { KEY("play") }.
