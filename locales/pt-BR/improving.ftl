### O desafio do dia, a comparação com o especialista, os exercícios e o nível de jogo.

menu-improving = Desafio do dia, exercícios e seu nível
title-improving = Desafio do dia, exercícios e seu nível.
title-improving-braille = Desafio do dia.
record-damaged = Um registro do seu jogo estava danificado, e foi guardado à parte, como { $file }. Vale a última cópia boa, se houver.
record-newer = Um registro do seu jogo é de um Copas mais novo, então fica como está.
daily-newer = O registro dos seus desafios é de um Copas mais novo, então fica como está. Atualize o Copas para manter a sua sequência.
rating-newer = O registro do seu nível é de um Copas mais novo, então fica como está.
puzzles-newer = Os seus exercícios são de um Copas mais novo, então ficam como estão.

## O desafio do dia

flag-daily = --daily DATA: joga o desafio dessa data, como 2026-12-25, ou, sem data, o de hoje.
flag-daily-alone = O desafio do dia é individual, então --daily não combina com --invite nem com --join.
date-misspelt = "{ $value }" não é uma data. Escreva o ano, o mês e o dia, nessa ordem, como 2026-12-25.
date-impossible = O dia "{ $value }" não existe. Escreva o ano, o mês e o dia, nessa ordem, como 2026-12-25.
date-too-long = Uma data pode ter até { $most } caracteres.
type-date = Digite o ano, o mês e o dia, como 2026-12-25, e aperte Enter. Esc cancela.
day =
    { $day ->
        [1] 1º
       *[other] { $day }
    } de { $month }
day-braille = { $day }/{ $number }
day-of-year = { $day } de { $year }
day-of-year-braille = { $day }/{ $year }
menu-daily-today = Desafio de hoje, { $day }: { $state }
menu-daily-today-braille = Hoje: { $state }; { $day }
menu-daily-day = { $day }: { $state }
daily-not-played = não jogado
daily-unfinished = em andamento
menu-past-dailies = Desafios anteriores
title-past-dailies = Desafios anteriores, a partir do mais recente.
menu-daily-date = Digitar outra data
daily-not-yet = O desafio de { $day } ainda não saiu. Pelo relógio deste computador, hoje é { $today }.
daily-streak =
    Sequência: { $count ->
        [1] 1 dia
       *[other] { $count } dias
    }.
daily-best-streak = Seu recorde é de { $count } dias.
daily-practice = Foi só treino: vale a primeira tentativa.
menu-daily-copy = Copiar o resultado, para compartilhar
daily-copied = Copiado. { $text }
menu-daily-again = Jogar de novo, como treino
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

## Ao lado do especialista

menu-compare = Comparar com o especialista
the-expert = Especialista
compared-totals =
    { $side ->
        [ahead] Você venceu o especialista: fez { $points }, e ele, { $expert }.
        [level] Você empatou com o especialista, com { $points }.
       *[behind] Você fez { $points }, e o especialista, no seu lugar, { $expert }.
    }
compared-totals-braille = Você { $yours }, especialista { $expert }.
compared-with-computers = Robôs ficaram no lugar dos seus amigos.
compared-round = Rodada { $round }: você { $yours }, o especialista { $expert }.
compared-round-braille = Rodada { $round }: você { $yours }, ele { $expert }
compared-hint = { KEY("choose") } conta onde ele jogou diferente.
compared-hint-braille = { KEY("choose") }: o jogo dele.
compared-alike = O especialista jogou essa rodada igual a você.
title-expert-play = O jogo do especialista.
compared-pass = Ele passou { $cards }, e você, { $yours }.
compared-pass-braille = Passou { $cards }; você { $yours }
compared-card = Na vaza { $trick }, ele jogou { $cards }, e você, { $yours }.
compared-card-braille = { $trick }. Jogou { $cards }; você { $yours }

## Exercícios

menu-puzzles =
    Exercícios dos seus erros: { $count ->
        [0] nenhum
       *[other] { $count }
    } para hoje
menu-puzzles-braille = Exercícios: { $count } para hoje
puzzles-solved =
    { $solved ->
        [0] { "" }
       *[other] { " " }Resolvidos até agora: { $solved }.
    }
puzzles-none = Não há exercícios à espera. Eles vêm de erros claros nas suas partidas.{ puzzles-solved }
puzzles-coming = Ainda não há exercícios: o Copas está analisando as suas partidas.{ puzzles-solved }
puzzles-none-due =
    O próximo exercício volta { $count ->
        [1] amanhã
       *[other] em { $count } dias
    }.{ puzzles-solved }
puzzle-damaged = Esse exercício estava danificado, e foi descartado.
puzzle = Ache a melhor carta. Vaza { $trick }.
puzzle-braille = Melhor carta? Vaza { $trick }.
puzzle-right = Certo.
puzzle-wrong = Não é a melhor.
puzzle-was = É melhor que a sua carta da partida: { $reason }
puzzle-was-braille = { $reason }
puzzle-comes-back =
    Este exercício volta { $count ->
        [1] amanhã
       *[other] em { $count } dias
    }.
puzzle-solved = Este está resolvido de vez.
title-puzzle-over = E agora?
title-puzzles-over = Foi o último exercício por ora.
menu-next-puzzle =
    Próximo exercício, { $count ->
        [1] falta 1
       *[other] faltam { $count }
    }
menu-skip-puzzle = Pular este exercício
menu-leave-puzzles = Sair dos exercícios

## O nível de jogo

menu-rating = Seu nível de jogo
title-rating = Seu nível, com base em { FEMININE($count) } rodadas.
rating-too-soon = O nível aparece depois de { FEMININE($count) } rodadas com jogadas suas. Até agora: { FEMININE($number) }.
rating-coming = O Copas ainda está analisando as suas partidas. Pergunte de novo daqui a pouco.
rating-behind = Há mais em análise.
rung-below = abaixo do { $level }
rung-at = no nível { $level }
rung-between = entre o { $level } e o { $above }
rung-between-braille = entre { $level } e { $above }
rating-is = Você joga { $place }.
rating-is-braille = { $place }.
rating-range = Na pior hipótese, está { $low }, e na melhor, { $high }.
rating-range-braille = Pior: { $low }. Melhor: { $high }.
rating-sure = Isso é quase certo.
trend-unknown = Ainda é cedo para ver uma tendência.
trend-steady = O seu nível está estável.
trend-rising = Você está melhorando.
trend-falling = Você tem jogado pior ultimamente.
rating-part =
    { $part }{ $mark ->
        [strong] , seu ponto forte
        [weak] , seu ponto fraco
       *[no] { "" }
    }: { $place }.
part-passing = Troca
part-leading = Puxadas
part-following = Seguir o naipe
part-discarding = Descartes
part-moons = Luas
menu-move-up = Você já pode enfrentar o nível { $level }. Jogar agora
menu-move-up-braille = Subir para { $level }: jogar agora
level-due = Pelo seu jogo, você já pode enfrentar o nível { $level }. Mude-o em "Personalizar a partida".
level-due-braille = Já pode enfrentar o { $level }.

## Treino: uma partida cujas cartas o jogador já viu

practice-game = É só treino: você já viu estas cartas, então a partida não conta.
practice-game-braille = Treino.
as-practice = treino
only-practice-games = Nenhuma partida conta ainda: você só terminou partidas de treino.
