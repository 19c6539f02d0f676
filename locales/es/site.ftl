### Lo que un servidor dice al navegador fuera del juego: las páginas de los enlaces que no llevan a él.

## Enlaces que no llevan a ninguna partida. Cada uno tiene un título y un texto.

site-unknown-title = No hay ninguna mesa en este enlace
site-unknown-text = Revisa el enlace, o pide otro a quien te invitó. Puede que la mesa se haya cerrado, o que aún no esté abierta.
site-front-title = Copas, el juego de Corazones
site-front-text = Aquí cada mesa tiene su enlace. Para jugar, pídeselo a quien abrió la mesa.
site-refused-title = Ahora no puedes entrar
site-name-title = Copas no responde a este nombre
site-name-text = Usa el enlace que te dieron, o la dirección IP de este equipo. Si el servidor es tuyo, inícialo con --domain { $name } para permitir el nombre.
site-proxy-title = Este servidor no está preparado para navegadores
site-proxy-text = Aún puedes unirte con el programa Copas. Si el servidor es tuyo, haz que su proxy reenvíe las cabeceras Host y X-Forwarded-Proto.
site-name-log = Un navegador pidió el nombre { $name } y fue rechazado. Si ese nombre es tuyo, inicia el servidor con --domain { $name }
site-proxy-log = Un navegador fue rechazado, porque el proxy oculta el nombre que pidió. Haz que el proxy reenvíe las cabeceras Host y X-Forwarded-Proto.
site-origin-log = Se rechazó una página de { $origin }, porque el proxy indicó el host { $host }. Si esa página es tuya, haz que el proxy reenvíe la cabecera Host sin cambiarla.

## Lo que una aplicación de mensajes muestra junto al enlace.

site-preview-title = Ven a jugar a Corazones
site-preview-text = Abre el enlace, di tu nombre y toma asiento. No hay que instalar nada, y funciona con lectores de pantalla.
