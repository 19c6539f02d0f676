### Menus, configurações, teclas e sons.

language-name = Português do Brasil
welcome = Boas-vindas ao Copas. Nunca jogou? Aperte { KEY("next-item") } e depois { KEY("choose") }, para lições curtas. Ou aperte { KEY("choose") } agora, para jogar. { KEY("help") } sempre diz o que fazer.
welcome-to-table = Boas-vindas ao Copas: { KEY("next-choice") } acha uma carta e { KEY("play") } confirma. { KEY("help") } lista as teclas a qualquer momento. O menu principal tem lições.
goodbye = Até logo.

## Menus

menu-item = { $text }, { $number } de { $count }
menu-sentence = { $text } { $number } de { $count }
menu-no-letter = Letra { $letter }: nenhum item.
how-to-quit = Para fechar o jogo, escolha Sair.

title-main = Menu principal.
menu-continue = Continuar
menu-new-game = Nova partida
menu-choose-rules = Personalizar a partida
menu-settings = Configurações
menu-keys = Teclas da mesa
menu-rules = Regras do jogo
menu-sounds = Aprender os sons
menu-checkup = Testar a fala e o som
menu-quit = Sair

title-new-game = Nova partida. { KEY("previous-value") } e { KEY("next-value") } mudam uma regra.
menu-start = Começar a partida
title-settings = Configurações.
title-game-over = Fim da partida.
menu-rematch = Revanche
rematch-again = A partida acabou. { KEY("choose") } de novo começa a revanche.
menu-review-round = Analisar a última rodada
title-commands = Comandos.
menu-back-to-table = Voltar à mesa
menu-main = Menu principal
title-keys = Teclas da mesa. { KEY("back") } volta.
title-menu-keys = Teclas dos menus. { KEY("back") } volta.
help-letters = Uma letra leva ao próximo item que começa com ela
title-rules = Regras do jogo. { KEY("next-item") } continua a leitura.
title-sounds = Sons.
title-confirm-new = Esta partida não pôde ser salva. Abandonar?
title-confirm-quit = Esta partida não pôde ser salva. Sair e perdê-la?
title-confirm-quit-settings = As configurações não puderam ser salvas. Sair e perder as mudanças?
confirm-no = Não
confirm-new = Sim, começar outra
confirm-quit = Sim, sair

## Opções

when-on = Se ativar: { $hint }
switch-on = ativado
switch-off = desativado
option-players = Jogadores
option-players-value = { $number }
option-level = Nível dos adversários
option-level-easy = fácil
option-level-easy-means = Jogam como iniciantes.
option-level-normal = normal
option-level-normal-means = Contam as cartas, como quem joga em clube.
option-level-hard = difícil
option-level-hard-means = Aprenderam jogando, e jogam para ganhar a partida.
option-level-expert = especialista
option-level-expert-means = Como no difícil, e ainda calculam as jogadas.
option-limit = Limite de pontos
option-limit-value = { $number }
option-deck = Baralho para seis
option-deck-standard = padrão, sem as cartas 3
option-deck-no-twos = sem as cartas 2
option-deck-jokers = com dois curingas
deck-needs-six = Os outros baralhos são para 6 jogadores.
option-jack-of-diamonds = Valete de ouros
option-jack-of-diamonds-hint = Quem o leva faz menos 10.
option-queen-breaks-hearts = Dama quebra copas
option-queen-breaks-hearts-hint = Jogar a dama de espadas também permite puxar copas.
option-points-on-first-trick = Pontos na primeira vaza
option-points-on-first-trick-hint = Vale descartar nela copas e a dama de espadas.
option-no-passing = Jogar sem troca
option-no-passing-hint = Ninguém passa cartas, em nenhuma rodada.
option-moon-subtracts = Lua subtrai
option-moon-subtracts-hint = Quem acerta a lua faz menos 26, e os outros, nada.
option-no-sun = Jogar sem sol
option-no-sun-hint = Levar todas as vazas vale como uma lua comum.
option-play-off-ties = Desempate
option-play-off-ties-hint = A partida segue até uma só pessoa ter menos pontos.
option-lowest-club-opens = 3 de paus abre
option-lowest-club-opens-hint = No baralho sem as cartas 2, abre o 3 de paus, e não o 3 de espadas.

option-verbosity = Fala
option-verbosity-full = completa
option-verbosity-brief = resumida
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
option-output = Saída
option-output-auto = automática
option-output-nvda = NVDA
option-output-jaws = JAWS
option-output-narrator = Narrador
option-output-voiceover = VoiceOver
option-output-orca = a voz do Orca
option-output-system = a voz do sistema
option-output-braille = só braille
option-rate = Velocidade da voz do sistema
option-rate-value =
    { $count ->
        [0] a de sempre
       *[other] { $number }
    }
option-volume = Volume dos sons
option-volume-value = { $number } por cento
option-mono = Mono
option-mono-hint = Todo som toca igual nos dois ouvidos.
option-moon-warning = Aviso de lua
option-moon-warning-hint = Avisa quando outro jogador está a caminho da lua.
option-queen-warning = Aviso de dama
option-queen-warning-hint = Pede confirmação antes de uma carta que levaria a dama sem necessidade.
option-lang = Idioma

## Comandos

command-with-key = { $action }: { $key }
command-next-choice = Próxima carta que você pode escolher
command-previous-choice = Carta anterior que você pode escolher
command-play = Jogar a carta
command-mark = Marcar ou desmarcar uma carta para a troca
command-pass = Marcar uma carta ou, com 3 marcadas, passá-las
command-table = Cartas na mesa
command-table-card = Uma carta da mesa, da primeira à sexta
command-scores = Placar ou, com dois toques, o placar por rodada
command-turn = De quem é a vez
command-hand = Mão, naipe por naipe
command-last-trick = Última vaza
command-points = Pontos na rodada
command-round = Informações da rodada
command-unseen = Cartas que faltam neste naipe ou, com dois toques, em todos
command-voids = Quem está sem qual naipe, e as cartas que você passou
command-hint = Dica: a melhor carta, e por quê
command-what-if = O que aconteceria com esta carta
command-undo = Desfazer sua última jogada
command-review = Erros: análise da última rodada
command-next-card = Próxima carta
command-previous-card = Carta anterior
command-next-suit = Próximo naipe
command-previous-suit = Naipe anterior
command-first-card = Primeira carta
command-last-card = Última carta
command-next-announcement = Próximo anúncio, sem esperar
command-skip = Pular o resto da rodada, quando não há mais pontos
command-repeat = Repetir o último anúncio
command-menu = Menu de comandos
command-next-item = Próximo item
command-previous-item = Item anterior
command-choose = Escolher o item
command-next-value = Próximo valor
command-previous-value = Valor anterior
command-first-item = Primeiro item
command-last-item = Último item
command-this-item = Ler o item de novo
command-back = Voltar
command-history-back = Histórico, voltar
command-history-forward = Histórico, avançar
command-history-start = Histórico, início
command-history-end = Histórico, fim
command-stop-speech = Interromper a fala
command-help = Teclas que funcionam aqui
command-rules = Regras do jogo
command-verbosity = Fala completa, resumida ou mínima
command-slower = Ritmo mais lento
command-faster = Ritmo mais rápido
command-quieter = Sons mais baixos
command-louder = Sons mais altos

key-range = { $first } a { $last }
key-tab = Tab
key-enter = Enter
key-space = Espaço
key-escape = Esc
key-up = Seta para cima
key-down = Seta para baixo
key-left = Seta para a esquerda
key-right = Seta para a direita
key-home = Home
key-end = End
key-pageup = Page Up
key-pagedown = Page Down
key-shift = Shift
key-ctrl = Control
letter-name = { $letter }
# No meio da frase, o eSpeak lê E como "i" e O como "u", e engole o R;
# por isso vão com o nome da letra.
key-in-sentence =
    { $letter ->
        [A] a tecla { $held }A
        [E] a tecla { $held }É
        [O] a tecla { $held }Ó
        [R] a tecla { $held }Erre
       *[other] { $held }{ $letter }
    }
