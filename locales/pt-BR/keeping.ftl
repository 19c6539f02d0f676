### Partidas salvas, partidas anteriores, estatísticas e configurações com tela própria.

## Partidas salvas

loading = Carregando.
loading-progress = { $percent } por cento.
loading-cancelled = Carregamento cancelado.
goodbye-saved = Sua partida está salva. Até logo.
resumed = Rodada { $round }, com { $names }.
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

## Estatísticas

menu-statistics = Estatísticas
title-statistics = Estatísticas.
figure-games = Partidas
figure-wins = Vitórias
figure-average = Média de pontos por rodada
figure-queens = Damas de espadas levadas
figure-moons = Luas
figure-suns = Sóis
figure-streak = Vitórias seguidas, agora
figure-best-streak = Recorde de vitórias seguidas
with-share = { $number }, ou { $share } por cento
group-players = { $players } jogadores
group-level = nível { $level }
group-helped = com dicas ou jogadas desfeitas
menu-helped-games = Partidas com dicas ou jogadas desfeitas
group-any = todos
option-level-mixed = misto
export-statistics = Exportar para planilha
export-statistics-file = copas-estatisticas
decimal-mark = ,
csv-separator = ;
csv-yes = sim
csv-no = não

## Configurações

option-name = Seu nome
no-name = nenhum
type-name = Digite o nome e aperte Enter. Esc cancela.
capital = { $letter }, maiúsculo
erased = { $character }, apagado
name-too-long = Um nome pode ter até { $most } caracteres.
name-blank = Um nome precisa de uma letra ou de um número.
name-control = Um nome não pode ter caracteres de controle.
name-invisible = Um nome não pode ter caracteres invisíveis, como o que junta emojis.
menu-opponents = Nomes e níveis dos adversários
title-opponents = Adversários, a partir da sua esquerda, para as novas partidas.
opponent-name = Nome { $number }
opponent-level = Nível de { $name }
menu-cues = Ativar ou desativar cada som
title-cues = Ativar ou desativar os sons.
option-hand-order = Ordem da mão
option-hand-order-low-first = por naipe, das baixas para as altas
option-hand-order-high-first = por naipe, das altas para as baixas
option-hand-order-bridge = como no bridge: espadas, copas, ouros, paus
option-hand-order-by-rank = por valor, sem separar os naipes
option-window-size = Tamanho da janela
option-window-size-small = pequeno
option-window-size-medium = médio
option-window-size-large = grande
option-window-size-full = tela inteira
option-colours = Cores da janela
option-colours-white-on-black = branco no preto
option-colours-black-on-white = preto no branco
option-colours-yellow-on-blue = amarelo no azul

## Mudança de teclas

menu-rebind = Mudar as teclas
title-rebind = Teclas. { KEY("choose") } muda uma.
press-new-key = Aperte a nova tecla para: { $action }. Esc cancela.
press-numbered-key = Aperte a tecla da carta { $number } da mesa. Esc cancela.
key-unusable = Essa tecla não pode ser usada. Aperte outra.
key-in-use = { $key }, já em uso para: { $actions }. Aperte de novo para trocar uma pela outra, ou escolha outra tecla.
key-cannot-swap = Não dá para trocar, pois outro comando usa a tecla antiga. Aperte outra.
menu-default-keys = Restaurar as teclas originais
title-confirm-keys = Voltar todas as teclas ao original?
confirm-keys = Sim, restaurar
key-offer-usual = Aperte Esc de novo para voltar à tecla original, { $usual }. Para manter a tecla { $own }, basta apertá-la.
keys-not-in-terminal = O terminal não envia algumas das suas teclas. { $commands }: aqui valem essas, as originais.
keys-restored = Teclas originais restauradas.
key-backspace = Backspace
key-delete = Delete
key-comma = Vírgula
key-period = Ponto

## Problemas com arquivos

cannot-save = O Copas não consegue salvar: { $cause }. Você pode seguir jogando, e ele continuará tentando.
cause-too-large = o arquivo ficaria grande demais
cause-encoding = o arquivo não está em UTF-8
file-encoding = O arquivo { $file } está numa codificação de texto que o Copas não lê, e ficou como estava. Salve-o como UTF-8.
file-unreadable = Não foi possível ler o arquivo { $file }, que ficou como estava.
game-damaged = Uma partida salva estava danificada e foi guardada à parte, como { $file }. Vale a última cópia boa, se houver.
game-newer = Uma partida salva é de um Copas mais novo, e ficou como estava. Atualize o Copas para abri-la.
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
setting-deck-needs-six = o baralho { $deck } exige players = 6.
setting-bad-key = "{ $value }" não serve como tecla de { $flag }.
setting-key-clash = a tecla de { $flag } já é a tecla de { $other }.

## Games with friends, among the past games and in the statistics

with-names = com { $names }
mostly-computer = um robô jogou a maior parte
computer-made-moves = Um robô fez { FEMININE($count) } das suas jogadas.
not-in-statistics = A partida fica fora das estatísticas.
no-counted-games = Nenhuma partida conta ainda: um robô fez a maioria das suas jogadas.
replay-computer = Daqui em diante, um robô joga por você.
replay-player = Daqui em diante, você joga.
deals-not-again = Não dá: só o computador que mantinha a mesa sabia como as cartas foram dadas.
pass-not-again = Não dá: você não viu as mãos dos outros antes da troca.
group-friends = com amigos
option-level-friends = amigos
mostly-computer-braille = com robô
