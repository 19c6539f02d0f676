### Configurações e regras opcionais (option-), opções da linha de comando (flag-) e o que é dito de um valor inválido.

## Grupos e interruptores

settings-speech = Fala e braille
settings-sound = Sons
settings-play = Jogadas
settings-window = Janela
when-on = Se ativar: { $hint }
switch-on = ativado
switch-off = desativado

## Personalizar a partida

option-players = Jogadores
option-players-value = { $number }
flag-players = --players N: { $choices } jogadores.
option-level = Nível dos adversários
option-level-mixed = misto
option-level-friends = amigos
option-level-easy = fácil
option-level-easy-means = Jogam como iniciantes.
option-level-normal = normal
option-level-normal-means = Contam as cartas, como quem joga em clube.
option-level-hard = difícil
option-level-hard-means = Aprenderam jogando, e jogam para ganhar a partida.
option-level-expert = especialista
option-level-expert-means = Como no difícil, e ainda calculam as jogadas.
option-level-matched = sob medida
option-level-matched-means = Acompanham a sua força, para você ganhar mais ou menos uma partida em cada três.
flag-level = --level NOME: o nível dos adversários: { $choices }.
option-limit = Limite de pontos
option-limit-value = { $number }
flag-limit = --limit N: a pontuação que encerra a partida.
option-deck = Baralho para seis
option-deck-standard = padrão, sem as cartas 3
option-deck-no-twos = sem as cartas 2
option-deck-jokers = com dois curingas
flag-deck = --deck NOME: o baralho para 6 jogadores: { $choices }.

## Regras opcionais

option-jack-of-diamonds = Valete de ouros
option-jack-of-diamonds-hint = Quem o leva faz menos 10.
flag-jack-of-diamonds = --jack-of-diamonds: quem leva o valete de ouros faz menos 10.
option-queen-breaks-hearts = Dama quebra copas
option-queen-breaks-hearts-hint = Jogar a dama de espadas também permite puxar copas.
flag-queen-breaks-hearts = --queen-breaks-hearts: { option-queen-breaks-hearts-hint }
option-points-on-first-trick = Pontos na primeira vaza
option-points-on-first-trick-hint = Vale descartar nela copas e a dama de espadas.
flag-points-on-first-trick = --points-on-first-trick: vale descartar pontos na primeira vaza.
option-no-passing = Jogar sem troca
option-no-passing-hint = Ninguém passa cartas, em nenhuma rodada.
flag-no-passing = --no-passing: { option-no-passing-hint }
option-moon-subtracts = Lua subtrai
option-moon-subtracts-hint = Quem acerta a lua faz menos 26, e os outros, nada.
flag-moon-subtracts = --moon-subtracts: { option-moon-subtracts-hint }
option-no-sun = Jogar sem sol
option-no-sun-hint = Levar todas as vazas vale como uma lua comum.
flag-no-sun = --no-sun: { option-no-sun-hint }
option-play-off-ties = Desempate
option-play-off-ties-hint = A partida segue até uma só pessoa ter menos pontos.
flag-play-off-ties = --play-off-ties: { option-play-off-ties-hint }
option-lowest-club-opens = 3 de paus abre
option-lowest-club-opens-hint = No baralho sem as cartas 2, abre o 3 de paus, e não o 3 de espadas.
flag-lowest-club-opens = --lowest-club-opens: { option-lowest-club-opens-hint }

## Os estilos, que definem a fala e o ritmo

option-style = Estilo
option-style-hint = A fala e o ritmo juntos, escolhidos de ouvido.
style-stepped = Passo a passo
style-relaxed = Tranquilo
style-brisk = Ágil
style-fastest = Veloz
style-own = personalizado
style-too-soon = Antes de escolher, ouça o estilo { $style }.
style-take = { KEY("choose") } escolhe.
style-or-next = { style-take } { KEY("next-item") }: { $item }.
style-one-key-hint = Com elas, { KEY("duck") } joga por baixo; { KEY("highest-clubs") }, { KEY("highest-diamonds") }, { KEY("highest-spades") } e { KEY("highest-hearts") } jogam a maior de cada naipe.
style-back-up = { $value }. { KEY("previous-item") } volta aos estilos.

## Fala e braille

option-verbosity = Fala
option-verbosity-full = completa
option-verbosity-brief = resumida
option-verbosity-terse = mínima
flag-verbosity = --verbosity NOME: fala completa, resumida ou mínima: { $choices }.
verbosity-sample = Por exemplo: { $sample }
option-pace = Ritmo
option-pace-step = passo a passo
option-pace-step-means = { KEY("next-announcement") } traz cada anúncio.
option-pace-slow = lento
option-pace-slow-means = Pausas longas.
option-pace-normal = normal
option-pace-normal-means = Pausas curtas.
option-pace-fast = rápido
option-pace-fast-means = Pausas bem curtas.
option-pace-instant = instantâneo
option-pace-instant-means = Sem pausas.
flag-pace = --pace NOME: o ritmo: { $choices }.
option-whole-tricks = Passo de vaza inteira
option-whole-tricks-hint = No passo a passo, cada passo vai até a sua vez ou até o fim da vaza.
flag-whole-tricks = --whole-tricks: { option-whole-tricks-hint }
option-no-positions = Listas sem posição
option-no-positions-hint = Cada item é lido sem o seu número.
flag-no-positions = --no-positions: { option-no-positions-hint }
option-output = Saída
option-output-auto = automática
option-output-nvda = NVDA
option-output-jaws = JAWS
option-output-narrator = Narrador
option-output-voiceover = VoiceOver
option-output-orca = a voz do Orca
option-output-system = a voz do sistema
option-output-braille = só braille
flag-output = --output NOME: quem fala: { $choices }.
option-rate = Velocidade da voz do sistema
option-rate-value =
    { $count ->
        [0] a de sempre
       *[other] { $number }
    }
flag-rate = --rate N: deixa a voz do sistema mais lenta ou mais rápida, de -10 a 10.
option-braille-cells = Tamanho da linha braille
option-braille-cells-value = { FEMININE($number) } celas
flag-braille-cells = --braille-cells N: o número de celas da linha braille, de 14 a 80.
option-no-typing-echo = Digitação sem eco
option-no-typing-echo-hint = O Copas não fala o que você digita, para quando o leitor de tela já fala.
flag-no-typing-echo = --no-typing-echo: { option-no-typing-echo-hint }

## Medir a velocidade do leitor de tela

option-voice-speed = Velocidade do seu leitor
option-voice-speed-value = { $count ->
    [0] não definida
   *[other] { $number }, em palavras por minuto
}
flag-voice-speed = --voice-speed N: palavras por minuto, de 60 a 1000, para um leitor de tela que não avisa quando termina. 0 deixa sem definir.
voice-match-hint = { KEY("choose") } mede de ouvido.
voice-match = { KEY("choose") } começa uma amostra. Aperte de novo ao fim da última palavra, "agora".
voice-match-early = Cedo demais. { voice-match }
voice-match-late = Tarde demais. { voice-match }
voice-match-skipped = Fica para depois. Está em { menu-settings }, em { settings-speech }.
voice-matched = { option-voice-speed-value }.
voice-sample = Ana vem com o 7 de paus, Bruno leva a vaza com o rei, e você aperta a tecla agora.

## Sons

option-volume = Volume dos sons
option-volume-value = { $number } por cento
flag-volume = --volume N: o volume dos sons, de 0 a 100.
option-mono = Mono
option-mono-hint = Todo som toca igual nos dois ouvidos.
flag-mono = --mono: { option-mono-hint }

## Jogadas

option-auto-play = Jogada automática
option-auto-play-hint = Quando só uma carta é permitida, o Copas a joga por você.
flag-auto-play = --auto-play: { option-auto-play-hint }
option-one-key-moves = Jogadas de uma tecla
option-one-key-moves-hint = A tecla que vai direto a uma carta também a joga, ou a marca, já no primeiro toque.
flag-one-key-moves = --one-key-moves: { option-one-key-moves-hint }
option-moon-warning = Aviso de lua
option-moon-warning-hint = Avisa quando outro jogador está a caminho da lua.
flag-moon-warning = --moon-warning: avisa quando outro jogador está a caminho da lua.
option-queen-warning = Aviso de dama
option-queen-warning-hint = Pede confirmação antes de uma carta que levaria a dama sem necessidade.
flag-queen-warning = --queen-warning: pede confirmação antes de uma carta que levaria a dama sem necessidade.
option-hand-order = Ordem da mão
option-hand-order-low-first = por naipe, das baixas para as altas
option-hand-order-high-first = por naipe, das altas para as baixas
option-hand-order-bridge = como no bridge: espadas, copas, ouros, paus
option-hand-order-by-rank = por valor, sem separar os naipes
flag-hand-order = --hand-order NOME: a ordem da mão: { $choices }.

## A janela e a visita que enxerga

option-window-size = Tamanho da janela
option-window-size-small = pequeno
option-window-size-medium = médio
option-window-size-large = grande
option-window-size-full = tela inteira
flag-window-size = --window-size NOME: o tamanho da janela: { $choices }.
option-type-size = Tamanho da letra
option-type-size-small = pequena
option-type-size-medium = média
option-type-size-large = grande
option-type-size-larger = muito grande
option-type-size-huge = enorme
flag-type-size = --type-size NOME: o tamanho da letra: { $choices }.
option-colours = Cores da janela
option-colours-white-on-black = branco no preto
option-colours-black-on-white = preto no branco
option-colours-yellow-on-blue = amarelo no azul
flag-colours = --colours NOME: as cores da janela: { $choices }.
guest-word = visita
type-guest-word = Para desligar a fala até alguém apertar F1, digite a palavra { guest-word } e aperte Enter. Esc cancela.
guest-word-too-long = Aqui cabem até { $most } caracteres.
speech-stays-on = A fala continua ligada.
no-speech-to-mute = O Copas não está falando aqui.
speech-is-off = Fala desligada. F1 liga de novo.
speech-is-on = Fala ligada.

## Idioma e nomes

language-name = Português do Brasil
option-lang = Idioma
flag-lang = --lang CÓDIGO: o idioma: { $choices }.
option-name = Seu nome
flag-name = --name NOME: o seu nome, para o placar.
no-name = nenhum
type-name = Digite o nome e aperte Enter. Esc cancela.
name-too-long = Um nome pode ter até { $most } caracteres.
name-blank = Um nome precisa de uma letra ou de um número.
name-control = Um nome não pode ter caracteres de controle.
name-invisible = Um nome não pode ter caracteres invisíveis, como o que junta emojis.
opponent-name = Nome { $number }
opponent-level = Nível de { $name }

## Mesas com amigos

option-coach = Dicas e apoio à memória
option-coach-hint = Todos podem usar, com os avisos.
option-locked = Trancar a mesa
option-locked-hint = Ninguém mais entra, nem com o endereço.
option-listed = Mesa pública
option-listed-hint = Quem abrir a página inicial deste servidor vê o nome de quem comanda a mesa, e pode entrar.
option-stand-in = Robô no lugar de quem cair
option-stand-in-minutes = { $count ->
        [1] após 1 minuto
       *[other] após { $count } minutos
    }
option-stand-in-seconds = após { $count } segundos
option-stand-in-never = só a pedido
option-relay = Retransmissores
flag-relay = --relay URL: usa este retransmissor no lugar dos públicos. Pode ser repetida.
public-relays = os públicos
type-relays = Digite o endereço de cada retransmissor, com espaços entre eles, e aperte Enter. Sem nenhum, valem os públicos.
relays-too-long = A lista pode ter até { $most } caracteres.

## A linha de comando

usage-play = Copas: o jogo de cartas, jogado de ouvido. Execute copas com qualquer uma destas opções. Os outros comandos são copas doctor, copas serve e copas bot.
usage-doctor = copas doctor: testa a fala e o som, e diz como resolver o que faltar. Opções:
usage-serve = copas serve: mantém mesas para os amigos entrarem, sem janela, fala nem som. Opções:
usage-bot = copas bot: um robô que responde a um pedido JSON por linha. Opções:
flag-new = --new: pula o menu e dá as cartas.
flag-daily = --daily DATA: joga o desafio dessa data, como 2026-12-25, ou, sem data, o de hoje.
flag-invite = --invite: abre uma mesa para amigos de qualquer lugar e diz as cinco palavras, que são as da última vez, se houve uma.
flag-join = --join PALAVRAS: entra na mesa dessas cinco palavras, ou desse endereço. Um endereço novo abre uma mesa com as regras desta execução.
flag-seed = --seed N: o mesmo número repete as mesmas cartas e escolhas.
flag-terminal = --terminal: joga no terminal, sem janela.
flag-browser = --browser: joga no navegador deste computador, sem janela.
flag-transcript = --transcript ARQUIVO: acrescenta a esse arquivo toda a fala, o braille e os sons.
flag-version = --version: mostra a versão.
flag-help = --help: mostra esta lista.
flag-host = --host ENDEREÇO: onde atender. Normalmente, só neste computador; 0.0.0.0 vale para todas as redes dele.
flag-port = --port N: a porta em que atender, normalmente 2613. Com 0, qualquer uma livre.
flag-lobby = --lobby: no navegador, a página inicial deixa qualquer pessoa jogar contra o computador, abrir uma mesa ou entrar em uma da lista.
flag-per-address = --per-address N: quantos jogadores podem se conectar de um mesmo endereço, normalmente 60. Aumente para uma escola.
flag-domain = --domain NOME: um nome deste servidor na internet, pelo qual os navegadores podem chegar a ele sem proxy. Repita para dar mais nomes.
flag-proxy = --proxy ENDEREÇO: um proxy em outro computador, em que se confia para dizer quem se conecta.

## Erros na linha de comando

flag-unknown = O Copas não conhece "{ $flag }". Execute copas --help para ver as opções.
flag-needs-value = { $flag } precisa de um valor em seguida.
flag-takes-no-value = { $flag } não aceita valor.
flag-bad-choice = { $flag } deve ser { $choices }, e não "{ $value }".
flag-bad-number = { $flag } deve ser um número inteiro de { $least } a { $most }, e não "{ $value }".
flag-bad-name = { $flag }: { $problem }
flag-bad-seed = { $flag } deve ser um número inteiro de até 40 dígitos, e não "{ $value }".
flag-bad-proxy = { $flag } deve ser um endereço IP, e não "{ $value }".
flag-bad-domain = { $flag } deve ser um nome como copas.example.org, e não "{ $value }".
flag-bad-relay = { $flag } precisa do endereço de um retransmissor, como https://relay.example.org, e não "{ $value }".
flag-deck-needs-six = --deck { $deck } é para 6 jogadores, e não { $players }. Acrescente --players 6.
flag-daily-alone = O desafio do dia é individual, então --daily não combina com --invite nem com --join.
flag-invite-or-join = Use --invite ou --join, e não os dois.
flag-browser-alone = Não dá para usar --browser com --terminal nem com --transcript.

## Erros no settings.toml

settings-damaged = As configurações estavam danificadas ou grandes demais, e foram guardadas à parte, como { $file }. Valem as últimas boas, se houver.
settings-empty = O arquivo de configurações estava vazio, então voltaram as últimas boas. Para começar do zero, apague settings.toml.
settings-newer = As configurações são de um Copas mais novo, então as mudanças não serão guardadas. Atualize o Copas para guardá-las.
setting-ignored = A linha { $line } de settings.toml foi ignorada: { $problem }
setting-value-ignored = Na linha { $line } de settings.toml, um valor foi ignorado: { $problem }
more-settings-ignored = Outras linhas de settings.toml também foram ignoradas.
setting-unreadable = ela deve ter um nome, um sinal de igual e um valor, com aspas e colchetes fechados.
setting-too-long = uma configuração pode ter no máximo 2000 caracteres.
setting-too-many-lines = uma lista pode ocupar no máximo 40 linhas.
setting-unknown = não existe configuração chamada "{ $flag }".
setting-not-a-list = { $flag } aceita um só valor, e não uma lista.
setting-too-many = { $flag } aceita no máximo { $most } valores.
setting-bad-key = "{ $value }" não serve como tecla de { $flag }.
setting-key-clash = a tecla de { $flag } já é a tecla de { $other }.
