### Jogar com amigos: convites, endereços, pessoas, bate-papo e recusas da rede (net-).
### $name é o nome de uma pessoa, de qualquer gênero.

## Criar e entrar

recent-table = { $table }, em { $server }, como { $name }
recent-game = Continuar na mesa { recent-table }
recent-table-by-words = { $table }, como { $name }
recent-game-by-words = Continuar na mesa { recent-table-by-words }
type-address = Digite as cinco palavras ou um link, ou cole o convite com Control+V, e aperte Enter.
type-name-for-friends = Digite o nome que seus amigos vão ouvir, e aperte Enter.
name-needed = Seus amigos precisam de um nome para reconhecer você.
connecting = Conectando. Esc cancela.
opening-table = Abrindo a mesa.
cannot-host = Não foi possível abrir a mesa: { $cause }.

## Convidar com cinco palavras

what-is-contacted = Para chegar aos amigos, o Copas contata retransmissores de terceiros, que não conseguem ler a partida, e pede ao seu roteador um caminho direto. Num caminho direto, os amigos podem ver o seu endereço de internet.
words-are = Passe estas cinco palavras aos seus amigos: { $words }
words-hint = { KEY("choose") } soletra.
invitation-copied = Convite copiado.
invitation = Vamos jogar Copas! Escolha { menu-friends }, depois { menu-join }, e cole esta mensagem. As cinco palavras: { $words }
words-are-old = Estas palavras são de um Copas antigo, e só servem para quem já entrou com elas. Para convidar mais alguém, escolha { menu-new-words }.
words-taken-over = Outra pessoa está usando as palavras da sua mesa, e pode impedir os seus amigos de entrar. Para resolver, escolha { menu-new-words } no menu da mesa.

## Erros nas cinco palavras

words-corrected = Grafia corrigida: { $words }.
words-chosen = Usando estas palavras: { $words }.
word-perhaps = "{ $word }" não é uma palavra do Copas. Será { $first }?
words-several = Esse texto tem mais de um grupo de cinco palavras. Deixe só o que você quer.
invitation-too-long = Esse texto é longo demais: o limite é de { $most } caracteres. Copie só as palavras ou o endereço.
words-not-five = O convite tem cinco palavras. Confira se falta ou sobra alguma.
words-not-found = Esse texto não tem as cinco palavras de um convite, nem um endereço.
word-unknown = "{ $word }" não é uma palavra do Copas. Peça para soletrarem.
word-unsure = "{ $word }" não é uma palavra do Copas. Será { $first }, ou { $second }?

## Endereços

link-is = O link é { $link }
link-copied = Link copiado.
point-phones = Quem está nesta rede já pode apontar o celular para a tela e entrar.
open-link-at-home = Celulares e computadores desta rede entram pelo link.
link-changed = O link da mesa mudou. Cada convidado entra pelo novo, com o mesmo nome de antes.
link-unchanged = O link é o mesmo de antes. O QR code está no menu que { KEY("menu") } abre.
cannot-add-link = Não foi possível criar o link: { $cause }.
how-to-scan = Para entrar, use esta mesma rede e aponte a câmera do celular para o código.
qr-code-label = QR code do link da mesa
cannot-copy = Não há área de transferência. O link é { $address }
no-network = Este computador está fora de qualquer rede, então nenhum outro chega até ele.
other-networks = { KEY("next-value") } diz o link nas outras redes deste computador.
one-network = Este computador está em uma rede só.
sign-dot = ponto
sign-colon = dois-pontos
sign-slash = barra
sign-hyphen = hífen
sign-open = abre colchete
sign-close = fecha colchete
address-too-long = Um endereço pode ter até { $most } caracteres.
address-unreadable = Isso não é um endereço. Um endereço tem o computador, dois-pontos, a porta, uma barra e o nome da mesa.
address-bad-number = O número do computador tem quatro partes, de 0 a 255, separadas por pontos.
address-bad-port = A porta, depois dos dois-pontos, é um número de 1 a 65535, seguido de uma barra.
address-bad-name = O nome da mesa, depois da barra, deve ter de 1 a 80 letras ou números.
address-no-name = Falta o nome da mesa. Ele vem depois de uma barra.

## A sala de espera

table-opened = Você abriu uma mesa nova. Ainda não chegou ninguém.
your-table = Sua mesa, com { $names }.
their-table =
    Mesa de { $name }{ $count ->
        [0] { "" }
       *[other] , com { $names }
    }.
name-in-use = Já usam o seu nome aqui, então você é { $name }.
waiting-for-start = Esperando { $name } começar
only-opener-starts = Só { $name } pode começar a partida.
starting = Começando.
only-opener = Só { $name } pode mudar as regras.
new-rules = Novas regras. { $changes }
matched-follows-owner = Os robôs sob medida acompanham a força de quem comanda a mesa.

## Pessoas

computer-player = { $name }, robô
is-opener = comanda a mesa
is-gone = saiu
is-absent = sem conexão
has-stand-in = com um robô no lugar
is-muted = no mudo
muted = Você não vai ouvir as mensagens de { $name }.
unmuted = Você vai ouvir as mensagens de { $name }.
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

## Quem assiste e quem chega depois

everyone-passes = Todos passam para { $direction ->
       *[left] a esquerda
        [right] a direita
        [across] a frente
        [second-left] o segundo à esquerda
        [second-right] o segundo à direita
    }.
watching-game = Você assiste à partida de { $names }, até { $limit }.
you-watch = Você está assistindo.
spectator-has-no-cards = Você está assistindo, e não tem cartas.
spectator-arrived = { $name } chegou para assistir.
is-spectator = assistindo
is-asking = pede um lugar
how-to-ask-seat = { KEY("play") } pede um lugar.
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
held-at-door = Esperando quem comanda a mesa deixar você entrar. Esc cancela.
claimant-asks = { $name } pede o lugar de volta.
claimant = { $name }, pede o lugar de volta
held-for-seat = Esperando quem criou a mesa devolver o seu lugar. Esc cancela.

## Bate-papo e frases prontas

how-to-chat = { KEY("chat") } escreve uma mensagem.
type-chat = Mensagem:
chat-full = Uma mensagem pode ter até { $most } caracteres.
chat-line = { $name } diz: { $text }
own-chat-line = Você diz: { $text }
chat-waits = (Será enviada quando a conexão voltar.)
chat-unsent = Não enviada: { $text }
how-to-phrase = { KEY("phrases") } abre as frases prontas.
phrase-well-played = Boa jogada!
phrase-back-soon = Já volto.
phrase-back = Voltei.
phrase-good-luck = Boa sorte!
phrase-good-game = Boa partida!
phrase-thanks = Valeu!

## Na mesa, e ao sair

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
net-not-admitted = Não deixaram você entrar nessa mesa.
net-nobody-to-ask = Nessa mesa alguém precisa deixar você entrar, e não há ninguém. Tente quando os seus amigos chegarem.
net-too-many-callers = Há gente demais esperando para entrar nessa mesa. Tente daqui a um minuto.
net-seat-not-open = Não dá para dar esse lugar a essa pessoa agora.
net-cannot-lead = Só quem joga e tem conexão pode comandar a mesa.
net-is-host = Não dá para tirar quem criou a mesa: ela funciona no computador dessa pessoa.
net-unknown = O servidor recusou, por um motivo que este Copas não conhece.

## Por que as palavras não levaram a uma mesa

friends-table = a mesa do convite
net-no-relay = Nenhum retransmissor responde. Confira a sua internet. Se ela funciona, esta rede pode estar bloqueando os retransmissores, ou exigir um proxy, que os convites não usam. Tente outra rede, como a do celular, ou joguem na mesma rede de casa.
net-relay-inspected = Algo está bloqueando a conexão segura com os retransmissores: em geral, um antivírus ou uma rede que inspeciona HTTPS. Tire o Copas dessa inspeção, ou use outra rede, como a do celular. Ainda dá para escolher { menu-host }, ou entrar pelo endereço.
net-tunnel-stalled = A rede deste computador não respondeu a tempo. Tente de novo e, se continuar assim, reinicie o computador.
net-unverified-host = O Copas não entrou: essas palavras não provam de quem é a mesa. Ou são de um Copas antigo, ou outra pessoa está usando. Peça a quem convidou que atualize o Copas e mande novas palavras.
net-no-host = Nenhuma mesa tem essas palavras agora. Confira as palavras e a ordem, e se quem convidou já escolheu { menu-invite }.
net-other-host = Outra pessoa está usando as palavras dessa mesa. O Copas só entra na mesa verdadeira. Se isso continuar, peça palavras novas a quem convidou.
net-no-tunnel = Os convites precisam de um componente, o iroh, que não está disponível neste computador. Você ainda pode escolher { menu-host }, ou entrar numa mesa pelo endereço.
