### Les leçons (lesson-) et la partie guidée (guide-).

## Leçons

lesson-not-here = Pas dans une leçon.
lesson-barred = { KEY("next-choice") } trouve les cartes permises.
lesson-teaching-keys = { KEY("choose") } lance les exercices, et { KEY("this-item") } répète.

lesson-hand = Votre main
lesson-hand-intro = Le but est de prendre le moins de points possible. Le paquet a quatre couleurs : trèfle, carreau, pique et cœur. Chacune monte du 2 au 10, puis valet, dame, roi et as. Les cartes que vous tenez sont votre main. Dans toute leçon, { KEY("hint") } répète la consigne, et { KEY("menu") } permet de sauter la leçon.
lesson-hand-down = Appuyez sur { KEY("next-card") } pour entendre la carte suivante.
lesson-hand-down-done = { KEY("previous-card") } revient en arrière.
lesson-hand-suit = Appuyez sur { KEY("next-suit") } pour sauter à la couleur suivante.
lesson-hand-whole = Appuyez sur { KEY("hand") } pour entendre toute votre main.
lesson-hand-find = Allez maintenant sur la dame de pique.
lesson-hand-find-done = La voilà. Vous entendrez encore parler d'elle.

lesson-follow = Le pli, et fournir
lesson-follow-intro = Chacun à son tour pose une carte sur la table, et ces cartes forment un pli. La première est l'entame. Tout le monde doit fournir la couleur de l'entame, si possible. Écoutez.
lesson-follow-table = Appuyez sur { KEY("table") } pour réentendre la table.
lesson-follow-win = L'entame est à trèfle, donc vous devez jouer trèfle. { KEY("next-choice") } parcourt les cartes permises. Trouvez le roi de trèfle et appuyez sur { KEY("play") }.
lesson-follow-win-wrong = Le 5 est permis, mais il perd contre le 9. Cette fois, jouez le roi.
lesson-follow-win-done = La plus grosse carte de la couleur demandée prend le pli, et son joueur entame le suivant.
lesson-follow-lead = Entamez le 8 de carreau.
lesson-follow-lead-wrong = En partie, vous pourriez l'entamer. Cette fois, entamez le 8 de carreau.
lesson-follow-discard = Vous n'avez plus de carreau, donc vous pouvez jouer n'importe quelle carte.
lesson-follow-discard-done = C'est une défausse. Une carte d'une autre couleur ne prend jamais le pli.

lesson-points = Le décompte
lesson-points-intro = Les points sont mauvais. Dans les plis que vous prenez, chaque cœur vaut 1 point, et la dame de pique 13. Quand quelqu'un atteint 100, la partie s'arrête et le plus petit score gagne. Vous arrivez vers la fin d'une manche.
lesson-points-duck = Ce pli est plein de cœurs. Jouez-en un qui ne le prend pas.
lesson-points-duck-wrong = Le roi bat le 9, et vous prendriez 4 points. Jouez le 7.
lesson-points-duck-done = Cela s'appelle jouer en dessous.
lesson-points-throw = Vous n'avez pas de carreau. Jetez votre carte la plus dangereuse.
lesson-points-throw-wrong = Un petit trèfle est sans danger. Jetez le roi de cœur : c'est un point, et il prendrait des plis.
lesson-points-ask = Appuyez sur { KEY("points") } pour savoir qui a pris des points dans cette manche.
lesson-points-ask-done = La manche finit quand les mains sont vides. En partie, { KEY("scores") } donne les scores totaux.

lesson-pass = L'échange
lesson-pass-intro = Une manche commence avec 13 cartes chacun. Avant la plupart des manches, chacun passe trois cartes à un autre joueur. Les grosses cartes prennent des plis, alors débarrassez-vous-en.
lesson-pass-mark = Marquez l'as de pique, le roi de cœur et l'as de cœur, chacun avec { KEY("mark") }. Puis appuyez sur { KEY("pass") }.
lesson-pass-mark-wrong = Gardez celle-là. Vos plus grosses cartes sont l'as de pique, le roi de cœur et l'as de cœur.
lesson-pass-mark-done = Vous recevez aussi trois cartes, et ce sont rarement des cadeaux.

lesson-opening = Le premier pli, et briser les cœurs
lesson-opening-intro = Qui a le 2 de trèfle l'entame au premier pli. Personne ne peut jeter de points sur ce pli.
lesson-opening-throw = Vous n'avez pas de trèfle, mais les cœurs et la dame de pique sont encore interdits. Jetez un petit carreau ou un petit pique.
lesson-opening-throw-wrong = Gardez l'as pour le pli suivant. Jetez une carte plus petite.
lesson-opening-win = Prenez ce pli avec l'as de carreau, pour entamer le suivant.
lesson-opening-win-wrong = Cette carte perd contre le 10. Jouez l'as.
lesson-opening-lead = On ne peut pas entamer cœur tant que personne n'en a défaussé. Entamez carreau.
lesson-opening-lead-wrong = Pique est permis. Cette fois, entamez carreau, et écoutez { opponent-2 }.
lesson-opening-lead-done = { opponent-2 } n'avait pas de carreau et a jeté un cœur. Les cœurs sont brisés : chacun peut maintenant en entamer.

lesson-avoid = Éviter la dame
lesson-avoid-intro = La dame de pique coûte autant que tous les cœurs réunis. Seuls le roi et l'as de pique la battent : ils sont dangereux tant qu'elle n'est pas tombée.
lesson-avoid-duck = La dame est encore dehors, et deux joueurs vous suivent. Jouez le pique qui ne peut pas la prendre.
lesson-avoid-duck-wrong = Quelqu'un glisserait la dame sous votre roi, et vous prendriez 13 points. Jouez le 5.
lesson-avoid-throw = Vous n'avez pas de carreau. Jetez la carte qui pourrait encore prendre la dame.
lesson-avoid-throw-wrong = Le danger n'est pas le trèfle. Jetez le roi de pique.
lesson-avoid-throw-done = La dame ne peut plus tomber sous votre roi.

lesson-drop = Donner la dame
lesson-drop-intro = Si vous avez la dame, jouez-la sur un pli qu'un autre doit prendre : sous le roi ou l'as, ou quand vous ne pouvez pas fournir.
lesson-drop-queen = L'entame est à pique, et l'as est sur la table. Quel pique jouez-vous ?
lesson-drop-queen-wrong = Vous garderiez la dame, au risque de la prendre vous-même. Jouez-la sous l'as.
lesson-drop-queen-done = Cela fait 13 points pour { opponent-2 }, et aucun pour vous.

lesson-moon = Le grand chelem
lesson-moon-intro = Les points sont mauvais, sauf si vous les prenez tous. C'est le grand chelem : vous ne marquez rien, et les autres marquent 26. Ici, vous avez pris tous les points jusqu'à présent.
lesson-moon-ace = Il reste deux cartes à cœur : votre as, et une autre. Entamez celle qui prend les deux.
lesson-moon-ace-wrong = Quelqu'un battrait ce trèfle, et l'autre cœur pourrait tomber dessus. Entamez l'as de cœur.
lesson-moon-last = Tous les points sont à vous. Jouez votre dernière carte.

lesson-sun = Le super chelem, et comment l'empêcher
lesson-sun-intro = Prendre tous les plis, c'est le super chelem : il vaut moins 26, et les autres marquent 26. { opponent-2 } a pris tous les plis jusqu'ici.
lesson-sun-stop = Faites échouer ce plan : prenez ce pli, points compris.
lesson-sun-stop-wrong = Si vous jouez en dessous, { opponent-2 } garde tous les points et vous marquez 26. Jouez le roi.
lesson-sun-stop-done = Ces quelques points vous en évitent 26. Un seul cœur suffit à empêcher un chelem.

lesson-jack = Le valet de carreau
lesson-jack-intro = Certaines tables ajoutent une bonne carte, le valet de carreau : qui le prend marque moins 10. Activez-le dans { menu-choose-rules }.
lesson-jack-take = Le valet est sur la table. Prenez-le.
lesson-jack-take-wrong = Le 3 perd, et { opponent-2 } garderait le valet. Jouez la dame de carreau.

lesson-notation = Lire la plage braille
lesson-notation-intro = En braille, une carte s'écrit avec sa valeur, puis sa couleur : t pour trèfle, k pour carreau, p pour pique et c pour cœur. Valet, dame, roi et as gardent leur initiale. La ligne commence par la carte sous le curseur.
lesson-notation-rank = Allez sur la carte qui s'écrit R, t.
lesson-notation-rank-done = Le point d'interrogation après elle signifie que { KEY("play") } la jouerait.
lesson-notation-suit = Allez sur la carte qui s'écrit 3, p.
lesson-notation-suit-done = Le mot « non » signifie qu'elle est injouable. Pendant l'échange, un astérisque indique une carte marquée.
lesson-notation-whole = Appuyez sur { KEY("hand") } pour lire toute votre main.
lesson-notation-whole-done = La lettre de chaque couleur précède ses valeurs. Si la place manque, les valeurs sont sans espaces.
lesson-notation-table = Appuyez sur { KEY("table") } pour lire la table.
lesson-notation-table-done = Chaque carte suit le nom ou l'initiale de qui l'a jouée. Si la place manque, seule l'entame en porte. Le signe supérieur indique qui doit jouer.
lesson-notation-win = Jouez la carte qui bat celle jouée par { opponent-2 }.
lesson-notation-win-wrong = Le 5 perd contre le 9. Jouez le roi.
lesson-notation-win-done = Le résultat d'un pli donne qui l'a pris, ses points et toutes ses cartes. Si la place manque, le signe d'addition remplace « prend ».

## La partie guidée

guide-opening = Une partie courte. Je parlerai quand un choix compte, et moins à mesure que vous réussirez. { KEY("hint") } trouve les cartes que je conseille.
guide-closing = C'était une partie guidée. Dans une nouvelle partie, je ne parle qu'à votre demande, avec { KEY("hint") }.
guide-right = Bien.
guide-undo = { KEY("undo") } annule.
guide-card = Jouez { $cards }.
guide-pass = Passez { $cards }.
guide-reminder = Rappel : { $idea }.
guide-right-idea = Bien : { $idea }.
guide-missed-card = Mieux valait jouer { $cards }.
guide-missed-pass = J'aurais passé { $cards }.
guide-bad-luck = Pas de chance : vous avez bien joué.
guide-no-better = Vous n'aviez pas de meilleure carte.
guide-review = Un pli coûteux. Après la manche, { KEY("review") } analyse vos coups.
