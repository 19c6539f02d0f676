### As ideias que o treinador ensina. Cada uma tem nome, explicação, meio minuto de aula e frases sobre a mão.
### As notas sobre as frases e os seus valores estão em locales/en, no arquivo de mesmo nome.

## Jogar por baixo

idea-duck = Jogar por baixo
idea-duck-explanation = Quem joga abaixo da carta que está ganhando não leva a vaza. Faça isso quando ela tem pontos, ou ainda pode ter.
idea-duck-teaching = Só faz pontos quem leva a vaza. Jogar por baixo é seguir o naipe com uma carta menor do que a que está ganhando. Digamos que puxaram o 10 de ouros, e alguém descartou copas. Você tem o rei e o 8 de ouros. Jogue o 8: aconteça o que acontecer, a vaza é de outra pessoa. Antes de jogar, pergunte sempre: esta vaza tem pontos, ou ainda pode ter?
idea-duck-points =
    a vaza tem { $count ->
        [1] um ponto
       *[other] { $count } pontos
    }. Jogue por baixo.
idea-duck-queen = a dama de espadas ainda pode cair nesta vaza. Jogue por baixo.
idea-duck-risk = alguém ainda pode descartar pontos nesta vaza. Jogue por baixo.
idea-duck-low = não dá para jogar por baixo, mas alguém ainda pode cobrir uma carta pequena.
idea-duck-aim = você tem { FEMININE($count) } cartas baixas. Use-as para jogar por baixo.

## Livrar-se das cartas altas

idea-shed-high = Livrar-se das cartas altas
idea-shed-high-explanation = Carta alta leva vazas no fim, quando elas vêm cheias de pontos. Livre-se primeiro das que têm poucas cartas baixas por baixo.
idea-shed-high-teaching = Na troca, ou quando não tem o naipe puxado, você se livra de uma carta de graça. Escolha a mais perigosa, que nem sempre é a mais alta. Digamos que você tem o ás, o 4, o 3 e o 2 de copas, e o rei e o valete de paus. O ás pode esperar, porque você tem três cartas baixas para jogar antes dele. Já em paus, qualquer carta sua leva a vaza. Descarte o rei.
idea-shed-high-discard = essa carta pode levar uma vaza mais tarde. Livre-se dela agora, de graça.
idea-shed-high-heart = copas altas levam vazas cheias de pontos. Livre-se dessa enquanto pode.
idea-shed-high-forced = a vaza deve ser sua de qualquer jeito. Aproveite para gastar uma carta alta.
idea-shed-high-under = { $last } cobre essa carta. Aproveite para se livrar dela sem levar a vaza.
idea-shed-high-cheap = a dama de espadas não pode cair aqui. Gaste uma carta alta enquanto custa pouco.
idea-shed-high-now = essa carta deve levar uma vaza, cedo ou tarde. Agora custa menos.
idea-shed-high-top = essa carta pode levar uma vaza de { $suit }. Livre-se dela agora.
idea-shed-high-bare =
    { $count ->
        [1] há uma carta menor
       *[other] há { FEMININE($count) } cartas menores
    } de { $suit } em jogo. Até essa pode levar uma vaza.
idea-shed-high-pass = faltam cartas baixas para proteger { $card }.
idea-shed-high-pass-heart = faltam copas baixas, e { $card } pode levar pontos.
idea-shed-high-pass-middle = em { $suit } faltam cartas baixas, e até { $first } pode levar vaza.
idea-shed-high-danger =
    o perigo é { $card }, { $count ->
        [0] sem copas baixas
       *[other] com poucas copas baixas
    }.

## Soltar a dama

idea-drop-queen = Soltar a dama
idea-drop-queen-explanation = A dama de espadas vale 13 pontos. Solte-a quando a vaza for de outra pessoa: num descarte, ou debaixo do rei ou do ás de espadas.
idea-drop-queen-teaching = A dama de espadas vale tanto quanto todas as copas juntas. Há dois momentos seguros para soltá-la: quando você não tem o naipe puxado, e quando o rei ou o ás de espadas já está na mesa. Digamos que puxaram espadas, e alguém jogou o rei. Você tem a dama e o 5. Jogue a dama, e não o 5. Pode ser a sua única chance, e quem espera demais acaba levando a própria dama.
idea-drop-queen-discard = você não tem o naipe puxado. Solte a dama, com os 13 pontos dela.
idea-drop-queen-follow = { $first } já está na mesa. Solte a dama por baixo, sem risco.
idea-drop-queen-force =
    { $held ->
        [1] { $first } ainda está em jogo
       *[other] o rei e o ás estão em jogo
    }, e alguém deve ter de cobrir a dama.
idea-drop-queen-aim =
    { $count ->
        [0] na próxima vaza de { $suit }, solte
       *[other] fique sem { $suit }, e depois solte
    } a dama de espadas.

## Ficar abaixo da dama

idea-under-queen = Ficar abaixo da dama
idea-under-queen-explanation = Enquanto a dama de espadas puder cair na vaza, não jogue nela o rei nem o ás de espadas. As outras espadas nunca ganham dela.
idea-under-queen-teaching = Só duas cartas de espadas ganham da dama: o rei e o ás. Quem está com ela só espera uma das duas aparecer. Digamos que puxaram o 4 de espadas, a dama ainda está em jogo, e duas pessoas jogam depois de você. Você tem o ás e o 9. Jogue o 9. Se a dama cair, ela mesma leva a vaza. Se você jogar o ás, os 13 pontos podem ser seus.
idea-under-queen-follow =
    a dama ainda pode cair nesta vaza, e { $held ->
        [1] { $first }
       *[other] o rei ou o ás
    } a pegaria.
idea-under-queen-lead =
    puxar { $held ->
        [1] { $card }
       *[other] o rei ou o ás de espadas
    } é arriscar pegar a dama.
idea-under-queen-safe = as suas espadas nunca pegam a dama. Fique com elas, e descarte outro naipe.

## A vaza limpa

idea-clean-trick = A vaza limpa
idea-clean-trick-explanation = Uma vaza sem pontos não custa nada. Aproveite-a para gastar uma carta alta, que mais tarde levaria pontos.
idea-clean-trick-teaching = Levar uma vaza não é ruim: ruim é levar pontos. Uma vaza limpa, sem pontos, é a hora de gastar uma carta alta. A primeira vaza da rodada costuma ser assim, e a primeira de cada naipe também. Digamos que você joga por último, e na mesa só há ouros. Você tem o ás e o 3. Jogue o ás, de graça, e fique com o 3 para quando houver perigo. Só confira se tem uma boa carta para puxar depois.
idea-clean-trick-first = na primeira vaza não vale jogar pontos. Aproveite para jogar alto.
idea-clean-trick-last = você joga por último, e a vaza está limpa. Jogue alto, de graça.
idea-clean-trick-early = os outros ainda têm { FEMININE($count) } cartas de { $suit }. A vaza deve vir limpa: jogue alto.
idea-clean-trick-lead = todos ainda devem ter { $suit }. Gaste uma carta alta enquanto a vaza vem limpa.
idea-clean-trick-pass = { $card } pode ficar: cai de graça na primeira vaza.
idea-clean-trick-aim = gaste cedo { $card }, enquanto todos têm o naipe.

## Ficar sem um naipe

idea-void = Ficar sem um naipe
idea-void-explanation = Quem fica sem um naipe pode descartar sempre que o puxarem. Por isso, acabe logo com o seu naipe mais curto.
idea-void-teaching = Quem não tem o naipe puxado joga o que quiser, e não leva a vaza. Por isso vale a pena ficar sem um naipe bem cedo. Digamos que, na troca, você só tem dois ouros: o valete e o 8. Passe os dois. Se não receber outros, cada puxada de ouros vira um presente: você descarta a dama de espadas, ou uma carta alta de copas. Só não faça isso com as espadas baixas, que protegem você.
idea-void-last = é a sua última carta de { $suit }. Sem o naipe, você pode descartar.
idea-void-queen = assim você fica sem { $suit }, e depois pode descartar a dama de espadas.
idea-void-short = só vai sobrar uma carta de { $suit }. Depois dela, você pode descartar.
idea-void-pass = você fica sem { $suit }, e pode descartar nesse naipe.
idea-void-pass-short = você encurta o naipe de { $suit }, e logo pode descartar nele.
idea-void-aim =
    { $count ->
        [0] na próxima vaza de { $suit }, descarte
       *[other] fique sem { $suit }, e depois descarte
    } { $card }.

## Livrar-se das espadas altas

idea-shed-catcher = Livrar-se das espadas altas
idea-shed-catcher-explanation = O rei e o ás de espadas pegam a dama. Enquanto ela estiver em jogo, livre-se deles na primeira chance segura.
idea-shed-catcher-teaching = O rei e o ás de espadas não valem pontos, mas são eles que pegam a dama. Quando as suas espadas baixas acabarem, você terá de jogá-los. Então livre-se deles antes: na troca, num descarte, ou jogando por último numa vaza sem a dama. Digamos que na mesa estão o 3, o 8 e o valete de espadas, e só falta você, com o rei e o 4. Jogue o rei. A dama já não pode cair nessa vaza.
idea-shed-catcher-discard = ele pode pegar a dama, que ainda está em jogo. Livre-se dele agora.
idea-shed-catcher-follow = nesta vaza ele não tem como pegar a dama. Livre-se dele agora.
idea-shed-catcher-early =
    { $count ->
        [0] sem guardas
        [1] com uma guarda só
       *[other] com só { FEMININE($count) } guardas
    }, ele corre mais risco depois do que agora. Livre-se dele.
idea-shed-catcher-pass =
    { $card }, { $count ->
        [0] sem guardas
        [1] com uma guarda
       *[other] com { FEMININE($count) } guardas
    }, pode pegar a dama.
idea-shed-catcher-danger =
    o perigo é { $card }, { $count ->
        [0] sem guardas
        [1] com uma guarda só
       *[other] com só { FEMININE($count) } guardas
    }.

## Forçar a dama

idea-flush-queen = Forçar a dama
idea-flush-queen-explanation = Uma carta baixa de espadas nunca pega a dama. Puxe espadas até que quem está com ela seja obrigado a jogá-la.
idea-flush-queen-teaching = Enquanto a dama de espadas estiver em jogo, ela pode ser descartada em qualquer vaza sua. Se as suas espadas são todas menores que ela, vá atrás dela. Digamos que você tem o valete, o 7 e o 3 de espadas. Puxe espadas sempre que puder. Nenhuma das três pega a dama, e cada puxada tira uma guarda de quem está com ela. Quando as guardas acabarem, a dama cai, e os 13 pontos não são seus.
idea-flush-queen-lead =
    { $count ->
        [1] a sua única carta de espadas é menor que a dama. Puxe-a
       *[other] as suas espadas são todas menores que a dama. Puxe-as
    } para forçá-la.
idea-flush-queen-guarded = { $first } tem { FEMININE($count) } guardas. Dá para puxar espadas baixas e forçar a dama.
idea-flush-queen-aim = você só tem espadas baixas. Puxe-as para forçar a dama.

## As guardas

idea-guards = As guardas
idea-guards-explanation = Guardas são as espadas abaixo da dama. Cada uma aguenta uma puxada de espadas, e poupa você de jogar a dama, o rei ou o ás.
idea-guards-teaching = As espadas abaixo da dama são as suas guardas: cada uma aguenta uma puxada de espadas. Digamos que você tem a dama e o 5. É uma guarda só. Na segunda puxada, você tem de jogar a dama, e quase sempre fica com ela. Já com quatro guardas, as espadas dos outros costumam acabar antes das suas. Então conte as guardas. Com poucas, passe a dama, o rei e o ás. E não desperdice as guardas: você pode receber a dama na troca.
idea-guards-keep =
    é melhor poupar as espadas baixas: { $card } precisa { $count ->
        [1] dessa guarda
       *[other] das { FEMININE($count) } guardas
    }.
idea-guards-high = a dama está com você, então ele não a pega. Assim você poupa uma guarda.
idea-guards-pass-queen =
    a dama de espadas { $count ->
        [0] não tem guardas
        [1] só tem uma guarda
       *[other] só tem { FEMININE($count) } guardas
    }. É arriscado segurá-la.
idea-guards-pass-keep-queen = com { FEMININE($count) } guardas, a dama de espadas pode ficar com você.
idea-guards-pass-keep-guards = com { FEMININE($count) } guardas, { $card } pode ficar com você.
idea-guards-pass-keep-spades =
    { $count ->
        [1] a sua única carta baixa de espadas é guarda. Fique com ela
       *[other] as suas espadas baixas são guardas contra a dama. Fique com elas
    }.
idea-guards-danger =
    o perigo é a dama de espadas, { $count ->
        [0] sem guardas
        [1] com uma guarda só
       *[other] com só { FEMININE($count) } guardas
    }.

## Poupar as cartas baixas

idea-keep-low = Poupar as cartas baixas
idea-keep-low-explanation = As cartas baixas salvam você no fim da rodada. Jogue a maior carta que for segura, e poupe as menores.
idea-keep-low-teaching = Para perder uma vaza, basta ficar um pouco abaixo. Digamos que o valete de paus está ganhando, e você tem o 10 e o 2. Os dois perdem esta vaza, então jogue o 10. Mais tarde, quando puxarem o 5 de paus e alguém descartar a dama de espadas, o 2 salva você. O 10 levaria os 13 pontos. Uma carta baixa só serve uma vez: não a gaste onde uma maior resolve.
idea-keep-low-duck = essa carta já perde a vaza. Poupe { $last } para mais tarde.
idea-keep-low-keep = é melhor poupar { $card }, para jogar por baixo mais tarde.
idea-keep-low-pass = { $card } fica, para você poder jogar por baixo.
idea-keep-low-pass-covered = { FEMININE($count) } cartas baixas protegem { $card }, que pode ficar.

## Entregar a puxada

idea-lose-lead = Entregar a puxada
idea-lose-lead-explanation = Quem leva uma vaza puxa a seguinte, e pode levar uma atrás da outra. Puxe uma carta que alguém tenha de cobrir.
idea-lose-lead-teaching = Puxar é perigoso, porque todos jogam depois de você, e quem não tem o naipe descarta pontos. Então entregue a puxada: escolha uma carta que alguém tenha de cobrir. Digamos que você tem o 4 de paus e o 9 de ouros. O 2 e o 3 de paus já foram jogados, e os outros ainda têm paus. Puxe o 4: qualquer carta de paus ganha dele. Com o 9, todos poderiam jogar por baixo.
idea-lose-lead-sure = quem tiver { $suit } terá de cobrir essa carta. Entregue a puxada.
idea-lose-lead-low =
    { $count ->
        [1] há uma carta maior
       *[other] há { FEMININE($count) } cartas maiores
    } de { $suit } em jogo. Tente entregar a puxada.
idea-lose-lead-stay-out = você não tem puxada segura para depois. Deixe esta vaza passar.
idea-lose-lead-follow = { $first } tem mais chance de levar a vaza. Deixe a puxada para outra pessoa.
idea-lose-lead-high = { $card } tem mais chance de ganhar, e de deixar você com a puxada.

## Esconder a dama

idea-hide-queen = Esconder a dama
idea-hide-queen-explanation = Com a dama de espadas na mão, evite puxar espadas, e não a jogue onde ela pode ganhar. Espere a hora de soltá-la.
idea-hide-queen-teaching = Quando a dama de espadas está com você, são os outros que querem puxar espadas. Não faça o trabalho deles. Digamos que você tem a dama, o 8 e o 4 de espadas, e uma única carta de ouros. Puxar o 4 parece seguro, mas gasta uma das suas duas guardas. Puxe ouros. Assim você fica sem o naipe, e na próxima vaza de ouros solta a dama em outra pessoa.
idea-hide-queen-lead = puxar espadas expõe a sua dama. Deixe-a escondida, e puxe outro naipe.
idea-hide-queen-follow = a sua dama de espadas poderia levar a própria vaza. Deixe-a escondida.
idea-hide-queen-keep = com { FEMININE($count) } guardas, a dama de espadas pode esperar. Descarte outra carta primeiro.

## A carta de escape

idea-exit-card = A carta de escape
idea-exit-card-explanation = Carta de escape é uma carta baixa que você puxa para perder a vaza. Sem nenhuma, você pode ter de levar todas as vazas do fim.
idea-exit-card-teaching = O pior fim de rodada é ficar com a puxada e só ter cartas que ganham: todos descartam pontos em você. A carta de escape evita isso. É uma carta baixa, de um naipe que os outros ainda têm. Digamos que você tem o ás de paus e o 2 de ouros, e ainda é cedo. Puxe primeiro o ás, enquanto todos têm paus, e depois escape com o 2. Na ordem contrária, o ás leva uma vaza mais tarde, e você não tem como escapar.
idea-exit-card-keep = é melhor deixar { $card } para depois, como carta de escape.
idea-exit-card-danger = o perigo está em { $suit }: { FEMININE($count) } cartas, e nenhuma de escape.

## Contar o naipe

idea-count-suit = Contar o naipe
idea-count-suit-explanation = Conte as cartas de cada naipe que ainda estão em jogo. Quando restam poucas, alguém descarta, e a vaza vem com pontos.
idea-count-suit-teaching = Um naipe completo tem 13 cartas. Tire as que já foram jogadas e as suas, e você sabe quantas os outros têm. Digamos que, numa mesa de quatro, houve duas vazas de paus, e todos seguiram o naipe. Foram oito cartas. Você ainda tem três, então só faltam duas, para três pessoas. Alguém vai descartar, e levar essa vaza pode custar caro. Repare também em quem já deixou de seguir um naipe: essa pessoa não volta a tê-lo.
idea-count-suit-gone = ninguém mais tem { $suit }. Se ganhar nesse naipe, todos descartam em você.
idea-count-suit-void = { $name } está sem { $suit }, e pode descartar pontos. Não leve vaza nesse naipe.
idea-count-suit-few =
    os outros só têm { $count ->
        [1] uma carta
       *[other] { FEMININE($count) } cartas
    } de { $suit }. Ganhar nesse naipe atrai descartes.
idea-count-suit-hearts =
    puxar { $card } pode custar pontos, com { $count ->
        [1] uma menor
       *[other] { FEMININE($count) } menores
    } em jogo.
idea-count-suit-dead = ninguém mais tem { $suit } para puxar contra você. Descarte outro naipe.

## Impedir a lua

idea-stop-moon = Impedir a lua
idea-stop-moon-explanation = Um único ponto com outra pessoa acaba com a lua. Se alguém tem todos os pontos, leve uma carta de copas, ou dê uma a outra pessoa.
idea-stop-moon-teaching = Desconfie quando alguém puxa cartas altas e leva pontos sem medo. Se essa pessoa levar todos, a lua custa 26 pontos a você. Mas basta um ponto com outra pessoa para impedi-la. Digamos que Bruno tem todos os pontos, e puxa o valete de copas. Você tem o rei e o 3. O normal seria jogar por baixo. Desta vez, jogue o rei: levar quatro pontos é bem melhor do que levar 26.
idea-stop-moon-take = { $name } tem todos os pontos até agora. Tente levar esta vaza, e impeça a lua.
idea-stop-moon-lead = { $name } tem todos os pontos. Ninguém cobre essa carta, e ela impede a lua.
idea-stop-moon-give = { $name } tem todos os pontos. Dê um a outra pessoa, e impeça a lua.
idea-stop-moon-heart = { $name } tem todos os pontos. Se não cobrir essa carta, perde a lua.
idea-stop-moon-first = são os primeiros pontos da rodada. Leve-os, e ninguém mais acerta a lua.
idea-stop-moon-hold = { $name } tem todos os pontos, e está levando esta vaza. Não ajude a lua.
idea-stop-moon-aim = faça com que duas pessoas diferentes levem copas.

## A trava contra a lua

idea-stopper = A trava contra a lua
idea-stopper-explanation = Trava é uma carta alta capaz de levar uma vaza com pontos. Enquanto alguém puder acertar a lua, não se desfaça dela.
idea-stopper-teaching = Quem tenta a lua conta com uma coisa: que os outros joguem fora as cartas altas. A trava é a carta alta que você segura para levar um ponto na hora certa. Digamos que Bruno tem todos os pontos, e puxa paus, que você não tem. Você tem o rei e o 4 de copas. Descarte outro naipe, e fique com os dois. Quando vier o ás de copas, jogue o 4. Depois, o rei leva uma vaza, e a lua acabou.
idea-stopper-keep = { $name } tem todos os pontos. Segure { $card }, sua trava contra a lua.
idea-stopper-guard = { $name } tem todos os pontos. Poupe { $suit }: { $first } pode impedir a lua.
idea-stopper-early = alguém ainda pode tentar a lua. Segure { $card } como trava.
idea-stopper-pass = { $card } fica, como trava contra a lua.
idea-stopper-danger = o perigo é uma lua: você não tem trava em copas.
idea-stopper-aim = segure { $card } até ninguém mais poder acertar a lua.

## Tentar a lua

idea-shoot = Tentar a lua
idea-shoot-explanation = Tente a lua com cartas que ninguém cobre, principalmente em copas, e só enquanto ninguém mais tiver pontos.
idea-shoot-teaching = Às vezes a mão é alta demais para fugir dos pontos. Então tente levar todos. Conte as cartas que podem perder uma vaza, principalmente as de copas: uma só costuma estragar a lua. Digamos que você tem o ás, o rei e a dama de copas, espadas altas, e o 3 de paus. Jogue o 3 cedo, enquanto as vazas vêm sem pontos. Depois, puxe as que ninguém cobre. Se outra pessoa fizer um ponto, desista na hora.
idea-shoot-lead = ninguém cobre essa carta, e todos os pontos ainda podem ser seus. Tente a lua.
idea-shoot-take = todos os pontos ainda podem ser seus. Dispute esta vaza, e tente a lua.
idea-shoot-keep = a lua precisa das suas cartas fortes. Gaste uma que não faça falta.
idea-shoot-high = essa carta deve levar a vaza, e você pode tentar a lua.
idea-shoot-points = a sua lua acaba se outra pessoa fizer um ponto. Não solte nenhum.
idea-shoot-clear = essa carta atrapalha a sua lua. Perca-a agora, enquanto a vaza deve vir limpa.
idea-shoot-heart = a lua precisa dessa carta. Puxe-a enquanto os outros ainda jogam por baixo.
idea-shoot-pass = dá para tentar a lua, e { $card } atrapalharia.
idea-shoot-aim = você tem { FEMININE($count) } cartas altas. Tente a lua.

## Mirar em quem lidera

idea-aim-at-leader = Mirar em quem lidera
idea-aim-at-leader-explanation = Só vence quem tem menos pontos. Quando puder escolher, dê os pontos a quem disputa a liderança com você.
idea-aim-at-leader-teaching = Para vencer, não basta fazer poucos pontos: é preciso fazer menos do que todos. Então importa quem leva os pontos que você dá. Digamos que você tem 40, Ana tem 32, e Bruno, 70. A dama de espadas em Bruno não muda nada. Em Ana, põe você na liderança. Se a dama tem guardas de sobra, espere uma vaza de Ana para soltá-la. Se tem poucas, solte-a em quem puder.
idea-aim-at-leader-give = { $name } lidera a partida, e está levando a vaza. Aproveite para dar pontos.
idea-aim-at-leader-hold = { $name } lidera, mas a vaza é de outra pessoa. Segure a dama de espadas.
idea-aim-at-leader-pass = { $name } lidera a partida, e recebe a sua dama de espadas.

## Encerrar a partida

idea-end-game = Encerrar a partida
idea-end-game-explanation = A partida acaba quando alguém chega ao limite. Se você lidera, dê os pontos a quem está mais perto dele.
idea-end-game-teaching = Quem lidera quer que a partida acabe logo, porque cada rodada a mais é uma chance para os outros. Digamos que o limite é 100. Você tem 50, Ana tem 60, e Bruno, 90. Bruno está levando a vaza, e você pode descartar a dama de espadas. Não a segure para Ana. Com ela, Bruno passa do limite, e a partida acaba nesta rodada. Aí é só fugir dos pontos até o fim.
idea-end-game-give = você lidera, e esta vaza pode levar { $name } ao limite. Encerre a partida.
idea-end-game-duck = você lidera, e esta vaza pode levar { $name } ao limite. Deixe-a passar.

## Prolongar a partida

idea-prolong-game = Prolongar a partida
idea-prolong-game-explanation = Se a partida acabar sem você na liderança, você perde. Poupe quem está perto do limite, mesmo que isso custe alguns pontos.
idea-prolong-game-teaching = Quem está atrás precisa de mais rodadas. Digamos que o limite é 100. Ana tem 40, você tem 60, e Bruno, 90. Bruno está levando a vaza, e você pode descartar a dama de espadas. Parece ótimo, mas Bruno passaria do limite, e Ana venceria. Segure a dama, e descarte outra carta. Às vezes vale até levar alguns pontos no lugar de Bruno: enquanto a partida continua, você ainda pode vencer.
idea-prolong-game-spare = { $card } pode levar { $name } ao limite, com você atrás. Prolongue a partida.
idea-prolong-game-take = esta vaza levaria { $name } ao limite, com você atrás. Leve-a, e prolongue a partida.

## O valete de ouros

idea-jack = O valete de ouros
idea-jack-explanation = Com essa regra, quem leva o valete de ouros faz menos 10. Segure os ouros altos para pegá-lo, e só o jogue quando ele ganhar a vaza.
idea-jack-teaching = Com a regra opcional do valete de ouros, quem o leva faz menos 10. Não adianta tê-lo na mão: é preciso levar a vaza em que ele cai. Por isso, os ouros altos passam a ser boas cartas. Digamos que você tem o valete, o 6 e o 3 de ouros. Jogue os baixos enquanto a dama, o rei e o ás caem. Depois, o valete ganha sozinho. E se ele estiver com outra pessoa, segure o seu ás para pegá-lo.
idea-jack-take = o valete de ouros está na mesa, e vale menos 10. Tente levá-lo.
idea-jack-cash = ele ganha esta vaza, e vale menos 10 para você.
idea-jack-hold = o valete de ouros só rende se levar a vaza. Espere a hora dele.
idea-jack-catcher = o valete de ouros está em jogo. Segure { $first } para pegá-lo.
idea-jack-guard = o valete de ouros ainda pode perder. Poupe os outros ouros, que o protegem.
idea-jack-win = o valete de ouros deve cair nas últimas vazas. Vale a pena levar esta.
idea-jack-save = o valete de ouros ainda vai cair. Segure { $card } para tentar levá-lo.
idea-jack-pass = { $card } pode pegar o valete, que vale menos 10.
idea-jack-pass-keep = o valete de ouros vale menos 10. Fique com ele.
idea-jack-aim = segure { $card } para pegar o valete.
