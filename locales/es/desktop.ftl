### La ventana, la visita que ve, el informe de fallos y el instalador.

## La ventana

window-round = Ronda { $round }
window-card = Carta
window-points = Puntos
window-score = Total
window-pass = Pasarlas a { $name }
window-rank-jack = J
window-rank-queen = Q
window-rank-king = K
window-rank-ace = A
window-rank-joker = Comodín
flag-type-size = --type-size NOMBRE: el tamaño de la letra: { $choices }.
option-type-size = Tamaño de la letra
option-type-size-small = pequeña
option-type-size-medium = mediana
option-type-size-large = grande
option-type-size-larger = muy grande
option-type-size-huge = enorme
command-scroll-up = Desplazar la ventana hacia arriba
command-scroll-down = Desplazar la ventana hacia abajo
scrolled = Desplazada.
nothing-to-scroll = No hay más por ese lado.
clipboard-not-copied = La copia falló: otro programa está usando el portapapeles. Copia de nuevo.
clipboard-not-pasted = Otro programa está usando el portapapeles. Pega de nuevo.

## La visita que ve

menu-guest = Apagar o encender la voz, para una visita que ve
guest-word = visita
type-guest-word = Para apagar la voz hasta que se pulse F1, escribe la palabra { guest-word } y pulsa Enter. Escape cancela.
guest-word-too-long = Aquí caben hasta { $most } caracteres.
speech-stays-on = La voz sigue encendida.
no-speech-to-mute = Copas no está hablando aquí.
speech-is-off = Voz apagada. F1 la enciende.
speech-is-on = Voz encendida.

## Informar de un fallo

menu-report = Informar de un fallo
report-file = copas-informe
report-saved = No se ha enviado nada. Adjunta este archivo a tu mensaje sobre el fallo: { $file }
report-title = Informe de un fallo en Copas.
report-findings = Voz, braille, sonido y ventana:
report-errors = Errores, sin sus mensajes, que podrían ser privados:
report-no-errors = Ninguno.
report-heard = Los últimos 5 minutos, en segundos antes de este informe. Donde el texto podría ser privado, queda solo su tipo, entre corchetes:

## El instalador

installer-language = Spanish
installer-manual = Manual de Copas
installer-running = Copas está abierto. Ciérralo, y vuelve a intentarlo.
installer-keeps = Esto quita Copas. Tus partidas y tus ajustes se conservan.
