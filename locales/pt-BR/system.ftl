### A linha de comando, e o que é dito quando algo dá errado.

## Ajuda

usage-play = Copas: o jogo de cartas, jogado de ouvido. Execute copas com qualquer uma destas opções, ou copas bot --help.
usage-bot = copas bot: um jogador do computador que responde a um pedido JSON por linha. Opções:
flag-new = --new: pula o menu e dá as cartas.
flag-players = --players N: { $choices } jogadores.
flag-level = --level NOME: o nível do computador: { $choices }.
flag-limit = --limit N: a pontuação que encerra a partida.
flag-deck = --deck NOME: o baralho para 6 jogadores: { $choices }.
flag-jack-of-diamonds = --jack-of-diamonds: quem leva o valete de ouros marca menos 10.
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
flag-verbosity = --verbosity NOME: fala completa ou resumida: { $choices }.
flag-mono = --mono: { option-mono-hint }
flag-terminal = --terminal: joga no terminal, sem janela.
flag-transcript = --transcript ARQUIVO: acrescenta a esse arquivo toda a fala, o braille e os sons.
flag-version = --version: mostra a versão.
flag-help = --help: mostra esta lista.

## Entradas inválidas

flag-unknown = O Copas não conhece "{ $flag }". Execute copas --help para ver as opções.
flag-needs-value = { $flag } precisa de um valor em seguida.
flag-takes-no-value = { $flag } não aceita valor.
flag-bad-choice = { $flag } deve ser { $choices }, e não "{ $value }".
flag-bad-limit = { $flag } deve ser um número inteiro de 1 a { $most }, e não "{ $value }".
flag-bad-seed = { $flag } deve ser um número inteiro de até 40 dígitos, e não "{ $value }".
flag-deck-needs-six = --deck { $deck } é para 6 jogadores, e não { $players }. Acrescente --players 6.
transcript-unwritable = Não foi possível gravar a transcrição "{ $file }": { $cause }.
transcript-stopped = A transcrição parou: { $cause }. O jogo continua.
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

no-window = Não foi possível abrir a janela, pois { $cause }. Jogando no terminal.
no-audio-device = Nenhum dispositivo de áudio foi encontrado. Jogando sem sons.
audio-lost = O dispositivo de áudio parou de funcionar. O jogo segue sem sons.
no-audio-library = Jogando sem sons. Para ouvi-los, instale os pacotes libopenal1 e libgl1.
no-voice-screen-reader = Nenhum leitor de tela ou voz do sistema responde, então os anúncios serão escritos. Inicie seu leitor de tela; o NVDA é gratuito, em nvaccess.org.
no-voice-speechd-missing = Não há voz, pois o speech-dispatcher não está instalado, então os anúncios serão escritos. Instale os pacotes speech-dispatcher e speech-dispatcher-espeak-ng.
no-voice-speechd-empty = O speech-dispatcher não tem nenhuma voz, então os anúncios serão escritos. Instale o pacote speech-dispatcher-espeak-ng.
no-voice-speechd-silent = Não há voz, pois o speech-dispatcher não responde, então os anúncios serão escritos. Inicie-o com speech-dispatcher --spawn e teste com spd-say olá.
unexpected-error = Algo deu errado no Copas, mas você pode continuar. { $where }
fatal-error = Algo deu errado, e o Copas precisa fechar. { $where }
error-logged = Os detalhes estão em { $file }
error-not-logged = Não foi possível guardar os detalhes.
