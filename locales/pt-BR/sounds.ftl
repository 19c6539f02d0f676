### Os nomes dos sons.

sounds-cards = Cartas e sua vez
sounds-tricks = Vazas
sounds-rounds = Rodadas e partidas
sounds-keys = Teclas e amigos
sounds-seats = Lugares
sounds-seat =
    { $who ->
        [you] O seu lugar
       *[other] { $name }, { $direction ->
            [right] à sua direita
            [across] à sua frente
            [second-left] dois lugares à esquerda
            [second-right] dois lugares à direita
           *[left] à sua esquerda
        }
    }

cue-card = Carta do naipe puxado
cue-card-discard = Carta de outro naipe
cue-card-heart = Carta de copas
cue-queen = Dama de espadas
cue-jack = Valete de ouros
cue-hearts-broken = Quebra de copas
cue-your-turn = Sua vez
cue-trick-clean = Vaza sem pontos
cue-trick-points-yours = Vaza de 1 ponto, sua
cue-trick-some-yours = Vaza de vários pontos, sua
cue-trick-heavy-yours = Vaza com a dama, sua
cue-trick-jack-yours = Vaza com o valete, sua
cue-trick-points-other = Vaza de 1 ponto, de outra pessoa
cue-trick-some-other = Vaza de vários pontos, de outra pessoa
cue-trick-heavy-other = Vaza com a dama, de outra pessoa
cue-trick-jack-other = Vaza com o valete, de outra pessoa
cue-shuffle = Embaralhar e dar as cartas
cue-pass = Cartas passadas
cue-cards-received = Cartas recebidas
cue-lead-taken = Você assume a liderança
cue-lead-lost = Você perde a liderança
cue-moon = Lua sua
cue-moon-other = Lua de outra pessoa
cue-sun = Sol seu
cue-sun-other = Sol de outra pessoa
cue-win = Vitória
cue-lose = Derrota
cue-mark = Carta marcada
cue-unmark = Carta desmarcada
cue-edge = Começo ou fim de uma lista
cue-refusal = Recusa
cue-double-press = Tecla ignorada, por toque duplo
cue-arrival = Alguém chega
cue-departure = Alguém sai ou cai
cue-chat = Mensagem

cues-card = Carta jogada
cues-trick-points-yours = Vaza com pontos, levada por você
cues-trick-points-other = Vaza com pontos, levada por outra pessoa
cues-moon = Lua
cues-sun = Sol

# The player's own files that are not used.
own-sounds-unreadable = Ignorado na sua pasta sounds: { $files }. O Copas não consegue ler isso. Salve de novo como arquivo WAV.
own-sounds-too-long = Ignorado na sua pasta sounds: { $files }. Um som pode durar até { $seconds } segundos.
own-sounds-too-large = Ignorado na sua pasta sounds: { $files }. Um arquivo pode ter até { $megabytes } megabytes.
own-sounds-too-many = Ignorado na sua pasta sounds: { $files }. Seus sons podem durar até { $minutes } minutos no total.
own-sounds-unknown = Ignorado na sua pasta sounds: { $files }. Nenhum som tem esse nome. O manual lista os nomes.
own-sounds-archive = Ignorado na sua pasta sounds: { $files }. Descompacte esse arquivo ali mesmo.
own-sounds-too-many-files = Ignorado na sua pasta sounds: { $files }, e os arquivos seguintes. O Copas lê até { $count } arquivos.
