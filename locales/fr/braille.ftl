### La notation (braille-), le compte des cellules (cells-) et les formes courtes de tous les autres messages.
### Pas d'espace avant le deux-points, comme en braille. Dp est la dame de pique.

## La taille d'un texte en cellules

cells-table = fr-bfu-comp6.utb
cells-one = abcdefghijklmnopqrstuvwxyz àáâäæçèéêëìíîïñòóôõöùúûüÿœ !"'()*,-./:;?@|«»“”’‘
cells-two = #$%&+<=>[\]_~–—
cells-four = ã…
cells-signs = [A-Z][A-Z][a-z] [A-Z][A-Z][a-z] [A-Z]-[A-Z][a-z] [A-Z]-[A-Z][a-z]

## Notation

braille-suit-clubs = t
braille-suit-diamonds = k
braille-suit-spades = p
braille-suit-hearts = c
braille-rank-jack = V
braille-rank-queen = D
braille-rank-king = R
braille-rank-ace = A
braille-rank-joker = J

## Morceaux de lignes propres au braille

braille-turn = >{ $name }
braille-playable = { $card }?
braille-your-lead = { $line } Entamez
braille-edge = | { $line }
braille-round = Manche { $round }, { $passing }
braille-trick-taken =
    { $who ->
        [you] Vous prenez
       *[other] { $name } prend
    } { $number }:
braille-skip-offer = { KEY("skip") } abrège
braille-scores = Scores:
braille-points = Points:
braille-last-round = Manche d'avant:
braille-sheet-round = Manche { $round }:
braille-more = --
braille-notices = { $count ->
    [1] 1 avis
   *[other] { $count } avis
} : { KEY("history-back") }

## Formes courtes de table.ftl

no-pass-braille = pas d'échange.
pass-to-braille = passez à { $name }.
dealt-braille = { $hand }
marked-braille = *{ $card }
unmarked-braille = { $card } sans marque
already-marked-braille = Déjà marquée.
marks-to-go-braille =
    { $count ->
        [3] Marquez 3 cartes.
       *[other] marqué { $cards }, encore { $count }
    }
ready-to-pass-braille = { KEY("pass") } passe { $cards }
marks-full-braille = Retirez une marque: { $cards }
you-gave-braille = Pour { $name }: { $cards }
you-got-braille = { $name } donne: { $cards }
only-choice-braille = { $card } seul;
hearts-broken-braille = Cœurs brisés.
skip-offer-braille = Tout est pris. { KEY("skip") } abrège.
skip-refused-braille = Impossible: il reste des points.
shot-moon-braille = Chelem pour { $name }!
shot-sun-braille = Super chelem pour { $name }!
play-off-braille = Égalité: une autre manche.
you-win-braille =
    { $count ->
        [0] Vous gagnez, à { $score }!
       *[other] Vous gagnez avec { $names }, à { $score }!
    }
they-win-braille =
    { $names } { $count ->
        [1] gagne
       *[other] gagnent
    }: { $score }.
your-place-braille = Vous: { $place }ème, { $score }.
barred-braille = { $card } non
rank-unknown-braille = Valeurs: 2 à 9, 0, V, D, R, A.
refused-must-open-braille = Entamez { $card }.
refused-must-follow-braille = Fournissez à { $suit }.
table-empty-braille = Table vide.
trick-ahead-braille =
    { $who ->
        [you] Vous tenez
       *[other] { $name } tient
    } { $number }.
trick-to-play-braille = À jouer : { $names }.
marks-are-braille = Marqué: { $cards }.
yet-to-pass-braille = Doivent passer: { $names }.
no-points-yet-braille = Aucun point dans cette manche.
round-trick-braille = Manche { $round }, pli { $trick }/{ $of }.
hearts-are-broken-braille = Cœurs brisés.
hearts-are-whole-braille = Cœurs non brisés.
card-is-out-braille = { $card } dehors.
card-is-on-table-braille = { $card } sur la table.
you-gave-earlier-braille = Pour { $name }: { $cards }.
you-got-earlier-braille = { $name } a donné: { $cards }.
limit-is-braille = Limite { $score }.

## Formes courtes de menus.ftl

welcome-braille = Bienvenue. { KEY("help") } donne les touches.
title-welcome-braille = Déjà joué ?
welcome-player-braille = Oui
welcome-player-hint-braille = { KEY("next-item") } : non
welcome-voice-braille = Voix : { KEY("choose") } mesure, { KEY("back") } passe
welcome-keys-braille = { KEY("next-choice") } cherche, { KEY("play") } choisit ; { KEY("help") } aide
welcome-to-table-braille = Bienvenue. { KEY("next-choice") } cherche, { KEY("play") } choisit ; { KEY("help") } aide
tip-voice-match-braille = Mesurez la voix dans { menu-settings }
tip-duck-braille = Astuce : { KEY("duck") }, plus haute en dessous
tip-suit-jumps-braille = Astuce : { KEY("highest-clubs") } { KEY("highest-diamonds") } { KEY("highest-spades") } { KEY("highest-hearts") }, la plus haute
tip-verbosity-braille = Astuce : { KEY("verbosity") }, annonces plus brèves
tip-faster-braille = Astuce : { KEY("faster") }, pauses plus brèves
tip-rank-braille = Astuce : { KEY("rank") } et une valeur, la carte
tip-next-announcement-braille = Astuce : { KEY("next-announcement") }, coup suivant
title-new-game-braille = { KEY("previous-value") } et { KEY("next-value") } changent la règle.
title-keys-braille = Touches.
title-menu-keys-braille = Touches des menus.
title-rules-braille = { KEY("next-item") } pour la suite.
title-opponents-braille = Depuis votre gauche.
date-braille = { $day }/{ $number }, { $hour }:{ $minute }
day-braille = { $day }/{ $number }
day-of-year-braille = { $day }/{ $year }
unfinished-game-braille = { $date }, manche { $round }
title-past-games-braille = Parties terminées.
title-month-braille = { title-past-games }
finished-game-braille =
    { $date }, { $place ->
        [1] 1er
       *[other] { $place }e
    } sur { $players }, { $score } pts
title-replay-braille = Choisissez une manche.
mostly-computer-braille = par un robot
figure-a-round-braille = { $number } par manche.
figure-queens-braille = Dp prises
figure-streak-braille = Série en cours
figure-best-streak-braille = Meilleure série
figure-summary-braille = gagné { $wins } sur { $games }, { $share }%.
group-all-braille = Toutes
group-level-braille = { $level }
menu-helped-games-braille = Avec conseils
friend-games-braille =
    { $count ->
        [1] 1 partie
       *[other] { $count } parties
    }.
friend-ahead-braille = Devant { $yours }, derrière { $theirs }.
group-helped-braille = avec conseils
menu-first-game-braille = Partie guidée
menu-matched-game-braille = Jouer au niveau sur mesure
matched-game-hint-braille = Ils suivent votre cote.
matched-to-braille = Sur mesure : { $rating }.
matched-gently-braille = Sur mesure : en douceur.
matched-follows-owner-braille = Sur mesure pour qui dirige.
offer-wins-braille = { $count } victoires de suite.
offer-losses-braille = { $count } dernières places de suite.
offer-matched-braille = Il suit votre cote.
menu-change-level-braille = Passer au niveau { $level }
offer-again-braille = Confirmez le niveau { $level }.
title-review-round-braille = Analyse de la manche { $round }.
title-review-game-braille = Analyse de la partie.
title-habits-braille = { $count } dernières manches.
title-improving-braille = Défi du jour.
menu-daily-today-braille = Ce jour : { $state } ; { $day }
menu-words-braille = { $words }
menu-start-with-braille =
    Commencer: { $people ->
        [1] 1 personne
       *[other] { $people } personnes
    }{ $computers ->
        [0] { "" }
        [1] , 1 robot
       *[other] , { $computers } robots
    }
title-change-rules-braille = { KEY("previous-value") } et { KEY("next-value") } changent, { KEY("back") } applique.
menu-give-up-seat-braille = Partir pour de bon

## Formes courtes de settings.ftl

when-on-braille = Activé: { $hint }
option-jack-of-diamonds-braille = Vk vaut -10
option-pace-step-means-braille = { KEY("next-announcement") } avance
title-styles-braille = Style ?
style-too-soon-braille = Lisez d'abord le style { $style }
style-or-more = { KEY("choose") } choisit ; { KEY("next-item") } : la suite
style-or-next-braille = { KEY("choose") } choisit ; { KEY("next-item") } : { $item }
style-one-key-hint-braille = { KEY("duck") } dessous ; { KEY("highest-clubs") } { KEY("highest-diamonds") } { KEY("highest-spades") } { KEY("highest-hearts") }, la plus haute
option-volume-value-braille = { $number }%

## Formes courtes de commands.ftl

command-duck-braille = Plus haute en dessous
command-highest-clubs-braille = Haut trèfle; 2x, bas
command-highest-diamonds-braille = Haut carreau; 2x, bas
command-highest-spades-braille = Haut pique; 2x, bas
command-highest-hearts-braille = Haut cœur; 2x, bas
command-history-topic-braille = Historique, filtrer
now-in-menu-braille = Cherchez, puis { KEY("choose") }.
text-help-braille = { key-enter } va à la ligne, { key-escape } sort.
text-unread-braille = Lecteur en veille ? { key-escape } revient.
text-needs-reader-braille = Il faut un lecteur d'écran.
text-needs-windows-braille = copas --browser ou --terminal.
text-in-terminal-braille = Déjà du texte : mode revue.
text-in-browser-braille = Déjà du texte : mode navigation.
text-card-gone-braille = Carte partie.
text-line-gone-braille = Changé.
now-pass-braille = { KEY("mark") } en marque 3; { KEY("pass") } passe.
now-wait-braille = Attendez.
now-lead-braille = Entamez.
now-follow-braille = Jouez { $suit }.
now-discard-braille = Défaussez.
now-keys-braille = { KEY("next-choice") }, { KEY("play") }.
command-with-key-braille = { $key }: { $action }
key-up-braille = Haut
key-down-braille = Bas
key-left-braille = Gauche
key-right-braille = Droite
key-ctrl-braille = Ctrl

## Formes courtes de coach.ftl

unseen-all-braille = Dehors { $hand }
void-seat-braille = { $name } sans { $suits }.
void-everyone-braille = Tous sans { $suits }.
void-nobody-braille = Aucun manque connu.
passed-still-braille = { $name } a { $cards }.
passed-gone-braille = { $name } a joué vos 3 cartes.
warning-moon-braille = Attention: { $name } a tous les points.
warning-queen-braille = { $card }? Prend la Dp! { KEY("play") } confirme.
hint-marked-braille = { $cards } marqués
hint-because-braille = { $move }? { $reason }
hint-reason-braille = { $move }? { $reason }
hint-named-idea-braille = { $move }? { $name }.
hint-bare-braille = { $move }?
hint-forced-braille = { $move }? Seul choix.
hint-any-braille = { $move }? Peu importe.
hint-pass-key-braille = { "" }
hint-outlook-braille = Le mien: { $outlook }
hint-settled-braille = Tout est pris, peu importe.
hint-only-card-braille = Votre seul choix.
hint-plan-follows-braille = Encore: un plan.
advantage-fact-braille = { $instead }: { $outcome }.
advantage-cost-braille = { $instead } coûte { $count }.
advantage-keeping-braille = garder { $card } coûte { $count }.
advantage-worth-braille = Points en jeu: { $count }.
what-if-equal-braille = Vaut { $cards }.
undone-card-braille = Annulé: { $card }.
undo-nothing-braille = Rien à annuler dans cette manche.
undo-scored-braille = Manche comptée: rien à annuler.
instead-card-braille = { $card }
instead-pass-braille = { $given } pour { $kept }
instead-own-pass-braille = le vôtre
advantage-risk-braille =
    { $instead }: { $outcome }{ $rarity ->
        [never] { "" }
        [hardly-ever] { "" }
       *[sometimes] , et non { $odds }
    }.
advantage-gain-braille = { $outcome }; { $instead }: { $odds }.
advantage-hearts-braille =
    { $instead }: { $count ->
        [0] plus de cœurs
       *[other] cœurs +{ $count }
    }.
advantage-points-braille = { $instead }: +{ $count } points.
outcome-win-braille = gagné { $odds }
outcome-loss-braille = perdu { $odds }
outcome-moon-braille = chelem { $odds }
outcome-their-moon-braille = chelem pour { $name } { $odds }
outcome-queen-braille = Dp prise { $odds }
outcome-queen-again-braille = { outcome-queen }
outcome-no-queen-braille = Dp évitée { $odds }
outcome-their-queen-braille = Dp pour { $name } { $odds }
outcome-jack-braille = Vk pris { $odds }
outcome-trick-braille = pli pris { $odds }
outcome-no-trick-braille = pli évité { $odds }
odds-braille = { odds-again }
odds-again-braille = { $count }/{ $total }
odds-never-braille = jamais
odds-hardly-ever-braille = rare
odds-mostly-braille = presque sûr
odds-always-braille = toujours
outlook-braille = { $outcome }; moyenne { $number }.
outlook-points-braille = moyenne { $number }.
what-if-card-braille = { $cards }: { $outlook }
what-if-pass-braille = Passer { $cards }: { $outlook }
what-if-best-braille = Mon choix aussi.
what-if-better-braille = Mieux { $cards }; { $reason }
review-too-soon-braille = Pas encore de manche à analyser.
review-not-here-braille = Analyse en vraie partie seulement.
review-clean-round-braille = Aucun coup nettement meilleur.
review-clean-game-braille = { review-clean-round }
slip-card-braille = { $better }, et non { $played }, { $gain }.
slip-pass-braille = Échange: { slip-card }
slip-gain-braille =
    { $number ->
        [0] valait mieux
       *[other] épargne { $number }
    }
slip-their-moon-braille = A aidé le chelem de { $name }.
slip-idea-braille = { $idea }.
slip-their-sun-braille = A aidé le super chelem de { $name }.
slip-better-pass-braille = Passez { $cards }.
slip-better-braille = Jouez { $cards }.
practice-braille = Entraînement.
practice-over-braille = { $now }, contre { $then } avant.
practice-game-braille = Entraînement.
habit-cost-braille = Manquée { $count } fois, { $cost } par manche.
compared-totals-braille = Vous { $yours }, expert { $expert }.
compared-round-braille = Manche { $round } : vous { $yours }, expert { $expert }
compared-hint-braille = { KEY("choose") } : son jeu.
compared-pass-braille = Passe { $cards } ; vous { $yours }
compared-card-braille = { $trick }. Joue { $cards } ; vous { $yours }
puzzle-braille = Meilleure carte ? Pli { $trick }.
puzzle-pass-braille = Meilleure troisième carte ?
puzzle-better-braille = Mieux { $card }.
puzzle-given-braille = Déjà choisie. Trouvez la troisième.
progress-nothing-braille = Rien de joué encore.
rating-too-soon-braille = Cote : { $number } manches sur { $count }.
rating-too-helped-braille = Trop de conseils pour une cote.
rating-coming-braille = Parties en cours d'évaluation.
rating-behind-braille = Évaluation en cours.
rating-is-braille =
    { $value }, { $place }{ $trend ->
        [rising] , en hausse
        [steady] , stable
        [falling] , en baisse
       *[unknown] { "" }
    }.
rung-near-braille = vers { $level }
rung-between-braille = entre { $lower } et { $upper }
rung-below-braille = sous { $level }
rung-far-below-braille = loin sous { $level }
rating-lowest-braille = Cote : début de l'échelle.
rating-range-braille = Sans doute { $low } à { $high }.
rating-history-braille = Évolution.
rating-means-braille = Normal { $normal }. { $step } : 1 point par manche.
title-rating-braille = { $count } manches.
habits-instead-braille = Exercices. { $why }
habit-costliest-braille = S'entraîner : { $idea }

## Formes courtes de lessons.ftl

lesson-barred-braille = { KEY("next-choice") } en trouve une.
lesson-hand-intro-braille = Le but est de prendre le moins de points possible. Les couleurs sont trèfle (t), carreau (k), pique (p) et cœur (c). Chacune monte du 2 au 10, puis valet (V), dame (D), roi (R) et as (A). Les cartes que vous tenez sont votre main. La ligne commence par la carte sous le curseur. { KEY("hint") } répète la consigne. { KEY("menu") } permet de sauter la leçon.
lesson-hand-down-braille = Touche { KEY("next-card") }: carte suivante.
lesson-hand-suit-braille = Touche { KEY("next-suit") }: couleur suivante.
lesson-hand-whole-braille = Touche { KEY("hand") }: toute la main.
lesson-hand-find-braille = Allez sur la Dp.
lesson-hand-find-done-braille = La voilà. Nous en reparlerons.
lesson-follow-table-braille = Touche { KEY("table") }: la table.
lesson-follow-win-braille = Fournissez: { KEY("next-choice") } sur Rt, { KEY("play") }.
lesson-follow-win-wrong-braille = 5t perd contre 9t. Jouez Rt.
lesson-follow-lead-wrong-braille = Permis, mais ici entamez 8k.
lesson-follow-discard-braille = Sans carreau: jouez au choix.
lesson-points-duck-braille = Jouez un cœur qui perd.
lesson-points-duck-wrong-braille = Rc prendrait 4 points. Jouez 7c.
lesson-points-throw-braille = Jetez la plus dangereuse.
lesson-points-throw-wrong-braille = Sans danger. Jetez Rc: c'est un point, et il prend des plis.
lesson-points-ask-braille = Touche { KEY("points") }: points pris.
lesson-pass-mark-braille = Marquez Ap Rc Ac avec { KEY("mark") }. Puis { KEY("pass") }.
lesson-pass-mark-wrong-braille = Gardez-la. Marquez Ap Rc Ac.
lesson-opening-throw-braille = Sans trèfle, et points interdits. Jetez un petit carreau ou pique.
lesson-opening-throw-wrong-braille = Gardez Ak. Jetez plus petit.
lesson-opening-win-braille = Prenez avec Ak, pour entamer.
lesson-opening-win-wrong-braille = Elle perd contre 10k. Jouez Ak.
lesson-opening-lead-braille = Pas d'entame à cœur avant une défausse. Entamez carreau.
lesson-opening-lead-wrong-braille = Permis, mais ici entamez carreau.
lesson-avoid-intro-braille = La Dp coûte autant que tous les cœurs réunis. Seuls Rp et Ap la battent: ils sont dangereux tant qu'elle n'est pas tombée.
lesson-avoid-duck-braille = Jouez sans risquer la Dp.
lesson-avoid-duck-wrong-braille = La Dp tomberait sous Rp. Jouez 5p.
lesson-avoid-throw-braille = Jetez ce qui prendrait la Dp.
lesson-avoid-throw-wrong-braille = Ce n'est pas le danger. Jetez Rp.
lesson-drop-queen-braille = Ap est sur la table. Quel pique?
lesson-drop-queen-wrong-braille = Vous gardez la Dp. Jouez-la sous Ap.
lesson-moon-ace-braille = Restent deux cœurs: prenez-les.
lesson-moon-ace-wrong-braille = Ce trèfle perdrait. Entamez Ac.
lesson-moon-last-braille = Jouez votre dernière carte.
lesson-sun-stop-braille = Empêchez-le: prenez ce pli.
lesson-sun-stop-wrong-braille = Vous marqueriez 26. Jouez Rc.
lesson-jack-take-braille = Vk est sur la table. Prenez-le.
lesson-jack-take-wrong-braille = 3k perd. Jouez Dk.
lesson-notation-rank-braille = Allez sur Rt.
lesson-notation-suit-braille = Allez sur 3p.
lesson-notation-whole-braille = { lesson-hand-whole }
lesson-notation-table-braille = { lesson-follow-table }
lesson-notation-win-braille = Battez { opponent-2 }.
lesson-notation-win-wrong-braille = { lesson-follow-win-wrong }
guide-closing-braille = Ensuite, { KEY("hint") } donne un conseil.
guide-missed-card-braille = Mieux { $cards }.
guide-missed-pass-braille = Mon choix : { $cards }.
guide-review-braille = Après la manche, { KEY("review") } analyse.

## Formes courtes de friends.ftl

words-are-braille = { $words }
table-opened-braille = Nouvelle table. Personne encore.
is-gone-braille = n'est plus là
has-stand-in-braille = robot à sa place
muted-braille = { $name } en sourdine.
unmuted-braille = { $name } sans sourdine.
person-arrived-braille = { $name } arrive.
person-left-braille = { $name } s'en va.
person-removed-braille = On a exclu { $name }.
computer-takes-seat-braille = Un robot joue.
stand-in-offer-braille = { KEY("people") } met un robot.
you-lead-table-braille = Vous dirigez la table.
they-lead-table-braille = { $name } dirige la table.
you-watch-braille = Vous regardez.
spectator-has-no-cards-braille = Vous regardez: pas de cartes.
spectator-arrived-braille = { $name } regarde.
seat-asked-braille = Place demandée à { $name }.
seat-declined-braille = Pas de place.
no-seat-now-braille = Aucune place libre.
seat-awaited-braille = La prochaine, si possible.
how-to-answer-braille = { KEY("people") } répond.
held-at-door-braille = Accès demandé. Échap annule.
held-for-seat-braille = Place demandée. Échap annule.
point-phones-braille = Les téléphones lisent le code QR.
menu-give-seat-back-braille = Oui, la rendre
menu-someone-else-braille = Non, autre personne
how-to-chat-braille = { KEY("chat") }: message.
how-to-phrase-braille = { KEY("phrases") }: phrases.
skipping-with-friends-braille = Abrégé. On attend les autres.
no-undo-here-braille = Entre amis, rien ne s'annule.
no-coach-here-braille = Table sans conseils ni aides.
missed-moves-braille = Un robot a joué pour vous.
