### A linha de comando, e o que é dito quando algo dá errado.

## Ajuda

usage-play = Copas: o jogo de cartas, jogado de ouvido. Execute copas com qualquer uma destas opções. Os outros comandos são copas doctor, copas serve e copas bot.
usage-doctor = copas doctor: testa a fala e o som, e diz como resolver o que faltar. Opções:
usage-bot = copas bot: um robô que responde a um pedido JSON por linha. Opções:
flag-new = --new: pula o menu e dá as cartas.
flag-players = --players N: { $choices } jogadores.
flag-level = --level NOME: o nível dos adversários: { $choices }.
flag-limit = --limit N: a pontuação que encerra a partida.
flag-deck = --deck NOME: o baralho para 6 jogadores: { $choices }.
flag-jack-of-diamonds = --jack-of-diamonds: quem leva o valete de ouros faz menos 10.
flag-queen-breaks-hearts = --queen-breaks-hearts: { option-queen-breaks-hearts-hint }
flag-points-on-first-trick = --points-on-first-trick: vale descartar pontos na primeira vaza.
flag-no-passing = --no-passing: { option-no-passing-hint }
flag-moon-subtracts = --moon-subtracts: { option-moon-subtracts-hint }
flag-no-sun = --no-sun: { option-no-sun-hint }
flag-play-off-ties = --play-off-ties: { option-play-off-ties-hint }
flag-lowest-club-opens = --lowest-club-opens: { option-lowest-club-opens-hint }
flag-seed = --seed N: o mesmo número repete as mesmas cartas e escolhas.
flag-lang = --lang CÓDIGO: o idioma: { $choices }.
flag-pace = --pace NOME: o ritmo: { $choices }.
flag-verbosity = --verbosity NOME: fala completa, resumida ou mínima: { $choices }.
flag-output = --output NOME: quem fala: { $choices }.
flag-rate = --rate N: deixa a voz do sistema mais lenta ou mais rápida, de -10 a 10.
flag-volume = --volume N: o volume dos sons, de 0 a 100.
flag-name = --name NOME: o seu nome, para o placar.
flag-hand-order = --hand-order NOME: a ordem da mão: { $choices }.
flag-window-size = --window-size NOME: o tamanho da janela: { $choices }.
flag-colours = --colours NOME: as cores da janela: { $choices }.
flag-mono = --mono: { option-mono-hint }
flag-moon-warning = --moon-warning: avisa quando outro jogador está a caminho da lua.
flag-queen-warning = --queen-warning: pede confirmação antes de uma carta que levaria a dama sem necessidade.
flag-terminal = --terminal: joga no terminal, sem janela.
flag-transcript = --transcript ARQUIVO: acrescenta a esse arquivo toda a fala, o braille e os sons.
flag-version = --version: mostra a versão.
flag-help = --help: mostra esta lista.

## Entradas inválidas

flag-unknown = O Copas não conhece "{ $flag }". Execute copas --help para ver as opções.
flag-needs-value = { $flag } precisa de um valor em seguida.
flag-takes-no-value = { $flag } não aceita valor.
flag-bad-choice = { $flag } deve ser { $choices }, e não "{ $value }".
flag-bad-number = { $flag } deve ser um número inteiro de { $least } a { $most }, e não "{ $value }".
flag-bad-name = { $flag }: { $problem }
flag-bad-seed = { $flag } deve ser um número inteiro de até 40 dígitos, e não "{ $value }".
flag-deck-needs-six = --deck { $deck } é para 6 jogadores, e não { $players }. Acrescente --players 6.
transcript-unwritable = Não foi possível gravar a transcrição "{ $file }": { $cause }.
transcript-stopped = A transcrição parou: { $cause }. A partida continua.
bot-bad-line = O pedido { $line } não é um objeto JSON de até { $most } bytes.
bot-bad-field = No pedido { $line }, "{ $field }" está faltando ou não combina com o resto.

cause-no-folder = a pasta não existe
cause-is-folder = esse nome é de uma pasta
cause-not-allowed = não há permissão para gravar ali
cause-disk-full = o disco está cheio
cause-bad-name = esse nome não pode ser usado
cause-unknown = o sistema recusou
cause-no-display = não há ambiente gráfico
cause-no-graphics = o driver de vídeo, OpenGL, está ausente ou é antigo demais

## Peças que faltam

no-window = Não foi possível abrir a janela, pois { $cause }. Em vez dela, o Copas usa o terminal.
no-audio-device = Nenhum dispositivo de áudio foi encontrado, então não há sons até você conectar um.
audio-lost = O dispositivo de áudio parou de funcionar. Os sons voltam assim que houver um.
no-audio-library = Não há sons. Para ouvi-los, instale os pacotes libopenal1 e libgl1.
no-voice-screen-reader = Nenhum leitor de tela ou voz do sistema responde, então os anúncios serão escritos. Inicie seu leitor de tela; o NVDA é gratuito, em nvaccess.org.
no-voice-speechd-missing = Não há voz, pois o speech-dispatcher não está instalado, então os anúncios serão escritos. Instale os pacotes speech-dispatcher e speech-dispatcher-espeak-ng.
no-voice-speechd-empty = O speech-dispatcher não tem nenhuma voz, então os anúncios serão escritos. Instale o pacote speech-dispatcher-espeak-ng.
no-voice-speechd-silent = Não há voz, pois o speech-dispatcher não responde, então os anúncios serão escritos. Inicie-o com speech-dispatcher --spawn e teste com spd-say olá.
python-32-bit = Este Python é de 32 bits, e por isso partes do Copas podem não carregar. { python-remedy }
python-arm = Este Python é para Arm, e por isso a biblioteca do NVDA não carrega. { python-remedy }
python-remedy = Instale o Python para x64, ou use o Copas.exe.
no-voice-broken = A voz falhou, então os anúncios serão escritos.
output-missing = Não foi possível usar { $wanted }, então o Copas está usando { $used }.
voiceover-needs-consent = O macOS está perguntando se o seu terminal pode controlar o VoiceOver. Permita. Até lá, o Copas usa a voz do sistema.
voiceover-refused = O macOS não deixa o Copas falar pelo VoiceOver. Nos Ajustes do Sistema, abra Privacidade e Segurança, depois Automação, e ative o VoiceOver para o seu terminal.
voiceover-no-applescript = O VoiceOver não aceita as falas do Copas. No Utilitário VoiceOver, em Geral, permita que ele seja controlado com AppleScript. Depois abra o Copas de novo.
no-braille-output = Não há como mostrar braille, então o Copas está usando { $used }. { checkup-no-braille-remedy }
unexpected-error = Algo deu errado no Copas, mas você pode continuar. { $where }
fatal-error = Algo deu errado, e o Copas precisa fechar. { $where }
error-logged = Os detalhes estão em { $file }
error-not-logged = Não foi possível guardar os detalhes.

## O teste de fala e som

checkup-left = Som à esquerda.
checkup-right = Som à direita.
checkup-voice = A fala usa { $voice }.
checkup-voice-language = Não há voz em português. Instale uma nas configurações de fala do sistema.
checkup-braille = O braille vai para o mesmo leitor de tela, se ele tiver uma linha braille.
checkup-no-braille = Não há braille. { checkup-no-braille-remedy }
checkup-no-braille-remedy = Para ter braille, inicie o NVDA, o JAWS, o VoiceOver ou o Orca 49 ou mais novo, ou abra o Copas num terminal com a opção --terminal.
checkup-printed = Os anúncios são escritos, para o seu leitor de tela falar e mostrar em braille.
checkup-audio = Os sons tocam pelo { $driver }. Se a esquerda e a direita vieram trocadas, inverta os fones.
checkup-volume-off = O volume dos sons está em 0. { KEY("louder") } aumenta.
checkup-window = A janela recebe as teclas e mostra o texto.
checkup-blank-window = A janela recebe as teclas, mas fica vazia. Para ter o texto, instale um driver de vídeo com OpenGL 3.3.
checkup-terminal = O Copas está no terminal, sem janela.
