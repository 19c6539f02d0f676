### What a server says to a browser outside the game: the pages for links that lead to none.

## Links that lead to no game. Each has a title and a text.

site-unknown-title = There is no table at this link
site-unknown-text = Check the link, or ask whoever invited you for a new one. The table may have closed, or may not be open yet.
site-front-title = Copas, the card game Hearts
site-front-text = Each table here has its own link. To play, ask whoever opened the table for that link.
site-refused-title = You cannot come in just now
site-name-title = Copas does not answer to this name
site-name-text = Use the link that you were given, or this computer's IP address. If you run this server, start it with --domain { $name } to allow the name.
site-proxy-title = This server is not set up for browsers
site-proxy-text = You can still join with the Copas program. If you run this server, make its proxy pass on the headers Host and X-Forwarded-Proto.
site-name-log = A browser asked for the name { $name }, and was refused. If that name is yours, start the server with --domain { $name }
site-proxy-log = A browser was refused, because the proxy hides the name that it asked for. Make the proxy pass on the headers Host and X-Forwarded-Proto.
site-origin-log = A page at { $origin } was refused, because the proxy gave its host as { $host }. If that page is yours, make the proxy pass on the header Host unchanged.

## What a chat program shows beside a link.

site-preview-title = Come and play Hearts
site-preview-text = Open the link, give your name and take a seat. There is nothing to install, and it works with screen readers.
