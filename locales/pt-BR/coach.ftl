### O treinador (apoio à memória, avisos, dicas, desfazer, análises e hábitos), o desafio do dia, os exercícios e a força.

## Apoio à memória e avisos

unseen-suit =
    { $suit }, { $count ->
        [1] falta uma
        [2] faltam duas
       *[other] faltam { $count }
    }: { $ranks }.
unseen-none = Ninguém mais tem { $suit }.
unseen-all = Ainda em jogo. { $hand }
unseen-nothing = Os outros não têm mais cartas.
void-seat = { $name } está sem { $suits }.
void-everyone = Ninguém mais tem { $suits }.
void-nobody = Ninguém mostrou estar sem algum naipe.
passed-still = Do que você passou, { $name } ainda tem { $cards }.
passed-gone = { $name } já jogou tudo o que você passou.
warning-moon = Cuidado: { $name } tem todos os pontos até agora.
warning-queen = Essa carta leva a dama de espadas, e outra não levaria. { KEY("play") } joga assim mesmo.
warning-queen-brief = Leva a dama de espadas. { KEY("play") } joga assim mesmo.

## Dicas e desfazer

thinking = Pensando.
hint-cancelled = Dica cancelada.
hint-marked = Marquei { $cards }
hint-because = { $move }, porque { $reason }
hint-reason = { $move }: { $reason }
hint-named-idea = { $move }. { $name }.
hint-bare = { $move }.
hint-forced = Somente { $move }.
hint-any = { $move } serve.
hint-pass-key = { KEY("pass") } passa as três.
hint-moon-threat = { $name } ameaça acertar a lua.
hint-moon-unstoppable = { $name } deve acertar a lua.
hint-moon-try = Tente a lua.
hint-moon-possible = A lua também é possível.
hint-moon-unlikely = A sua lua é improvável.
hint-equal-card = { $card } também serve.
hint-equal-rest = Qualquer outra serve.
hint-also = Além disso, { $reason }
hint-no-danger = Nenhum grande perigo.
hint-outlook = Com a minha escolha, { $outlook }
hint-avoid-short = Evite { $card }.
hint-avoid-queen = Segure { $card }.
hint-equal-suit = Qualquer carta de { $suit } serve.
hint-equal-low = Serve { $card }, ou menor.
hint-equal-high = Serve { $card }, ou maior.
hint-avoid = Só evite { $cards }.
hint-avoid-suit = Só evite { $suit }.
hint-avoid-most = Evite sobretudo { $card }.
hint-only-card = É a única carta que você pode jogar.
hint-settled = Não há mais pontos, então qualquer carta serve.
hint-all-alike = As suas opções dão quase no mesmo.
hint-plan-follows = Peça de novo para ouvir um plano.
hint-idea = { $name }. { $text }
undone-card = Você recolhe { $card }.
undone-pass = Você desfaz a troca.
undo-nothing = Você não tem jogada para desfazer nesta rodada.
undo-scored = A rodada já entrou no placar, e não dá mais para desfazer.

## Motivos

instead-card = se jogar { $card }
instead-card-brief = com { $card }
instead-pass = se ficar com { $kept } e passar { $given }
instead-pass-brief = guardando { $kept } e passando { $given }
instead-own-pass = com a sua troca
advantage-fact = { $instead }, { $outcome }.
advantage-cost =
    { $instead }, o custo é de cerca de { $count ->
        [1] um ponto
       *[other] { $count } pontos
    }.
advantage-keeping =
    ficar com { $card } custa cerca de { $count ->
        [1] um ponto
       *[other] { $count } pontos
    }.
advantage-worth =
    A diferença é de cerca de { $count ->
        [1] um ponto
       *[other] { $count } pontos
    }.
advantage-risk =
    { $instead }, { $outcome }{ $rarity ->
        [never] { "" }
        [hardly-ever] { "" }
       *[sometimes] , contra { $odds } com a minha escolha
    }.
advantage-gain =
    { $outcome }, mas { $rarity ->
        [sometimes] só { $odds }
       *[other] { $odds }
    } { $instead }.
advantage-hearts =
    { $instead }, você leva { $count ->
        [0] um pouco mais de pontos em copas
        [1] cerca de uma carta de copas a mais
       *[other] cerca de { FEMININE($count) } cartas de copas a mais
    }.
advantage-points =
    { $instead }, você faz cerca de { $count ->
        [1] um ponto
       *[other] { $count } pontos
    } a mais.

## O que pode acontecer, e quantas vezes

outcome-win = você vence a partida nesta rodada { $odds }
outcome-loss = você perde a partida nesta rodada { $odds }
outcome-moon = você acerta a lua { $odds }
outcome-their-moon = { $name } acerta a lua { $odds }
outcome-queen = você leva a dama de espadas { $odds }
outcome-queen-again = ela sobra para você { $odds }
outcome-no-queen = você escapa da dama de espadas { $odds }
outcome-their-queen = { $name }, que mais ameaça a sua vitória, leva a dama de espadas { $odds }
outcome-their-queen-brief = { $name } leva a dama de espadas { $odds }
outcome-jack = você leva o valete de ouros { $odds }
outcome-trick = você leva a vaza { $odds }
outcome-no-trick = outra pessoa leva a vaza { $odds }
odds =
    { $total ->
        [2] metade das vezes
       *[other] { $count ->
            [1] uma vez
           *[other] { FEMININE($count) } vezes
        } em { FEMININE($total) }
    }
odds-brief = { odds-again }
odds-again = { FEMININE($count) } em { FEMININE($total) }
odds-never = nunca
odds-hardly-ever = quase nunca
odds-mostly = quase sempre
odds-always = sempre
odds-more = mais vezes
odds-less = menos vezes
outlook = { $outcome }, e a sua média na rodada é de { $points }.
outlook-brief = { $outcome }, com média de { $points }.
outlook-points = você faz, em média, { $points } na rodada.
outlook-more = { $outcome }.
what-if-card = Com { $cards }, { $outlook }
what-if-pass = Se passar { $cards }, { $outlook }
what-if-best = Essa também é a minha escolha.
what-if-equal = Dá quase no mesmo que a minha escolha, { $cards }.
what-if-better = Eu escolheria { $cards }: { $reason }
what-if-unknown = Nenhuma distribuição combina com as cartas jogadas até aqui.

## Análises e treino

review-too-soon = Ainda não há rodada terminada para analisar.
review-not-here = Só as rodadas de uma partida de verdade são analisadas.
review-clean-round = Não achei jogada claramente melhor que as suas na última rodada.
review-clean-game = Não achei jogada claramente melhor que as suas nesta partida.
slip-card = Você jogou { $played }, e { $better } era { $gain }.
slip-pass = Troca. Você passou { $played }, e passar { $better } era { $gain }.
slip-gain =
    { $number ->
        [0] melhor
       *[other] melhor, em média, por { $points }
    }
slip-their-moon = Isto ajudou a lua de { $name }.
slip-idea = A ideia: { $idea }.
slip-their-sun = Isto ajudou o sol de { $name }.
slip-better-pass = A melhor troca aqui: { $cards }.
slip-stake =
    { $stake ->
        [queen] Assim você corre menos risco de levar a dama de espadas.
        [moon] Assim você tem mais chance de acertar a lua.
        [their-moon] Assim fica mais difícil outro jogador acertar a lua.
        [their-queen] Assim o seu principal rival corre mais risco de levar a dama de espadas.
        [jack] Assim você tem mais chance de levar o valete de ouros.
        [win] Assim você tem mais chance de vencer a partida nesta rodada.
        [loss] Assim você corre menos risco de perder a partida nesta rodada.
       *[other] Assim você fica em melhor posição diante dos outros.
    }
slip-better = A melhor carta aqui: { $cards }.
practice = Treino, fora do placar.
practice-over = Desta vez você fez { $now }; da primeira vez, { $then }.
practice-scored = Você fez { $now }.
practice-game = É só treino: você já viu estas cartas, então a partida não conta.

## Hábitos

habits-too-soon = Os hábitos aparecem depois de { FEMININE($count) } rodadas jogadas.
habits-none = Nenhum hábito que custe pontos aparece nas suas últimas { FEMININE($count) } rodadas.
habits-instead = { $why } { KEY("choose") } abre exercícios de todas as ideias.
habit-costliest = A ideia que mais lhe pouparia pontos: { $idea }. { KEY("choose") } começa o treino.
habit-cost =
    { $count ->
        [1] Escapou uma vez
       *[other] Escapou { FEMININE($count) } vezes
    }, a um custo de { $cost } pontos por rodada.
habit-hint = { KEY("choose") } abre os exercícios.

## O desafio do dia

date-misspelt = "{ $value }" não é uma data. Escreva o ano, o mês e o dia, nessa ordem, como 2026-12-25.
date-impossible = O dia "{ $value }" não existe. Escreva o ano, o mês e o dia, nessa ordem, como 2026-12-25.
date-too-long = Uma data pode ter até { $most } caracteres.
type-date = Digite o ano, o mês e o dia, como 2026-12-25, e aperte Enter. Esc cancela.
daily-not-played = não jogado
daily-unfinished = em andamento
daily-not-yet = O desafio de { $day } ainda não saiu. Pelo relógio deste computador, hoje é { $today }.
daily-streak =
    Sequência: { $count ->
        [1] 1 dia
       *[other] { $count } dias
    }.
daily-best-streak = Seu recorde é de { $count } dias.
daily-practice = Foi só treino: vale a primeira tentativa.
daily-copied = Copiado. { $text }
game-of-rounds = Desafio do dia, { FEMININE($count) } rodadas. A partir da sua esquerda: { $names }.
game-of-rounds-brief = Desafio do dia, com { $names }.
rounds-are = A partida tem { FEMININE($count) } rodadas.
clock-wrong = O relógio deste computador está errado: marca { $today }. Acerte-o para ter o desafio de hoje. A sua sequência está guardada.
clock-back = O relógio deste computador marca { $today }, mas marcava { $last } no seu último desafio. Se estiver errado agora, acerte-o. A sua sequência está guardada, e um dia perdido ainda conta se você o jogar.
clock-ahead = O relógio deste computador marca { $today }, e o seu último desafio foi em { $last }. Se o relógio estiver errado, acerte-o, e você não perde a sequência.

## O resultado que é copiado

share-title = Copas, desafio de { $day }.
share-score = Fiz { $points }.
share-expert =
    { $side ->
        [ahead] Venci o especialista.
        [behind] Perdi do especialista.
       *[level] Empatei com o especialista.
    }
share-rounds = Rodadas contra o especialista: ganhei { FEMININE($won) }, empatei { FEMININE($level) }, perdi { FEMININE($lost) }.
share-helped = Com dicas ou jogadas desfeitas.
share-not-first = Não foi a primeira tentativa.
share-version = Copas, versão { $version }.

## A comparação com o especialista

the-expert = Especialista
compared-totals =
    { $side ->
        [ahead] Você venceu o especialista: fez { $points }, e ele, { $expert }.
        [level] Você empatou com o especialista, com { $points }.
       *[behind] Você fez { $points }, e o especialista, no seu lugar, { $expert }.
    }
compared-with-computers = Robôs ficaram no lugar dos seus amigos.
compared-round = Rodada { $round }: você { $yours }, o especialista { $expert }.
compared-hint = { KEY("choose") } conta onde ele jogou diferente.
compared-alike = O especialista jogou essa rodada igual a você.
compared-pass = Ele passou { $cards }, e você, { $yours }.
compared-card = Na vaza { $trick }, ele jogou { $cards }, e você, { $yours }.

## Exercícios

puzzle-damaged = Um exercício estava danificado, e foi descartado.
puzzle = Ache a melhor carta. Vaza { $trick }.
puzzle-pass = Ache a melhor terceira carta para passar.
puzzle-own = De uma partida sua.
puzzle-players = { $count } jogadores.
puzzle-passed = Você passou { $card } para { $name }.
puzzle-card-gone = { $card } já não está em jogo.
puzzle-many-out = { $suit }, faltam { $count }; a maior: { $top }.
puzzle-given = Essa já está escolhida. Ache a terceira.
puzzle-better = O melhor era { $card }.
puzzle-as-good = Também serve { $card }.
puzzle-idea = A ideia: { $title }.
puzzle-right = Certo.
puzzle-wrong = Não é a melhor.
puzzle-was = Na partida, você jogou { $card }.
puzzle-comes-back =
    Este exercício volta { $count ->
        [1] amanhã
       *[other] em { $count } dias
    }.
puzzle-solved = Este está resolvido de vez.

## A força

rating-too-soon = A sua força aparece depois de { FEMININE($count) } rodadas com jogadas suas. Até agora: { FEMININE($number) }.
progress-nothing = O seu progresso aparece aqui depois que você jogar.
rating-too-helped = Para medir a sua força, faltam jogadas feitas sem dica e sem desfazer.
rating-coming = O Copas ainda está avaliando as suas partidas. Volte daqui a pouco para saber a sua força.
rating-behind = Ela pode mudar, pois há mais rodadas em avaliação.
rating-is =
    Sua força é { $value }, { $place }{ $trend ->
        [rising] , e está subindo
        [steady] , e está estável
        [falling] , e está caindo
       *[unknown] { "" }
    }.
rating-lowest = Sua força ainda está no começo da escala.
rating-value = { $value }, { $place }.
rung-near = perto do nível { $level }
rung-between = entre o { $lower } e o { $upper }
rung-above = acima do nível { $level }
rung-below = abaixo do nível { $level }
rung-far-below = ainda bem abaixo do nível { $level }
rating-range = A sua força real deve estar na faixa de { $low } a { $high }.
rating-first = No começo, a força era { $value }.
rating-best = Em { $day }, chegou a { $value }.
rating-history = Evolução, desde o começo.
rating-day = { $values } em { $day }.
rating-means = O nível normal vale { $normal }, e cada { $step } a mais é um ponto a menos por rodada.
rating-levels = Os níveis: { $levels }.
trend-unknown = Ainda é cedo para ver uma tendência.
trend-steady = O seu jogo está estável.
trend-rising = Você está melhorando.
trend-falling = Você tem jogado pior ultimamente.
