### Ce qu'un visiteur rencontre dans le navigateur, avant d'arriver à une table.

visitor-welcome = Une place à la table
visitor-name = Votre nom, pour les autres joueurs.
# Le nom de qui joue contre des robots sans en avoir donné.
visitor-unnamed = Visiteur
visitor-languages = Langue.
visitor-needs-link = Pour jouer, ouvrez le lien de la table d'un ami.
visitor-join = Rejoindre la table
visitor-continue-at = Reprendre la partie à la table { $table }
visitor-continue-solo = Reprendre la partie contre des robots
table-gone = Cette table a fermé.
visitor-cannot-copy = Le navigateur ne peut pas copier cela.

## Le salon.

visitor-play-computers = Jouer contre des robots
visitor-confirm-new = Abandonner la partie en cours contre des robots ?
visitor-open-table = Ouvrir une table pour des amis
visitor-join-listed = Rejoindre une table publique
visitor-listed-count =
    { $count ->
        [0] Aucune table publique pour l'instant.
        [one] Une table publique.
       *[other] Tables publiques : { $count }.
    }
visitor-newly-listed =
    { $count ->
        [one] { $owner } a ouvert une table publique.
       *[other] Nouvelles tables publiques : { $count }.
    }
visitor-listed-waiting = Chez { $owner }, partie pas encore commencée, places prises : { $people } sur { $seats }
visitor-listed-playing = Chez { $owner }, partie en cours ; vous pouvez regarder et demander une place
visitor-listed-gone = La table tenue par { $owner } n'est plus dans la liste.

## L'entraîneur.

visitor-coach-too-fast = Cela fait beaucoup de conseils de suite. Attendez quelques secondes, puis redemandez.
visitor-coach-busy = Beaucoup de joueurs demandent des conseils. Redemandez dans un instant.
no-undo-on-server = Sur un serveur, aucun coup ne peut être annulé.
