### Ce qui se dit et s'affiche à la table : cartes, événements, refus et réponses aux questions.
### Les notes sur chaque message sont dans locales/en, dans le fichier du même nom.
### Aucune phrase ne suppose le genre d'une personne, ni ne place « de » ou « que » devant son nom.
### Espaces ordinaires et apostrophe droite seulement.
### Toute cette traduction est écrite par un modèle de langage, et non relue par une personne de langue maternelle française.

## Joueurs et cartes

you = vous
opponent-1 = Bruno
opponent-2 = Chloé
opponent-3 = Fabien
opponent-4 = Julie
opponent-5 = Manon
suit-clubs = trèfle
suit-diamonds = carreau
suit-spades = pique
suit-hearts = cœur
rank-jack = valet
rank-queen = dame
rank-king = roi
rank-ace = as
rank-joker = joker
card = { $rank } de { $suit }
card-brief = { $rank } { $suit }
the-card =
    { $rank ->
        [queen] la { $card }
        [ace] l'{ $card }
       *[other] le { $card }
    }
play = { $name }, { $card }.
play-brief = { $name } { $card }.
hand-suit = { $suit } : { $ranks }.
hand-void = Pas de { $suit }.

## Listes et nombres

list-and = { $others } et { $last }
list-or = { $others } ou { $last }
negative = moins { $number }
points =
    { $count ->
        [0] { $number } point
        [1] { $number } point
       *[other] { $number } points
    }
tally = { $name } { $number }
count-feminine =
    { $units ->
        [1] { $hundreds ->
            [0] { "" }
           *[other] { $hundreds }00{ " " }
        }{ $rest ->
            [1] une
            [11] 11
            [71] 71
            [81] quatre-vingt-une
            [91] 91
           *[other] { count-tens } et une
        }
       *[other] { $count }
    }
count-masculine = { $count }
count-tens =
    { $tens ->
        [20] vingt
        [30] trente
        [40] quarante
        [50] cinquante
        [60] soixante
       *[other] { $tens }
    }

## Le début de la partie et les règles optionnelles

game-started = Partie en { $limit }. En partant de votre gauche : { $names }.
game-started-brief = En { $limit }, avec { $names }.
resumed = Manche { $round }, avec { $names }.
matched-to = { $who } sur mesure, pour une cote de { $rating }.
matched-gently = { $who } sur mesure, avec un début en douceur.
matched-everyone = Adversaires
house-removed = Sans { $cards }.
house-added = Avec { $cards }, les cartes les plus basses.
house-deck-standard = Sans aucun trois.
house-deck-no-twos = Sans aucun deux.
house-opens = On ouvre avec { $card }.
house-jack = Le valet de carreau vaut moins 10.
house-queen-breaks-hearts = La dame de pique brise les cœurs.
house-points-on-first-trick = Les points sont permis au premier pli.
house-moon-subtracts = Un grand chelem retire 26 points à qui le réussit.
house-no-sun = Le super chelem compte comme un grand chelem.
house-play-off-ties = Une égalité entraîne une autre manche.

## La donne et l'échange

round-started = Manche { $round }.
no-pass = Pas d'échange.
pass-to =
    Passez 3 cartes à { $name }, { $direction ->
       *[left] à votre gauche
        [right] à votre droite
        [across] en face
        [second-left] deux places à gauche
        [second-right] deux places à droite
    }.
pass-to-brief =
    Passez { $direction ->
       *[left] à gauche
        [right] à droite
        [across] en face
        [second-left] deux places à gauche
        [second-right] deux places à droite
    }.
dealt = Votre main. { $hand }
dealt-brief = { $hand }
choose-pass-first = Flèches pour parcourir, { KEY("mark") } pour marquer. { choose-pass }
choose-pass-first-brief = { choose-pass }
choose-pass = Curseur : { $card }.
marked =
    { $rank ->
        [queen] { $card }, marquée
       *[other] { $card }, marqué
    }
# « Démarqué » s'entendrait comme « marqué » à grande vitesse.
unmarked = { $card }, sans marque
already-marked =
    { $rank ->
        [queen] Déjà marquée.
       *[other] Déjà marqué.
    }
marks-to-go =
    { $count ->
        [1] Encore une.
       *[other] Encore { $count }.
    }
ready-to-pass = { KEY("pass") } pour passer à { $name } : { $cards }.
ready-to-pass-brief = { KEY("pass") } pour passer.
marks-full = Déjà 3 cartes marquées : { $cards }. Retirez d'abord une marque.
you-gave = Cartes passées à { $name }.
you-gave-brief = Cartes passées.
you-got = { $name } vous donne : { $cards }.
you-got-brief = Reçu : { $cards }.

## Le jeu de la carte

your-turn = À vous. { $card }.
your-turn-void = À vous. { $void } { $card }.
your-lead = À vous d'entamer. { $card }.
your-lead-brief = Entamez. { $card }.
only-choice = { $card }, seul choix
auto-played = Vous, { $card }, votre seul choix.
auto-played-brief = Vous { $card }, seul choix.
hearts-broken = Les cœurs sont brisés.
hearts-broken-brief = Cœurs brisés.
trick-taken =
    { $who ->
        [you] Vous prenez
       *[other] { $name } prend
    } le pli{ trick-holding }.
trick-taken-brief =
    { $who ->
        [you] Vous prenez
       *[other] { $name } prend
    }{ $kind ->
        [clean] { "" }
       *[other] { " " }{ $number }
    }.
trick-holding =
    { $kind ->
        [clean] { "" }
        [jack] , avec le valet de carreau{ $count ->
            [0] { "" }
            [1] { " " }et 1 point
           *[other] { " " }et { $count } points
        } : { $number }
       *[points] , avec { $points }
    }
# « Plus de points » peut s'entendre dans les deux sens.
skip-offer = Tous les points sont pris. { KEY("skip") } abrège la manche.
skip-offer-brief = Tout est pris. { KEY("skip") } abrège.
skipping = Manche abrégée.
skip-refused = Impossible d'abréger tant qu'un score peut changer.

## Annonces minimales

terse-card = { $card }.
terse-turn = { $card } ?
terse-turn-uncued = Tour : { $card } ?
terse-trick = { $who ->
        [you] Vous prenez
       *[other] { $name } prend
    }{ $kind ->
        [clean] { "" }
       *[other] { " " }{ $number }
    }.
terse-only = { $card }, forcé

## La fin de la manche

shot-moon =
    { $who ->
        [you] Grand chelem pour vous !
       *[other] Grand chelem pour { $name } !
    }
shot-sun =
    { $who ->
        [you] Super chelem pour vous : tous les plis !
       *[other] Super chelem pour { $name } : tous les plis !
    }
round-over = Fin de la manche.
round-over-brief = Fin de manche.
round-points = Points de la manche : { $tally }.
round-points-brief = Points : { $tally }.
scores = Scores : { $tally }.
play-off = Égalité en tête : une autre manche.
round-cost =
    { $kind ->
        [clean] Elle ne vous coûte rien.
        [gain] Elle vous retire { $points }.
       *[cost] Elle vous coûte { $points }.
    }
round-cost-brief =
    { $kind ->
        [clean] Aucun point.
        [gain] Moins { $number }.
       *[cost] Coût, { $number }.
    }
lead-taken =
    { $who ->
        [you] Vous passez
       *[other] { $name } passe
    } en tête.
lead-kept =
    { $who ->
        [you] Vous restez
       *[other] { $name } reste
    } en tête.
lead-shared = À égalité en tête : { $names }.
lead-level = Égalité parfaite.

## La fin de la partie et son récit

you-win =
    { $count ->
        [0] Vous gagnez la partie, avec { $points } !
       *[other] Vous partagez la victoire avec { $names }, à { $points } !
    }
they-win =
    { $count ->
        [1] { $names } gagne la partie, avec { $points }.
       *[other] { $names } se partagent la victoire, avec { $points }.
    }
your-place =
    Vous êtes { $place ->
       *[2] deuxième
        [3] troisième
        [4] quatrième
        [5] cinquième
        [6] sixième
    }{ $sharing ->
        [1] { "" }
       *[other] { " " }à égalité
    }, avec { $points }.
after-game = { KEY("menu") } ouvre le menu.
rematch-again = La partie est finie. { KEY("choose") } à nouveau lance la revanche.
story-length =
    { $count ->
        [1] Une manche a suffi.
       *[other] Il a fallu { FEMININE($count) } manches.
    }
story-lead =
    { $who ->
        [you] Vous avez
       *[other] { $name } a
    } { $when ->
        [first] mené pendant les { FEMININE($count) } manches.
        [last] pris la tête à la dernière des { FEMININE($count) } manches.
       *[later] mené à partir de la manche { $round } sur { $count }.
    }
story-moon =
    { $who ->
        [you] Vous avez
       *[other] { $name } a
    } réussi un grand chelem à la manche { $round }.
story-sun =
    { $who ->
        [you] Vous avez
       *[other] { $name } a
    } réussi un super chelem à la manche { $round }.
story-spotless = Aucune manche ne vous a coûté de points.
story-worst = La manche { $round } a été la plus coûteuse, { $points }{ $clean ->
        [0] { "" }
        [1] , et une autre ne vous a rien coûté
       *[other] , et { FEMININE($clean) } autres ne vous ont rien coûté
    }.

## Parcourir la main

barred = { $card }, injouable
suit-count =
    { $count ->
        [1] { $suit }, une carte.
       *[other] { $suit }, { $count } cartes.
    }
hand-start = { $card }, début
hand-end = { $card }, fin
hand-empty = Vous n'avez plus de cartes.
duck-no-trick = Vous n'avez pas de pli à suivre.
duck-none = Toutes les vôtres battent { $card }.
rank-prompt = Valeur ?
rank-ten = Puis 0, pour le 10.
rank-unknown = Tapez le chiffre, 0 pour le 10, ou l'initiale de la figure ou de l'as. Échap annule.
rank-none = Vous n'en avez pas. Quelle valeur ?

## Refus

refused-must-open = Il faut entamer avec { $card }.
refused-must-follow = Il faut fournir à { $suit }.
refused-no-points-on-first-trick = Pas de points au premier pli.
refused-hearts-not-broken = Les cœurs ne sont pas encore brisés.
not-yet = Pas encore.
step-hint = { KEY("next-announcement") } pour continuer.
step-does-not-mark = Fin. { KEY("pass") } marque.
step-does-not-choose = Fin. { KEY("choose") } choisit.

## Réponses aux questions

table-empty = Aucune carte sur la table.
table-only =
    { $count ->
        [1] Une seule carte sur la table.
       *[other] Seulement { $count } cartes sur la table.
    }
trick-ahead =
    { $who ->
        [you] Vous tenez
       *[other] { $name } tient
    } le pli, { $count ->
        [0] sans points
       *[other] avec { $points }
    }.
trick-ahead-brief =
    { $who ->
        [you] Vous tenez
       *[other] { $name } tient
    } { $number }.
trick-to-play = Encore à jouer : { $names }.
trick-to-play-brief = À jouer : { $names }.
whose-turn =
    { $who ->
        [you] À vous.
       *[other] À { $name } de jouer.
    }
it-is-your-lead = À vous d'entamer.
trick-complete = Le pli est complet.
last-round-points = Points de la dernière manche : { $tally }.
marks-are = Marqué : { $cards }.
you-are-next = Votre tour arrive.
yet-to-pass = L'échange attend encore : { $names }.
about-to-start = La manche va commencer.
game-is-over = La partie est terminée.
no-trick-yet = Aucun pli pour l'instant.
from-last-round = Manche précédente.
trick-was-taken =
    { $who ->
        [you] Vous avez
       *[other] { $name } a
    } pris le pli{ trick-holding }.
no-points-yet = Personne n'a de points dans cette manche.
round-trick = Manche { $round }, pli { $trick } sur { $of }.
hearts-are-broken = Les cœurs sont brisés.
hearts-are-whole = Les cœurs ne sont pas brisés.
card-is-yours = Vous avez { $card }.
card-is-out =
    { $rank ->
        [queen] { $card } n'est pas tombée.
       *[other] { $card } n'est pas tombé.
    }
card-is-on-table = { $card } est sur la table.
card-was-taken =
    { $who ->
        [you] Vous avez pris { $card }.
       *[other] { $name } a pris { $card }.
    }
you-gave-earlier =
    Vous avez passé à { $name }, { $direction ->
       *[left] à gauche
        [right] à droite
        [across] en face
        [second-left] deux places à gauche
        [second-right] deux places à droite
    } : { $cards }.
you-got-earlier = { $name } vous a donné : { $cards }.
limit-is = Partie en { $limit }.

## La fenêtre

window-round = Manche { $round }
window-card = Carte
window-points = Points
window-score = Score
window-pass = Les passer à { $name }
window-rounds = Manche
window-total = Total
window-seat = { $name } : score { $score }, dans cette manche { $points }
window-played-card = { $name }, { $card }
window-taking-card = { $name }, { $card }, prend le pli
window-computer = robot
card-selected = Encore une fois pour jouer { $card }.
picture-changed = Cela vient de changer. Réessayez.
window-rank-jack = V
window-rank-queen = D
window-rank-king = R
window-rank-ace = A
window-rank-joker = Joker
scrolled = Texte déplacé.
nothing-to-scroll = Rien de plus de ce côté.
