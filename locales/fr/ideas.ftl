### Les idées que l'entraîneur enseigne. Chacune a un nom, une explication, une demi-minute de leçon et des phrases sur la main.
### Les notes sur les phrases et leurs valeurs sont dans locales/en, dans le fichier du même nom.

## Jouer en dessous

idea-duck = Jouer en dessous
idea-duck-explanation = Une carte plus basse que la carte maîtresse ne prend pas le pli. Jouez en dessous quand il contient des points, ou peut encore en recevoir.
idea-duck-teaching = Seul celui qui prend le pli en marque les points. Jouer en dessous, c'est fournir une carte plus basse que la carte maîtresse. On entame le 10 de carreau, et quelqu'un défausse un cœur. Vous avez le roi et le 8 de carreau. Jouez le 8 : quoi qu'il arrive, le pli est à un autre. Avant de jouer, demandez-vous toujours : ce pli contient-il des points, ou peut-il encore en recevoir ?
idea-duck-points =
    ce pli contient { $count ->
        [1] un point
       *[other] { $count } points
    }. Restez sous { $first }.
idea-duck-queen = la dame de pique peut encore tomber sur ce pli. Jouez en dessous.
idea-duck-risk = quelqu'un peut encore défausser des points sur ce pli. Restez sous { $first }.
idea-duck-low = vous ne pouvez pas jouer en dessous, mais une petite carte peut encore être battue.
idea-duck-aim = vous avez { FEMININE($count) } petites cartes. Servez-vous-en pour jouer en dessous.

## Se défaire des grosses cartes

idea-shed-high = Se défaire des grosses cartes
idea-shed-high-explanation = Les grosses cartes prennent les derniers plis, qui sont pleins de points. Jetez d'abord celles qui ont peu de petites cartes sous elles.
idea-shed-high-teaching = À l'échange, ou quand vous ne pouvez pas fournir, vous jetez une carte gratuitement. Choisissez la plus dangereuse, qui n'est pas toujours la plus haute. Vous avez l'as, le 4, le 3 et le 2 de cœur, avec le roi et le valet de trèfle. L'as peut attendre, car vous avez trois petites cartes à jouer avant lui. Mais à trèfle, vos deux cartes risquent de prendre. Défaussez le roi.
idea-shed-high-discard = cette carte risque de prendre un pli plus tard. Jetez-la maintenant, gratuitement.
idea-shed-high-heart = les gros cœurs prennent des plis pleins de points. Jetez celui-ci pendant qu'il est temps.
idea-shed-high-forced = ce pli sera sans doute pour vous. Profitez-en pour jouer une grosse carte.
idea-shed-high-under = cette carte passe sous { $last }. Profitez-en pour la jeter sans prendre le pli.
idea-shed-high-cheap = la dame de pique ne peut pas tomber ici. Jouez gros tant que cela coûte peu.
idea-shed-high-now = cette carte risque de prendre un pli tôt ou tard. Cela coûte moins cher maintenant.
idea-shed-high-top = cette carte risque de prendre un pli à { $suit }. Jetez-la maintenant.
idea-shed-high-bare =
    il reste { $count ->
        [1] une carte plus basse
       *[other] { FEMININE($count) } cartes plus basses
    } à { $suit }. Même celle-ci peut prendre un pli.
idea-shed-high-pass = il manque de petites cartes pour protéger { $card }.
idea-shed-high-pass-heart = faute de petits cœurs, { $card } peut coûter cher.
idea-shed-high-pass-middle = faute de petites cartes à { $suit }, même { $first } peut prendre.
idea-shed-high-danger =
    votre danger est { $card }, { $count ->
        [0] sans petit cœur
       *[other] avec peu de petits cœurs
    }.

## Lâcher la dame

idea-drop-queen = Lâcher la dame
idea-drop-queen-explanation = La dame de pique vaut 13 points. Lâchez-la quand le pli est à un autre : en défausse, ou sous le roi ou l'as de pique.
idea-drop-queen-teaching = La dame de pique coûte autant que tous les cœurs réunis. Il y a deux moments sûrs pour la lâcher : quand vous ne pouvez pas fournir, et quand le roi ou l'as de pique est déjà maître du pli. On entame pique, et quelqu'un joue le roi. Vous avez la dame et le 5. Jouez la dame, pas le 5. C'est peut-être votre seule occasion, et qui attend trop finit par prendre sa propre dame.
idea-drop-queen-discard = vous ne pouvez pas fournir. Lâchez la dame, avec ses 13 points.
idea-drop-queen-follow = { $first } est déjà sur la table. Lâchez la dame dessous, sans risque.
idea-drop-queen-force =
    { $held ->
        [1] { $first } est
       *[other] le roi et l'as sont
    } encore dehors, et quelqu'un devra sans doute la prendre.
idea-drop-queen-aim =
    { $count ->
        [0] au prochain pli à { $suit }, lâchez
       *[other] épuisez votre { $suit }, puis lâchez
    } la dame de pique.

## Rester sous la dame

idea-under-queen = Rester sous la dame
idea-under-queen-explanation = Tant que la dame de pique peut tomber sur le pli, n'y jouez ni le roi ni l'as de pique. Aucun autre pique ne la bat.
idea-under-queen-teaching = Seuls deux piques battent la dame : le roi et l'as. Celui qui la tient attend que l'un des deux se montre. On entame le 4 de pique, la dame est encore dehors, et deux personnes jouent après vous. Vous avez l'as et le 9. Jouez le 9. Si la dame tombe, elle prend elle-même le pli. Si vous jouez l'as, ses 13 points risquent d'être pour vous.
idea-under-queen-follow =
    la dame peut encore tomber sur ce pli, et { $held ->
        [1] { $first }
       *[other] le roi ou l'as
    } l'attraperait.
idea-under-queen-lead =
    entamer { $held ->
        [1] { $card }
       *[other] le roi ou l'as de pique
    } risque d'attraper la dame.
idea-under-queen-safe = aucun de vos piques ne peut attraper la dame. Défaussez une autre couleur.

## Le pli blanc

idea-clean-trick = Le pli blanc
idea-clean-trick-explanation = Un pli sans points ne coûte rien. Profitez-en pour jouer une grosse carte, qui prendrait des points plus tard.
idea-clean-trick-teaching = Prendre un pli n'est pas grave : ce sont les points qui coûtent. Un pli blanc, sans points, est le moment de jouer une grosse carte. Le premier pli de la manche l'est en général, comme le premier de chaque couleur. Vous jouez en dernier, et il n'y a que du carreau sur la table. Vous avez l'as et le 3. Jouez l'as, gratuitement, et conservez le 3 pour le danger. Vérifiez seulement que vous avez une bonne entame ensuite.
idea-clean-trick-first = les points sont interdits au premier pli. Profitez-en pour jouer gros.
idea-clean-trick-last = vous jouez en dernier, et le pli est blanc. Profitez-en pour jouer gros.
idea-clean-trick-early = { FEMININE($count) } cartes à { $suit } sont dehors : le pli devrait rester blanc. Jouez gros.
idea-clean-trick-lead = chacun devrait encore avoir du { $suit }. Jouez gros avant que les défausses ne commencent.
idea-clean-trick-pass = { $card } peut rester : le premier pli est blanc.
idea-clean-trick-aim = jouez tôt { $card }, tant que tout le monde fournit.

## Se créer une chicane

idea-void = Se créer une chicane
idea-void-explanation = Une chicane est une couleur dont vous n'avez aucune carte. Chaque fois qu'on l'entame, vous défaussez : videz donc tôt une couleur courte.
idea-void-teaching = Une chicane est une couleur dont vous n'avez aucune carte. Quand on l'entame, vous jouez ce que vous voulez, sans prendre le pli. Il est donc bon de s'en créer une tôt. À l'échange, vous n'avez que deux carreaux : le valet et le 8. Passez les deux. Si vous n'en recevez pas d'autres, chaque entame à carreau est un cadeau : vous défaussez la dame de pique, ou un gros cœur. Mais ne le faites pas avec vos petits piques, qui vous protègent.
idea-void-last = c'est votre dernier { $suit }. Une chicane vous permet de défausser.
idea-void-queen = c'est votre dernier { $suit }. Vous pourrez ensuite y défausser la dame de pique.
idea-void-short = il ne vous restera qu'un { $suit }. Après lui, vous pourrez défausser.
idea-void-pass = vous n'aurez plus de { $suit }. Une chicane permet de défausser.
idea-void-pass-short = vous raccourcissez votre { $suit }, et pourrez bientôt défausser.
idea-void-aim =
    { $count ->
        [0] au prochain pli à { $suit }, défaussez
       *[other] épuisez votre { $suit }, puis défaussez
    } { $card }.

## Se défaire des gros piques

idea-shed-catcher = Se défaire des gros piques
idea-shed-catcher-explanation = Le roi et l'as de pique attrapent la dame. Tant qu'elle est dehors, jetez-les à la première occasion sûre.
idea-shed-catcher-teaching = Le roi et l'as de pique ne valent rien, mais ce sont eux qui attrapent la dame. Une fois vos petits piques épuisés, il faudra les jouer. Jetez-les donc avant : à l'échange, en défausse, ou en dernier sur un pli sans la dame. Le 3, le 8 et le valet de pique sont sur la table, et vous jouez en dernier, avec le roi et le 4. Jouez le roi. La dame ne peut plus tomber sur ce pli.
idea-shed-catcher-discard = il peut attraper la dame, qui est encore dehors. Jetez-le maintenant.
idea-shed-catcher-follow = il ne peut pas attraper la dame sur ce pli. Jetez-le maintenant.
idea-shed-catcher-early =
    { $count ->
        [0] sans garde
        [1] avec une seule garde
       *[other] avec seulement { FEMININE($count) } gardes
    }, il est plus sûr de le jouer maintenant.
idea-shed-catcher-pass =
    { $card }, { $count ->
        [0] sans garde
        [1] avec une garde
       *[other] avec { FEMININE($count) } gardes
    }, risque d'attraper la dame.
idea-shed-catcher-danger =
    votre danger est { $card }, { $count ->
        [0] sans garde
        [1] avec une seule garde
       *[other] avec seulement { FEMININE($count) } gardes
    }.

## Faire tomber la dame

idea-flush-queen = Faire tomber la dame
idea-flush-queen-explanation = Un petit pique n'attrape jamais la dame. Entamez pique jusqu'à ce que celui qui la tient doive la jouer.
idea-flush-queen-teaching = Tant que la dame de pique est dehors, on peut la défausser sur n'importe lequel de vos plis. Si tous vos piques sont sous la dame, allez la chercher. Vous avez le valet, le 7 et le 3 de pique. Entamez pique dès que possible. Aucun des trois n'attrape la dame, et chaque entame ôte une garde à celui qui la tient. Quand il n'a plus de gardes, la dame tombe, et ses 13 points ne sont pas pour vous.
idea-flush-queen-lead =
    { $count ->
        [1] votre seul pique est sous la dame. Entamez-le
       *[other] tous vos piques sont sous la dame. Entamez-les
    } pour la faire tomber.
idea-flush-queen-guarded = { $first } a { FEMININE($count) } gardes. Vous pouvez entamer petit pour faire tomber la dame.
idea-flush-queen-aim = tous vos piques sont petits. Entamez-les pour faire tomber la dame.

## Les gardes

idea-guards = Les gardes
idea-guards-explanation = Les gardes sont les piques sous la dame. Chacune répond à une entame à pique, et vous évite de jouer la dame, le roi ou l'as.
idea-guards-teaching = Les piques sous la dame sont vos gardes : chacune répond à une entame à pique. Vous avez la dame et le 5. Cela fait une seule garde. À la deuxième entame, vous devez jouer la dame, et vous la prenez presque toujours. Avec quatre gardes, les autres manquent souvent de piques avant vous. Comptez donc vos gardes. Si elles sont rares, passez la dame, le roi et l'as. Et ne les gaspillez pas : on peut vous passer la dame.
idea-guards-keep =
    il vaut mieux conserver vos petits piques : { $card } n'a { $count ->
        [1] qu'une garde
       *[other] que { FEMININE($count) } gardes
    }.
idea-guards-high = vous tenez la dame : il ne peut pas l'attraper. Vous économisez une garde.
idea-guards-pass-queen =
    la dame de pique { $count ->
        [0] n'a aucune garde
        [1] n'a qu'une garde
       *[other] n'a que { FEMININE($count) } gardes
    }. La conserver est risqué.
idea-guards-pass-keep-queen = avec { FEMININE($count) } gardes, vous pouvez conserver la dame de pique.
idea-guards-pass-keep-guards = avec { FEMININE($count) } gardes, vous pouvez conserver { $card }.
idea-guards-pass-keep-spades =
    { $count ->
        [1] votre seul petit pique est une garde contre la dame. Conservez-le
       *[other] vos petits piques sont des gardes contre la dame. Conservez-les
    }.
idea-guards-danger =
    votre danger est la dame de pique, { $count ->
        [0] sans garde
        [1] avec une seule garde
       *[other] avec seulement { FEMININE($count) } gardes
    }.

## Conserver ses petites cartes

idea-keep-low = Conserver ses petites cartes
idea-keep-low-explanation = Les petites cartes vous sauvent en fin de manche. Jouez la plus grosse carte sans risque, et conservez les plus petites.
idea-keep-low-teaching = Pour perdre un pli, il suffit de rester juste en dessous. Le valet de trèfle est maître, et vous avez le 10 et le 2. Les deux perdent ce pli : jouez donc le 10. Plus tard, quand on entame le 5 de trèfle et que quelqu'un défausse la dame de pique, le 2 vous sauve. Le 10 aurait pris les 13 points. Une petite carte ne sert qu'une fois : ne la jouez pas là où une plus grosse suffit.
idea-keep-low-duck = cette carte suffit pour perdre le pli. Conservez { $last } pour plus tard.
idea-keep-low-keep = il vaut mieux conserver { $card }, pour jouer en dessous plus tard.
idea-keep-low-pass = { $card } vous servira à jouer en dessous.
idea-keep-low-pass-covered = { FEMININE($count) } petites cartes protègent { $card }, qui peut rester.

## Rendre la main

idea-lose-lead = Rendre la main
idea-lose-lead-explanation = Qui prend un pli entame le suivant, et risque de les prendre tous à la file. Entamez une carte que quelqu'un devra battre.
idea-lose-lead-teaching = Entamer est dangereux, car tous jouent après vous, et qui n'a pas la couleur défausse des points. Rendez donc la main : choisissez une carte que quelqu'un devra battre. Vous avez le 4 de trèfle et le 9 de carreau. Le 2 et le 3 de trèfle sont tombés, et les autres ont encore du trèfle. Entamez le 4 : n'importe quel trèfle le bat. Sur le 9, tous pourraient jouer en dessous.
idea-lose-lead-sure = qui a du { $suit } doit battre cette carte. Rendez la main.
idea-lose-lead-low =
    il reste { $count ->
        [1] une carte plus haute
       *[other] { FEMININE($count) } cartes plus hautes
    } à { $suit }. Tentez de rendre la main.
idea-lose-lead-stay-out = vous n'avez pas d'entame sûre pour la suite. Laissez passer ce pli.
idea-lose-lead-follow = { $first } risque davantage de prendre ce pli. Laissez la main à un autre.
idea-lose-lead-high = { $card } risque davantage de prendre, et de vous laisser la main.

## Cacher la dame

idea-hide-queen = Cacher la dame
idea-hide-queen-explanation = Avec la dame de pique en main, évitez d'entamer pique, et ne la jouez pas là où elle peut prendre. Attendez le moment de la lâcher.
idea-hide-queen-teaching = Quand vous tenez la dame de pique, ce sont les autres qui veulent entamer pique. Ne faites pas leur travail. Vous avez la dame, le 8 et le 4 de pique, et un seul carreau. Entamer le 4 semble sûr, mais cela use une de vos deux gardes. Entamez le carreau. Vous voilà avec une chicane, et au prochain pli à carreau, vous lâchez la dame sur un autre.
idea-hide-queen-lead = entamer pique exposerait votre dame. Cachez-la, et entamez une autre couleur.
idea-hide-queen-follow = votre dame de pique pourrait bien prendre ce pli. Laissez-la cachée.
idea-hide-queen-keep = avec { FEMININE($count) } gardes, la dame de pique peut attendre. Défaussez d'abord autre chose.

## La carte de sortie

idea-exit-card = La carte de sortie
idea-exit-card-explanation = Une carte de sortie est une petite carte que l'on entame pour perdre le pli. Sans elle, vous risquez de prendre tous les derniers plis.
idea-exit-card-teaching = La pire fin de manche, c'est d'avoir la main avec seulement des cartes maîtresses : tous défaussent des points sur vous. Une carte de sortie l'évite. C'est une petite carte, dans une couleur que les autres ont encore. Vous avez l'as de trèfle et le 2 de carreau, en début de manche. Entamez d'abord l'as, tant que tous ont du trèfle, puis sortez avec le 2. Dans l'autre ordre, l'as prend un pli plus tard, et vous n'avez plus de sortie.
idea-exit-card-keep = il vaut mieux conserver { $card } comme carte de sortie.
idea-exit-card-danger = votre danger est à { $suit } : { FEMININE($count) } cartes, et aucune de sortie.

## Compter une couleur

idea-count-suit = Compter une couleur
idea-count-suit-explanation = Comptez les cartes de chaque couleur qui sont encore dehors. Quand il en reste peu, quelqu'un défausse, et le pli contient des points.
idea-count-suit-teaching = Une couleur complète compte 13 cartes. Ôtez celles qui sont tombées et les vôtres, et vous savez combien en ont les autres. À quatre, on a joué deux fois trèfle, et tous ont fourni. Cela fait huit cartes. Vous en avez encore trois : il n'en reste que deux dehors, pour trois personnes. Quelqu'un va défausser, et prendre ce pli peut coûter cher. Notez aussi qui n'a pas fourni une couleur : il n'en aura plus de toute la manche.
idea-count-suit-gone = personne d'autre n'a de { $suit }. Si vous y prenez un pli, chacun défausse sur vous.
idea-count-suit-void = { $name } n'a plus de { $suit }, et peut défausser des points. Évitez d'y prendre un pli.
idea-count-suit-few =
    les autres n'ont { $count ->
        [1] qu'une carte
       *[other] que { FEMININE($count) } cartes
    } à { $suit }. Y prendre un pli attire les défausses.
idea-count-suit-hearts =
    entamer { $card } peut coûter cher, avec { $count ->
        [1] une carte plus basse
       *[other] { FEMININE($count) } cartes plus basses
    } dehors.
idea-count-suit-dead = personne d'autre n'a de { $suit } à entamer. Défaussez une autre couleur.

## Empêcher le chelem

idea-stop-moon = Empêcher le chelem
idea-stop-moon-explanation = Un seul point chez un autre fait échouer le chelem. Quand quelqu'un a tous les points, prenez un cœur, ou donnez-en un à un autre.
idea-stop-moon-teaching = Méfiez-vous quand quelqu'un entame de grosses cartes et prend des points sans crainte. S'il les prend tous, le chelem vous coûte 26 points. Mais un seul point chez un autre l'en empêche. Bruno a tous les points, et entame le valet de cœur. Vous avez le roi et le 3. D'habitude, vous joueriez en dessous. Cette fois, jouez le roi : quatre points valent bien mieux que 26.
idea-stop-moon-take = { $name } a tous les points jusqu'ici. Tentez de prendre ce pli pour empêcher le chelem.
idea-stop-moon-lead = { $name } a tous les points. Ce cœur est maître, et empêche le chelem.
idea-stop-moon-give = { $name } a tous les points. Donnez-en un à un autre pour empêcher le chelem.
idea-stop-moon-heart = { $name } a tous les points, et doit battre ce cœur ou manquer le chelem.
idea-stop-moon-first = ce sont les premiers points. Prenez-les, et personne d'autre ne fera le chelem.
idea-stop-moon-hold = { $name } a tous les points, et tient ce pli. Ne nourrissez pas son chelem.
idea-stop-moon-aim = veillez à ce que deux personnes différentes prennent un cœur.

## L'arrêt contre le chelem

idea-stopper = L'arrêt contre le chelem
idea-stopper-explanation = Un arrêt est une grosse carte capable de prendre un pli avec des points. Conservez-le tant que quelqu'un peut réussir le chelem.
idea-stopper-teaching = Qui tente le chelem compte sur les autres pour jeter leurs grosses cartes. Un arrêt est la grosse carte que vous conservez pour prendre un point au bon moment. Bruno a tous les points, et entame trèfle, que vous n'avez pas. Vous avez le roi et le 4 de cœur. Défaussez une autre couleur, et conservez les deux. Sur l'as de cœur, jouez le 4. Ensuite, votre roi prend un pli, et le chelem est manqué.
idea-stopper-keep = { $name } a tous les points. Conservez { $card } pour empêcher le chelem.
idea-stopper-guard = { $name } a tous les points. Conservez votre { $suit } : { $first } peut empêcher le chelem.
idea-stopper-early = un chelem reste possible. Conservez { $card } comme arrêt.
idea-stopper-pass = { $card } reste, comme arrêt contre le chelem.
idea-stopper-danger = votre danger est un chelem : vous n'avez aucun arrêt à cœur.
idea-stopper-aim = conservez { $card } tant qu'un chelem reste possible.

## Tenter le chelem

idea-shoot = Tenter le chelem
idea-shoot-explanation = Tentez le chelem avec des cartes maîtresses, surtout à cœur, et seulement tant que personne d'autre n'a de point.
idea-shoot-teaching = Parfois, la main est trop forte pour fuir les points. Tentez alors de les prendre tous. Comptez les cartes qui peuvent perdre un pli, surtout à cœur : un petit cœur suffit souvent à tout gâcher. Vous avez l'as, le roi et la dame de cœur, de gros piques, et le 3 de trèfle. Jouez le 3 tôt, tant que les plis sont blancs. Puis entamez vos cartes maîtresses. Si un autre prend un point, renoncez aussitôt.
idea-shoot-lead = cette carte est maîtresse, et vous pouvez encore prendre tous les points. Tentez le chelem.
idea-shoot-take = vous pouvez encore prendre tous les points. Disputez ce pli, et tentez le chelem.
idea-shoot-keep = le chelem demande vos cartes maîtresses. Jouez une carte plus faible.
idea-shoot-high = cette carte devrait prendre le pli, et vous pouvez tenter le chelem.
idea-shoot-points = votre chelem échoue si un autre prend un point. N'en lâchez aucun.
idea-shoot-clear = cette carte gêne votre chelem. Perdez-la maintenant, tant que le pli devrait rester blanc.
idea-shoot-heart = le chelem demande ce cœur. Entamez-le tant que les autres jouent encore en dessous.
idea-shoot-pass = vous pouvez tenter le chelem, et { $card } gênerait.
idea-shoot-aim = vous avez { FEMININE($count) } grosses cartes. Tentez le chelem.

## Viser la personne en tête

idea-aim-at-leader = Viser la personne en tête
idea-aim-at-leader-explanation = Seul le plus petit score gagne. Quand vous avez le choix, donnez les points à la personne qui vous dispute la première place.
idea-aim-at-leader-teaching = Pour gagner, un petit score ne suffit pas : il faut le plus petit. Il importe donc de savoir à qui vont vos points. Vous avez 40, Chloé 32, et Bruno 70. La dame de pique chez Bruno ne change rien. Chez Chloé, elle vous met en tête. Si la dame a assez de gardes, attendez un pli de Chloé pour la lâcher. Sinon, lâchez-la sur qui vous pouvez.
idea-aim-at-leader-give = { $name } est en tête, et tient ce pli. Donnez-lui des points.
idea-aim-at-leader-hold = { $name } est en tête. Réservez-lui la dame de pique.
idea-aim-at-leader-pass = { $name } est en tête, et reçoit votre dame de pique.

## Finir la partie

idea-end-game = Finir la partie
idea-end-game-explanation = La partie finit quand quelqu'un atteint la limite. Si vous êtes en tête, donnez les points à qui en est le plus proche.
idea-end-game-teaching = Qui est en tête veut finir la partie, car chaque nouvelle manche est une chance pour les autres. La limite est de 100. Vous avez 50, Chloé 60, et Bruno 90. Bruno prend le pli, et vous pouvez défausser la dame de pique. Ne la réservez pas à Chloé. Avec elle, Bruno dépasse la limite, et la partie finit avec cette manche. Il ne reste qu'à éviter les points jusqu'au bout.
idea-end-game-give = vous menez, et ce pli peut porter { $name } à la limite. Finissez la partie.
idea-end-game-duck = vous menez, et ce pli peut porter { $name } à la limite. Laissez-le passer.

## Prolonger la partie

idea-prolong-game = Prolonger la partie
idea-prolong-game-explanation = Si la partie finit alors que vous n'êtes pas en tête, vous perdez. Épargnez qui approche de la limite, même si cela vous coûte quelques points.
idea-prolong-game-teaching = Qui est derrière a besoin d'autres manches. La limite est de 100. Chloé a 40, vous 60, et Bruno 90. Bruno prend le pli, et vous pouvez défausser la dame de pique. Cela semble parfait, mais Bruno dépasserait la limite, et Chloé gagnerait. Conservez la dame, et défaussez autre chose. Il vaut parfois même la peine de prendre quelques points à sa place : tant que la partie dure, vous pouvez gagner.
idea-prolong-game-spare = { $card } peut porter { $name } à la limite, et vous perdriez. Prolongez la partie.
idea-prolong-game-take = ce pli porterait { $name } à la limite, et vous perdriez. Prenez-le vous-même.

## Le valet de carreau

idea-jack = Le valet de carreau
idea-jack-explanation = Avec cette règle, le valet de carreau vaut moins 10. Conservez vos gros carreaux pour l'attraper, et ne le jouez que maître.
idea-jack-teaching = Avec la règle optionnelle du valet de carreau, qui le prend marque moins 10. L'avoir en main ne suffit pas : il faut prendre le pli où il tombe. Les gros carreaux deviennent donc de bonnes cartes. Vous avez le valet, le 6 et le 3 de carreau. Jouez les petits pendant que tombent la dame, le roi et l'as. Ensuite, le valet est maître. Et si un autre le tient, conservez votre as pour l'attraper.
idea-jack-take = le valet de carreau est sur la table, et vaut moins 10. Tentez de le prendre.
idea-jack-cash = il prend ce pli, et vous rapporte moins 10.
idea-jack-hold = le valet de carreau ne rapporte que s'il prend le pli. Attendez son heure.
idea-jack-catcher = le valet de carreau est encore dehors. Conservez { $first } pour l'attraper.
idea-jack-guard = le valet de carreau n'est pas encore maître. Conservez les carreaux qui le protègent.
idea-jack-win = le valet de carreau devrait tomber dans les derniers plis. Prenez celui-ci.
idea-jack-save = le valet de carreau n'est pas tombé. Conservez { $card } pour le prendre.
idea-jack-pass = { $card } peut attraper le valet, à moins 10.
idea-jack-pass-keep = le valet de carreau vaut moins 10. Conservez-le.
idea-jack-aim = conservez { $card } pour attraper le valet.
