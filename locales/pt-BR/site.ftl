### O que um servidor diz ao navegador fora do jogo: as páginas dos links que não levam a nenhum.

## Links que não levam a nenhum jogo. Cada um tem um título e um texto.

site-unknown-title = Não há mesa neste link
site-unknown-text = Confira o link, ou peça outro a quem convidou você. Talvez a mesa tenha fechado, ou ainda não esteja aberta.
site-front-title = Copas, o jogo de cartas
site-front-text = Aqui, cada mesa tem o seu link. Para jogar, peça o link a quem abriu a mesa.
site-refused-title = Não dá para entrar agora
site-name-title = O Copas não atende por este nome
site-name-text = Use o link que você recebeu, ou o endereço IP deste computador. Se o servidor é seu, inicie-o com --domain { $name } para permitir o nome.
site-proxy-title = Este servidor não está preparado para navegadores
site-proxy-text = Você ainda pode entrar pelo programa Copas. Se o servidor é seu, faça o proxy repassar os cabeçalhos Host e X-Forwarded-Proto.
site-name-log = Um navegador pediu o nome { $name } e foi recusado. Se esse nome é seu, inicie o servidor com --domain { $name }
site-proxy-log = Um navegador foi recusado, porque o proxy esconde o nome que ele pediu. Faça o proxy repassar os cabeçalhos Host e X-Forwarded-Proto.
site-origin-log = Uma página em { $origin } foi recusada, porque o proxy informou o host { $host }. Se essa página é sua, faça o proxy repassar o cabeçalho Host sem alterá-lo.

## O que um aplicativo de mensagens mostra junto do link.

site-preview-title = Venha jogar Copas
site-preview-text = Abra o link, diga seu nome e sente-se à mesa. Não precisa instalar nada, e funciona com leitores de tela.
