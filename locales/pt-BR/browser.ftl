### The page in a browser, and its visitors.

## The page's own headings and buttons.

page-title = Copas
page-news = Avisos
page-repeat = Repetir
page-trick = Vaza
page-questions = Perguntas
page-players = Jogadores
page-hearts-broken = Copas quebradas
page-log = Histórico
page-voice = Voz do navegador
page-voice-on = Voz do navegador ligada.
page-voice-failed = A voz do navegador não está funcionando, e foi desligada.
page-copy-failed = O navegador não permitiu copiar.
page-connecting = Conectando…
page-retry = Conectar de novo
