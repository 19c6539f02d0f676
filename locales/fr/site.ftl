### Ce qu'un serveur dit au navigateur hors du jeu : les pages des liens qui n'y mènent pas.

## Liens qui ne mènent à aucune partie. Chacun a un titre et un texte.

site-unknown-title = Il n'y a pas de table à ce lien
site-unknown-text = Vérifiez le lien, ou demandez-en un autre à la personne qui vous l'a envoyé. La table est peut-être fermée, ou pas encore ouverte.
site-front-title = Copas, le jeu de la Dame de pique
site-front-text = Ici, chaque table a son lien. Pour jouer, demandez-le à la personne qui a ouvert la table.
site-refused-title = Impossible d'entrer pour le moment
site-name-title = Copas ne répond pas à ce nom
site-name-text = Utilisez le lien que vous avez reçu, ou l'adresse IP de cet ordinateur. Si ce serveur est le vôtre, lancez-le avec --domain { $name } pour autoriser ce nom.
site-proxy-title = Ce serveur n'est pas prêt pour les navigateurs
site-proxy-text = Vous pouvez toujours rejoindre la table avec le programme Copas. Si ce serveur est le vôtre, faites transmettre par son proxy les en-têtes Host et X-Forwarded-Proto.
site-name-log = Un navigateur a demandé le nom { $name } et a été refusé. Si ce nom est le vôtre, lancez le serveur avec --domain { $name }
site-proxy-log = Un navigateur a été refusé, car le proxy cache le nom qu'il a demandé. Faites transmettre par le proxy les en-têtes Host et X-Forwarded-Proto.
site-origin-log = Une page de { $origin } a été refusée, car le proxy a indiqué l'hôte { $host }. Si cette page est la vôtre, faites transmettre l'en-tête Host tel quel par le proxy.

## Ce qu'une messagerie affiche à côté du lien.

site-preview-title = Venez jouer à la Dame de pique
site-preview-text = Ouvrez le lien, donnez votre nom et prenez place. Il n'y a rien à installer, et les lecteurs d'écran sont pris en charge.
