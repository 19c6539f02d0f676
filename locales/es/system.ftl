### El equipo que rodea al juego: errores, archivos, voces y dispositivos que faltan, el servidor y el instalador.

## Errores

unexpected-error = Algo falló en Copas, pero puedes seguir. { $where }
fatal-error = Algo falló, y Copas tiene que cerrarse. { $where }
error-logged = Los detalles están en { $file }
error-not-logged = No se pudieron guardar los detalles.
as-worded = { $text }
clipboard-not-copied = La copia falló: otro programa está usando el portapapeles. Copia de nuevo.
clipboard-not-pasted = Otro programa está usando el portapapeles. Pega de nuevo.

## Causas

cause-no-folder = su carpeta no existe
cause-is-folder = es una carpeta
cause-not-allowed = no hay permiso para escribir ahí
cause-disk-full = el disco está lleno
cause-bad-name = ese nombre no se puede usar
cause-unknown = el sistema lo impidió
cause-no-display = no hay entorno gráfico
cause-no-graphics = el controlador gráfico, OpenGL, falta o es demasiado antiguo
cause-too-large = el archivo sería demasiado grande
cause-encoding = el archivo no está en UTF-8
cause-port-in-use = otro programa está usando el puerto
cause-port-barred = el sistema no permite ese puerto
cause-not-this-computer = este equipo no tiene esa dirección

## Archivos que no se pueden guardar o leer

cannot-save = Copas no puede guardar: { $cause }. Puedes seguir jugando, y volverá a intentarlo.
file-encoding = El archivo { $file } tiene una codificación de texto que Copas no lee, y queda como estaba. Guárdalo como UTF-8.
file-unreadable = No se puede leer el archivo { $file }, que queda como estaba.
game-damaged = Una partida guardada estaba dañada y se apartó como { $file }. Se usa su última copia buena, si la hay.
game-newer = Una partida guardada es de una versión más reciente de Copas, y queda como estaba. Actualiza Copas para abrirla.
progress-damaged = El registro de tus lecciones estaba dañado, y se apartó como { $file }.
progress-newer = El registro de tus lecciones es de un Copas más reciente, así que se deja como está.
record-damaged = Un registro de tu juego estaba dañado, y se apartó como { $file }. Se usa su última copia buena, si la hay.
record-newer = Un registro de tu juego es de un Copas más reciente, así que se deja como está.
daily-newer = El registro de tus retos es de un Copas más reciente, así que se deja como está. Actualiza Copas para conservar tu racha.
rating-newer = El registro de tu fuerza es de un Copas más reciente, así que se deja como está.
puzzles-newer = Tus ejercicios son de un Copas más reciente, así que se dejan como están.
table-damaged = El archivo de una mesa estaba dañado, y se ha apartado como { $file }.
seat-damaged = El archivo de una mesa reciente estaba dañado, y se ha apartado como { $file }.
seat-newer = El archivo de una mesa reciente es de un Copas más nuevo, y queda como estaba.
transcript-unwritable = No se puede escribir la transcripción "{ $file }": { $cause }.
transcript-stopped = La transcripción se detuvo: { $cause }. La partida sigue.

## Tus propios sonidos

own-sounds-unreadable = No se usa de tu carpeta sounds: { $files }. Copas no puede leerlo. Guárdalo de nuevo como archivo WAV.
own-sounds-too-long = No se usa de tu carpeta sounds: { $files }. Un sonido puede durar hasta { $seconds } segundos.
own-sounds-too-large = No se usa de tu carpeta sounds: { $files }. Un archivo puede tener hasta { $megabytes } megabytes.
own-sounds-too-many = No se usa de tu carpeta sounds: { $files }. Tus sonidos pueden durar hasta { $minutes } minutos en total.
own-sounds-unknown = No se usa de tu carpeta sounds: { $files }. Ningún sonido se llama así. Los nombres están en el manual.
own-sounds-archive = No se usa de tu carpeta sounds: { $files }. Descomprímelo ahí mismo.
own-sounds-too-many-files = No se usa de tu carpeta sounds: { $files }, ni los archivos siguientes. Copas lee hasta { $count } archivos.

## Falta de ventana, de audio o de voz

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

## La prueba de voz y sonido

checkup-nvda-braille = En las opciones de braille de NVDA, "Mostrar mensajes" y "Anunciar regiones vivas" deben estar activados.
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
checkup-browser = La voz y los sonidos vienen del navegador. Si no has oído nada, activa el lector de pantalla o la voz de la página, y comprueba que la pestaña no esté silenciada.

## Informar de un fallo

report-file = copas-informe
report-saved = No se ha enviado nada. Adjunta este archivo a tu mensaje sobre el fallo: { $file }
report-title = Informe de un fallo en Copas.
report-findings = Voz, braille, sonido y ventana:
report-errors = Errores, sin sus mensajes, que podrían ser privados:
report-no-errors = Ninguno.
report-heard = Los últimos 5 minutos, en segundos antes de este informe. Donde el texto podría ser privado, queda solo su tipo, entre corchetes:

## copas serve y copas bot

listening = Copas sirve mesas en { $at }
listening-here = Copas sirve mesas, solo a este equipo, en { $at }
listening-link = El enlace de una mesa para navegadores es { $link } seguido del nombre de la mesa.
listening-lobby = El vestíbulo para navegadores está en { $link }
cannot-listen = No se puede escuchar en { $host }, puerto { $port }: { $cause }.
server-error = Algo ha fallado, y el servidor sigue. { $where }
bot-bad-line = La petición { $line } no es un objeto JSON de { $most } bytes como máximo.
bot-bad-field = En la petición { $line }, "{ $field }" falta o no concuerda con el resto.

## El instalador

installer-language = Spanish
installer-manual = Manual de Copas
installer-running = Copas está abierto. Ciérralo, y vuelve a intentarlo.
installer-keeps = Esto quita Copas. Tus partidas y tus ajustes se conservan.

visit-other-tab = Copas está abierto ahora en otra pestaña o ventana.
visit-ended = Has salido de Copas. Puedes cerrar esta página.
visit-private-page = Esta página es privada, y el enlace está incompleto o es antiguo. Inicia Copas con --browser para obtener uno nuevo.
visit-missed = Mientras no estabas:
visit-missed-much = Han pasado muchas cosas mientras no estabas. Están en el historial.
browser-opening = Copas se está abriendo en tu navegador. Si no se abre nada, usa este enlace privado: { $link }
browser-not-opened = Copas no ha podido iniciar un navegador. Abre este enlace privado en uno de este equipo: { $link }
browser-closed = Copas se ha cerrado.
browser-cannot-listen = Copas no puede abrir su página en este equipo: { $cause }.
