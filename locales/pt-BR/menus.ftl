### Títulos (title-), itens (menu-) e respostas (confirm-) de todos os menus, e o texto de listas como a de partidas anteriores.

## Em qualquer menu

menu-item = { $text }, { $number } de { $count }
menu-sentence = { $text } { $number } de { $count }
menu-no-letter = Letra { $letter }: nenhum item.
confirm-no = Não
menu-agree = Continuar
menu-cancel = Cancelar
loading = Carregando.
loading-progress = { $percent } por cento.
loading-cancelled = Carregamento cancelado.

## Campos de texto

capital = { $letter }, maiúsculo
erased = { $character }, apagado
end-of-text = Fim
pending-accent = acento
selected = { $text }, selecionado
unselected = { $text }, não selecionado
selection-copied = Copiado.
nothing-selected = Não há texto selecionado.
nothing-to-paste = Não há texto para colar.

## O menu principal

title-styles = Escolha um estilo de ouvido.
title-welcome = Boas-vindas ao Copas. Você já sabe jogar?
welcome-player = Sim, já jogo
welcome-player-hint = Se não, { KEY("next-item") }; { KEY("back") } pula.
welcome-newcomer = Não, quero aprender
welcome-voice = Antes, a velocidade do seu leitor. { voice-match } { KEY("back") } pula.
welcome-voice-short = Medir a voz: { KEY("choose") } começa, { KEY("back") } pula.
welcome-keys = { KEY("next-choice") } acha uma carta, { KEY("play") } confirma, { KEY("help") } ajuda.
welcome-skipped = Os estilos ficam em { menu-settings }. { KEY("help") } sempre diz o que fazer.
welcome = Boas-vindas ao Copas. { KEY("help") } lista as teclas a qualquer momento.
welcome-to-table = Boas-vindas ao Copas: { KEY("next-choice") } acha uma carta e { KEY("play") } confirma. { KEY("help") } lista as teclas a qualquer momento. O menu principal tem lições.
title-main = Menu principal.
menu-continue = Continuar
menu-continue-with-friends = Continuar a partida com amigos
menu-new-game = Nova partida
menu-learn = Aprender a jogar
menu-friends = Jogar com amigos
menu-improving = Desafio do dia e exercícios
menu-choose-rules = Personalizar a partida
menu-your-games = Suas partidas e seu progresso
menu-settings = Configurações
menu-help = Ajuda
menu-quit = Sair

## Sair

how-to-quit = Para fechar o jogo, escolha Sair.
title-confirm-quit = Esta partida não pôde ser salva. Sair e perdê-la?
title-confirm-quit-settings = As configurações não puderam ser salvas. Sair e perder as mudanças?
confirm-quit = Sim, sair
goodbye = Até logo.
goodbye-saved = Sua partida está salva. Até logo.

## Começar e terminar uma partida

title-new-game = Nova partida. { KEY("previous-value") } e { KEY("next-value") } mudam uma regra.
menu-start = Começar a partida
title-confirm-new = Esta partida não pôde ser salva. Abandonar?
confirm-new = Sim, começar outra
title-game-over = Fim da partida.
menu-rematch = Revanche
offer-wins = Fim da partida. São { FEMININE($count) } vitórias seguidas no nível { $level }.
offer-losses = Fim da partida. São { FEMININE($count) } partidas seguidas em último lugar no nível { $level }.
offer-matched = Os adversários sob medida acompanham a sua força.
menu-change-level = Mudar para o nível { $level } e jogar
offer-again = Para mudar para o nível { $level }, confirme de novo.
menu-review-round = Analisar a última rodada

## Atalhos, ditos ao fim de uma partida

tip-voice-match = O Copas pode medir a velocidade do seu leitor, e esperar menos. Fica em { menu-settings }, em { settings-speech }.
tip-duck = Um atalho: { KEY("duck") } vai à sua maior carta que não leva a vaza.
tip-suit-jumps = Um atalho: { KEY("highest-clubs") }, { KEY("highest-diamonds") }, { KEY("highest-spades") } e { KEY("highest-hearts") } vão à sua maior de paus, ouros, espadas e copas.
tip-verbosity = Um atalho: { KEY("verbosity") } encurta a fala.
tip-faster = Um atalho: { KEY("faster") } encurta as pausas.
tip-rank = Um atalho: { KEY("rank") }, e depois um valor, vai direto àquela carta.
tip-next-announcement = Um atalho: { KEY("next-announcement") } traz a próxima jogada sem esperar.

## O menu da mesa

title-commands = Comandos.
menu-back-to-table = Voltar à mesa
menu-more-commands = Mais comandos
menu-main = Menu principal

## Ajuda

menu-keys = Teclas da mesa
title-keys = Teclas da mesa. { KEY("back") } volta.
title-menu-keys = Teclas dos menus. { KEY("back") } volta.
help-letters = Uma letra leva ao próximo item que começa com ela
menu-rules = Regras do jogo
title-rules = Regras do jogo. { KEY("next-item") } continua a leitura.
menu-checkup = Testar a fala e o som
menu-report = Relatar uma falha
menu-manual = Abrir o manual
manual-opened = Manual aberto no navegador.
manual-no-browser = Não foi possível abrir um navegador. O manual está neste arquivo: { $file }
manual-not-saved = Não foi possível salvar o manual em { $file }: { $cause }. Você pode ler o texto dele neste arquivo: { $source }

## Os nomes dos sons

menu-sounds = Aprender os sons
title-sounds = Sons.
sounds-cards = Cartas e sua vez
sounds-tricks = Vazas
sounds-rounds = Rodadas e partidas
sounds-keys = Teclas e amigos
sounds-seats = Lugares
sounds-seat =
    { $who ->
        [you] O seu lugar
       *[other] { $name }, { $direction ->
            [right] à sua direita
            [across] à sua frente
            [second-left] dois lugares à esquerda
            [second-right] dois lugares à direita
           *[left] à sua esquerda
        }
    }
cue-card = Carta do naipe puxado
cue-card-discard = Carta de outro naipe
cue-card-heart = Carta de copas
cue-queen = Dama de espadas
cue-jack = Valete de ouros
cue-hearts-broken = Quebra de copas
cue-your-turn = Sua vez
cue-trick-clean = Vaza sem pontos
cue-trick-points-yours = Vaza de 1 ponto, sua
cue-trick-some-yours = Vaza de vários pontos, sua
cue-trick-heavy-yours = Vaza com a dama, sua
cue-trick-jack-yours = Vaza com o valete, sua
cue-trick-points-other = Vaza de 1 ponto, de outra pessoa
cue-trick-some-other = Vaza de vários pontos, de outra pessoa
cue-trick-heavy-other = Vaza com a dama, de outra pessoa
cue-trick-jack-other = Vaza com o valete, de outra pessoa
cue-shuffle = Embaralhar e dar as cartas
cue-pass = Cartas passadas
cue-cards-received = Cartas recebidas
cue-lead-taken = Você assume a liderança
cue-lead-lost = Você perde a liderança
cue-moon = Lua sua
cue-moon-other = Lua de outra pessoa
cue-sun = Sol seu
cue-sun-other = Sol de outra pessoa
cue-win = Vitória
cue-lose = Derrota
cue-mark = Carta marcada
cue-unmark = Carta desmarcada
cue-edge = Começo ou fim de uma lista
cue-refusal = Recusa
cue-double-press = Tecla ignorada, por toque duplo
cue-arrival = Alguém chega
cue-departure = Alguém sai ou cai
cue-chat = Mensagem
cues-card = Carta jogada
cues-trick-points-yours = Vaza com pontos, levada por você
cues-trick-points-other = Vaza com pontos, levada por outra pessoa
cues-moon = Lua
cues-sun = Sol

## Configurações

title-settings = Configurações.
menu-opponents = Nomes e níveis dos adversários
title-opponents = Adversários, a partir da sua esquerda, para as novas partidas.
menu-cues = Ativar ou desativar cada som
title-cues = Ativar ou desativar os sons.
menu-guest = Desligar ou ligar a fala, para uma visita que enxerga
menu-rebind = Mudar as teclas
title-rebind = Teclas. { KEY("choose") } muda uma.
menu-default-keys = Restaurar as teclas originais
title-confirm-keys = Voltar todas as teclas ao original?
confirm-keys = Sim, restaurar

## Datas

date =
    { $day ->
        [1] 1º
       *[other] { $day }
    } de { $month }, { FEMININE($hour) } { $hour ->
        [0] hora
        [1] hora
       *[other] horas
    }{ $minutes ->
        [0] { "" }
       *[other] { " " }e { $minutes }
    }
month =
    { $month ->
       *[1] janeiro
        [2] fevereiro
        [3] março
        [4] abril
        [5] maio
        [6] junho
        [7] julho
        [8] agosto
        [9] setembro
        [10] outubro
        [11] novembro
        [12] dezembro
    }
day =
    { $day ->
        [1] 1º
       *[other] { $day }
    } de { $month }
day-of-year = { $day } de { $year }

## Partidas em andamento

nothing-to-continue = Não há partida que possa ser continuada.
game-in-use = Essa partida está aberta em outra janela do Copas.
game-cannot-open = Não foi possível abrir essa partida.
menu-unfinished = Partidas em andamento
title-unfinished = Partidas em andamento.
no-unfinished-games = Não há partidas em andamento.
unfinished-game = { $date }, rodada { $round }, com { $names }
title-game = Esta partida.
menu-discard = Apagar
title-confirm-discard = Apagar esta partida de vez?
confirm-discard = Sim, apagar
discarded = Partida apagada.

## Partidas anteriores

menu-past-games = Partidas anteriores
title-past-games = Partidas anteriores, por mês.
title-month = Partidas anteriores, a partir da mais recente.
no-finished-games = Você ainda não terminou nenhuma partida.
month-of-games =
    { $month } de { $year }, { $count ->
        [1] uma partida
       *[other] { FEMININE($count) } partidas
    }
finished-game =
    { $date }, { $place ->
        [1] vitória
       *[other] { $place }º lugar
    }, { $points }, { $players } jogadores
menu-replay = Rever, vaza por vaza
title-replay = Rever a partida. Escolha uma rodada.
title-replay-round = { KEY("next-item") } avança.
replay-trick = Vaza { $trick }.
menu-sheet = Placar por rodada
title-sheet = Placar por rodada.
sheet-round = Rodada { $round }: { $tally }.
sheet-empty = Nenhuma rodada terminou ainda.
menu-same-deals = Jogar de novo com as mesmas cartas
export-game = Exportar como texto
export-heading = Copas, { $year }, { $date }
export-seed = Para jogar de novo com estas cartas: copas --seed { $seed }, com as mesmas regras.
exported = Salvo como { $file }
cannot-do = Não foi possível: { $cause }.
with-names = com { $names }
mostly-computer = um robô jogou a maior parte
computer-made-moves = Um robô fez { FEMININE($count) } das suas jogadas.
not-in-statistics = A partida fica fora das estatísticas.
replay-computer = Daqui em diante, um robô joga por você.
replay-player = Daqui em diante, você joga.
deals-not-again = Não dá: só o computador que mantinha a mesa sabia como as cartas foram dadas.
pass-not-again = Não dá: você não viu as mãos dos outros antes da troca.
as-practice = treino

## Progresso e resultados

menu-progress = Seu progresso
menu-rating = Sua força em detalhes
title-rating = Sua força, medida em { FEMININE($count) } rodadas.
menu-results = Resultados
title-results = Resultados.
menu-friend-records = Confrontos com amigos
title-friend-records = Amigos.
figure-games = Partidas
figure-wins = Vitórias
figure-average = Média de pontos por rodada
figure-queens = Damas de espadas levadas
figure-moons = Luas
figure-suns = Sóis
figure-streak = Vitórias seguidas, agora
figure-best-streak = Recorde de vitórias seguidas
figure-summary =
    { $wins ->
        [0] nenhuma vitória
        [1] uma vitória
       *[other] { FEMININE($wins) } vitórias
    } em { $games ->
        [1] uma partida
       *[other] { FEMININE($games) } partidas
    }{ $wins ->
        [0] { "" }
       *[other] , { $share } por cento
    }.
figure-a-round = { $number } pontos por rodada.
figure-is = { $name }: { $number }.
group-all = Todas as partidas
group-players = { $players } jogadores
group-level = nível { $level }
group-helped = com dicas ou jogadas desfeitas
menu-helped-games = Partidas com dicas ou jogadas desfeitas
group-any = todos
export-statistics = Exportar para planilha
export-statistics-file = copas-estatisticas
decimal-mark = ,
csv-separator = ;
csv-yes = sim
csv-no = não
group-friends = com amigos
no-counted-games = Nenhuma partida conta ainda: um robô fez a maioria das suas jogadas.
only-practice-games = Nenhuma partida conta ainda: você só terminou partidas de treino.
friend-games =
    { $count ->
        [1] uma partida
       *[other] { FEMININE($count) } partidas
    }.
friend-ahead =
    Você terminou na frente em { $yours ->
        [0] nenhuma
       *[other] { FEMININE($yours) }
    }, e atrás em { $theirs ->
        [0] nenhuma
       *[other] { FEMININE($theirs) }
    }.
friend-ties = Empates: { $count }.
friend-wins = Vitórias: { FEMININE($yours) } para você, { FEMININE($theirs) } para { $name }.
friend-left = Partidas que { $name } não terminou: { FEMININE($count) }.
friend-latest = Última partida: { $day }.

## Lições

menu-first-game = Uma partida curta e guiada, no nível fácil
menu-matched-game = Jogar com adversários sob medida
matched-game-hint = Eles acompanham a sua força, e ficam para as próximas partidas.
title-lesson-over = Lição concluída.
title-lessons-over = Você já sabe as regras, e agora vem a estratégia. Na partida, { KEY("hint") } dá uma dica, { KEY("unseen") } diz as cartas que faltam, e { KEY("undo") } desfaz uma jogada. { KEY("help") } lista todas as teclas.
menu-next-lesson = A seguir: { $title }
menu-skip-lesson = Pular para: { $title }
menu-repeat-lesson = Repetir esta lição
menu-all-lessons = Todas as lições
menu-lesson-done = { $title }, concluída
title-learn = Aprender a jogar.
menu-part-rules = As regras
menu-part-basics = Estratégia: primeiros passos
menu-part-hand = Estratégia: uma mão segura
menu-part-lead = Estratégia: o que puxar
menu-part-moon = Estratégia: a lua
menu-part-score = Estratégia: o placar
menu-part-extras = Extras: o sol, o valete e o braille
menu-part-done = { $title }, feito: { $done } de { $count }
menu-idea-solved = { $title }, acertos: { $solved } de { $count }
menu-own-puzzles = { $title }, mais { $count } das suas partidas
title-teaching = Uma ideia.
menu-positions = Começar os exercícios
menu-mixed-puzzles = Exercícios de todas as ideias

## Análises e hábitos

menu-review = Analisar suas jogadas
title-review-round = Análise da rodada { $round }, começando pelo que custou mais.
title-review-game = Análise da partida, começando pelo que custou mais.
title-finding = A posição.
menu-try-again = Tentar de novo a partir daqui
menu-practise-idea = Treinar: { $idea }
menu-leave-practice = Encerrar o treino
menu-habits = Seus hábitos que mais custam pontos
title-habits = Hábitos, começando pelo que mais custa, nas suas últimas { FEMININE($count) } rodadas.

## Desafio do dia e exercícios

title-improving = Desafio do dia e exercícios.
menu-daily-today = Desafio de hoje, { $day }: { $state }
menu-daily-day = { $day }: { $state }
menu-past-dailies = Desafios anteriores
title-past-dailies = Desafios anteriores, a partir do mais recente.
menu-daily-date = Digitar outra data
menu-daily-copy = Copiar o resultado, para compartilhar
menu-daily-again = Jogar de novo, como treino
menu-compare = Comparar com o especialista
title-expert-play = O jogo do especialista.
menu-puzzles =
    Exercícios{ $count ->
        [0] { "" }
       *[other] , { $count } das suas partidas
    }{ $solved ->
        [0] { "" }
        [one] , { $solved } resolvido
       *[other] , { $solved } resolvidos
    }
title-puzzle-over = E agora?
title-puzzles-over = Foi o último exercício por ora.
menu-next-puzzle = Próximo exercício
menu-more-puzzles = Mais exercícios desta ideia
menu-teaching = Aprender: { $title }
menu-teaching-again = Rever a ideia
menu-skip-puzzle = Pular este exercício
menu-leave-puzzles = Sair dos exercícios

## Convidar, criar e entrar

menu-invite = Convidar amigos
title-invite = Convidar amigos.
menu-words = Palavras: { $words }
menu-copy-invitation = Copiar o convite
menu-new-words = Novas palavras
title-new-words = Trocar as palavras fecha esta mesa e abre outra, e os seus amigos terão de entrar de novo. Continuar?
confirm-new-words = Sim, trocar as palavras
menu-host = Criar mesa na rede de casa
menu-join = Entrar em uma mesa
title-host = Criar uma mesa.
menu-reopen = Reabrir { $table }
menu-reopen-game = Continuar a partida em { $table }
menu-host-new = Nova mesa
title-join = Entrar em uma mesa.
menu-type-address = Digitar ou colar as palavras, ou um link
menu-link = Link
menu-show-link = Link e QR code
menu-add-link = Link para celulares na rede de casa
title-link = Link da mesa.
menu-spell = Soletrar o link
menu-copy = Copiar o link
title-spelling = { KEY("next-item") } continua.

## A sala de espera e as pessoas da mesa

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
menu-table-rules = Regras desta mesa
title-table-rules = Regras desta mesa.
title-change-rules = { KEY("previous-value") } e { KEY("next-value") } mudam uma regra. { KEY("back") } aplica.
menu-house-rules = Regras da casa
menu-people = Pessoas
title-people = Pessoas.
menu-mute = Silenciar
menu-unmute = Voltar a ouvir
menu-stand-in = Pôr um robô no lugar até a pessoa voltar
menu-remove = Tirar da mesa
title-confirm-remove = Tirar { $name } da mesa de vez?
confirm-remove = Sim, tirar
menu-chat = Mensagem
title-phrases = Frase, de 1 a 6.
menu-ask-seat = Pedir um lugar
menu-give-seat = Dar o lugar de { $computer }
menu-decline-seat = Nesta partida, não
menu-admit = Deixar entrar
menu-turn-away = Recusar
title-is-it = É { $name } mesmo?
menu-give-seat-back = Sim, devolver o lugar e as cartas
menu-someone-else = Não, é outra pessoa com esse nome
menu-hand-over = Passar o comando da mesa

## Sair de uma mesa com amigos

menu-leave = Sair da mesa
menu-quit-copas = Sair do Copas
title-leave = Sair da mesa?
title-close-table = A mesa funciona no seu computador. Fechar para todos?
title-pause-table = A mesa funciona no seu computador. A partida fica parada para todos, até você continuá-la pelo menu principal.
menu-stay = Ficar
confirm-close-table = Fechar a mesa
menu-keep-seat = Sair e guardar o meu lugar
menu-give-up-seat = Sair de vez e deixar um robô no meu lugar
