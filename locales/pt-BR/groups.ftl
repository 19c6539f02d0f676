menu-friends = Jogar com amigos
menu-your-games = Suas partidas e estatísticas
menu-help = Ajuda
menu-more-commands = Mais comandos
commands-friends = Amigos
commands-questions = Perguntas sobre a mesa
commands-coach = Dicas e ajuda
commands-history = Histórico
commands-choosing = Escolher uma carta
commands-hand = Percorrer a mão
commands-speech = Fala, ritmo e volume
commands-menus = Menus
settings-speech = Fala e braille
settings-sound = Sons
settings-play = Jogadas
settings-window = Janela
command-history-topic = Histórico: tudo, partida, vazas ou mensagens
command-history-topic-braille = Histórico, filtrar
command-history-copy = Histórico, copiar
history-topic = Histórico: { $topic ->
       *[all] tudo
        [game] a partida
        [tricks] só as vazas
        [chat] mensagens
    }.
history-none-of-topic = { history-topic } Nada ainda.
history-copied = { $count ->
        [1] Uma linha copiada.
       *[other] Linhas copiadas: { $count }.
    }
now-in-menu = Ache um item com { KEY("previous-item") } e { KEY("next-item") }, e aperte { KEY("choose") } para escolher.
now-in-menu-braille = Ache um item e aperte { KEY("choose") }.
now-pass = Escolha três cartas para passar. As setas movem, { KEY("mark") } marca e { KEY("pass") } passa.
now-pass-braille = Marque 3 com { KEY("mark") }; { KEY("pass") } passa.
now-wait = Por enquanto, é só esperar.
now-wait-braille = Espere.
now-lead = Jogue a primeira carta da vaza.
now-lead-braille = Puxe.
now-follow = Jogue uma carta de { $suit }.
now-follow-braille = Jogue { $suit }.
now-discard = Você está sem { $suit }, então descarte.
now-discard-braille = Descarte.
now-keys = { KEY("next-choice") } acha as cartas permitidas, { KEY("play") } joga, e { KEY("hint") } dá uma dica.
now-keys-braille = { KEY("next-choice") }, { KEY("play") }.
