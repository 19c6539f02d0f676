menu-friends = Jouer entre amis
menu-your-games = Vos parties et statistiques
menu-help = Aide
menu-more-commands = Autres commandes
commands-friends = Amis
commands-questions = Questions sur la table
commands-coach = Conseils et aide
commands-history = Historique
commands-choosing = Choisir une carte
commands-hand = Parcourir la main
commands-speech = Voix, rythme et volume
commands-menus = Menus
settings-speech = Voix et braille
settings-sound = Sons
settings-play = Jeu
settings-window = Fenêtre
command-history-topic = Historique : tout, partie, plis ou messages
command-history-topic-braille = Historique, filtrer
command-history-copy = Historique, copier
history-topic = Historique : { $topic ->
       *[all] tout
        [game] la partie
        [tricks] les plis seuls
        [chat] messages
    }.
history-none-of-topic = { history-topic } Encore rien.
history-copied = { $count ->
        [1] Une ligne copiée.
       *[other] Lignes copiées : { $count }.
    }
now-in-menu = Trouvez un élément avec { KEY("previous-item") } et { KEY("next-item") }, puis appuyez sur { KEY("choose") }.
now-in-menu-braille = Cherchez, puis { KEY("choose") }.
now-pass = Choisissez trois cartes à passer. Les flèches déplacent, { KEY("mark") } marque et { KEY("pass") } les passe.
now-pass-braille = { KEY("mark") } en marque 3; { KEY("pass") } passe.
now-wait = Rien à faire pour l'instant.
now-wait-braille = Attendez.
now-lead = Jouez la première carte du pli.
now-lead-braille = Entamez.
now-follow = Jouez une carte à { $suit }.
now-follow-braille = Jouez { $suit }.
now-discard = Vous n'avez pas de { $suit } : défaussez.
now-discard-braille = Défaussez.
now-keys = { KEY("next-choice") } trouve les cartes permises, { KEY("play") } joue et { KEY("hint") } donne un conseil.
now-keys-braille = { KEY("next-choice") }, { KEY("play") }.
