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
calibrate_scale: Mesurez les deux règles. Si l’une ne fait pas 100~mm, désactivez la mise à l’échelle et imprimez de nouveau. Si l’écart demeure, notez les deux longueurs. Retournez ensuite la feuille.
calibrate_hold: Tenez la feuille devant une fenêtre ou une lampe, cette face vers vous et ce texte à l’endroit.
calibrate_flip: 1. Repérez le point noir par transparence. Lisez le texte sous son cercle.
calibrate_flip_right: "Point ici~: la feuille est retournée sur le bon bord."
calibrate_flip_wrong: "Point ici~: l’imprimante retourne sur l’autre bord. Changez son réglage, ou utilisez --flip~{flip}, puis refaites ce test."
calibrate_x: 2. Sur l’échelle X, cherchez le trait situé exactement sur la ligne verticale. Son nombre est X.
calibrate_y: 3. Sur l’échelle Y, cherchez le trait situé exactement sur la ligne horizontale. Son nombre est Y.
calibrate_rulers: "4. Pour --scale, prenez la longueur en mm des règles du recto~: l’horizontale, puis la verticale."
calibrate_type: 5. Enregistrez le tout avec cette commande. Le décalage est X,Y, avec leur signe.

tokens_title: Jetons et caméléon
tokens_mat: Coupe d’abord sur la longue ligne, et garde le tapis.
tokens_cut: Découpe les jetons le long des lignes.
tokens_fold: Découpe sur les traits pleins, plie chaque jeton sur les tirets et colle-le.
tokens_standee: Découpe le caméléon. Plie la bande en forme de tente et colle la languette sous le socle.
tokens_spare: "Un second jeu~: pour un ami, ou si une pièce se perd."
eaten: gobé
glue: colle

hint_start_title: "Indices~: où commencer"
hint_start_text: Tu bloques~? Tu peux gagner depuis cet arrêt.
hint_bite_title: "Indices~: la première bouchée"
hint_bite_text: Tu bloques encore~? Pars de l’arrêt de l’indice précédent, et mange d’abord cette espèce.
hint_lookup: Cherche ta carte dans la liste. Le rond à côté d’elle te dit quelle case regarder.

box_title: Étui, {size} mm
box_text: Imprime sur du papier épais. Découpe le contour plein, marque les tirets et plie. Colle la languette grise à l’intérieur du côté opposé, puis replie les rabats et ferme les deux couvercles.
box_halves: Imprime les deux moitiés sur du papier épais. Découpe les contours pleins, marque les tirets et plie. Colle chaque languette grise sous le bord libre de l’autre moitié, puis replie les rabats et ferme les couvercles.
box_blurb: Le caméléon a faim. Sauras-tu trouver le chemin pour manger tous les insectes~?
box_facts: "Cartes~: {count} · Joueurs~: 1 ou 2 · Dès 8~ans"

rules_title: Règle du jeu
rules_goal: Le caméléon a faim. Sauras-tu manger tous les insectes de la carte~?
rules_setup_title: Prépare le jeu
rules_setup: Prends une carte. Elle a un petit signe en haut. Cherche le tapis qui a le même signe. Pose les jetons sur le tapis, comme sur la carte. Les ronds du tapis s’appellent des arrêts. Chaque arrêt est en face d’une rangée de jetons.
rules_solo_title: Joue en solo
rules_solo_1: Pose le caméléon sur l’arrêt de ton choix.
rules_solo_2: Regarde la rangée devant toi. Choisis une espèce. Mange tous les insectes de cette espèce dans la rangée, même tout au fond. Retourne leurs jetons et laisse-les là.
rules_solo_3: Combien viens-tu d’en manger~? Avance d’autant d’arrêts. Suis les flèches.
rules_solo_4: Tu dois manger de nouveau. Rien à manger dans cette rangée~? Alors c’est perdu, recommence. Tu as mangé tous les insectes~? Tu as gagné~!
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
rules_won_why: il ne reste rien
rules_lost: Perdu
rules_lost_why: rien dans cette rangée
rules_duel_title: Jouez à deux
rules_duel_1: Mélangez les cartes. Prenez-en une et posez ses jetons. L’un de vous pose le caméléon sur un arrêt.
rules_duel_2: L’autre mange en premier, puis avance. Ensuite, mangez et avancez chacun votre tour.
rules_duel_3: C’est ton tour et il n’y a rien à manger dans la rangée~? L’autre gagne la carte. Si vous mangez tous les insectes, personne ne la gagne.
rules_duel_4: Prenez une nouvelle carte. Si tu as perdu, c’est toi qui choisis l’arrêt. Si personne n’a perdu, changez de rôle. Jouez toutes les cartes avant de les remélanger.
rules_duel_5: Le premier qui a trois cartes gagne la partie.
rules_round_title: Une manche à deux
rules_player: Joueur {number}
rules_places: Choisit l’arrêt
rules_cannot_bite: "Rien à gober~: il perd"
rules_card_title: Lire une carte
rules_card_front: Le devant, c’est ton défi. Plus il y a de points pleins, plus il est dur. Le signe montre quel tapis prendre. Une case avec une croix reste vide.
rules_card_back_1: Le dos montre comment gagner. Pars du numéro 1.
rules_card_back_2: Suis les flèches. À chaque numéro, mange ce qui a le même numéro.
rules_card_back_3: Les petites images montrent ce que tu manges, dans l’ordre.
rules_card_back_4: Tu as trouvé un autre chemin~? Il gagne aussi~!

guide_card_stock: Le papier épais idéal fait 200 à 250~g/m². Le papier ordinaire convient, mais laisse deviner les solutions.
guide_first: "Pour commencer~: {pages}"
guide_later: "Cela peut attendre~: {pages}"
guide_page: p.~{page}
guide_pages: p.~{first}–{last}
guide_on_paper: sur papier ordinaire
guide_on_card: sur papier épais
guide_itself: Ce guide
guide_itself_task: Rien à découper.
guide_mats: Guide et tapis
guide_mats_task: "Rien à découper. Gardez-les~: chaque carte porte le signe de son tapis."
guide_rules: Règle
guide_rules_task: Rien à découper. La première page suffit pour jouer.
guide_tokens: Jetons et caméléon
guide_tokens_task: Découpez les jetons. Découpez, pliez et collez le caméléon. Gardez les tapis de cette feuille.
guide_tokens_fold: Découpez sur les traits pleins. Pliez chaque pièce sur ses tirets et collez-la.
guide_cards: Cartes
guide_first_cards: Premières cartes
guide_more_cards: Autres cartes
guide_cards_cut: Découpez côté recto, en suivant les repères. Les solutions sont au dos.
guide_cards_fold: Découpez chaque paire. Pliez-la entre les petits tirets et collez-la.
guide_box: Étui
guide_box_task: Découpez, pliez et collez. Il contient les cartes et toutes les pièces.
guide_hints: Indices
guide_hints_task: Rien à découper. Un peu d’aide, sans la solution.
