# French, model-written. See en.yaml for the layout.

level_easy: Facile
level_medium: Moyen
level_hard: Difficile
level_expert: Expert
solution: Solution
only_solution: La seule solution
one_of: Une solution sur {count}
ant: fourmi
beetle: scarabée
caterpillar: chenille
fly: mouche
chameleon: caméléon
stop_top: haut~{number}
stop_right: droite~{number}
stop_bottom: bas~{number}
stop_left: gauche~{number}
tagline: Gobe tous les insectes~!
credit: Kameleo est un jeu de Bruno Cathala, édité par Blue Orange. Cette version non officielle a ses propres dessins et défis.
overview_axes: Cote (échelle logarithmique) selon l’ordre des cartes

sheet: Feuille
sheet_front: Recto
sheet_back: Verso
blank_side: Cette face reste vierge.
print_scale: Imprimer à 100~%, sans «~ajuster~»
print_duplex: recto verso, retourner sur le {edge}
print_fold: recto seul~; plier sur les tirets et coller
print_fronts: recto seul, puis recharger pour les versos
print_backs: au dos des rectos, retournés sur le {edge}
edge_long: bord long
edge_short: bord court

calibrate_title: Test de l’imprimante
calibrate_scale: Mesurez les deux règles. Si l’une ne fait pas 100~mm, désactivez la mise à l’échelle et imprimez de nouveau. Retournez ensuite la feuille.
calibrate_hold: Tenez la feuille devant une fenêtre ou une lampe, cette face vers vous et ce texte à l’endroit.
calibrate_flip: 1. Repérez le point noir par transparence. Lisez le texte sous son cercle.
calibrate_flip_right: "Point ici~: la feuille est retournée sur le bon bord."
calibrate_flip_wrong: "Point ici~: l’imprimante retourne sur l’autre bord. Changez son réglage, ou utilisez --flip~{flip}, puis refaites ce test."
calibrate_x: 2. Sur l’échelle X, cherchez le trait situé exactement sur la ligne verticale. Son nombre est X.
calibrate_y: 3. Sur l’échelle Y, cherchez le trait situé exactement sur la ligne horizontale. Son nombre est Y.
calibrate_type: "4. Indiquez X et Y, avec leur signe, aux commandes export et kit~:"

tokens_title: Jetons et caméléon
tokens_cut: Découpe les jetons le long des lignes.
tokens_fold: Découpe sur les traits pleins, plie chaque jeton sur les tirets et colle-le.
tokens_chameleon: Découpe le caméléon, plie-le en forme de tente et colle la languette à l’intérieur du socle. Les flèches montrent où il regarde.
tokens_floor: "Socle~: coller la languette à l’intérieur du bord libre"
eaten: gobé
glue: colle

mat_title: Tapis de jeu {rows} × {columns}
mat_text: "Pour les cartes qui ont exactement cette grille. Pose les jetons sur les cases et le caméléon sur un cercle, face à eux. Il avance dans le sens des aiguilles d’une montre, en suivant les flèches~: un cercle par insecte gobé."

hint_start_title: "Premier indice~: où commencer"
hint_start_text: Tu bloques~? Place le caméléon ici. C’est là que commence la solution au dos de la carte~; il peut y en avoir d’autres.
hint_bite_title: "Second indice~: la première bouchée"
hint_bite_text: Tu bloques encore~? Commence là où le dit le premier indice, et gobe d’abord cette espèce.

box_title: Étui, {size} mm
box_text: Imprime sur du papier épais. Découpe le contour plein, marque les tirets et plie. Colle la languette grise à l’intérieur du côté opposé, puis replie les rabats et ferme les deux couvercles.
box_blurb: Un caméléon affamé tourne autour d’une grille d’insectes. Sauras-tu prévoir son repas pour qu’il n’en reste aucun~?
box_facts: "Cartes~: {count} · Joueurs~: 1 ou 2 · Dès 8~ans"

rules_title: Règle du jeu
rules_goal: Le caméléon a faim. Choisis d’où il part et ce qu’il gobe, pour qu’il mange tous les insectes de la carte.
rules_setup_title: Mise en place
rules_setup: Prends une carte et le tapis de même forme. Pose les jetons face visible comme sur la carte, sans remplir ses trous. Le caméléon se tient hors de la grille, sur un arrêt, face à toute une ligne ou colonne. Les coins ne sont pas des arrêts. Les colonnes se comptent depuis la gauche, les lignes depuis le haut.
rules_solo_title: Jouer seul
rules_solo_1: Pose le caméléon sur l’arrêt de ton choix.
rules_solo_2: "Gobe~: choisis une espèce dans la rangée qui lui fait face, et retourne tous les insectes de cette espèce dans la rangée. Les autres ne bloquent pas sa langue. Les jetons retournés restent en place."
rules_solo_3: Avance dans le sens horaire, d’un arrêt par insecte gobé. Les arrêts traversés sont sans effet.
rules_solo_4: Plus aucun insecte~? Gagné~! Il en reste, mais aucun en face de toi~? Perdu, recommence. Sinon, gobe de nouveau~; il est interdit de passer.
rules_losing_title: "Un essai raté, départ~: {stop}"
rules_winning_title: "Un essai réussi, départ~: {stop}"
eat_ant_one: Gobe 1 fourmi
eat_ant_many: Gobe {count} fourmis
eat_beetle_one: Gobe 1 scarabée
eat_beetle_many: Gobe {count} scarabées
eat_caterpillar_one: Gobe 1 chenille
eat_caterpillar_many: Gobe {count} chenilles
eat_fly_one: Gobe 1 mouche
eat_fly_many: Gobe {count} mouches
rules_move_one: avance d’un arrêt
rules_move_many: avance de {count} arrêts
rules_last_bite: la dernière bouchée
rules_won: Gagné~!
rules_won_why: plus aucun insecte
rules_lost: Perdu
rules_lost_why: rien dans cette rangée
rules_duel_title: À deux joueurs
rules_duel_1: Mélangez les cartes, tirez-en une et posez les jetons. Un joueur place le caméléon, et c’est tout son premier tour.
rules_duel_2: L’autre joueur gobe en premier. Puis gobez et avancez à tour de rôle, comme dans le jeu en solo.
rules_duel_3: Qui ne peut pas gober alors qu’il reste des insectes perd la manche, et le gagnant garde la carte. Si tous les insectes sont gobés, la manche est nulle et personne ne la garde.
rules_duel_4: Le perdant place le caméléon à la manche suivante. Après une manche nulle, c’est celui qui ne l’avait pas placé. Aucune carte ne revient avant que la pile soit épuisée.
rules_duel_5: Le premier à garder trois cartes gagne la partie.
rules_round_title: Une manche à deux
rules_player: Joueur {number}
rules_places: Place le caméléon
rules_cannot_bite: "Rien à gober~: il perd"
rules_card_title: Lire une carte
rules_card_front: "Le recto est le défi~: son numéro, son niveau d’un à quatre points, la grille et les jetons nécessaires. Une case en tirets marquée d’une croix est un trou."
rules_card_back_1: Le verso est une solution. Pars de l’arrêt du caméléon, au numéro 1.
rules_card_back_2: Suis les flèches. À chaque arrêt numéroté, gobe les insectes qui portent le même numéro.
rules_card_back_3: La bande du bas reprend ces bouchées dans l’ordre, avec le nombre d’insectes de chacune.
rules_card_back_4: La dernière ligne dit s’il existe d’autres solutions. Toutes font gagner~!
