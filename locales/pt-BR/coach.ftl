### O treinador: apoio à memória, avisos, dicas, desfazer e análises.

## Apoio à memória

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

## Avisos

warning-moon = Cuidado: { $name } tem todos os pontos até agora.
warning-queen = Essa leva a dama de espadas, e outra carta não levaria. { KEY("play") } joga assim mesmo.
warning-queen-brief = Essa leva a dama. { KEY("play") } joga assim mesmo.

## Dicas e desfazer

thinking = Pensando.
hint-cancelled = Dica cancelada.
hint-card = { $cards }: { $reason }
hint-pass = Marquei { $cards }: { $reason } { KEY("pass") } passa as três.
hint-pass-brief = Marquei { $cards }: { $reason }
undone-card = Você recolhe { $card }.
undone-pass = Você desfaz a troca.
undo-nothing = Você não tem jogada para desfazer nesta rodada.
undo-scored = A rodada já foi contada, e não dá mais para desfazer.

## Motivos

how-many =
    { $count ->
        [1] uma carta
       *[other] { FEMININE($count) } cartas
    }
reason-only-card = é a única carta que você pode jogar.
reason-settled = não há mais pontos, então qualquer carta serve.
reason-all-alike = as suas opções valem o mesmo.
reason-judged = é o que custa menos, em média.
reason-moon-winner = ninguém mais tem pontos e nada cobre esta carta, então tente a lua.
reason-moon-course = ninguém mais tem pontos, e assim você segue a caminho da lua.
reason-moon-stop = { $name } tem todos os pontos até agora, então dispute esta vaza.
reason-moon-split = { $name } tem todos os pontos até agora, e este vai para outra pessoa.
reason-moon-starve = { $name } tem todos os pontos até agora, então não ponha copas nesta vaza.
reason-moon-guard = { $name } tem todos os pontos até agora, então guarde { $card } para impedir a lua.
reason-take-jack = leva com certeza o valete de ouros, que vale menos 10.
reason-try-jack = o valete de ouros está na mesa, e esta carta pode levá-lo.
reason-hunt-jack = o valete de ouros ainda está em jogo, e esta carta pode pegá-lo.
reason-spare-last = a dama levaria { $name } aos { $count } e encerraria uma partida que você está perdendo.
reason-feed-leader = { $name } está ganhando a partida, e leva esta vaza.
reason-drop-queen = você está sem { $suit }, então os 13 pontos vão para outra pessoa.
reason-drop-catcher = a dama ainda está em jogo, e esta carta poderia pegá-la depois.
reason-drop-heart = você está sem { $suit }, então este ponto vai para outra pessoa.
reason-drop-high =
    descarte enquanto pode, pois cobre { $total ->
        [1] a última carta de { $suit } que falta
       *[other] { $others ->
            [0] todas as
           *[other] { FEMININE($count) } das { FEMININE($total) }
        } cartas de { $suit } que faltam
    }.
reason-drop-highest = é a sua maior carta de { $suit }, e aqui não leva nada.
reason-last-of-suit = é a sua última carta de { $suit }, e depois você descarta quando puxarem esse naipe.
reason-shortens = você fica só com { how-many } de { $suit }, e logo poderá descartar.
reason-queen-under = { $card } já está na mesa, então a dama vai sem risco.
reason-duck-points = não cobre { $card }, e outra pessoa leva { $points }.
reason-duck-high = é o mais alto que dá para jogar sem cobrir { $card }.
reason-duck = não cobre { $card }, então você não leva esta vaza.
reason-free-trick = você joga por último e a vaza não tem pontos, então pode levar.
reason-under-queen = a dama ainda está em jogo, e esta carta é baixa demais para pegá-la.
reason-first-trick = não vale jogar pontos na primeira vaza, então é boa de levar.
reason-must-win = você leva esta vaza com qualquer carta.
reason-may-be-beaten = não dá para jogar por baixo, mas { reason-can-be-beaten }
reason-cheap-trick = você joga por último, e esta vaza custa só { $points }.
reason-cannot-duck = todas as suas opções cobrem { $card }.
reason-many-out = ainda faltam { how-many } de { $suit }, então é provável que todos sigam o naipe.
reason-own-queen = a dama de espadas está com você, e ninguém pode jogá-la na sua vaza.
reason-queen-gone = a dama de espadas já caiu, então uma vaza agora custa pouco.
reason-hunt-queen = nenhuma das suas espadas pega a dama, então puxe o naipe para forçá-la a cair.
reason-lowest-out = todas as cartas de { $suit } que faltam são maiores, então outra pessoa leva a vaza.
reason-low-lead =
    { $others ->
        [0] todas as
       *[other] { FEMININE($count) } das { FEMININE($total) }
    } cartas de { $suit } que faltam são maiores.
reason-keeps-lead = nenhuma carta que falta cobre esta, então você puxa de novo.
reason-can-be-beaten =
    ainda { $count ->
        [1] falta uma carta maior
       *[other] faltam { how-many } maiores
    } de { $suit }.
reason-pass-for-moon = você fica com { how-many } de valete para cima, então tente a lua.
reason-pass-queen = você { low-spades } para proteger a dama.
reason-pass-catcher = { $card } poderia pegar a dama, e você { low-spades } para jogar no lugar.
low-spades =
    { $count ->
        [0] não tem espadas baixas
        [1] só tem uma carta baixa de espadas
       *[other] só tem { how-many } baixas de espadas
    }
reason-pass-suit = você fica sem { $suit }, e descarta quando puxarem esse naipe.
reason-pass-thirteen = a dama vale 13 pontos, e você vai saber com quem ela está.
reason-pass-heart = { $card } é a sua maior carta do naipe, e levaria vazas com pontos.
reason-pass-high =
    { $count ->
        [3] as três
       *[other] { FEMININE($count) } delas
    } são de valete para cima, e levariam vazas.

## Análises

menu-review = Analisar suas jogadas
title-review-round = Análise da rodada { $round }, começando pelo que custou mais.
title-review-game = Análise da partida, começando pelo que custou mais.
review-too-soon = Ainda não há rodada terminada para analisar.
review-not-here = Só as rodadas de uma partida de verdade são analisadas.
review-clean-round = Não achei jogada claramente melhor que as suas na última rodada.
review-clean-game = Não achei jogada claramente melhor que as suas nesta partida.
slip-card = Você jogou { $played }, e { $better } pouparia, em média, { $points }.
slip-pass = Troca. Você passou { $played }, e passar { $better } pouparia, em média, { $points }.
title-finding = A posição.
slip-better = O melhor era { $cards }: { $reason }
menu-try-again = Tentar de novo a partir daqui
practice = Treino, fora do placar.
practice-over = Desta vez você fez { $now }; da primeira vez, { $then }.
menu-leave-practice = Encerrar o treino

## Hábitos

menu-habits = Seus hábitos mais caros
title-habits = Hábitos, começando pelo mais caro, nas suas últimas { FEMININE($count) } rodadas.
habits-too-soon = Os hábitos aparecem depois de { FEMININE($count) } rodadas jogadas.
habits-none = Nenhum hábito caro aparece nas suas últimas { FEMININE($count) } rodadas.
habit-cost =
    { $count ->
        [1] Uma vez
       *[other] { FEMININE($count) } vezes
    }, a um custo de { $cost } por rodada.
habit-own-moon = Deixar passar a sua lua.
habit-own-moon-advice = Com cartas altas e ninguém mais pontuando, tente levar todos os pontos.
habit-their-moon = Deixar outro jogador tentar a lua.
habit-their-moon-advice = Quando alguém tem todos os pontos, leve uma carta de copas ou dê uma a outra pessoa.
habit-jack = Jogar mal o valete de ouros.
habit-jack-advice = Guarde ouros altos para ele, e só o jogue quando for ganhar a vaza.
habit-pass-spades = Não passar as espadas altas.
habit-pass-spades-advice = Passe a dama, o rei e o ás, a menos que tenha quatro cartas baixas de espadas.
habit-pass = Trocas fracas.
habit-pass-advice = Fique com as espadas baixas, e passe cartas altas de um naipe curto.
habit-kept-queen = Segurar demais as espadas altas.
habit-kept-queen-advice = Solte a dama, o rei ou o ás quando a vaza já for de outra pessoa.
habit-risked-queen = Arriscar-se a levar a dama.
habit-risked-queen-advice = Não ganhe com espadas altas enquanto ela puder cair na vaza.
habit-lead = Puxadas ruins.
habit-lead-advice = Confira com { KEY("unseen") } e { KEY("voids") } se alguém terá de cobrir a sua carta.
habit-discard = Descartar a carta errada.
habit-discard-advice = Jogue fora a que mais arrisca levar uma vaza depois, que nem sempre é de copas.
habit-took-trick = Jogar alto demais.
habit-took-trick-advice = Jogue por baixo quando puderem cair pontos, ou quando não tiver puxada segura.
habit-wasted-low = Gastar cedo as cartas baixas.
habit-wasted-low-advice = Jogue a maior carta que for segura, e guarde as baixas para o fim.
