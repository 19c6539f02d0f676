### The page in a browser, and its visitors.

## The page's own headings and buttons.

page-title = Copas
page-news = Avisos
page-repeat = Repetir
page-trick = Baza
page-hand = Tu mano
page-questions = Preguntas
page-players = Jugadores
page-hearts-broken = Corazones rotos
page-log = Historial
page-voice = Voz del navegador
page-connecting = Conectando…
page-retry = Volver a conectar
