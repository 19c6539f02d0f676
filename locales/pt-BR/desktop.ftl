### A janela, a visita que enxerga, o relato de problemas e o instalador.

## A janela

window-round = Rodada { $round }
window-card = Carta
window-points = Pontos
window-score = Placar
window-pass = Passar para { $name }
window-rank-jack = J
window-rank-queen = Q
window-rank-king = K
window-rank-ace = A
window-rank-joker = Curinga
flag-type-size = --type-size NOME: o tamanho da letra: { $choices }.
option-type-size = Tamanho da letra
option-type-size-small = pequena
option-type-size-medium = média
option-type-size-large = grande
option-type-size-larger = muito grande
option-type-size-huge = enorme
command-scroll-up = Rolar a janela para cima
command-scroll-down = Rolar a janela para baixo
scrolled = Janela rolada.
nothing-to-scroll = Não há mais para esse lado.
clipboard-not-copied = A cópia falhou: outro programa está usando a área de transferência. Copie de novo.
clipboard-not-pasted = Outro programa está usando a área de transferência. Cole de novo.

## A visita que enxerga

menu-guest = Desligar ou ligar a fala, para uma visita que enxerga
guest-word = visita
type-guest-word = Para desligar a fala até alguém apertar F1, digite a palavra { guest-word } e aperte Enter. Esc cancela.
guest-word-too-long = Aqui cabem até { $most } caracteres.
speech-stays-on = A fala continua ligada.
no-speech-to-mute = O Copas não está falando aqui.
speech-is-off = Fala desligada. F1 liga de novo.
speech-is-on = Fala ligada.

## Relatar uma falha

menu-report = Relatar uma falha
report-file = copas-relato
report-saved = Nada foi enviado. Anexe este arquivo à sua mensagem sobre a falha: { $file }
report-title = Relato de uma falha no Copas.
report-findings = Fala, braille, som e janela:
report-errors = Erros, sem as mensagens, que podem ser particulares:
report-no-errors = Nenhum.
report-heard = Os últimos 5 minutos, em segundos antes deste relato. Onde o texto pode ser particular, fica só o tipo, entre colchetes:

## O instalador

installer-language = PortugueseBR
installer-manual = Manual do Copas
installer-running = O Copas está aberto. Feche-o e tente de novo.
installer-keeps = Isto remove o Copas. As suas partidas e configurações ficam guardadas.
