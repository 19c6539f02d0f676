### Texto escrito por un modelo de IA y no revisado por ningún hablante nativo.
### La línea de comandos, y lo que se dice cuando algo falla.

## Ayuda. $choices enumera los valores que admite una opción.

usage-play = Copas: el juego de cartas Corazones, para jugar de oído. Ejecuta copas con cualquiera de estas opciones. Los otros comandos son copas doctor, copas serve y copas bot.
usage-doctor = copas doctor: prueba la voz y el sonido, y dice cómo arreglar lo que falte. Opciones:
usage-bot = copas bot: un robot que responde a una petición JSON por línea. Opciones:
flag-new = --new: reparte sin pasar por el menú.
flag-players = --players N: { $choices }.
flag-level = --level NOMBRE: el nivel de los rivales: { $choices }.
flag-limit = --limit N: los puntos que ponen fin a la partida.
flag-deck = --deck NOMBRE: la baraja para 6 jugadores: { $choices }.
flag-jack-of-diamonds = --jack-of-diamonds: quien se lleva la jota de diamantes resta 10 puntos.
flag-queen-breaks-hearts = --queen-breaks-hearts: la reina de picas también rompe corazones.
flag-points-on-first-trick = --points-on-first-trick: se pueden descartar puntos en la primera baza.
flag-no-passing = --no-passing: se juega sin intercambio.
flag-moon-subtracts = --moon-subtracts: quien dispara a la luna resta 26 puntos, y nadie suma.
flag-no-sun = --no-sun: llevarse todas las bazas cuenta como una luna normal.
flag-play-off-ties = --play-off-ties: la partida sigue hasta que haya una sola persona en primer lugar.
flag-lowest-club-opens = --lowest-club-opens: en la baraja sin doses, abre el 3 de tréboles en vez del 3 de picas.
flag-seed = --seed N: el mismo número repite los mismos repartos y decisiones.
flag-lang = --lang CÓDIGO: el idioma: { $choices }.
flag-pace = --pace NOMBRE: el ritmo: { $choices }.
flag-verbosity = --verbosity NOMBRE: anuncios completos, breves o mínimos: { $choices }.
flag-output = --output NOMBRE: la salida de los anuncios: { $choices }.
flag-rate = --rate N: la velocidad de la voz del sistema, de -10 a 10.
flag-volume = --volume N: el volumen de los sonidos, de 0 a 100.
flag-name = --name NOMBRE: tu nombre, para el marcador.
flag-hand-order = --hand-order NOMBRE: el orden de la mano: { $choices }.
flag-window-size = --window-size NOMBRE: el tamaño de la ventana: { $choices }.
flag-colours = --colours NOMBRE: los colores de la ventana: { $choices }.
flag-mono = --mono: todo suena igual en ambos oídos.
flag-moon-warning = --moon-warning: avisa cuando otro jugador va camino de la luna.
flag-queen-warning = --queen-warning: pide confirmación antes de una carta que se llevaría la reina sin necesidad.
flag-terminal = --terminal: se juega en la terminal, sin ventana.
flag-transcript = --transcript ARCHIVO: añade a este archivo todo lo que sale por voz, braille y sonido.
flag-version = --version: muestra la versión.
flag-help = --help: muestra esta lista.

## Datos incorrectos

flag-unknown = Copas no reconoce "{ $flag }". Ejecuta copas --help para ver las opciones.
flag-needs-value = Falta un valor después de { $flag }.
flag-takes-no-value = { $flag } no lleva valor.
flag-bad-choice = { $flag } debe ser { $choices }, no "{ $value }".
flag-bad-number = { $flag } debe ser un número entero de { $least } a { $most }, no "{ $value }".
flag-bad-name = { $flag }: { $problem }
flag-bad-seed = { $flag } debe ser un número entero de hasta 40 cifras, no "{ $value }".
flag-deck-needs-six = --deck { $deck } es para 6 jugadores, no para { $players }. Añade --players 6.
transcript-unwritable = No se puede escribir la transcripción "{ $file }": { $cause }.
transcript-stopped = La transcripción se detuvo: { $cause }. La partida sigue.
bot-bad-line = La petición { $line } no es un objeto JSON de { $most } bytes como máximo.
bot-bad-field = En la petición { $line }, "{ $field }" falta o no concuerda con el resto.

cause-no-folder = su carpeta no existe
cause-is-folder = es una carpeta
cause-not-allowed = no hay permiso para escribir ahí
cause-disk-full = el disco está lleno
cause-bad-name = ese nombre no se puede usar
cause-unknown = el sistema lo impidió
cause-no-display = no hay entorno gráfico
cause-no-graphics = el controlador gráfico, OpenGL, falta o es demasiado antiguo

## Componentes que faltan

no-window = No se puede abrir una ventana, porque { $cause }. Copas usará la terminal.
no-audio-device = No se encontró ningún dispositivo de audio, así que no habrá sonidos hasta que conectes uno.
audio-lost = El dispositivo de audio dejó de funcionar. Los sonidos volverán cuando haya uno.
no-audio-library = No hay sonidos. Para tenerlos, instala los paquetes libopenal1 y libgl1.
no-voice-screen-reader = No responde ningún lector de pantalla ni la voz del sistema, así que los anuncios salen por escrito. Inicia tu lector de pantalla; NVDA es gratuito, en nvaccess.org.
no-voice-speechd-missing = No hay voz, porque speech-dispatcher no está instalado, así que los anuncios salen por escrito. Instala los paquetes speech-dispatcher y speech-dispatcher-espeak-ng.
no-voice-speechd-empty = speech-dispatcher no tiene ninguna voz, así que los anuncios salen por escrito. Instala el paquete speech-dispatcher-espeak-ng.
no-voice-speechd-silent = No hay voz, porque speech-dispatcher no responde, así que los anuncios salen por escrito. Inícialo con speech-dispatcher --spawn y pruébalo con spd-say hola.
python-32-bit = Este Python es de 32 bits, así que puede que algunas partes de Copas no se carguen. { python-remedy }
python-arm = Este Python es para Arm, así que la biblioteca de NVDA no se puede cargar. { python-remedy }
python-remedy = Instala Python para x64, o usa Copas.exe.
no-voice-broken = La voz falló, así que los anuncios salen por escrito.
output-missing = No se puede usar { $wanted }, así que Copas usa { $used }.
voiceover-needs-consent = macOS pregunta si tu terminal puede controlar VoiceOver. Permítelo. Mientras tanto, Copas usa la voz del sistema.
voiceover-refused = macOS no deja que Copas hable con VoiceOver. En Ajustes del Sistema, abre Privacidad y seguridad, luego Automatización, y activa VoiceOver para tu terminal.
voiceover-no-applescript = VoiceOver no acepta los anuncios de Copas. En Utilidad VoiceOver, en General, permite controlar VoiceOver con AppleScript. Luego abre Copas de nuevo.
no-braille-output = No hay cómo mostrar braille, así que Copas usa { $used }. { checkup-no-braille-remedy }
unexpected-error = Algo falló en Copas, pero puedes seguir. { $where }
fatal-error = Algo falló, y Copas tiene que cerrarse. { $where }
error-logged = Los detalles están en { $file }
error-not-logged = No se pudieron guardar los detalles.

## La prueba de voz y sonido

checkup-left = Sonido a la izquierda.
checkup-right = Sonido a la derecha.
checkup-voice = Copas habla con { $voice }.
checkup-voice-language = No hay voz en español. Añade una en los ajustes de voz de tu sistema.
checkup-braille = El braille sale por el mismo lector de pantalla, si tiene una línea braille.
checkup-no-braille = No hay braille. { checkup-no-braille-remedy }
checkup-no-braille-remedy = Para tener braille, inicia NVDA, JAWS, VoiceOver u Orca 49 o posterior, o ejecuta Copas en una terminal con la opción --terminal.
checkup-printed = Los anuncios salen por escrito, para que tu lector de pantalla los dé en voz y en braille.
checkup-audio = Los sonidos salen por { $driver }. Si oíste los lados cambiados, ponte los auriculares al revés.
checkup-volume-off = El volumen de los sonidos está en 0. { KEY("louder") } lo sube.
checkup-window = La ventana responde al teclado y muestra texto.
checkup-blank-window = La ventana responde al teclado, pero queda en blanco. Para que muestre texto, instala un controlador gráfico con OpenGL 3.3.
checkup-terminal = Copas está en la terminal, sin ventana.
