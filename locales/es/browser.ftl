### The page in a browser, and its visitors.

## The page's own headings and buttons.

page-title = Copas
page-news = Avisos
page-repeat = Repetir
page-trick = Baza
page-questions = Preguntas
page-players = Jugadores
page-hearts-broken = Corazones rotos
page-log = Historial
page-voice = Voz del navegador
page-voice-on = Voz del navegador activada.
page-voice-failed = La voz del navegador no funciona, y se ha desactivado.
page-copy-failed = El navegador no permitió copiar.
page-connecting = Conectando…
page-retry = Volver a conectar
