### A notação (braille-), a contagem de celas (cells-) e as formas curtas de todas as outras mensagens.
### Nesta tabela, "2c" se leria 23, e "2e", 25: depois de algarismo, copas e espadas vão em maiúscula.

## O tamanho de um texto em celas

cells-table = pt-pt-g1.utb
cells-one = abcdefghijklmnopqrstuvwxyz àáâãçèéêìíñòóôõöúü ªº !"'*+,-.:;=?@|~–
cells-two = #$%&()/<>[\]_«»“”’‘—
cells-four = …
cells-signs = { "" }

## Notação

braille-suit-clubs = p
braille-suit-diamonds = o
braille-suit-spades =
    { $after ->
        [digit] E
       *[other] e
    }
braille-suit-hearts =
    { $after ->
        [digit] C
       *[other] c
    }
braille-rank-jack = V
braille-rank-queen = D
braille-rank-king = R
braille-rank-ace = A
braille-rank-joker = 0

## Partes de linhas que só o braille tem

braille-turn = >{ $name }
braille-playable = { $card }?
braille-your-lead = { $line } Você puxa
braille-edge = | { $line }
braille-round = Rodada { $round }, { $passing }
braille-trick-taken =
    { $who ->
        [you] Você
       *[other] { $name }
    } leva { $number }:
braille-skip-offer = { KEY("skip") } pula
braille-scores = Placar:
braille-points = Pontos:
braille-last-round = Anterior:
braille-sheet-round = Rodada { $round }:
braille-more = --
braille-notices = { $count ->
    [1] 1 aviso
   *[other] { $count } avisos
}: { KEY("history-back") }

## Formas curtas de table.ftl

no-pass-braille = sem troca.
pass-to-braille = passe para { $name }.
dealt-braille = { $hand }
marked-braille = *{ $card }
unmarked-braille = { $card } sem marca
already-marked-braille = Já marcada.
marks-to-go-braille =
    { $count ->
        [3] Marque 3.
        [2] { $cards } marcada, faltam 2
       *[other] { $cards } marcadas, falta 1
    }
ready-to-pass-braille = { KEY("pass") } passa { $cards }
marks-full-braille = Desmarque uma antes: { $cards }
you-gave-braille = Para { $name }: { $cards }
you-got-braille = { $name } deu: { $cards }
only-choice-braille = { $card } única;
skip-offer-braille = Sem pontos em jogo. { KEY("skip") } pula.
skip-refused-braille = Não dá para pular: restam pontos.
shot-moon-braille = Lua para { $name }!
shot-sun-braille = Sol para { $name }!
play-off-braille = Empate: mais uma rodada.
you-win-braille =
    { $count ->
        [0] Você venceu, com { $score }!
        [1] Você e { $names } vencem, com { $score }!
       *[other] Você, { $names } vencem, com { $score }!
    }
they-win-braille =
    { $names } { $count ->
        [1] vence
       *[other] vencem
    }: { $score }.
your-place-braille = Você: { $place }º, { $score }.
barred-braille = { $card } não
rank-unknown-braille = Valores: 2 a 9, 0, V, D, R, A.
refused-must-open-braille = Puxe { $card }.
refused-must-follow-braille = Siga o naipe: { $suit }.
refused-no-points-on-first-trick-braille = Sem pontos na primeira vaza.
table-empty-braille = Mesa vazia.
trick-ahead-braille =
    { $who ->
        [you] Você
       *[other] { $name }
    } levando { $number }.
trick-to-play-braille = Falta: { $names }.
round-trick-braille = Rodada { $round }, vaza { $trick }/{ $of }.
hearts-are-broken-braille = Copas quebradas.
hearts-are-whole-braille = Copas não quebradas.
card-is-out-braille = { $card } em jogo.
card-is-on-table-braille = { $card } na mesa.
you-gave-earlier-braille = Para { $name }: { $cards }.
you-got-earlier-braille = { $name } deu: { $cards }.
limit-is-braille = Limite { $score }.

## Formas curtas de menus.ftl

welcome-braille = Boas-vindas. { KEY("help") } lista as teclas.
title-welcome-braille = Sabe jogar?
welcome-player-braille = Sim
welcome-player-hint-braille = { KEY("next-item") }: não
welcome-voice-braille = { welcome-voice-short }
welcome-keys-braille = { KEY("next-choice") } acha, { KEY("play") } joga; { KEY("help") } ajuda
welcome-to-table-braille = Boas-vindas. { KEY("next-choice") } acha, { KEY("play") } confirma; { KEY("help") } ajuda
tip-voice-match-braille = Meça a voz em { menu-settings }
tip-duck-braille = Atalho: { KEY("duck") }, maior carta por baixo
tip-suit-jumps-braille = Atalho: { KEY("highest-clubs") } { KEY("highest-diamonds") } { KEY("highest-spades") } { KEY("highest-hearts") }, maior do naipe
tip-verbosity-braille = Atalho: { KEY("verbosity") }, fala mais curta
tip-faster-braille = Atalho: { KEY("faster") }, pausas mais curtas
tip-rank-braille = Atalho: { KEY("rank") } e um valor, vai à carta
tip-next-announcement-braille = Atalho: { KEY("next-announcement") }, próxima jogada
title-new-game-braille = { KEY("previous-value") } e { KEY("next-value") } mudam a regra.
title-keys-braille = Teclas.
title-menu-keys-braille = Teclas dos menus.
title-rules-braille = { KEY("next-item") } continua.
title-opponents-braille = A partir da sua esquerda.
date-braille = { $day }/{ $number }, { $hour }:{ $minute }
day-braille = { $day }/{ $number }
day-of-year-braille = { $day }/{ $year }
unfinished-game-braille = { $date }, rodada { $round }
title-past-games-braille = Partidas anteriores.
title-month-braille = { title-past-games }
finished-game-braille = { $date }, { $place }º de { $players }, { $score } pts
title-replay-braille = Escolha uma rodada.
mostly-computer-braille = com robô
figure-a-round-braille = { $number } por rodada.
figure-queens-braille = Vezes com a De
figure-summary-braille = venceu { $wins } de { $games }, { $share }%.
group-all-braille = Todas
group-level-braille = { $level }
menu-helped-games-braille = Com dicas
friend-games-braille =
    { $count ->
        [1] 1 partida
       *[other] { $count } partidas
    }.
friend-ahead-braille = Na frente { $yours }, atrás { $theirs }.
group-helped-braille = com dicas
menu-first-game-braille = Partida guiada
menu-matched-game-braille = Jogar no nível sob medida
matched-game-hint-braille = Acompanham a sua força.
matched-to-braille = Sob medida: { $rating }.
matched-gently-braille = Sob medida: começo leve.
matched-follows-owner-braille = Sob medida para quem comanda.
offer-wins-braille = { $count } vitórias seguidas.
offer-losses-braille = { $count } vezes em último.
offer-matched-braille = Acompanha a sua força.
menu-change-level-braille = Mudar para { $level }
offer-again-braille = Confirme para mudar: { $level }.
title-review-round-braille = Análise da rodada { $round }.
title-review-game-braille = Análise da partida.
title-habits-braille = Últimas { $count } rodadas.
title-improving-braille = Desafio do dia.
menu-daily-today-braille = Hoje: { $state }; { $day }
menu-words-braille = { $words }
menu-start-with-braille =
    Começar: { $people ->
        [1] 1 pessoa
       *[other] { $people } pessoas
    }{ $computers ->
        [0] { "" }
        [1] , 1 robô
       *[other] , { $computers } robôs
    }
title-change-rules-braille = { KEY("previous-value") } e { KEY("next-value") } mudam, { KEY("back") } aplica.
menu-give-up-seat-braille = Sair de vez

## Formas curtas de settings.ftl

when-on-braille = Se ativado: { $hint }
option-jack-of-diamonds-braille = Vo vale -10
option-pace-step-means-braille = { KEY("next-announcement") } avança
title-styles-braille = Estilo?
style-too-soon-braille = Antes, leia o estilo { $style }
style-or-more = { KEY("choose") } escolhe; { KEY("next-item") }: mais opções
style-or-next-braille = { KEY("choose") } escolhe; { KEY("next-item") }: { $item }
style-one-key-hint-braille = { KEY("duck") } joga por baixo; { KEY("highest-clubs") } { KEY("highest-diamonds") } { KEY("highest-spades") } { KEY("highest-hearts") }, a maior
option-volume-value-braille = { $number }%

## Formas curtas de commands.ftl

command-duck-braille = Maior carta por baixo
command-highest-clubs-braille = Maior de paus; 2x, menor
command-highest-diamonds-braille = Maior de ouros; 2x, menor
command-highest-spades-braille = Maior de espadas; 2x, menor
command-highest-hearts-braille = Maior de copas; 2x, menor
command-history-topic-braille = Histórico, filtrar
now-in-menu-braille = Ache um item e aperte { KEY("choose") }.
text-help-braille = { key-enter } vai à linha; { key-escape } só volta.
text-unread-braille = Leitor em modo dormir? { key-escape } volta.
text-needs-reader-braille = Exige um leitor de tela.
text-needs-windows-braille = Use copas --browser ou --terminal.
text-in-terminal-braille = Já é texto: use o cursor de revisão.
text-in-browser-braille = Já é texto: use o modo de navegação.
text-card-gone-braille = Já saiu.
text-line-gone-braille = Mudou.
now-pass-braille = Marque 3 com { KEY("mark") }; { KEY("pass") } passa.
now-wait-braille = Espere.
now-lead-braille = Puxe.
now-follow-braille = Jogue { $suit }.
now-discard-braille = Descarte.
now-keys-braille = { KEY("next-choice") }, { KEY("play") }.
command-with-key-braille = { $key }: { $action }
key-up-braille = Cima
key-down-braille = Baixo
key-left-braille = Esquerda
key-right-braille = Direita
key-ctrl-braille = Ctrl

## Formas curtas de coach.ftl

unseen-all-braille = Faltam { $hand }
void-seat-braille = { $name } sem { $suits }.
void-everyone-braille = Todos sem { $suits }.
void-nobody-braille = Nenhum naipe em falta.
passed-still-braille = { $name } tem { $cards }.
passed-gone-braille = { $name } já jogou as suas 3.
warning-moon-braille = Cuidado: só { $name } tem pontos.
warning-queen-braille = { $card }? Leva a De! { KEY("play") } confirma.
hint-marked-braille = { $cards } marcadas
hint-because-braille = { $move }? { $reason }
hint-reason-braille = { $move }? { $reason }
hint-named-idea-braille = { $move }? { $name }.
hint-bare-braille = { $move }?
hint-forced-braille = { $move }? É a única.
hint-any-braille = { $move }? Tanto faz.
hint-pass-key-braille = { "" }
hint-outlook-braille = A minha: { $outlook }
hint-settled-braille = Sem pontos, qualquer uma serve.
hint-only-card-braille = Sua única opção.
hint-plan-follows-braille = De novo: um plano.
advantage-fact-braille = { $instead }: { $outcome }.
advantage-cost-braille = { $instead } custa { $count }.
advantage-keeping-braille = manter { $card } custa { $count }.
advantage-worth-braille = Pontos em jogo: { $count }.
what-if-equal-braille = Igual a { $cards }.
undone-card-braille = Desfeito: { $card }.
undo-nothing-braille = Nada a desfazer nesta rodada.
undo-scored-braille = Já no placar: não dá para desfazer.
instead-card-braille = { $card }
instead-pass-braille = { $given } por { $kept }
instead-own-pass-braille = a sua
advantage-risk-braille =
    { $instead }: { $outcome }{ $rarity ->
        [never] { "" }
        [hardly-ever] { "" }
       *[sometimes] , e não { $odds }
    }.
advantage-gain-braille = { $outcome }; { $instead }: { $odds }.
advantage-hearts-braille =
    { $instead }: { $count ->
        [0] mais copas
       *[other] copas +{ $count }
    }.
advantage-points-braille = { $instead }: +{ $count } pontos.
outcome-win-braille = vence { $odds }
outcome-loss-braille = perde { $odds }
outcome-moon-braille = lua { $odds }
outcome-their-moon-braille = lua de { $name } { $odds }
outcome-queen-braille = leva De { $odds }
outcome-queen-again-braille = { outcome-queen }
outcome-no-queen-braille = sem De { $odds }
outcome-their-queen-braille = { $name } leva De { $odds }
outcome-jack-braille = leva Vo { $odds }
outcome-trick-braille = leva a vaza { $odds }
outcome-no-trick-braille = não leva a vaza { $odds }
odds-braille = { odds-again }
odds-again-braille = { $count }/{ $total }
odds-never-braille = nunca
odds-hardly-ever-braille = raro
odds-mostly-braille = quase sempre
odds-always-braille = sempre
outlook-braille = { $outcome }; média { $number }.
outlook-points-braille = média { $number }.
what-if-card-braille = { $cards }: { $outlook }
what-if-pass-braille = Passar { $cards }: { $outlook }
what-if-best-braille = Minha escolha também.
what-if-better-braille = Melhor { $cards }; { $reason }
review-too-soon-braille = Ainda não há rodada para analisar.
review-not-here-braille = Só há análise em partidas de verdade.
review-clean-round-braille = Não achei jogada bem melhor.
review-clean-game-braille = { review-clean-round }
slip-card-braille = { $better }, e não { $played }, { $gain }.
slip-pass-braille = Troca: { slip-card }
slip-gain-braille =
    { $number ->
        [0] era melhor
       *[other] poupa { $number }
    }
slip-their-moon-braille = Ajudou a lua de { $name }.
slip-idea-braille = { $idea }.
slip-their-sun-braille = Ajudou o sol de { $name }.
slip-better-pass-braille = Passe { $cards }.
slip-better-braille = Jogue { $cards }.
practice-braille = Treino.
practice-over-braille = Agora { $now }; antes, { $then }.
practice-game-braille = Treino.
habit-cost-braille =
    { $count ->
        [1] 1 falha
       *[other] { $count } falhas
    }, { $cost } por rodada.
compared-totals-braille = Você { $yours }, especialista { $expert }.
compared-round-braille = Rodada { $round }: você { $yours }, ele { $expert }
compared-hint-braille = { KEY("choose") }: o jogo dele.
compared-pass-braille = Passou { $cards }; você { $yours }
compared-card-braille = { $trick }. Jogou { $cards }; você { $yours }
puzzle-braille = Melhor carta? Vaza { $trick }.
puzzle-pass-braille = Melhor terceira carta?
puzzle-better-braille = Melhor { $card }.
puzzle-given-braille = Já escolhida. Ache a terceira.
progress-nothing-braille = Nada jogado ainda.
rating-too-soon-braille = Força: { $number } de { $count } rodadas.
rating-too-helped-braille = Dicas demais para medir a força.
rating-coming-braille = Ainda avaliando as partidas.
rating-behind-braille = Ainda avaliando.
rating-is-braille =
    { $value }, { $place }{ $trend ->
        [rising] , subindo
        [steady] , estável
        [falling] , caindo
       *[unknown] { "" }
    }.
rung-near-braille = perto do { $level }
rung-between-braille = entre { $lower } e { $upper }
rung-above-braille = acima do { $level }
rung-below-braille = abaixo do { $level }
rung-far-below-braille = bem abaixo do { $level }
rating-lowest-braille = Força: começo da escala.
rating-range-braille = Provável: { $low } a { $high }.
rating-history-braille = Evolução.
rating-means-braille = Normal { $normal }. { $step }: 1 pt por rodada.
title-rating-braille = { $count } rodadas.
habits-instead-braille = Exercícios. { $why }
habit-costliest-braille = Treinar: { $idea }

## Formas curtas de lessons.ftl

lesson-barred-braille = { KEY("next-choice") } acha outra.
lesson-hand-intro-braille = O objetivo é fazer o mínimo de pontos. Os naipes são paus (p), ouros (o), espadas (e) e copas (c). Cada um sobe do 2 ao 10, e depois vêm valete (V), dama (D), rei (R) e ás (A). As cartas que você segura são a sua mão. A linha começa pela carta do cursor. { KEY("hint") } repete a tarefa. { KEY("menu") } permite pular a lição.
lesson-hand-down-braille = Aperte { KEY("next-card") }: próxima carta.
lesson-hand-suit-braille = Aperte { KEY("next-suit") }: próximo naipe.
lesson-hand-whole-braille = Aperte { KEY("hand") }: a mão inteira.
lesson-hand-find-braille = Vá até a De.
lesson-hand-find-done-braille = Aí está ela. Ela ainda vai voltar.
lesson-follow-table-braille = Aperte { KEY("table") }: a mesa.
lesson-follow-win-braille = Siga paus: { KEY("next-choice") } até Rp, e { KEY("play") }.
lesson-follow-win-wrong-braille = 5p perde para 9p. Jogue Rp.
lesson-follow-lead-wrong-braille = Vale, mas desta vez puxe 8o.
lesson-follow-discard-braille = Sem ouros: jogue qualquer carta.
lesson-points-duck-braille = Jogue copas sem levar a vaza.
lesson-points-duck-wrong-braille = Rc levaria 4 pontos. Jogue 7C.
lesson-points-throw-braille = Descarte a mais perigosa.
lesson-points-throw-wrong-braille = Essa não faz mal. Descarte Rc: é um ponto, e leva vazas.
lesson-points-ask-braille = Aperte { KEY("points") }: pontos da rodada.
lesson-pass-mark-braille = Marque Ae Rc Ac com { KEY("mark") }. Depois aperte { KEY("pass") }.
lesson-pass-mark-wrong-braille = Fique com essa. Marque Ae Rc Ac.
lesson-opening-throw-braille = Sem paus, e ainda sem pontos. Descarte ouros ou espadas, baixa.
lesson-opening-throw-wrong-braille = Guarde Ao. Descarte uma mais baixa.
lesson-opening-win-braille = Leve com Ao, para puxar depois.
lesson-opening-win-wrong-braille = Essa perde para 10o. Jogue Ao.
lesson-opening-lead-braille = Só se puxa copas depois de um descarte. Puxe ouros.
lesson-opening-lead-wrong-braille = Vale, mas desta vez puxe ouros.
lesson-avoid-intro-braille = A De custa tanto quanto todas as copas juntas. Só Re e Ae são maiores, e por isso podem pegá-la: levar a vaza em que ela cair.
lesson-avoid-duck-braille = Jogue a que não pega a De.
lesson-avoid-duck-wrong-braille = A De cairia sob Re. Jogue 5E.
lesson-avoid-throw-braille = Descarte a que pegaria a De.
lesson-avoid-throw-wrong-braille = O perigo não é essa. Descarte Re.
lesson-drop-queen-braille = Ae está na mesa. Qual você joga?
lesson-drop-queen-wrong-braille = Assim a De fica. Jogue-a sob Ae.
lesson-moon-ace-braille = Restam duas de copas: leve ambas.
lesson-moon-ace-wrong-braille = Essa de paus perderia. Puxe Ac.
lesson-moon-last-braille = Jogue a última carta.
lesson-sun-stop-braille = Estrague o plano: leve a vaza.
lesson-sun-stop-wrong-braille = Você faria 26. Jogue Rc.
lesson-jack-take-braille = Vo está na mesa. Leve-o.
lesson-jack-take-wrong-braille = 3o perde. Jogue Do.
lesson-notation-rank-braille = Vá até Rp.
lesson-notation-suit-braille = Vá até 3E.
lesson-notation-whole-braille = { lesson-hand-whole }
lesson-notation-table-braille = { lesson-follow-table }
lesson-notation-win-braille = Cubra a carta de { opponent-2 }.
lesson-notation-win-wrong-braille = { lesson-follow-win-wrong }
guide-closing-braille = Em nova partida, { KEY("hint") } dá dicas.
guide-missed-card-braille = Melhor { $cards }.
guide-missed-pass-braille = Eu passaria { $cards }.
guide-review-braille = Após a rodada, { KEY("review") } analisa.

## Formas curtas de friends.ftl

words-are-braille = { $words }
table-opened-braille = Mesa nova. Ainda sem ninguém.
has-stand-in-braille = robô no lugar
muted-braille = { $name } no mudo.
unmuted-braille = { $name } fora do mudo.
person-arrived-braille = { $name } entrou.
person-left-braille = { $name } saiu.
person-removed-braille = Tiraram { $name }.
computer-takes-seat-braille = Robô no lugar.
stand-in-offer-braille = { KEY("people") } põe um robô.
you-lead-table-braille = Você comanda a mesa.
they-lead-table-braille = { $name } comanda a mesa.
you-watch-braille = Assistindo.
spectator-has-no-cards-braille = Assistindo: sem cartas.
spectator-arrived-braille = { $name } assiste.
seat-asked-braille = Lugar pedido a { $name }.
seat-declined-braille = Sem lugar.
no-seat-now-braille = Sem lugar livre.
seat-awaited-braille = Joga a próxima, se couber.
how-to-answer-braille = { KEY("people") } responde.
held-at-door-braille = Esperando permissão. Esc cancela.
held-for-seat-braille = Esperando o seu lugar. Esc cancela.
point-phones-braille = Celulares leem o QR code na tela.
menu-give-seat-back-braille = Sim, devolver
menu-someone-else-braille = Não, outra pessoa
how-to-chat-braille = { KEY("chat") }: mensagem.
how-to-phrase-braille = { KEY("phrases") }: frases.
skipping-with-friends-braille = Pulando. Faltam os outros.
no-undo-here-braille = Entre amigos, nada se desfaz.
no-coach-here-braille = Mesa sem dicas nem apoio.
missed-moves-braille = Um robô jogou por você.
