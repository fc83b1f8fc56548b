# French, model-written. See en.yaml for the layout.

level_easy: Facile
level_medium: Moyen
level_hard: Difficile
level_expert: Expert
chapter_1: Compte et avance
chapter_2: Regarde plus loin
chapter_3: N’oublie personne
chapter_4: Garde une bouchée
chapter_5: Un repas, deux arrêts
chapter_6: Trouve le départ
solution: Solution
only_solution: La seule solution
one_of: Une solution sur {count}
stop_top: haut~{number}
stop_right: droite~{number}
stop_bottom: bas~{number}
stop_left: gauche~{number}
tagline: Gobe {every_prey}~!
credit: Kameleo est un jeu de Bruno Cathala, édité par Blue Orange. Cette version non officielle a ses propres dessins et défis.
overview_axes: Cote (points pleins) et cote par habitude (points creux), échelle logarithmique
overview_odds: cote {odds} · habitude {habits}
overview_direct: raisonnement direct
overview_suppose: il faut supposer
overview_search: il faut chercher
overview_many: "{count}~solutions"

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

tokens_title: Jetons et {hunter}
tokens_mat: Coupe d’abord sur la longue ligne, et garde le tapis.
tokens_cut: Découpe les jetons le long des lignes.
tokens_fold: Découpe sur les traits pleins, plie chaque jeton sur les tirets et colle-le.
tokens_standee: Découpe {the_hunter}. Plie la bande en forme de tente et colle la languette sous le socle.
tokens_spare: "Un second jeu~: pour un ami, ou si une pièce se perd."
eaten: gobé
glue: colle

# Hints on paper
hints_first_title: Premiers indices
hints_first_text: Tu bloques~? Cherche le numéro de ta carte et ne lis que sa case. Puis réessaie.
hints_second_title: Deuxièmes indices
hints_second_text: Tu bloques encore~? Lis ton premier indice avant celui-ci.
hints_third_title: Troisièmes indices
hints_third_text: C’est le dernier indice. Il fait suite au deuxième.
hints_other_way: Le dos de ta carte montre peut-être un autre chemin. Les deux gagnent.
hints_then: "{earlier}, puis {bite}"
hints_elsewhere: Pars donc d’ailleurs.
hints_start_and_bite: Pars de {stop}, et mange d’abord {bite}.
hints_first_choice: Pense à ta première bouchée. {question}
hints_later_choice: Mange {bites}. Te voilà à {stop}. {question}
hints_instead: Mange plutôt {bite}.
hints_begin: Mange d’abord {bites}.
hints_go_on: À {stop}, mange {bites}.
hints_no_more: "C’est tout~: tu as gagné~!"

box_title: Étui, {size} mm
box_text: Imprime sur du papier épais. Découpe le contour plein, marque les tirets et plie. Colle la languette grise à l’intérieur du côté opposé, puis replie les rabats et ferme les deux couvercles.
box_halves: Imprime les deux moitiés sur du papier épais. Découpe les contours pleins, marque les tirets et plie. Colle chaque languette grise sous le bord libre de l’autre moitié, puis replie les rabats et ferme les couvercles.
box_blurb: "{Hunter_subject} a faim. Sauras-tu trouver le chemin pour manger {every_prey}~?"
box_facts: "Cartes~: {count} · Joueurs~: 1 ou 2 · Dès 8~ans"

rules_title: Règle du jeu
rules_goal: "{Hunter_subject} a faim. Sauras-tu manger {every_prey} de la carte~?"
rules_setup_title: Prépare le jeu
rules_setup: Prends une carte. Elle a un petit signe en haut. Cherche le tapis qui a le même signe. Pose les jetons sur le tapis, comme sur la carte. Les ronds du tapis s’appellent des arrêts. Chaque arrêt est en face d’une rangée de jetons.
rules_solo_title: Joue en solo
rules_solo_1: Pose {the_hunter} sur l’arrêt de ton choix.
rules_solo_2: Regarde la rangée devant toi. Choisis une espèce. Mange {every_prey} de cette espèce dans la rangée, même tout au fond. Retourne leurs jetons et laisse-les là.
rules_solo_3: Combien viens-tu d’en manger~? Avance d’autant d’arrêts. Suis les flèches.
rules_solo_4: Tu dois manger de nouveau. Rien à manger dans cette rangée~? Alors c’est perdu, recommence. Tu as mangé {every_prey}~? Tu as gagné~!
rules_losing_title: "Un essai raté, départ~: {stop}"
rules_winning_title: "Un essai réussi, départ~: {stop}"
eat_one: Gobe 1 {kind}
eat_many: Gobe {count} {kinds}
rules_move_one: avance d’un arrêt
rules_move_many: avance de {count} arrêts
rules_last_bite: la dernière bouchée
rules_won: Gagné~!
rules_won_why: il ne reste rien
rules_lost: Perdu
rules_lost_why: rien dans cette rangée
rules_duel_title: Jouez à deux
rules_duel_1: Mélangez les cartes. Prenez-en une et posez ses jetons. L’un de vous pose {the_hunter} sur un arrêt.
rules_duel_2: L’autre mange en premier, puis avance. Ensuite, mangez et avancez chacun votre tour.
rules_duel_3: C’est ton tour et il n’y a rien à manger dans la rangée~? L’autre gagne la carte. Si vous mangez {every_prey}, personne ne la gagne.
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
guide_tokens: Jetons et {hunter}
guide_tokens_task: Découpez les jetons. Découpez, pliez et collez {the_hunter}. Gardez les tapis de cette feuille.
guide_tokens_fold: Découpez sur les traits pleins. Pliez chaque pièce sur ses tirets et collez-la.
guide_cards: Cartes
guide_first_cards: Premières cartes
guide_more_cards: Autres cartes
guide_cards_cut: Découpez côté recto, en suivant les repères. Les solutions sont au dos.
guide_cards_fold: Découpez chaque paire. Pliez-la entre les petits tirets et collez-la.
guide_machine: Découpez-les à la machine. Pliez et collez ce qui a des tirets.
guide_box: Étui
guide_box_task: Découpez, pliez et collez. Il contient les cartes et toutes les pièces.
guide_hints: Indices
guide_hints_task: Rien à découper. Comment réfléchir, et un peu d’aide pour chaque carte.

in_row: "{prey} de la ligne~{row}"
in_column: "{prey} de la colonne~{column}"
in_cell: "{prey} de la ligne~{row}, colonne~{column}"
and: et
or: ou
tell_title: Comment raisonner
tell_none: Cette grille n’a pas de solution.
tell_one: Il n’y a qu’une solution.
tell_many: Il y a {count} solutions.
tell_walk: Il y en a {count} à manger, et tu avances d’un arrêt par jeton. Tu ne peux donc manger qu’au départ et aux {others} arrêts suivants.
tell_forced: Depuis {stops}, tu n’as pas le choix et c’est perdu.
tell_ruled_out: Tu ne peux pas gagner depuis {stops}.
tell_solved: Tu gagnes depuis {stops}.
tell_open: Et en partant de {stops}~?
tell_last_stop: "Dernier arrêt~: {stop}."
tell_see_one: (étape~{steps})
tell_see_many: (étapes~{steps})
tell_several: les {count}~{kinds}
tell_bite: "{prey} à {stop}"
tell_short_walk: Tu manges {bites}, et il ne reste rien à {stop}.
tell_walk_on: "Tu n’as pas le choix~: mange {bites}."
tell_now_at: Te voilà à {stop}.
tell_stuck: Il ne te reste alors rien à {stop}.
tell_stuck_barred: "À {stop}, c’est perdu~: {why}."
tell_won: "Il ne reste rien~: gagné~!"
tell_only_stop: "Tu ne peux manger {prey} que depuis {stop}~: {why}."
tell_stop_and_eat: Arrête-toi donc là pour cette bouchée.
tell_stop_and_eat_alone: Arrête-toi donc là pour cette bouchée d’un seul jeton{see}.
tell_stop_and_eat_all: Arrête-toi donc là et mange {bite}.
tell_no_jump: Ne mange pas {bites}, sinon tu sauterais {stop}.
tell_out_of_reach: "Tu ne peux manger {prey} nulle part~: {why}."
why_beyond: ton chemin ne va pas jusqu’à {these}
why_passed: tu as déjà dépassé {these}
why_skipped: tu sautes {these}
why_barred: cette bouchée est exclue à {these}
why_eaten: tu as déjà mangé {these}
why_saved: il te faut {these}
why_saved_for: "{prey} pour {stop}"
why_off_limits: tu ne dois pas y manger {these}
why_between: ~;
tell_together: Si tu manges des {kinds} à {stop}, tu dois prendre {prey}, qu’aucune bouchée ne peut prendre avant{see}.
tell_together_all: À {stop}, les {count}~{kinds} ne se mangent qu’ensemble, car aucune bouchée ne peut en prendre avant{see}.
tell_together_jumps: Cela te mènerait à {stop}.
tell_together_barred: "C’est exclu{see}~: n’y mange donc pas les {kinds}."
tell_together_late: "Si près de la fin, il ne peut pas en rester autant~: n’y mange donc pas les {kinds}."
tell_must_stop: Tu dois t’arrêter à {stop}, car aucune bouchée ne fait sauter cet arrêt{see}.
tell_sure_bite: Là, tu dois manger {prey}.
tell_sure_bite_since: "Là, tu dois manger {prey}~: {why}."
tell_save_one: Ne prends donc ce jeton nulle part ailleurs.
tell_save_many: Ne prends donc ces jetons nulle part ailleurs.
tell_blocked: "Mais là, ce serait perdu~: {why}."
tell_dead_end: "À {stop}, ce serait perdu~: {why}."
tell_do_not: N’y arrive donc pas avec {bites}.
tell_do_not_land: N’y arrive donc pas.
tell_hop: une bouchée de {count} à {stop}
tell_unreachable: "Aucune bouchée permise ne mène à {stop}{see}~: tu sautes donc cet arrêt."
tell_suppose: Supposons que tu manges {bite}.
tell_refuted: "C’était donc faux~: ne mange pas {bite}."
tell_choice: "À {stop}, tu as le choix~: {bites}."
tell_all_win: Chaque choix peut encore gagner.
tell_some_win: En essayant tout, on voit que tu ne gagnes qu’avec {bites}.
tell_open_loses: Aucune raison simple ne tranche, mais en essayant tout, on voit que ce départ ne gagne pas.

# The thinking page
signs_title: Trois signes que c’est perdu
signs_opening: Regarde avant de manger~! Imagine une bouchée, et cherche ces signes. Si tu en vois un, elle ne peut pas gagner. Ils montrent aussi les mauvais départs.
signs_walk: Ton chemin
signs_walk_text: "Compte les jetons qui restent. Ici, il y en a {count}~: ton chemin a donc {count} arrêts. Le premier est celui où tu es."
signs_sure: Les arrêts obligés
signs_sure_text: "Si tu manges {bite}, tu sautes l’arrêt rond. Aucune bouchée ne saute les autres. Ils sont obligés~: tu dois t’y arrêter."
signs_out_of_reach: Hors de portée
signs_out_of_reach_rule: Aucun arrêt de ton chemin ne voit un jeton~? Alors tu ne pourras jamais le manger.
signs_out_of_reach_example: Imagine que tu manges d’abord {bite}. Ton chemin finit trop tôt pour atteindre {prey}.
signs_empty_stop: Un arrêt vide
signs_empty_stop_rule: Un arrêt obligé n’a rien à manger~? Alors le jeu va se bloquer.
signs_empty_stop_example: Imagine que tu manges d’abord {bite}. Plus tard, tu arrives à l’arrêt entouré, et son repas n’est plus là.
signs_one_meal: Deux arrêts, un seul repas
signs_one_meal_rule: Deux arrêts obligés n’ont qu’un repas à partager~? Alors le second n’aura rien.
signs_one_meal_example: Imagine que tu manges d’abord {bite}. Pour les deux arrêts entourés, il reste seulement {prey}.
signs_conclusion: Mange donc d’abord {bite}~!
signs_closing: Aucun signe~? La bouchée peut quand même être mauvaise. Parfois, il faut essayer. Regarde après chaque bouchée, et reviens en arrière dès que tu vois un signe.

# Pictures of explanations
tell_legend: Les images ne montrent que les arrêts encore à venir. Un trait épais marque ce dont parle l’étape. Un arrêt barré ne sert à rien~; un arrêt avec un dessin a déjà sa bouchée.
legend_walk: ton chemin, et sa fin
legend_missed: un arrêt que tu n’atteins jamais
legend_sure: un arrêt obligé
legend_open: un arrêt que tu peux sauter
legend_bite: "une bouchée~: mange ce qui a son numéro"
legend_eaten: déjà mangé
legend_mark: voilà le problème
legend_start: départs perdus pour la même raison

# Reasons
reason_out_of_reach: ton chemin n’atteint pas {prey}
reason_empty_stop: tu dois t’arrêter à {stop}, sans rien à manger
reason_one_meal: "tu dois t’arrêter à {stop} et {other}, avec un seul repas~: {prey}"
reason_stuck: il ne reste rien à {stop}
reason_dead_end: toute bouchée à {stop} te bloque
starts_fail_at_once: Depuis {stops}, {reason}.
starts_fail_alike: Depuis {stops}, après les bouchées forcées, {reason}.
start_fails: Depuis {stop}, tu dois manger {bites}, puis {reason}.
start_fails_later: Depuis {stop}, tu perds plus tard, quoi que tu fasses.
trap_fails_at_once: Si tu manges {bites}, {reason}.
trap_fails: Si tu manges {bite}, tu dois ensuite manger {bites}, puis {reason}.
trap_fails_later: Avec {bites}, tu perds plus tard, quoi que tu fasses.

# The short explanation
short_solutions_one: Il n’y a qu’une solution, depuis {stop}.
short_solutions_many: Il y a {count} solutions. En voici une, depuis {stop}.
short_walk: "Ton chemin compte un arrêt par jeton restant, donc {count} au départ."
short_sure_stops: Un arrêt qu’aucune bouchée ne saute est obligé.
short_not_stuck: Évite les bouchées qui te bloquent aussitôt.
short_glance_title: Les départs perdus d’avance
short_win_title: Comment gagner
short_others_title: Les autres départs
short_route_title: Tout le parcours
short_forced: Mange {bites}.
short_choice: À {stop}, tu as le choix.
short_so_eat: Mange donc {bite}.
short_several_win: À {stop}, tu peux gagner avec {bites}. Prends {bite}.
short_any_start: Tu peux gagner depuis chaque arrêt.
short_also_win: Tu peux aussi gagner depuis {stops}.
short_untold: Partir de {stops} échoue aussi, comme le montre --start ou --full.
short_route: Pars de {stop}, et mange {bites}.
short_every_way: Il n’y a pas d’autre façon de continuer, et aucune ne gagne.
short_more_ways: Les autres façons échouent aussi. Pour la preuve, ajoute --full.

# Hints: a question that points at a sign, then the reason, then the move
ask_start_out_of_reach: Depuis quels départs ton chemin est-il trop court pour atteindre {prey}~?
ask_start_empty_stop: Depuis quels départs ne resterait-il rien à manger à {stop}~?
ask_start_one_meal: Depuis quels départs {stop} et {other} devraient-ils partager un seul repas~?
ask_bite_out_of_reach: Quelle bouchée rendrait ton chemin trop court pour atteindre {prey}~?
ask_bite_empty_stop: Quelle bouchée ne te laisserait rien à manger à {stop}~?
ask_bite_one_meal: Après quelle bouchée {stop} et {other} devraient-ils partager un seul repas~?
clue_start: Pars de {stop}.
hint_eat: Mange {bite}.
hint_wrong_start: L’erreur est au départ.
hint_wrong_bite: L’erreur est la bouchée {number}, à {stop}.
hint_now: Maintenant, {reason}.
hint_start_again: Recommence depuis {stop}.
hint_go_back: Reviens à {stop}, et mange {bite}.
hint_forced: Tu ne peux continuer qu’en mangeant {bite}.
hint_can_win: "Tout va bien~: tu peux encore gagner."

sheet_name: Nom
sheet_date: Date
sheet_set: Série~{number}
sheet_start: "Départ~: {stop}"
sheet_reminder: "Mange tout~! Écris 1 sur ton départ. Choisis une espèce dans sa rangée, et écris 1 sur tous ses jetons de la rangée. Avance d’un arrêt par jeton, en suivant les flèches. Écris 2 là où tu arrives, mange encore, et ainsi de suite. S’il n’y a plus rien à manger en face, c’est perdu~: recommence."
sheet_goal: "{Hunter_subject} tourne autour de la grille, sur les ronds. On les appelle des arrêts. Sauras-tu manger {every_prey}~?"
sheet_step_1: Choisis un arrêt de départ, et écris 1 dedans.
sheet_step_2: Regarde sa rangée. Choisis une espèce. Tu manges toute cette espèce dans la rangée, même tout au fond. Écris le même numéro à côté.
sheet_step_3: Combien en as-tu mangé~? Avance d’autant d’arrêts, en suivant les flèches. Écris le numéro suivant là où tu arrives, et mange encore.
sheet_step_4: Plus rien à manger dans la rangée~? C’est perdu, recommence. Tout a un numéro~? Tu as gagné~!
sheet_example: Un exemple
sheet_names: Un arrêt a pour nom son côté et un numéro. Compte les colonnes depuis la gauche, et les lignes depuis le haut.
key_title: Corrigé
key_solution: "{stop}~: {bites}."
key_starts: "Départs gagnants~: {stops}."
book_solutions: Solutions
book_notes: Notes

# The end of a proof, when a step takes away the last bite at a stop where an earlier one said that you must eat
tell_clash: "C’est impossible, car tu dois manger à {stop}{see}. Là, ce serait perdu~: {why}."

# Genders, and the forms of phrases that depend on them. All are optional: see the top of en.yaml.
ant_gender: f
beetle_gender: m
caterpillar_gender: f
fly_gender: f

hunter: caméléon
the_hunter: le caméléon
hunter_subject: le caméléon
prey_name: insecte
prey_plural: insectes
every_prey: tous les insectes
ant: fourmi
ant_plural: fourmis
the_ant: la fourmi
beetle: scarabée
beetle_plural: scarabées
the_beetle: le scarabée
caterpillar: chenille
caterpillar_plural: chenilles
the_caterpillar: la chenille
fly: mouche
fly_plural: mouches
the_fly: la mouche

form_the: "{name}"
form_subject: "{name}"
form_every: "{plural}"
form_the_m: le {name}
form_the_f: la {name}
form_the_n: le {name}
form_subject_m: le {name}
form_subject_f: la {name}
form_subject_n: le {name}
form_every_m: tous les {plural}
form_every_f: toutes les {plural}
form_every_n: tous les {plural}
form_before_vowel: l’{name}
