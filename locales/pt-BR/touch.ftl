### O que a página no navegador diz do seu jeito, porque quem joga pode não ter teclado.

## Os rótulos dos botões, e dos comandos no menu da mesa

button-table = Mesa
button-hand = Mão
button-hint = Dica
button-last-trick = Última vaza
button-scores = Placar
button-score-sheet = Por rodada
button-chat = Mensagem
button-menu = Menu
button-play-card = Jogar { $card }
button-continue = Continuar
button-back = Voltar
button-cancel = Cancelar
button-ok = OK
button-send = Enviar
button-previous-value = { $item }: anterior
button-next-value = { $item }: próximo
button-pass = Passar
button-play = Jogar
button-skip = Pular
button-people = Pessoas
button-ask-seat = Pedir um lugar
button-stopwatch = Cronômetro
button-points = Pontos na rodada
button-turn = De quem é a vez
button-round = Sobre a rodada
button-unseen = Cartas que faltam no naipe escolhido
button-all-unseen = Todas as cartas que faltam
button-voids = Quem está sem qual naipe
button-what-if = E se eu jogar a carta escolhida
button-undo = Desfazer
button-review = Analisar a última rodada
button-phrases = Frases prontas
button-help = Ajuda
button-rules = Regras do jogo
picture-hand = Sua mão
deal-waits = { button-continue } dá as cartas da próxima rodada.

## O que KEY("command") diz

button-in-sentence = o botão { $button }
touch-choose = um toque
touch-next-value = o botão Próximo
touch-next-announcement = o botão { button-continue }
touch-undo = Desfazer, no menu,

## As formas das mensagens que citariam uma tecla

choose-pass-first-touch = Toque em três cartas.
choose-pass-touch = { "" }
ready-to-pass-touch = Falta só passar { $cards } para { $name }.
step-hint-touch = O botão { button-continue } traz o próximo anúncio.
now-in-menu-touch = Escolha um item.
now-pass-touch = Toque em três cartas, e depois use { KEY("pass") } para passá-las.
now-keys-touch = Toque em uma carta para escolhê-la, e de novo para jogá-la.
welcome-touch = Boas-vindas ao Copas. Nunca jogou? O menu tem lições curtas.
welcome-to-table-touch = Boas-vindas ao Copas. { now-keys }
welcome-player-hint-touch = { "" }
welcome-keys-touch = { now-keys }
welcome-skipped-touch = Os estilos ficam em { menu-settings }.
title-styles-touch = Toque num estilo para ouvir.
style-take-touch = Toque de novo para escolher.
style-or-next-touch = { style-take }
title-new-game-touch = Nova partida.
title-keys-touch = Ajuda, e teclas da mesa.
title-menu-keys-touch = Teclas dos menus.
title-rules-touch = Regras do jogo.
title-rebind-touch = Teclas.
title-commands-touch = Menu.
title-replay-round-touch = A rodada, vaza por vaza.
title-spelling-touch = Letra por letra.
title-phrases-touch = Frases prontas.
title-change-rules-touch = Regras da mesa. { KEY("back") } aplica as mudanças.
title-lessons-over-touch = Você já sabe as regras, e agora vem a estratégia. Na partida, { KEY("hint") } dá uma dica. O menu diz as cartas que faltam, e desfaz uma jogada.
type-name-touch = Digite o nome.
type-name-for-friends-touch = Digite o nome que seus amigos vão ver e ouvir.
type-address-touch = Digite ou cole as cinco palavras, um link ou o convite.
type-date-touch = Digite o ano, o mês e o dia, como 2026-12-25.
type-relays-touch = Digite o endereço de cada retransmissor, com espaços entre eles. Sem nenhum, valem os públicos.
connecting-touch = Conectando.
held-at-door-touch = Esperando quem comanda a mesa deixar você entrar.
held-for-seat-touch = Esperando quem criou a mesa devolver o seu lugar.
how-to-ask-seat-touch = Você pode pedir um lugar.
how-to-chat-touch = { "" }
how-to-phrase-touch = { "" }
missed-moves-touch = Um robô jogou por você. O histórico conta o que aconteceu.
voice-match-touch = O botão { button-stopwatch } começa uma amostra. Aperte de novo ao fim da última palavra, "agora".
habit-hint-touch = Toque num hábito para treinar.
lesson-barred-touch = Tente outra carta.
lesson-teaching-keys-touch = Os exercícios vêm a seguir.
lesson-hand-down-touch = Toque na próxima carta da sua mão.
lesson-hand-down-done-touch = Um toque só escolhe a carta.
lesson-hand-suit-touch = Toque em uma carta de outro naipe.
lesson-hand-find-touch = Agora toque na dama de espadas.
lesson-follow-win-touch = A puxada foi de paus, então você tem de jogar paus. Toque no rei de paus, e toque de novo para jogá-lo.
lesson-pass-mark-touch = Toque no ás de espadas, no rei de copas e no ás de copas. Depois aperte { KEY("pass") } para passá-los.
lesson-notation-rank-done-touch = No programa instalado, a interrogação depois dela quer dizer que ela pode ser jogada.
guide-review-touch = Vaza cara. Depois da rodada, o menu tem a análise das suas jogadas.

## As formas para quem usa o teclado na página, no lugar das que mandam tocar

choose-pass-first-keyboard = Use { KEY("mark") } para marcar três cartas.
ready-to-pass-keyboard = { KEY("pass") } passa { $cards } para { $name }.
now-pass-keyboard = Escolha três cartas para passar. As setas movem, { KEY("mark") } marca e { KEY("pass") } passa.
now-keys-keyboard = As setas percorrem a mão, { KEY("play") } joga, e { KEY("hint") } dá uma dica.
habit-hint-keyboard = { KEY("choose") } abre os exercícios.
title-styles-keyboard = Escolha um estilo. { KEY("choose") } toca a amostra.
style-take-keyboard = { KEY("choose") } escolhe.
habits-instead-touch = { $why } Faça exercícios de todas as ideias.
habit-costliest-touch = Treinar a ideia que mais lhe pouparia pontos: { $idea }
lesson-hand-down-keyboard = Aperte { KEY("next-card") } para ouvir a próxima carta.
lesson-hand-down-done-keyboard = { KEY("previous-card") } volta.
lesson-hand-suit-keyboard = Aperte { KEY("next-suit") } para saltar ao próximo naipe.
lesson-hand-find-keyboard = Agora vá até a dama de espadas.
lesson-follow-win-keyboard = A puxada foi de paus, então você tem de jogar paus. Ache o rei de paus com as setas e aperte { KEY("play") } para jogá-lo.
lesson-pass-mark-keyboard = Marque com { KEY("mark") } o ás de espadas, o rei de copas e o ás de copas. Depois aperte { KEY("pass") } para passá-los.
