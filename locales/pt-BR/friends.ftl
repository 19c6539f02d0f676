### Jogar com amigos. $name é o nome de uma pessoa, de qualquer gênero.

## Criar e entrar

menu-host = Criar mesa na rede de casa
menu-join = Entrar em uma mesa
welcome-to-friends = Boas-vindas ao Copas. { KEY("help") } lista as teclas a qualquer momento.
menu-continue-with-friends = Continuar a partida com amigos
title-host = Criar uma mesa.
menu-reopen = Reabrir { $table }
menu-reopen-game = Continuar a partida em { $table }
menu-host-new = Nova mesa
title-join = Entrar em uma mesa.
menu-type-address = Digitar ou colar as palavras, ou um endereço
recent-table = { $table }, em { $server }, como { $name }
recent-game = Continuar na mesa { recent-table }
type-address = Digite as cinco palavras ou um endereço, ou cole o convite com Control+V, e aperte Enter.
type-name-for-friends = Digite o nome que seus amigos vão ouvir, e aperte Enter.
name-needed = Seus amigos precisam de um nome para reconhecer você.
nothing-to-paste = Não há texto para colar.
end-of-text = Fim
pending-accent = acento
connecting = Conectando. Esc cancela.
opening-table = Abrindo a mesa.
cannot-host = Não foi possível abrir a mesa: { $cause }.
address-too-long = Um endereço pode ter até { $most } caracteres.
address-unreadable = Isso não é um endereço. Um endereço tem o computador, dois-pontos, a porta, uma barra e o nome da mesa.
address-bad-number = O número do computador tem quatro partes, de 0 a 255, separadas por pontos.
address-bad-port = A porta, depois dos dois-pontos, é um número de 1 a 65535, seguido de uma barra.
address-bad-name = O nome da mesa, depois da barra, deve ter de 1 a 80 letras ou números.
address-no-name = Falta o nome da mesa. Ele vem depois de uma barra.

## O endereço

address-is = Passe este endereço aos seus amigos: { $address }
address-copied = Endereço copiado.
cannot-copy = Não há área de transferência. O endereço é { $address }
no-network = Este computador está fora de qualquer rede, então nenhum outro chega até ele.
menu-address = Endereço
other-networks = { KEY("next-value") } diz o endereço nas outras redes deste computador.
one-network = Este computador está em uma rede só.
menu-spell = Soletrar o endereço
menu-copy = Copiar o endereço
title-spelling = { KEY("next-item") } continua.
sign-dot = ponto
sign-colon = dois-pontos
sign-slash = barra
sign-hyphen = hífen
sign-open = abre colchete
sign-close = fecha colchete

## A sala de espera

table-opened = Você abriu uma mesa nova. Ainda não chegou ninguém.
your-table = Sua mesa, com { $names }.
their-table =
    Mesa de { $name }{ $count ->
        [0] { "" }
       *[other] , com { $names }
    }.
name-in-use = Já usam o seu nome aqui, então você é { $name }.
title-waiting-room = Sala de espera.
menu-waiting-room = Sala de espera, para outra partida
menu-start-with =
    Começar com { $people ->
        [1] uma pessoa
       *[other] { FEMININE($people) } pessoas
    }{ $computers ->
        [0] { "" }
        [1] { " " }e 1 robô
       *[other] { " " }e { $computers } robôs
    }
waiting-for-start = Esperando { $name } começar
only-opener-starts = Só { $name } pode começar a partida.
starting = Começando.
menu-table-rules = Regras desta mesa
title-table-rules = Regras desta mesa.
title-change-rules = { KEY("previous-value") } e { KEY("next-value") } mudam uma regra. { KEY("back") } aplica.
only-opener = Só { $name } pode mudar as regras.
new-rules = Novas regras. { $changes }
option-coach = Dicas e apoio à memória
option-coach-hint = Todos podem usar, com os avisos.
option-locked = Trancar a mesa
option-locked-hint = Ninguém mais entra, nem com o endereço.

## Pessoas

command-chat = Mensagem para os amigos da mesa
command-people = Quem está na mesa de amigos
menu-people = Pessoas
title-people = Pessoas.
computer-player = { $name }, robô
is-opener = comanda a mesa
is-gone = saiu
is-absent = sem conexão
has-stand-in = com um robô no lugar
is-muted = no mudo
menu-mute = Silenciar
menu-unmute = Voltar a ouvir
muted = Você não vai ouvir as mensagens de { $name }.
unmuted = Você vai ouvir as mensagens de { $name }.
menu-stand-in = Pôr um robô no lugar até a pessoa voltar
menu-remove = Tirar da mesa
title-confirm-remove = Tirar { $name } da mesa de vez?
confirm-remove = Sim, tirar
person-arrived = { $name } entrou na mesa.
person-left = { $name } saiu da mesa.
person-removed = Tiraram { $name } da mesa.
computer-takes-seat = Um robô assume o lugar.
person-absent = { $name } está sem conexão.
stand-in-offer = { KEY("people") } põe um robô no lugar.
stand-in-seated = Um robô joga no lugar de { $name }.
person-back = { $name } voltou.
you-lead-table = Agora você comanda a mesa.
they-lead-table = Agora { $name } comanda a mesa.
turned-away = { $name } tentou entrar, mas a mesa está cheia.

## Bate-papo

menu-chat = Mensagem
how-to-chat = { KEY("chat") } escreve uma mensagem.
type-chat = Mensagem:
chat-full = Uma mensagem pode ter até { $most } caracteres.
chat-line = { $name } diz: { $text }
own-chat-line = Você diz: { $text }
chat-waits = (Será enviada quando a conexão voltar.)
chat-unsent = Não enviada: { $text }

## Na mesa

table-awaits-you = A mesa está esperando você.
skipping-with-friends = Pulando. A rodada acaba quando todos jogarem ou pularem.
no-undo-here = Entre amigos, não dá para desfazer uma jogada.
no-coach-here = Esta mesa não permite dicas nem apoio à memória.
review-was-away = Você não fez nenhuma jogada nessa rodada desde que entrou.
connection-lost = A conexão caiu. Reconectando.
reconnecting = O Copas está reconectando.
move-unconfirmed = O servidor ainda não confirmou a sua jogada.
waiting-for-host = Esperando { $host } voltar.
reconnected = A conexão voltou.
sent-later = Isso será feito quando a conexão voltar.
missed-moves = Um robô jogou por você. { KEY("history-back") } lê o que aconteceu.
missed-round = A rodada { $round } acabou. Pontos: { $tally }.
missed-end = A sua última partida acabou enquanto você esteve fora.
moves-lost = O servidor perdeu as últimas jogadas, então a partida volta um pouco.
game-lost = O servidor não tem mais a sua partida.

## Sair

menu-leave = Sair da mesa
menu-quit-copas = Sair do Copas
title-leave = Sair da mesa?
title-close-table = A mesa funciona no seu computador. Fechar para todos?
title-pause-table = A mesa funciona no seu computador. A partida fica parada para todos, até você continuá-la pelo menu principal.
menu-stay = Ficar
confirm-close-table = Fechar a mesa
menu-keep-seat = Sair e guardar o meu lugar
menu-give-up-seat = Sair de vez e deixar um robô no meu lugar
table-left = Você saiu da mesa.
table-left-untold = Você saiu da mesa. O Copas avisa os outros se a conexão voltar logo.
goodbye-seat-kept = O seu lugar fica guardado. Até logo.

## Por que algo foi recusado, ou falhou

net-unknown-host = Não foi encontrado nenhum computador em { $server }. Confira o endereço e a sua conexão.
net-nothing-listens = Não há mesa aberta em { $server }. Confira a porta, e se a mesa já foi criada.
net-unreachable = { $server } não responde. Confira o endereço, a sua rede e o firewall de quem criou a mesa.
net-not-copas = O que responde em { $server } não é o Copas.
net-bad-certificate = O certificado de { $server } não é confiável, então o Copas não se conectou.
net-no-tls = { $server } não aceita conexões seguras. Tente o endereço sem wss.
net-cut = A conexão com { $server } caiu.
net-broken-server = O servidor enviou algo sem sentido, então o Copas se desconectou.
net-server-newer = O servidor tem um Copas mais novo. Atualize o seu para jogar lá.
net-server-older = O servidor tem um Copas mais antigo. Peça a quem cuida dele para atualizar.
net-server-full = O servidor está cheio. Tente mais tarde.
net-server-error = Algo deu errado no servidor.
net-no-such-table = Não há mesa com esse nome lá. Confira as palavras depois da barra.
net-table-newer = Essa mesa foi salva por um Copas mais novo que o do servidor.
net-table-unreadable = O servidor não consegue ler o arquivo dessa mesa.
net-full = Essa mesa está cheia, e não há mais vaga nem para assistir.
net-blank-name = A voz não consegue ler esse nome. Escolha um que tenha letra ou número.
net-locked = Essa mesa está trancada.
net-removed = Tiraram você dessa mesa.
net-left = Você saiu da mesa.
net-seat-taken = Você ocupou este lugar em outra janela do Copas.
net-idle = A mesa foi fechada após 12 horas sem jogadas. Entre de novo para continuar.
unnamed-host = Quem convidou você
net-host-left = { $host } saiu. A partida continua quando { $host } voltar.
net-table-closed = { $host } fechou a mesa.
net-too-many-tries = Tentaram mesas demais a partir da sua rede. Espere um minuto.
net-too-many-connections = Há conexões demais a partir da sua rede. Espere um minuto.
net-flood = O servidor recebeu dados demais, rápido demais.
net-malformed = O servidor não entendeu o Copas.
net-no-greeting = A conexão está lenta demais.
net-chat-too-fast = Não enviada: mensagens demais. Espere alguns segundos.
net-not-opener = Só quem comanda a mesa pode fazer isso.
net-not-absent = Essa pessoa está conectada.
net-no-such-person = Essa pessoa já saiu.
net-playing = Não dá para fazer isso durante uma partida.
net-too-few-seats = As regras não mudaram: haveria mais pessoas que lugares.
net-out-of-turn = Não era a sua vez.
net-stale-move = Essa jogada chegou tarde demais.
net-illegal-move = O servidor recusou essa jogada.
net-game-too-long = Esta partida ficou longa demais para o servidor.
net-unknown = O servidor recusou, por um motivo que este Copas não conhece.

## O que o servidor diz, e arquivos

usage-serve = copas serve: mantém mesas para os amigos entrarem, sem janela, fala nem som. Opções:
flag-join = --join PALAVRAS: entra na mesa dessas cinco palavras, ou desse endereço. Um endereço novo abre uma mesa com as regras desta execução.
flag-host = --host ENDEREÇO: onde atender. Normalmente, só neste computador; 0.0.0.0 vale para todas as redes dele.
flag-port = --port N: a porta em que atender, normalmente 2613. Com 0, qualquer uma livre.
flag-proxy = --proxy ENDEREÇO: um proxy em outro computador, em que se confia para dizer quem se conecta.
flag-bad-proxy = { $flag } deve ser um endereço IP, e não "{ $value }".
as-worded = { $text }
listening = O Copas está servindo mesas em { $at }
listening-here = O Copas está servindo mesas, só para este computador, em { $at }
cannot-listen = Não foi possível atender em { $host }, porta { $port }: { $cause }.
cause-port-in-use = outro programa está usando a porta
cause-port-barred = o sistema não permite essa porta
cause-not-this-computer = este computador não tem esse endereço
server-error = Algo deu errado, e o servidor continua. { $where }
table-damaged = O arquivo de uma mesa estava danificado, e foi guardado como { $file }.
seat-damaged = O arquivo de uma mesa recente estava danificado, e foi guardado como { $file }.
seat-newer = O arquivo de uma mesa recente é de um Copas mais novo, e ficou como estava.

## Quem assiste, quem chega depois e as frases prontas

everyone-passes = Todos passam para { $direction ->
       *[left] a esquerda
        [right] a direita
        [across] a frente
        [second-left] o segundo à esquerda
        [second-right] o segundo à direita
    }.
option-stand-in-minutes = { $count ->
        [1] após 1 minuto
       *[other] após { $count } minutos
    }
option-stand-in-seconds = após { $count } segundos
option-stand-in-never = só a pedido
option-stand-in = Robô no lugar de quem cair
menu-house-rules = Regras da casa
watching-game = Você assiste à partida de { $names }, até { $limit }.
you-watch = Você está assistindo.
spectator-has-no-cards = Você está assistindo, e não tem cartas.
spectator-arrived = { $name } chegou para assistir.
is-spectator = assistindo
is-asking = pede um lugar
how-to-ask-seat = { KEY("play") } pede um lugar.
menu-ask-seat = Pedir um lugar
asking-seat = Pedindo um lugar.
seat-asked = Esperando { $name } dar um lugar a você.
seat-declined = Você fica sem lugar nesta partida.
no-seat-now = Não há lugar para você agora.
seat-awaited = Você joga a próxima partida, se houver lugar.
you-play-next = Você tem lugar na próxima partida.
person-plays-next = { $name } vai jogar a próxima partida.
you-take-seat = Você entra no lugar de { $computer }.
person-takes-seat = { $name } entra no lugar de { $computer }.
person-asks = { $name } pede um lugar.
caller-asks = { $name } pede para entrar.
how-to-answer = { KEY("people") } para responder.
caller = { $name }, pede para entrar
menu-give-seat = Dar o lugar de { $computer }
menu-decline-seat = Nesta partida, não
menu-admit = Deixar entrar
menu-turn-away = Recusar
menu-hand-over = Passar o comando da mesa
held-at-door = Esperando quem comanda a mesa deixar você entrar. Esc cancela.
net-not-admitted = Não deixaram você entrar nessa mesa.
net-nobody-to-ask = Nessa mesa alguém precisa deixar você entrar, e não há ninguém. Tente quando os seus amigos chegarem.
net-too-many-callers = Há gente demais esperando para entrar nessa mesa. Tente daqui a um minuto.
net-seat-not-open = Não dá para dar esse lugar a essa pessoa agora.
net-cannot-lead = Só quem joga e tem conexão pode comandar a mesa.
net-is-host = Não dá para tirar quem criou a mesa: ela funciona no computador dessa pessoa.
command-phrases = Frase pronta para os amigos da mesa
how-to-phrase = { KEY("phrases") } abre as frases prontas.
title-phrases = Frase, de 1 a 6.
phrase-well-played = Boa jogada!
phrase-back-soon = Já volto.
phrase-back = Voltei.
phrase-good-luck = Boa sorte!
phrase-good-game = Boa partida!
phrase-thanks = Valeu!
