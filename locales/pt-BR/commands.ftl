### Os nomes dos comandos (command-) e das teclas (key-), e o que dizem a ajuda e o histórico.

## Grupos de comandos

commands-friends = Amigos
commands-questions = Perguntas sobre a mesa
commands-coach = Dicas e ajuda
commands-history = Histórico
commands-choosing = Escolher uma carta
commands-hand = Percorrer a mão
commands-speech = Fala, ritmo e volume
commands-menus = Menus

## Comandos da mesa

command-next-choice = Próxima carta que você pode escolher
command-previous-choice = Carta anterior que você pode escolher
command-play = Jogar a carta
command-mark = Marcar ou desmarcar uma carta para a troca
command-pass = Marcar uma carta ou, com 3 marcadas, passá-las
command-duck = Por baixo: a maior carta que não leva a vaza
command-highest-clubs = Paus: a maior ou, com dois toques, a menor
command-highest-diamonds = Ouros: a maior ou, com dois toques, a menor
command-highest-spades = Espadas: a maior ou, com dois toques, a menor
command-highest-hearts = Copas: a maior ou, com dois toques, a menor
command-rank = Ir a um valor, digitado em seguida
command-table = Cartas na mesa
command-table-card = Uma carta da mesa, da primeira à sexta
command-scores = Placar ou, com dois toques, o placar por rodada
command-turn = De quem é a vez
command-hand = Mão, naipe por naipe
command-last-trick = Última vaza
command-points = Pontos na rodada
command-round = Informações da rodada
command-screen-text = Ler a tela como texto
command-unseen = Cartas que faltam neste naipe ou, com dois toques, em todos
command-voids = Quem está sem qual naipe, e as cartas que você passou
command-hint = Dica: a melhor carta, e por quê
command-what-if = O que aconteceria com esta carta
command-undo = Desfazer sua última jogada
command-review = Erros: análise da última rodada
command-chat = Mensagem para os amigos da mesa
command-phrases = Frase pronta para os amigos da mesa
command-people = Quem está na mesa de amigos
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

## Comandos dos menus

command-next-item = Próximo item
command-previous-item = Item anterior
command-choose = Escolher o item
command-next-value = Próximo valor
command-previous-value = Valor anterior
command-first-item = Primeiro item
command-last-item = Último item
command-this-item = Ler o item de novo
command-back = Voltar

## Comandos de qualquer lugar

command-history-back = Histórico, voltar
command-history-forward = Histórico, avançar
command-history-start = Histórico, início
command-history-end = Histórico, fim
command-history-topic = Histórico: tudo, partida, vazas ou mensagens
command-history-copy = Histórico, copiar
command-history-text = Histórico, como texto
command-scroll-up = Rolar a janela para cima
command-scroll-down = Rolar a janela para baixo
command-stop-speech = Interromper a fala
command-help = Teclas que funcionam aqui
command-rules = Regras do jogo
command-verbosity = Fala completa, resumida ou mínima
command-slower = Ritmo mais lento
command-faster = Ritmo mais rápido
command-quieter = Sons mais baixos
command-louder = Sons mais altos

## A ajuda, que começa pelo que fazer agora

now-in-menu = Ache um item com { KEY("previous-item") } e { KEY("next-item") }, e aperte { KEY("choose") } para escolher.
now-pass = Escolha três cartas para passar. As setas movem, { KEY("mark") } marca e { KEY("pass") } passa.
now-wait = Por enquanto, é só esperar.
now-lead = Jogue a primeira carta da vaza.
now-follow = Jogue uma carta de { $suit }.
now-discard = Você está sem { $suit }, então descarte.
now-keys = { KEY("next-choice") } acha as cartas permitidas, { KEY("play") } joga, e { KEY("hint") } dá uma dica.
command-with-key = { $action }: { $key }
no-command = Sem função.

## O histórico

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
history-empty = Nada aconteceu ainda.
history-oldest = Início. { $entry }
history-latest = Fim. { $entry }

## A tela como texto

text-heading = { $title }:
text-screen = Tela
text-table = Mesa
text-scores = Placar
text-news = Última fala
text-left-out = Linhas omitidas: { $count }. Fora deste texto, { KEY("history-copy") } copia todas.
text-help = Leia com os comandos do leitor de tela. { key-enter } volta para a carta ou o item da linha, { key-escape } só volta, e { KEY("screen-text") } atualiza o texto.
text-only-reads = Aqui é só leitura. { key-escape } volta.
text-unchanged = Nada mudou.
text-updated = Atualizado. { $line }
text-replaced = { $title }. { $line }
text-card-gone = Essa carta já saiu da sua mão.
text-line-gone = A tela mudou.
text-unread = O seu leitor de tela não está lendo este texto. Talvez esteja em modo dormir. { key-escape } volta.
text-needs-reader = Ler como texto exige um leitor de tela. Aqui, { KEY("history-back") } lê o histórico, e { KEY("history-copy") } copia.
text-needs-windows = Ler como texto é só no Windows. Aqui, { KEY("history-back") } lê o histórico. Para usar os comandos do leitor de tela, abra o Copas com a opção --browser ou --terminal.
text-in-terminal = O terminal já é texto. Leia com os comandos de revisão do leitor de tela.
text-in-browser = Esta página já é texto. Leia no modo de navegação do leitor de tela.

## Os nomes das teclas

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
key-backspace = Backspace
key-delete = Delete
key-comma = Vírgula
key-period = Ponto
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

## Mudar as teclas

press-new-key = Aperte a nova tecla para: { $action }. Esc cancela.
press-numbered-key = Aperte a tecla da carta { $number } da mesa. Esc cancela.
key-unusable = Essa tecla não pode ser usada. Aperte outra.
key-in-use = { $key }, já em uso para: { $actions }. Aperte de novo para trocar uma pela outra, ou escolha outra tecla.
key-cannot-swap = Não dá para trocar, pois outro comando usa a tecla antiga. Aperte outra.
key-offer-usual = Aperte Esc de novo para voltar à tecla original, { $usual }. Para manter a tecla { $own }, basta apertá-la.
keys-not-in-terminal = O terminal não envia algumas das suas teclas. { $commands }: aqui valem essas, as originais.
keys-restored = Teclas originais restauradas.
