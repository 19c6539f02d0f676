### Keeping in step with the voice and the braille display.

option-whole-tricks = Passo de vaza inteira
option-whole-tricks-hint = No passo a passo, cada passo vai até a sua vez ou até o fim da vaza.
flag-whole-tricks = --whole-tricks: { option-whole-tricks-hint }
option-braille-cells = Tamanho da linha braille
option-braille-cells-value = { FEMININE($number) } celas
flag-braille-cells = --braille-cells N: o número de celas da linha braille, de 14 a 80.
option-no-typing-echo = Digitação sem eco
option-no-typing-echo-hint = O Copas não fala o que você digita, para quando o leitor de tela já fala.
flag-no-typing-echo = --no-typing-echo: { option-no-typing-echo-hint }

option-voice-speed = Velocidade do seu leitor
option-voice-speed-value = { $count ->
    [0] não definida
   *[other] { $number }, em palavras por minuto
}
flag-voice-speed = --voice-speed N: palavras por minuto, de 60 a 1000, para um leitor de tela que não avisa quando termina. 0 deixa sem definir.
voice-match-hint = { KEY("choose") } mede de ouvido.
voice-match = { KEY("choose") } começa uma amostra. Aperte de novo ao fim da última palavra, "agora".
voice-sample = Ana vem com o 7 de paus, Bruno leva a vaza com o rei, e você aperta a tecla agora.
voice-match-early = Cedo demais. { voice-match }
voice-match-late = Tarde demais. { voice-match }
voice-match-offer = O Copas não sabe quando o seu leitor de tela termina de falar. Para acompanhar, pode medir a voz dele em dez segundos. { voice-match } { KEY("back") } pula esta etapa.
voice-match-short = Medir a voz: { KEY("choose") } começa, { KEY("back") } pula.
voice-match-offer-braille = { voice-match-short }
voice-match-skipped = Fica para depois. Está em { menu-settings }, em { settings-speech }.
voice-matched = { option-voice-speed }: { option-voice-speed-value }.
checkup-nvda-braille = Nas configurações de braille do NVDA, "Mostrar mensagens" e "Anunciar regiões dinâmicas" não podem estar desligados.

no-command = Sem função.
braille-more = --
step-does-not-mark = Fim. { KEY("pass") } marca.
step-does-not-choose = Fim. { KEY("choose") } escolhe.
braille-notices = { $count ->
    [1] 1 aviso
   *[other] { $count } avisos
}: { KEY("history-back") }
welcome-braille = Boas-vindas. { KEY("choose") } joga; lições abaixo; { KEY("help") } ajuda
welcome-to-table-braille = Boas-vindas. { KEY("next-choice") } acha, { KEY("play") } confirma; { KEY("help") } ajuda
