### O que é dito e mostrado na mesa: cartas, acontecimentos, recusas e respostas às consultas.
### As notas sobre cada mensagem estão em locales/en, no arquivo de mesmo nome.
### Nenhuma frase supõe o gênero de quem joga: "vez de Ana", "para Bruno".

## Jogadores e cartas

you = você
opponent-1 = Ana
opponent-2 = Bruno
opponent-3 = Célia
opponent-4 = Davi
opponent-5 = Enzo
suit-clubs = paus
suit-diamonds = ouros
suit-spades = espadas
suit-hearts = copas
rank-jack = valete
rank-queen = dama
rank-king = rei
rank-ace = ás
rank-joker = curinga
card = { $rank } de { $suit }
card-brief = { $rank } { $suit }
the-card =
    { $rank ->
        [queen] a { $card }
       *[other] o { $card }
    }
play = { $name }, { $card }.
play-brief = { $name } { $card }.
hand-suit = { $suit }: { $ranks }.
hand-void = Sem { $suit }.

## Listas e números

list-and = { $others } e { $last }
list-or = { $others } ou { $last }
negative = menos { $number }
points =
    { $count ->
        [1] { $number } ponto
       *[other] { $number } pontos
    }
tally = { $name } { $number }
count-feminine =
    { $hundreds ->
       *[0] { "" }
        [1] { $rest ->
            [0] cem
           *[other] cento
        }
        [2] duzentas
        [3] trezentas
        [4] quatrocentas
        [5] quinhentas
        [6] seiscentas
        [7] setecentas
        [8] oitocentas
        [9] novecentas
    }{ $rest ->
        [0] { $hundreds ->
            [0] 0
           *[other] { "" }
        }
       *[other] { $hundreds ->
            [0] { "" }
           *[other] { " e " }
        }{ $rest ->
            [1] uma
            [2] duas
            [11] 11
            [12] 12
           *[other] { $units ->
                [1] { count-tens } e uma
                [2] { count-tens } e duas
               *[other] { $rest }
            }
        }
    }
count-masculine = { $count }
count-tens =
    { $tens ->
        [20] vinte
        [30] trinta
        [40] quarenta
        [50] cinquenta
        [60] sessenta
        [70] setenta
        [80] oitenta
        [90] noventa
       *[other] { $tens }
    }

## O começo da partida e as regras opcionais

game-started = Partida até { $limit }. A partir da sua esquerda: { $names }.
game-started-brief = Até { $limit }, com { $names }.
resumed = Rodada { $round }, com { $names }.
matched-to = { $who } sob medida, para a força { $rating }.
matched-gently = { $who } sob medida, começando de leve.
matched-everyone = Adversários
house-removed = Sem { $cards }.
house-added = Com { $cards }, as cartas mais baixas.
house-deck-standard = Sem as cartas 3.
house-deck-no-twos = Sem as cartas 2.
house-opens = Quem abre é { $card }.
house-jack = O valete de ouros vale menos 10.
house-queen-breaks-hearts = A dama de espadas quebra copas.
house-points-on-first-trick = Vale jogar pontos na primeira vaza.
house-moon-subtracts = A lua tira 26 pontos de quem a acerta.
house-no-sun = O sol vale como lua.
house-play-off-ties = Empate leva a mais uma rodada.

## A distribuição e a troca

round-started = Rodada { $round }.
no-pass = Sem troca.
pass-to =
    Passe 3 cartas para { $name }, { $direction ->
       *[left] à sua esquerda
        [right] à sua direita
        [across] à sua frente
        [second-left] dois lugares à esquerda
        [second-right] dois lugares à direita
    }.
pass-to-brief =
    Passe para { $direction ->
       *[left] a esquerda
        [right] a direita
        [across] a frente
        [second-left] dois à esquerda
        [second-right] dois à direita
    }.
dealt = Sua mão. { $hand }
dealt-brief = { $hand }
choose-pass-first = As setas percorrem a mão, { KEY("mark") } marca. { choose-pass }
choose-pass-first-brief = { choose-pass }
choose-pass =
    Cursor { $rank ->
        [queen] na
       *[other] no
    } { $card }.
marked =
    { $rank ->
        [queen] { $card }, marcada
       *[other] { $card }, marcado
    }
unmarked =
    { $rank ->
        [queen] { $card }, desmarcada
       *[other] { $card }, desmarcado
    }
already-marked =
    { $rank ->
        [queen] Já está marcada.
       *[other] Já está marcado.
    }
marks-to-go =
    { $count ->
        [1] Falta uma.
        [2] Faltam duas.
       *[other] Faltam três.
    }
ready-to-pass = { KEY("pass") } passa { $cards } para { $name }.
ready-to-pass-brief = { KEY("pass") } passa.
marks-full = Já há 3 marcadas: { $cards }. Desmarque uma antes.
you-gave = Cartas passadas para { $name }.
you-gave-brief = Passadas.
you-got = Você recebe de { $name }: { $cards }.
you-got-brief = Você recebe { $cards }.

## As jogadas

your-turn = Sua vez. { $card }.
your-turn-void = Sua vez. { $void } { $card }.
your-lead = Sua vez de puxar. { $card }.
only-choice = { $card }, única opção
auto-played = Você, { $card }, sua única opção.
auto-played-brief = Você { $card }, única opção.
hearts-broken = Copas quebradas.
trick-taken =
    { $who ->
        [you] Você
       *[other] { $name }
    } leva a vaza{ trick-holding }.
trick-taken-brief =
    { $who ->
        [you] Você
       *[other] { $name }
    } { $kind ->
        [clean] leva
       *[other] leva { $number }
    }.
trick-holding =
    { $kind ->
        [clean] { "" }
        [jack] , com o valete de ouros{ $count ->
            [0] { "" }
            [1] { " " }e 1 ponto
           *[other] { " " }e { $count } pontos
        }: { $number }
       *[points] , com { $points }
    }
skip-offer = Não há mais pontos em jogo. { KEY("skip") } pula o resto da rodada.
skip-offer-brief = Sem pontos em jogo. { KEY("skip") } pula.
skipping = Pulando.
skip-refused = Só dá para pular quando nada mais pode mudar o placar.

## Fala mínima

terse-card = { $card }.
terse-turn = { $card }?
terse-turn-uncued = Vez: { $card }?
terse-trick = { $who ->
        [you] Você
       *[other] { $name }
    } leva{ $kind ->
        [clean] { "" }
       *[other] { " " }{ $number }
    }.
terse-only = { $card }, única

## O fim da rodada

shot-moon =
    { $who ->
        [you] Você acertou a lua!
       *[other] { $name } acertou a lua!
    }
shot-sun =
    { $who ->
        [you] Você acertou o sol, levando todas as vazas!
       *[other] { $name } acertou o sol, levando todas as vazas!
    }
round-over = Fim da rodada.
round-points = Pontos na rodada: { $tally }.
round-points-brief = Pontos: { $tally }.
scores = Placar: { $tally }.
play-off = Empate na liderança: haverá mais uma rodada.
round-cost =
    { $kind ->
        [clean] Você ficou sem pontos.
        [gain] Você descontou { $points }.
       *[cost] Você levou { $points }.
    }
round-cost-brief =
    { $kind ->
        [clean] Sem pontos.
        [gain] Menos { $number }.
       *[cost] Mais { $number }.
    }
lead-taken =
    { $who ->
        [you] Você
       *[other] { $name }
    } assume a liderança.
lead-kept =
    { $who ->
        [you] Você
       *[other] { $name }
    } segue na liderança.
lead-shared = { $names } dividem a liderança.
lead-level = Empate geral.

## O fim da partida e a sua história

you-win =
    { $count ->
        [0] Você venceu a partida, com { $points }!
       *[other] Você divide a vitória com { $names }, com { $points }!
    }
they-win =
    { $count ->
        [1] { $names } venceu a partida, com { $points }.
       *[other] { $names } dividem a vitória, com { $points }.
    }
your-place =
    Você { $sharing ->
        [1] ficou
       *[other] empatou
    } em { $place ->
       *[2] segundo
        [3] terceiro
        [4] quarto
        [5] quinto
        [6] sexto
    } lugar, com { $points }.
after-game = { KEY("menu") } abre o menu.
rematch-again = A partida acabou. { KEY("choose") } de novo começa a revanche.
story-length =
    { $count ->
        [1] Uma rodada decidiu tudo.
       *[other] Foram { FEMININE($count) } rodadas.
    }
story-lead =
    { $who ->
        [you] Você
       *[other] { $name }
    } { $when ->
        [first] liderou de ponta a ponta, até a rodada { $count }.
        [last] só virou o jogo na última rodada, a de número { $count }.
       *[later] liderou da rodada { $round } até a rodada { $count }.
    }
story-moon =
    { $who ->
        [you] Você
       *[other] { $name }
    } acertou a lua na rodada { $round }.
story-sun =
    { $who ->
        [you] Você
       *[other] { $name }
    } acertou o sol na rodada { $round }.
story-spotless = Você não levou pontos em nenhuma rodada.
story-worst = Seu pior momento foi a rodada { $round }, com { $points }{ $clean ->
        [0] { "" }
        [1] , e você teve uma rodada sem pontos
       *[other] , e você teve { FEMININE($clean) } rodadas sem pontos
    }.

## Percorrer a mão

barred = { $card }, não pode
suit-count =
    { $count ->
        [1] { $suit }, uma carta.
        [2] { $suit }, duas cartas.
       *[other] { $suit }, { $count } cartas.
    }
hand-start = { $card }, início
hand-end = { $card }, fim
hand-empty = Você não tem cartas.
duck-no-trick = Agora não há vaza para você seguir.
duck-none = Todas as suas vencem { $card }.
rank-prompt = Valor?
rank-ten = Agora 0, para o 10.
rank-unknown = Digite o número, 0 para o 10, ou a inicial da figura ou do ás. Esc cancela.
rank-none = Você não tem essa carta. Qual valor?

## Recusas

refused-must-open = É preciso puxar { $card }.
refused-must-follow = É preciso seguir o naipe: { $suit }.
refused-no-points-on-first-trick = Não vale jogar pontos na primeira vaza.
refused-hearts-not-broken = Ainda não quebraram copas.
not-yet = Ainda não.
step-hint = { KEY("next-announcement") } continua.
step-does-not-mark = Fim. { KEY("pass") } marca.
step-does-not-choose = Fim. { KEY("choose") } escolhe.

## Respostas às consultas

table-empty = Não há cartas na mesa.
table-only =
    { $count ->
        [1] Só há uma carta na mesa.
        [2] Só há duas cartas na mesa.
       *[other] Só há { $count } cartas na mesa.
    }
trick-ahead =
    { $who ->
        [you] Você
       *[other] { $name }
    } está levando, { $count ->
        [0] sem pontos
       *[other] com { $points }
    }.
trick-ahead-brief =
    { $who ->
        [you] Você
       *[other] { $name }
    } levando { $number }.
trick-to-play = Falta jogar: { $names }.
trick-to-play-brief = Falta: { $names }.
whose-turn =
    { $who ->
        [you] Sua vez.
       *[other] Vez de { $name }.
    }
it-is-your-lead = Sua vez de puxar.
trick-complete = Todos já jogaram nesta vaza.
last-round-points = Pontos na última rodada: { $tally }.
marks-are = Marcadas: { $cards }.
you-are-next = Você joga em seguida.
yet-to-pass =
    { $count ->
        [1] Falta { $names } passar.
       *[other] Faltam passar: { $names }.
    }
about-to-start = A rodada já vai começar.
game-is-over = A partida terminou.
no-trick-yet = Ninguém levou vaza ainda.
from-last-round = Da rodada anterior.
trick-was-taken =
    { $who ->
        [you] Você
       *[other] { $name }
    } levou{ trick-holding }.
no-points-yet = Ninguém tem pontos nesta rodada.
round-trick = Rodada { $round }, vaza { $trick } de { $of }.
hearts-are-broken = Já quebraram copas.
hearts-are-whole = Ainda não quebraram copas.
card-is-yours = Você tem { $card }.
card-is-out = { $card } ainda está em jogo.
card-is-on-table = { $card } está na mesa.
card-was-taken =
    { $who ->
        [you] Você levou { $card }.
       *[other] { $name } levou { $card }.
    }
you-gave-earlier =
    Você passou para { $name }, { $direction ->
       *[left] à esquerda
        [right] à direita
        [across] à frente
        [second-left] dois lugares à esquerda
        [second-right] dois lugares à direita
    }: { $cards }.
you-got-earlier = Recebeu de { $name }: { $cards }.
limit-is = A partida vai até { $limit }.

## A janela

window-round = Rodada { $round }
window-card = Carta
window-points = Pontos
window-score = Placar
window-pass = Passar para { $name }
window-rounds = Rodada
window-total = Total
window-seat = { $name }: placar { $score }, nesta rodada { $points }
window-played-card = { $name }, { $card }
window-taking-card = { $name }, { $card }, leva a vaza
window-computer = robô
card-selected = Mais um toque joga { $card }.
picture-changed = Isso acabou de mudar. Tente de novo.
window-rank-jack = J
window-rank-queen = Q
window-rank-king = K
window-rank-ace = A
window-rank-joker = Curinga
scrolled = Janela rolada.
nothing-to-scroll = Não há mais para esse lado.
