### The page in a browser, and its visitors.

## The page's own headings and buttons.

page-title = Copas
page-news = Annonces
page-repeat = Répéter
page-trick = Pli
page-questions = Questions
page-players = Joueurs
page-hearts-broken = Cœurs brisés
page-log = Historique
page-voice = Voix du navigateur
page-voice-on = Voix du navigateur activée.
page-voice-failed = La voix du navigateur ne fonctionne pas, et a été désactivée.
page-copy-failed = Le navigateur n'a pas permis la copie.
page-connecting = Connexion…
page-retry = Se reconnecter
