### O que um visitante encontra no navegador, a caminho de uma mesa.

visitor-welcome = Um lugar à mesa
visitor-name = Seu nome, para os outros jogadores.
# O nome de quem joga contra robôs sem ter dado um nome.
visitor-unnamed = Visitante
visitor-languages = Idioma.
visitor-needs-link = Para jogar, abra o link da mesa de um amigo.
visitor-join = Entrar na mesa
visitor-continue-at = Continuar a partida na mesa { $table }
visitor-continue-solo = Continuar a partida contra robôs
table-gone = Essa mesa já fechou.
visitor-cannot-copy = O navegador não consegue copiar isso.

## O salão.

visitor-play-computers = Jogar contra robôs
visitor-confirm-new = Abandonar a partida em andamento contra robôs?
visitor-open-table = Abrir uma mesa para amigos
visitor-join-listed = Entrar em uma mesa pública
visitor-listed-count =
    { $count ->
        [0] Nenhuma mesa pública agora.
        [one] Uma mesa pública.
       *[other] Mesas públicas: { $count }.
    }
visitor-newly-listed =
    { $count ->
        [one] Nova mesa pública, de { $owner }.
       *[other] Novas mesas públicas: { $count }.
    }
visitor-listed-waiting = Mesa de { $owner }, esperando para começar, lugares ocupados: { $people } de { $seats }
visitor-listed-playing = Mesa de { $owner }, jogando agora; você pode assistir e pedir um lugar
visitor-listed-gone = A mesa de { $owner } saiu da lista.

## O treinador.

visitor-coach-too-fast = Foram muitas dicas seguidas. Espere alguns segundos e peça de novo.
visitor-coach-busy = Há muita gente pedindo dicas. Peça de novo daqui a pouco.
no-undo-on-server = Em um servidor, não dá para desfazer jogadas.
