### O computador em volta do jogo: erros, arquivos, vozes e dispositivos ausentes, o servidor e o instalador.

## Erros

unexpected-error = Algo deu errado no Copas, mas você pode continuar. { $where }
fatal-error = Algo deu errado, e o Copas precisa fechar. { $where }
error-logged = Os detalhes estão em { $file }
error-not-logged = Não foi possível guardar os detalhes.
as-worded = { $text }
clipboard-not-copied = A cópia falhou: outro programa está usando a área de transferência. Copie de novo.
clipboard-not-pasted = Outro programa está usando a área de transferência. Cole de novo.

## Causas

cause-no-folder = a pasta não existe
cause-is-folder = esse nome é de uma pasta
cause-not-allowed = não há permissão para gravar ali
cause-disk-full = o disco está cheio
cause-bad-name = esse nome não pode ser usado
cause-unknown = o sistema recusou
cause-no-display = não há ambiente gráfico
cause-no-graphics = o driver de vídeo, OpenGL, está ausente ou é antigo demais
cause-too-large = o arquivo ficaria grande demais
cause-encoding = o arquivo não está em UTF-8
cause-port-in-use = outro programa está usando a porta
cause-port-barred = o sistema não permite essa porta
cause-not-this-computer = este computador não tem esse endereço

## Arquivos que não podem ser salvos ou lidos

cannot-save = O Copas não consegue salvar: { $cause }. Você pode seguir jogando, e ele continuará tentando.
file-encoding = O arquivo { $file } está numa codificação de texto que o Copas não lê, e ficou como estava. Salve-o como UTF-8.
file-unreadable = Não foi possível ler o arquivo { $file }, que ficou como estava.
game-damaged = Uma partida salva estava danificada e foi guardada à parte, como { $file }. Vale a última cópia boa, se houver.
game-newer = Uma partida salva é de um Copas mais novo, e ficou como estava. Atualize o Copas para abri-la.
progress-damaged = O registro das suas lições estava danificado, e foi guardado à parte, como { $file }.
progress-newer = O registro das suas lições é de um Copas mais novo, então fica como está.
record-damaged = Um registro do seu jogo estava danificado, e foi guardado à parte, como { $file }. Vale a última cópia boa, se houver.
record-newer = Um registro do seu jogo é de um Copas mais novo, então fica como está.
daily-newer = O registro dos seus desafios é de um Copas mais novo, então fica como está. Atualize o Copas para manter a sua sequência.
rating-newer = O registro da sua força é de um Copas mais novo, então fica como está.
puzzles-newer = Os seus exercícios são de um Copas mais novo, então ficam como estão.
table-damaged = O arquivo de uma mesa estava danificado, e foi guardado como { $file }.
seat-damaged = O arquivo de uma mesa recente estava danificado, e foi guardado como { $file }.
seat-newer = O arquivo de uma mesa recente é de um Copas mais novo, e ficou como estava.
transcript-unwritable = Não foi possível gravar a transcrição "{ $file }": { $cause }.
transcript-stopped = A transcrição parou: { $cause }. A partida continua.

## Os seus próprios sons

own-sounds-unreadable = Ignorado na sua pasta sounds: { $files }. O Copas não consegue ler isso. Salve de novo como arquivo WAV.
own-sounds-too-long = Ignorado na sua pasta sounds: { $files }. Um som pode durar até { $seconds } segundos.
own-sounds-too-large = Ignorado na sua pasta sounds: { $files }. Um arquivo pode ter até { $megabytes } megabytes.
own-sounds-too-many = Ignorado na sua pasta sounds: { $files }. Seus sons podem durar até { $minutes } minutos no total.
own-sounds-unknown = Ignorado na sua pasta sounds: { $files }. Nenhum som tem esse nome. O manual lista os nomes.
own-sounds-archive = Ignorado na sua pasta sounds: { $files }. Descompacte esse arquivo ali mesmo.
own-sounds-too-many-files = Ignorado na sua pasta sounds: { $files }, e os arquivos seguintes. O Copas lê até { $count } arquivos.

## Falta de janela, de áudio ou de voz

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

## O teste da fala e do som

checkup-nvda-braille = Nas configurações de braille do NVDA, "Mostrar mensagens" e "Anunciar regiões dinâmicas" não podem estar desligados.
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
checkup-browser = A fala e os sons vêm do navegador. Se você não ouviu nada, ligue o leitor de tela ou a voz da página, e veja se a aba não está sem som.

## Relatar uma falha

report-file = copas-relato
report-saved = Nada foi enviado. Anexe este arquivo à sua mensagem sobre a falha: { $file }
report-title = Relato de uma falha no Copas.
report-findings = Fala, braille, som e janela:
report-errors = Erros, sem as mensagens, que podem ser particulares:
report-no-errors = Nenhum.
report-heard = Os últimos 5 minutos, em segundos antes deste relato. Onde o texto pode ser particular, fica só o tipo, entre colchetes:

## copas serve e copas bot

listening = O Copas está servindo mesas em { $at }
listening-here = O Copas está servindo mesas, só para este computador, em { $at }
listening-link = O link de uma mesa para navegadores é { $link } seguido do nome da mesa.
listening-lobby = O saguão para navegadores está em { $link }
cannot-listen = Não foi possível atender em { $host }, porta { $port }: { $cause }.
server-error = Algo deu errado, e o servidor continua. { $where }
bot-bad-line = O pedido { $line } não é um objeto JSON de até { $most } bytes.
bot-bad-field = No pedido { $line }, "{ $field }" está faltando ou não combina com o resto.

## O instalador

installer-language = PortugueseBR
installer-manual = Manual do Copas
installer-running = O Copas está aberto. Feche-o e tente de novo.
installer-keeps = Isto remove o Copas. As suas partidas e configurações ficam guardadas.

visit-other-tab = O Copas agora está aberto em outra aba ou janela.
visit-ended = Você saiu do Copas. Pode fechar esta página.
visit-private-page = Esta página é particular, e o link está incompleto ou é antigo. Inicie o Copas com --browser para ter um novo.
visit-missed = Enquanto você estava fora:
visit-missed-much = Muita coisa aconteceu enquanto você estava fora. Está tudo no histórico.
browser-opening = O Copas está abrindo no seu navegador. Se nada abrir, use este link particular: { $link }
browser-not-opened = O Copas não conseguiu abrir um navegador. Abra este link particular em um navegador deste computador: { $link }
browser-closed = O Copas foi fechado.
browser-cannot-listen = O Copas não conseguiu abrir a página neste computador: { $cause }.
