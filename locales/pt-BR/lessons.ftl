### As lições (lesson-) e a partida guiada (guide-).

## Lições

lesson-not-here = Não dá para fazer isso numa lição.
lesson-barred = { KEY("next-choice") } acha as cartas que você pode jogar.
lesson-teaching-keys = { KEY("choose") } começa os exercícios, e { KEY("this-item") } repete.

lesson-hand = Sua mão
lesson-hand-intro = O objetivo do Copas é fazer o mínimo de pontos. O baralho tem quatro naipes: paus, ouros, espadas e copas. Cada naipe sobe do 2 ao 10, e depois vêm valete, dama, rei e ás. As cartas que você segura são a sua mão. Em qualquer lição, { KEY("hint") } repete o que fazer, e { KEY("menu") } permite pular a lição.
lesson-hand-down = Aperte { KEY("next-card") } para ouvir a próxima carta.
lesson-hand-down-done = { KEY("previous-card") } volta.
lesson-hand-suit = Aperte { KEY("next-suit") } para saltar ao próximo naipe.
lesson-hand-whole = Aperte { KEY("hand") } para ouvir a mão inteira.
lesson-hand-find = Agora vá até a dama de espadas.
lesson-hand-find-done = Aí está ela. Você ainda vai ouvir falar muito dela.

lesson-follow = A vaza, e seguir o naipe
lesson-follow-intro = Cada jogador, na sua vez, põe uma carta na mesa, e essas cartas formam uma vaza. A primeira é a puxada. Todos têm de seguir o naipe dela, se puderem. Ouça.
lesson-follow-table = Aperte { KEY("table") } para ouvir a mesa de novo.
lesson-follow-win = A puxada foi de paus, então você tem de jogar paus. { KEY("next-choice") } percorre as cartas que você pode jogar. Ache o rei de paus e aperte { KEY("play") } para jogá-lo.
lesson-follow-win-wrong = O 5 vale, mas perde para o 9. Desta vez, jogue o rei.
lesson-follow-win-done = A maior carta do naipe puxado leva a vaza, e quem a jogou puxa a próxima.
lesson-follow-lead = Puxe o 8 de ouros.
lesson-follow-lead-wrong = Numa partida, você poderia puxar essa. Desta vez, puxe o 8 de ouros.
lesson-follow-discard = Você não tem mais ouros, então pode jogar qualquer carta.
lesson-follow-discard-done = Isso é descartar. Carta de outro naipe nunca leva a vaza.

lesson-points = A contagem
lesson-points-intro = Ponto é ruim. Nas vazas que você leva, cada carta de copas vale 1 ponto, e a dama de espadas vale 13. Quando alguém chega a 100, a partida acaba e ganha quem tem menos. Você entra numa rodada já perto do fim.
lesson-points-duck = Esta vaza está cheia de copas. Jogue uma que não a leve.
lesson-points-duck-wrong = O rei ganha do 9, e você levaria 4 pontos. Jogue o 7.
lesson-points-duck-done = Isso é jogar por baixo.
lesson-points-throw = Você está sem ouros. Descarte a sua carta mais perigosa.
lesson-points-throw-wrong = Uma carta baixa de paus não faz mal. Descarte o rei de copas: é um ponto, e ainda levaria vazas.
lesson-points-ask = Aperte { KEY("points") } para ouvir quem levou pontos nesta rodada.
lesson-points-ask-done = A rodada termina quando as cartas acabam. Numa partida, { KEY("scores") } diz o placar geral.

lesson-pass = A troca
lesson-pass-intro = A rodada começa com 13 cartas para cada um. Em quase todas, cada jogador passa três cartas a outro. Cartas altas levam vazas, então livre-se delas.
lesson-pass-mark = Marque com { KEY("mark") } o ás de espadas, o rei de copas e o ás de copas. Depois aperte { KEY("pass") } para passá-los.
lesson-pass-mark-wrong = Fique com essa. Suas maiores cartas são o ás de espadas, o rei de copas e o ás de copas.
lesson-pass-mark-done = Você também recebe três cartas, e raramente são boas.

lesson-opening = A primeira vaza, e quebrar copas
lesson-opening-intro = Quem tem o 2 de paus abre a primeira vaza com ele. Nessa vaza, ninguém pode jogar pontos.
lesson-opening-throw = Você está sem paus, mas ainda não pode jogar copas nem a dama de espadas. Descarte uma carta baixa de ouros ou de espadas.
lesson-opening-throw-wrong = Guarde o ás para a próxima vaza. Descarte uma carta mais baixa.
lesson-opening-win = Leve esta vaza com o ás de ouros, para puxar a próxima.
lesson-opening-win-wrong = Essa perde para o 10. Jogue o ás.
lesson-opening-lead = Não se pode puxar copas enquanto ninguém tiver descartado uma carta desse naipe. Puxe ouros.
lesson-opening-lead-wrong = Pode puxar espadas. Desta vez, puxe ouros, e preste atenção em { opponent-2 }.
lesson-opening-lead-done = { opponent-2 } estava sem ouros e descartou copas. Isso quebrou copas: agora qualquer um pode puxar esse naipe.

lesson-avoid = Fugir da dama
lesson-avoid-intro = A dama de espadas custa tanto quanto todas as copas juntas. Só o rei e o ás de espadas são maiores, e por isso podem pegá-la: levar a vaza em que ela cair.
lesson-avoid-duck = A dama ainda não foi jogada, e dois jogadores vêm depois de você. Jogue a carta de espadas que não pode pegá-la.
lesson-avoid-duck-wrong = Alguém jogaria a dama por baixo do seu rei, e você levaria 13 pontos. Jogue o 5.
lesson-avoid-throw = Você está sem ouros. Descarte a carta que ainda poderia pegar a dama.
lesson-avoid-throw-wrong = O perigo não é a de paus. Descarte o rei de espadas.
lesson-avoid-throw-done = Agora a dama não cai mais debaixo do seu rei.

lesson-drop = Livrar-se da dama
lesson-drop-intro = Quando a dama é sua, jogue-a numa vaza que já seja de outra pessoa: por baixo do rei ou do ás, ou quando não puder seguir o naipe.
lesson-drop-queen = A puxada foi de espadas, e o ás está na mesa. Qual carta você joga?
lesson-drop-queen-wrong = Assim você fica com a dama, e pode acabar levando os 13 pontos. Jogue-a por baixo do ás.
lesson-drop-queen-done = São 13 pontos para { opponent-2 }, e nenhum para você.

lesson-moon = Acertar a lua
lesson-moon-intro = Ponto é ruim, a não ser que você leve todos. Isso é acertar a lua: você faz zero, e cada um dos outros faz 26. Aqui, você levou todos os pontos até agora.
lesson-moon-ace = Restam duas cartas de copas: o seu ás e mais uma. Puxe a carta que leva as duas.
lesson-moon-ace-wrong = Alguém cobriria essa carta de paus, e a outra carta de copas poderia cair nessa vaza. Puxe o ás de copas.
lesson-moon-last = Todos os pontos são seus. Jogue a última carta.

lesson-sun = O sol, e como impedir a lua
lesson-sun-intro = Levar todas as vazas é acertar o sol, que vale menos 26, enquanto os outros fazem 26. { opponent-2 } levou todas as vazas até agora.
lesson-sun-stop = Estrague o plano: leve esta vaza, com pontos e tudo.
lesson-sun-stop-wrong = Se você jogar por baixo, { opponent-2 } fica com todos os pontos e você faz 26. Jogue o rei.
lesson-sun-stop-done = Esses poucos pontos livraram você de fazer 26. Basta uma carta de copas para impedir a lua ou o sol.

lesson-jack = O valete de ouros
lesson-jack-intro = Algumas mesas têm uma carta boa, o valete de ouros: quem o leva faz menos 10. Você ativa essa regra em { menu-choose-rules }.
lesson-jack-take = O valete está na mesa. Leve essa vaza.
lesson-jack-take-wrong = O 3 perde, e { opponent-2 } ficaria com o valete. Jogue a dama de ouros.

lesson-notation = Ler a linha braille
lesson-notation-intro = Em braille, a carta é o valor seguido do naipe. Cada naipe é a sua inicial: paus, ouros, espadas e copas. As figuras também: valete, dama, rei e ás. A linha começa pela carta do cursor.
lesson-notation-rank = Vá até a carta que se escreve R, p.
lesson-notation-rank-done = A interrogação depois dela quer dizer que { KEY("play") } a joga.
lesson-notation-suit = Vá até a carta que se escreve com 3 e a letra E.
lesson-notation-suit-done = O "não" quer dizer que ela não pode ser jogada. Depois de algarismo, espadas e copas vão em maiúscula, para não parecerem números. Na troca, um asterisco indica carta marcada.
lesson-notation-whole = Aperte { KEY("hand") } para ler a mão inteira.
lesson-notation-whole-done = A letra de cada naipe vem antes dos valores. Se falta lugar, os valores vêm sem espaços.
lesson-notation-table = Aperte { KEY("table") } para ler a mesa.
lesson-notation-table-done = Cada carta vem depois do nome ou da inicial de quem a jogou. Se falta lugar, só aparece quem puxou. O sinal de maior mostra de quem é a vez.
lesson-notation-win = Jogue a carta que cobre a de { opponent-2 }.
lesson-notation-win-wrong = O 5 perde para o 9. Jogue o rei.
lesson-notation-win-done = O resultado da vaza diz quem a levou, os pontos e todas as cartas. Se falta lugar, o sinal de mais vale por "leva".

## A partida guiada

guide-opening = Uma partida curta. Eu aviso quando a escolha importa, e falo menos conforme você acerta. { KEY("hint") } acha as cartas que eu sugiro.
guide-closing = Esta foi uma partida guiada. Numa nova partida, aperte { KEY("hint") } quando quiser uma dica.
guide-right = Boa.
guide-undo = { KEY("undo") } desfaz.
guide-card = Jogue { $cards }.
guide-pass = Passe { $cards }.
guide-reminder = Lembre-se: { $idea }.
guide-right-idea = Boa: { $idea }.
guide-missed-card = Era melhor jogar { $cards }.
guide-missed-pass = Eu teria passado { $cards }.
guide-bad-luck = Azar: você jogou certo.
guide-no-better = Você não tinha carta melhor.
guide-review = Vaza cara. Depois da rodada, { KEY("review") } analisa as suas jogadas.
