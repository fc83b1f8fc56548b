# French, model-written. See en.yaml for the layout.

# Cards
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
# The titles of the bundled decks
player_deck_course: Parcours
player_deck_classic: Classique
player_deck_logic: Logique
player_deck_expert: Expert
# Tokens
tokens_title: Jetons et {hunter}
tokens_mat: Coupe d’abord sur la longue ligne, et garde le tapis.
tokens_cut: Découpe les jetons le long des lignes.
tokens_fold: Découpe sur les traits pleins, plie chaque jeton sur les tirets et colle-le.
tokens_standee: Découpe {the_hunter}. Plie la bande en forme de tente et colle la languette sous le socle.
tokens_spare: "Un second jeu~: pour un ami, ou si une pièce se perd."
eaten: gobé
glue: colle
tokens_card: Découpe d’abord la carte ci-dessous. Plie-la entre les petits tirets et colle-la.
# On the floor of the standee, beside its crease: two very short lines.
standee_crease: plier ici pour ranger
# Box
tagline: Gobe {every_prey}~!
box_title: Étui, {size} mm
box_text: Imprime sur du papier épais. Découpe le contour plein, marque les tirets et plie. Colle la languette grise à l’intérieur du côté opposé, puis replie les rabats et ferme les deux couvercles.
box_halves: Imprime les deux moitiés sur du papier épais. Découpe les contours pleins, marque les tirets et plie. Colle chaque languette grise sous le bord libre de l’autre moitié, puis replie les rabats et ferme les couvercles.
box_blurb: "{Hunter_subject} a faim. Sauras-tu trouver le chemin pour manger {every_prey}~?"
box_facts: "Cartes~: {count} · Joueurs~: 1 ou 2 · Dès 8~ans"

# Rules
rules_title: Règle du jeu
rules_goal: "{Hunter_subject} a faim. Sauras-tu manger {every_prey} de la carte~?"
rules_setup_title: Prépare le jeu
rules_setup: Prends une carte. Elle a un petit symbole en haut. Cherche le tapis qui a le même symbole. Pose les jetons sur le tapis, comme sur la carte. Les ronds du tapis s’appellent des arrêts. Chaque arrêt est en face d’une rangée de jetons.
rules_solo_title: Joue en solo
rules_solo_1: Pose {the_hunter} sur l’arrêt de ton choix.
rules_pointer: La pointe montre où regarde {hunter_subject}.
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
rules_card_front: Le devant, c’est ton défi. Plus il y a de points pleins, plus il est dur. Le symbole montre quel tapis prendre. Une case avec une croix reste vide.
rules_card_back_1: Le dos montre comment gagner. Pars du numéro 1.
rules_card_back_2: Suis les flèches. À chaque numéro, mange ce qui a le même numéro.
rules_card_back_3: Les petites images montrent ce que tu manges, dans l’ordre.
rules_card_back_4: Tu as trouvé un autre chemin~? Il gagne aussi~!
rules_solo_given: "La carte montre {the_hunter} dans un rond~? Pars de cet arrêt. Sinon, choisis ton arrêt."
rules_duel_given: "À deux, le départ montré sur la carte ne compte pas."
rules_card_given: "Devant, le rond avec {the_hunter} est ton départ."
# Credits
credit: Kameleo est un jeu de Bruno Cathala, édité par Blue Orange. Cette version non officielle a ses propres dessins et défis.
credits_title: Crédits
credits_typeface: "La police est Fira Sans, © The Mozilla Foundation et Telefonica S.A., sous licence SIL Open Font License 1.1."
credits_in_rules: "Les crédits des dessins et leurs licences accompagnent les règles."
credits_at_end: "Les crédits des dessins et leurs licences ont leur propre page, à la fin."
# The guide to a whole game. A key that ends in _letter is for where paper is Letter.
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
guide_mats_task: "Rien à découper. Gardez-les~: chaque carte porte le symbole de son tapis."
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
guide_card_stock_letter: Le carton idéal fait 80~lb (couverture) ou 110~lb (bristol). Le papier ordinaire convient, mais laisse deviner les solutions.
guide_on_card_letter: sur papier épais
guide_tokens_with_card: Découpez la dernière carte, puis les pièces. Pliez chacune sur ses tirets et collez-la.
guide_credits: Crédits
guide_credits_task: Rien à découper. Les auteurs des dessins et leurs licences. À garder avec le jeu.
# Margins of the sheets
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
print_one_side: recto seul
# The thinking page
signs_title: Trois signes que c’est perdu
signs_opening: Regarde avant de manger~! Imagine une bouchée, et cherche ces signes. Si tu en vois un, elle ne peut pas gagner. Ils montrent aussi les mauvais départs.
signs_walk: Ton chemin
signs_walk_text: "Compte ce qui reste à manger. Ici, cela fait {count}~: ton chemin a donc {count} arrêts. Le premier est celui où tu es."
signs_sure: Les arrêts obligatoires
signs_sure_text: "Si tu manges {bite}, tu sautes l’arrêt rond. Aucune bouchée ne saute les autres. Ils sont obligatoires~: tu dois t’y arrêter."
signs_out_of_reach: Hors de portée
signs_out_of_reach_rule: Aucun arrêt de ton chemin ne voit une proie~? Alors tu ne pourras jamais la manger.
signs_out_of_reach_example: Imagine que tu manges d’abord {bite}. Ton chemin finit trop tôt pour atteindre {prey}.
signs_empty_stop: Un arrêt vide
signs_empty_stop_rule: Un arrêt obligatoire n’a rien à manger~? Alors le jeu va se bloquer.
signs_empty_stop_example: Imagine que tu manges d’abord {bite}. Plus tard, tu arrives à l’arrêt entouré, et son repas n’est plus là.
signs_one_meal: Un repas, deux arrêts
signs_one_meal_rule: Deux arrêts obligatoires n’ont qu’un repas à partager~? Alors le second n’aura rien.
signs_one_meal_example: Imagine que tu manges d’abord {bite}. Pour les deux arrêts entourés, il reste seulement {prey}.
signs_conclusion: Mange donc d’abord {bite}~!
signs_closing: Aucun signe~? La bouchée peut quand même être mauvaise. Parfois, il faut essayer. Regarde après chaque bouchée, et reviens en arrière dès que tu vois un signe.
legend_walk: ton chemin, et sa fin
legend_missed: un arrêt que tu n’atteins jamais
legend_sure: un arrêt obligatoire
legend_open: un arrêt que tu peux sauter
legend_bite: "d’ici, tu manges ce qui a ce numéro"
legend_eaten: déjà mangé
legend_mark: voilà le problème
legend_start: départs perdus pour la même raison
# Hints on paper
hints_first_title: Premiers indices
hints_first_text: Tu bloques~? Cherche le numéro de ta carte et ne lis que sa case. Pense aux trois signes.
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
sheet_names: Un arrêt a pour nom son côté et un numéro. Compte les colonnes depuis la gauche, et les lignes depuis le haut.
hints_whole_way: "Toute la solution depuis {stop}~: mange {bites}."
hints_first_text_plain: Tu bloques~? Cherche le numéro de ta carte et ne lis que sa case.
# Hints: a question that points at a sign, then the reason, then the move
ask_start_out_of_reach: Depuis quels départs ton chemin est-il trop court pour atteindre {prey}~?
ask_start_empty_stop: Depuis quels départs ne resterait-il rien à manger à {stop}~?
ask_start_one_meal: Depuis quels départs {stop} et {other} devraient-ils partager un seul repas~?
ask_bite_out_of_reach: Quelle bouchée rendrait ton chemin trop court pour atteindre {prey}~?
ask_bite_empty_stop: Quelle bouchée ne te laisserait rien à manger à {stop}~?
ask_bite_one_meal: Après quelle bouchée {stop} et {other} devraient-ils partager un seul repas~?
clue_start: Pars de {stop}.
hint_eat: Mange {bite}.
# Reasons. Each is one simple sentence, with no capital and no full stop, since it ends one of the longer ones below.
reason_out_of_reach: ton chemin n’atteint pas {prey}
reason_empty_stop: tu dois t’arrêter à {stop}, sans rien à manger
reason_one_meal: tu dois t’arrêter à {stop} et {other}, mais manger {prey} vide les deux
reason_stuck: il ne reste rien à {stop}
reason_dead_end: toute bouchée à {stop} te bloque
starts_fail_at_once: Depuis {stops}, {reason}.
starts_fail_alike: Depuis {stops}, après les bouchées forcées, {reason}.
start_fails: Depuis {stop}, tu dois manger {bites}, puis {reason}.
start_fails_later: Depuis {stop}, tu perds tôt ou tard.
trap_fails_at_once: Si tu manges {bites}, {reason}.
trap_fails: Si tu manges {bite}, tu dois ensuite manger {bites}, puis {reason}.
trap_fails_later: Avec {bites}, tu perds plus tard, quoi que tu fasses.
# Parts of sentences
in_row: "{prey} de la ligne~{row}"
in_column: "{prey} de la colonne~{column}"
in_cell: "{prey} de la ligne~{row}, colonne~{column}"
and: et
or: ou
tell_several: les {count}~{kinds}

# The overview
overview_axes: Cote (points pleins) et cote par habitude (points creux), échelle logarithmique
overview_odds: cote {odds} · habitude {habits}
overview_direct: raisonnement direct
overview_suppose: il faut supposer
overview_search: il faut chercher
overview_many: "{count}~solutions"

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

# Pictures of explanations
tell_legend: Les images ne montrent que les arrêts encore à venir. Un trait épais marque ce dont parle l’étape. Un arrêt barré ne sert à rien~; un arrêt avec un dessin a déjà sa bouchée.

# The short explanation
short_solutions_one: Il n’y a qu’une solution, depuis {stop}.
short_solutions_many: Il y a {count} solutions. En voici une, depuis {stop}.
short_walk: "Ton chemin compte un arrêt par jeton restant, donc {count} au départ."
short_sure_stops: Un arrêt qu’aucune bouchée ne saute est obligatoire.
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
short_untold: Tu ne peux pas gagner depuis {stops}, comme le montre --start ou --full.
short_route: Pars de {stop}, et mange {bites}.
short_route_as_above: Comme ci-dessus, depuis {stop}.
short_every_way: Voilà toutes les façons de continuer, et aucune ne gagne.
short_more_ways: Les autres façons échouent aussi. Pour la preuve, ajoute --full.

# Hints during play
hint_wrong_start: L’erreur est au départ.
hint_wrong_bite: L’erreur est la bouchée {number}, à {stop}.
hint_after: Après la bouchée {number}, {reason}.
hint_start_again: Recommence depuis {stop}.
hint_go_back: Reviens à {stop}, et mange {bite}.
hint_forced: Tu ne peux continuer qu’en mangeant {bite}.
hint_can_win: "Tout va bien~: tu peux encore gagner."

sheet_name: Nom
sheet_date: Date
sheet_set: Série~{number}
sheet_start: "Départ~: {stop}"
sheet_reminder: "Mange tout~! Écris 1 sur ton départ. Choisis une espèce dans sa rangée, et écris 1 sur chaque case où elle y figure. Avance d’autant d’arrêts, en suivant les flèches. Écris 2 là où tu arrives, mange encore, et ainsi de suite. S’il n’y a plus rien à manger en face, c’est perdu~: recommence."
sheet_goal: "{Hunter_subject} tourne autour de la grille, sur les ronds. On les appelle des arrêts. Sauras-tu manger {every_prey}~?"
sheet_step_1: Choisis un arrêt de départ, et écris 1 dedans.
sheet_step_2: Regarde sa rangée. Choisis une espèce. Tu manges toute cette espèce dans la rangée, même tout au fond. Écris le même numéro à côté.
sheet_step_3: Combien en as-tu mangé~? Avance d’autant d’arrêts, en suivant les flèches. Écris le numéro suivant là où tu arrives, et mange encore.
sheet_step_4: Plus rien à manger dans la rangée~? C’est perdu, recommence. Tout a un numéro~? Tu as gagné~!
sheet_example: Un exemple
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

# Worksheets: given starts, spare grids, keys and binding
sheet_reminder_given: "Mange tout~! Pars de l’arrêt marqué 1. Choisis une espèce dans sa rangée, et écris 1 sur chaque case où elle y figure. Avance d’autant d’arrêts, en suivant les flèches. Écris 2 là où tu arrives, mange encore, et ainsi de suite. S’il n’y a plus rien à manger en face, c’est perdu~: recommence."
sheet_step_1_given: Pars de l’arrêt qui porte déjà le numéro 1.
sheet_some_given: Si un arrêt porte déjà un 1, tu dois partir de là.
sheet_gap: Une case avec une croix est vide. Regarde plus loin.
sheet_spare: Grille de secours
sheet_code: Code~{code}
key_any_start: Tous les départs peuvent gagner.
key_losing_starts: "Tous les départs peuvent gagner, sauf~: {stops}."
book_binding_title: Pour fabriquer ce livre
book_binding: Imprimer à 100~% en recto verso, en retournant sur le {edge}. Empiler les feuilles dans l’ordre, cette face tout en dessous, contre la table. Les plier ensemble en deux, couverture à l’extérieur. Agrafer deux fois dans le pli.

# Lessons: the pupils' pages
lesson_sign: "Le signe~:"
lesson_chapter: Chapitre~{number}
lesson_untried: Ces leçons n’ont pas été essayées en classe.
lesson_teacher_untried: "Ces leçons n’ont pas été essayées en classe. Les durées et les erreurs sont des prévisions~: fiez-vous à ce que vous voyez."
lesson_try_title: Ça ne marche pas
lesson_win_title: Ça gagne
lesson_starts_title: Barre ces départs
lesson_ask_bite: Tu es à {stop}. Vas-tu manger {bites}~?
lesson_ask_start: Un seul départ peut gagner. Lesquels peux-tu barrer~?
lesson_moves_one: Mange {bite}, et avance de 1 arrêt, jusqu’à {stop}.
lesson_moves_many: Mange {bite}, et avance de {count} arrêts, jusqu’à {stop}.
lesson_then: Mange ensuite {bites}.
lesson_follow: Suis ensuite les numéros.
lesson_last_start: "Trouves-tu un signe pour chaque autre départ~? Seul {stop} n’en a pas. Pars de là, et suis les numéros."
lesson_mark_support: Feuille
lesson_mark_core: Lune
lesson_mark_stretch: Nuage
lesson_check: Montre ce que tu sais
lesson_check_text: Travaille sans aide. Chaque défi n’a qu’une solution.
lesson_chart: Mes progrès
lesson_chart_text: Colorie un rond pour chaque défi réussi. Coche les cases quand c’est vrai.
lesson_chart_puzzles: Défis réussis
lesson_chart_explain: Je sais l’expliquer
lesson_chart_check: Réussi au bilan
lesson_certificate: Diplôme
lesson_certificate_for: Ce diplôme atteste que
lesson_certificate_text: "a appris à réfléchir avant de manger, et peut dire~:"
lesson_certificate_teacher: Signature

# Lessons: the teacher's pages
lesson_example: La page de l’idée
lesson_teacher: Pour l’enseignant
lesson_aim: Objectif
lesson_prepare: Avant la séance
lesson_prepare_text: Projetez ou copiez la page de l’idée, en cachant le bas. Donnez une fiche par élève, et si possible des séries différentes aux voisins. Il leur faut un crayon, une gomme et quelques pions. Avec eux, dites «~{prey_name}~» pour «~jeton~».
lesson_tier_support: Soutien
lesson_tier_core: Base
lesson_tier_stretch: Approfondissement
lesson_plan: Une séance de 45 minutes
lesson_minutes: "{first}–{last}~min"
lesson_stage_warm_up: Lancer
lesson_stage_show: Montrer
lesson_stage_solve: Chercher
lesson_stage_swap: Échanger
lesson_stage_close: Conclure
lesson_solve: Les élèves font leur fiche, seuls ou à deux. Circulez avec les questions ci-dessous. Qui a fini prend une autre fiche.
lesson_swap: "Les voisins échangent leurs fiches et rejouent les numéros du doigt. Pour corriger, posez le corrigé à côté~: le premier numéro différent est celui dont il faut parler. Le corrigé explique aussi le premier piège."
lesson_questions: Questions à poser, et réponses attendues
lesson_mistakes: Erreurs à prévoir, et ce qui aide
lesson_check_key: Un défi par chapitre, dans l’ordre. En cas d’échec, reprenez la page de son idée.

# Lesson 1. The first three phrases are for the pupils.
lesson_1_idea: Regarde ta rangée et choisis une espèce. Mange toute cette espèce dans la rangée. Compte ce que tu as mangé, et avance d’autant d’arrêts, en suivant les flèches. Mange tout pour gagner~!
lesson_1_tip: Compte ce que tu as mangé. Avance d’autant.
lesson_1_can: Je sais manger, compter et avancer.
lesson_1_aim: "Les élèves appliquent une règle avec exactitude, et notent leurs coups pour qu’un autre puisse les rejouer. Toute mauvaise bouchée bloque dès l’arrêt suivant~: inutile encore d’anticiper."
lesson_1_warm_up: Six élèves en cercle se passent un ballon dans le sens horaire. Annoncez «~deux~», «~un~», «~trois~». La classe montre d’avance où il arrivera. Convenez que celui qui le tient ne compte pas.
lesson_1_show: "Lisez la règle et faites voter la première bouchée. Jouez les deux, un élève comptant à voix haute. Découvrez la page~: le numéro d’une bouchée s’écrit sur son arrêt et sur tout ce qu’elle mange."
lesson_1_close: "Rejouez la grille en comptant mal une fois, et laissez la classe vous reprendre. Demandez la règle en trois mots~: manger, compter, avancer."
lesson_1_question_1: Que peux-tu manger d’ici~?
lesson_1_answer_1: Tout ce qui est dans la ligne ou la colonne, même loin. Rien ne fait obstacle.
lesson_1_question_2: Comment sais-tu de combien avancer~?
lesson_1_answer_2: «~J’en ai mangé deux, j’avance de deux.~» L’espèce ne change rien.
lesson_1_question_3: Comment sais-tu que tu as gagné~?
lesson_1_answer_3: Chaque jeton a un numéro, et chaque numéro est sur un arrêt.
lesson_1_mistake_1: Arrive un arrêt trop tôt, parfois après un coin.
lesson_1_remedy_1: L’élève compte son propre arrêt, ou le coin. Faites toucher chaque nouveau rond en comptant.
lesson_1_mistake_2: Avance de trois après la bouchée 3.
lesson_1_remedy_2: "Le numéro est devenu une distance. Demandez~: «~Combien de jetons ont un 3~?~»"
lesson_1_mistake_3: Ne mange que le plus proche de deux jetons pareils.
lesson_1_remedy_3: Suivre toute la rangée du doigt avant d’écrire. Une bouchée les prend tous.

# Lesson 2. The first three phrases are for the pupils.
lesson_2_idea: Une bouchée peut sembler bonne et mal finir. Avant d’écrire, joue-la avec le doigt. Où arrives-tu~? Que dois-tu y manger~? Et ensuite~?
lesson_2_tip: Essaie d’abord avec le doigt. Écris ensuite.
lesson_2_can: Je sais essayer une bouchée dans ma tête.
lesson_2_aim: "Les élèves repèrent les choix, et suivent une option jusqu’au bout avant de s’engager. Ils raisonnent ainsi~: «~si je mange ceci, je dois manger cela, et je suis bloqué~»."
lesson_2_warm_up: Comptez de 1 à 10 à tour de rôle avec un élève, chacun disant un ou deux nombres. Qui dit 10 gagne. Rejouez, arrêtez-vous à 5, et faites prévoir la suite. (Qui dit 6 et 7 pourra dire 10.)
lesson_2_show: Faites voter la première bouchée. Suivez d’abord la plus grosse en cachant ce qui est mangé~; à chaque arrêt, les élèves disent «~alors je dois…~». Revenez au choix, et essayez l’autre.
lesson_2_close: "Chacun complète cette phrase pour un défi~: «~Je n’ai pas mangé …, car ensuite …~». Écoutez-en trois."
lesson_2_question_1: Où avais-tu un vrai choix~?
lesson_2_answer_1: À un arrêt qui voit deux espèces. Faites-le marquer d’un point.
lesson_2_question_2: Si tu manges cela, que se passe-t-il~?
lesson_2_answer_2: Une chaîne de «~je dois~», qui finit par une victoire ou une rangée vide.
lesson_2_question_3: C’est bloqué. Jusqu’où faut-il revenir~?
lesson_2_answer_3: Seulement au dernier choix où il reste une bouchée à essayer.
lesson_2_mistake_1: Prend toujours la plus grosse bouchée.
lesson_2_remedy_1: Elle semble meilleure. Revenez à la page de l’idée, où la petite gagne.
lesson_2_mistake_2: Efface tout, puis refait le même essai.
lesson_2_remedy_2: Gardez l’essai raté. Sur la grille de secours, faites recopier les numéros jusqu’au dernier choix.
lesson_2_mistake_3: Mange deux fois un jeton en anticipant.
lesson_2_remedy_3: Cela fait beaucoup à retenir. Poser un pion sur chaque jeton mangé du doigt.

# Lesson 3. The first three phrases are for the pupils.
lesson_3_idea: Compte les {prey_plural} qui restent. Ton chemin a autant d’arrêts, et tu es sur le premier. Ce qu’aucun arrêt de ton chemin ne voit, tu ne pourras jamais le manger.
lesson_3_tip: Marque la fin de ton chemin. Peux-tu encore atteindre {every_prey}~?
lesson_3_can: Je vois quand un repas est hors de portée.
lesson_3_aim: Les élèves trouvent où finit leur chemin, et écartent une bouchée qui laisse un jeton qu’aucun arrêt à venir ne voit. Pour la première fois, ils savent qu’un essai est perdu sans le finir.
lesson_3_warm_up: "Tracez les arrêts 1 à 8, et partez du 1 avec six jetons. Mangez-en 1, 2 et 3~; puis 3, 2 et 1~; puis un par un. Jusqu’à quel arrêt peut-on manger~? (Le 6~: un par jeton, le sien compris.)"
lesson_3_show: "Comptez les jetons et marquez le dernier arrêt du chemin. Pour chaque jeton, demandez quels arrêts le voient. Certains n’ont qu’une chance~: quelle première bouchée saute un de ces arrêts~?"
lesson_3_close: "Demandez~: «~Comment savoir qu’on a perdu alors qu’on peut encore manger~?~» Choisissez une phrase à afficher."
lesson_3_question_1: Où finit ton chemin~? Est-ce que cela change~?
lesson_3_answer_1: "Un arrêt par jeton, le sien compris. La fin ne bouge jamais~: une bouchée ne fait qu’user des arrêts."
lesson_3_question_2: Quel jeton est le plus dur à atteindre~?
lesson_3_answer_2: Celui que seuls un ou deux arrêts du chemin voient. Faites montrer ces arrêts.
lesson_3_question_3: Est-ce ta dernière chance de le manger~?
lesson_3_answer_3: Si aucun arrêt suivant ne le voit, il faut le manger maintenant.
lesson_3_mistake_1: Compte un arrêt de trop dans le chemin.
lesson_3_remedy_1: Pour avancer, on ne compte pas son arrêt. Le chemin l’inclut, car on y mange aussi.
lesson_3_mistake_2: Renonce trop vite à un jeton.
lesson_3_remedy_2: Quatre arrêts voient chaque jeton, aux bouts de sa ligne et de sa colonne. Vérifier les quatre.
lesson_3_mistake_3: Prévoit de manger un jeton, puis saute son arrêt.
lesson_3_remedy_3: Entourer cet arrêt. Avant une bouchée de deux ou plus, chercher ce qu’elle saute.

# Lesson 4. The first three phrases are for the pupils.
lesson_4_idea: "Certains arrêts ne peuvent pas être sautés. Ils sont obligatoires~: tu dois t’y arrêter. Ne mange donc pas tout leur repas en route. Garde-leur une bouchée~!"
lesson_4_tip: Marque les arrêts obligatoires. Garde-leur une bouchée.
lesson_4_can: Je sais garder une bouchée pour un arrêt obligatoire.
lesson_4_aim: Les élèves distinguent un arrêt obligatoire d’un arrêt possible, et lui laissent à manger. Ils voient que manger dans une ligne vide aussi les colonnes qui la croisent.
lesson_4_warm_up: "Dessinez un gué, avec sur chaque pierre le plus long saut permis~: 1, 2, 1, 1, 3, 1, 1, 1. Sur lesquelles passe-t-on forcément~? (Les pierres 1, 2, 4, 5 et 8.) Pourquoi~?"
lesson_4_show: "Suivez le chemin en demandant la plus grosse bouchée de chaque arrêt. Marquez ceux que rien ne saute. Trouvez un arrêt obligatoire qui n’a qu’un jeton~: quelle première bouchée le lui volerait~?"
lesson_4_close: Chacun montre un jeton qu’il a gardé, et dit à son voisin pour quel arrêt.
lesson_4_question_1: Une bouchée peut-elle sauter cet arrêt~?
lesson_4_answer_1: "Ils regardent les arrêts d’avant~: il faut au moins deux jetons pareils pour sauter."
lesson_4_question_2: Que mangeras-tu en y arrivant~?
lesson_4_answer_2: Ils nomment un jeton, et le tiennent pour réservé.
lesson_4_question_3: Quel autre arrêt a besoin de ce jeton~?
lesson_4_answer_3: Ils suivent la rangée qui croise la leur, jusqu’aux deux bouts.
lesson_4_mistake_1: Croit que toute rangée vide fait perdre.
lesson_4_remedy_1: Seulement si l’on s’y arrête. Chercher une bouchée qui la saute.
lesson_4_mistake_2: Croit que tous les arrêts sont obligatoires.
lesson_4_remedy_2: Trouver deux jetons pareils alignés, et tracer leur saut. Sous l’arc, rien n’est obligatoire.
lesson_4_mistake_3: Garde un jeton, puis le mange avec son jumeau.
lesson_4_remedy_3: Une bouchée prend toute l’espèce dans la rangée. Pour en garder un, il faut tous les laisser.

# Lesson 5. The first three phrases are for the pupils.
lesson_5_idea: Deux arrêts obligatoires voient parfois le même repas. S’ils n’ont que lui, le premier le mange, et le second n’a plus rien. Laisse un repas à chacun~!
lesson_5_tip: Marque les arrêts obligatoires. Pour deux arrêts, il faut deux repas.
lesson_5_can: Je vois quand deux arrêts n’ont qu’un repas.
lesson_5_aim: Les élèves tiennent compte de deux besoins à la fois. Pris seul, chaque arrêt a de quoi manger, mais pas les deux ensemble. Ils prouvent une impossibilité en comptant repas et arrêts.
lesson_5_warm_up: "Posez un pion entre deux élèves~: «~Peux-tu avoir un pion~?~» Chacun dit oui. Et les deux~? Ajoutez-en un de même couleur, sachant qu’on prend toute une couleur. Puis essayez deux couleurs."
lesson_5_show: Pour chaque première bouchée, marquez les arrêts obligatoires et listez ce qui leur reste. Après la mauvaise, aucune liste n’est vide, mais deux sont pareilles. Qui aura ce repas~? Et ensuite~?
lesson_5_close: En quoi ce signe diffère-t-il de l’arrêt vide~? (L’arrêt n’est pas encore vide, mais il le sera.) Faites nommer les trois signes.
lesson_5_question_1: Quels arrêts voient le même jeton~?
lesson_5_answer_1: Les deux bouts d’une rangée, ou une ligne et une colonne qui s’y croisent.
lesson_5_question_2: "Deux jetons pareils~: pourquoi pas un chacun~?"
lesson_5_answer_2: La première bouchée prend les deux. Dans une rangée, ils font un seul repas.
lesson_5_question_3: Que laisser pour que les deux mangent~?
lesson_5_answer_3: "Un second repas~: une autre espèce, ou un jeton que seul le second arrêt voit."
lesson_5_mistake_1: Vérifie chaque arrêt à part, et ne voit rien.
lesson_5_remedy_1: Relier chaque arrêt obligatoire à son repas. Deux traits ne doivent pas finir sur le même.
lesson_5_mistake_2: Oublie l’arrêt d’en face.
lesson_5_remedy_2: Deux arrêts opposés partagent toute une rangée. Poser un crayon de l’un à l’autre.
lesson_5_mistake_3: Écarte une bonne bouchée pour un repas partagé.
lesson_5_remedy_3: "Demandez~: «~Les deux sont-ils obligatoires~? Est-ce leur seul repas~?~» Il faut deux oui."

# Lesson 6. The first three phrases are for the pupils.
lesson_6_idea: À toi de choisir le départ, comme dans le vrai jeu. Ne les essaie pas tous~! Avec les trois signes, barre ceux qui ne peuvent pas gagner. Puis essaie les autres.
lesson_6_tip: Barre les départs perdus. Essaie ceux qui restent.
lesson_6_can: Je sais écarter des départs, et trouver le bon.
lesson_6_aim: Les élèves procèdent par élimination. Avec les trois signes, ils barrent des groupes de départs, gardent une trace de ce qui est exclu, et ne testent que le reste.
lesson_6_warm_up: Pensez à un nombre de 1 à 16, et répondez par oui ou non. Comparez «~Est-ce 7~?~» et «~Est-il pair~?~». Une bonne question en élimine beaucoup. Rappelez les trois signes.
lesson_6_show: "Comptez les jetons~: tout chemin a cette longueur. Cherchez deux arrêts pour un seul repas~: quels départs cela gâche-t-il~? Barrez-les. Répartissez les autres entre les tables, et recueillez les raisons."
lesson_6_close: Quelle raison a barré le plus de départs~? Pourquoi «~j’ai essayé une fois~» vaut-il moins que «~c’est impossible, car…~»~?
lesson_6_question_1: Pourquoi ce départ ne peut-il pas gagner~?
lesson_6_answer_1: "Un signe, et sa place~: quel jeton est hors de portée, ou quel arrêt n’a rien."
lesson_6_question_2: Cette raison vaut-elle pour le départ suivant~?
lesson_6_answer_2: Souvent. Si le départ avance d’un arrêt, la fin du chemin aussi.
lesson_6_question_3: Ce départ ne montre aucun signe. Gagne-t-il~?
lesson_6_answer_3: Pas forcément. Un signe prouve l’échec, son absence ne prouve rien. Il faut essayer.
lesson_6_mistake_1: Joue chaque départ jusqu’au bout, et se lasse.
lesson_6_remedy_1: Exigez trois départs barrés, chacun avec sa raison, avant le premier numéro.
lesson_6_mistake_2: Barre le bon départ après un seul essai raté.
lesson_6_remedy_2: Même le bon départ a un piège. Ne le barrer que si tous les choix ont échoué.
lesson_6_mistake_3: Barre un arrêt, puis refuse d’y passer.
lesson_6_remedy_3: Un mauvais départ peut servir plus tard. Faire de petites croix, hors des ronds.

# The player: this language's own name, and the steps of an explanation
player_own_language_name: Français
player_step_untold: Tu ne peux pas gagner depuis {stops}. Essaie, et demande pourquoi~!
player_step_route: "Voici tout le parcours~: pars de {stop}, et suis les numéros."
player_step_start_goes_on: Depuis {stop}, tu dois manger en suivant les numéros, puis {reason}.
player_step_trap_goes_on: Si tu manges {bite}, tu dois continuer en suivant les numéros, puis {reason}.
player_step_one_way: Si tu manges en suivant les numéros, {reason}.
player_step_crossed_stops: les arrêts barrés
player_step_marked_stops: les arrêts marqués

# The player's page, before it starts, and the project's site
player_needs_scripts: Ce jeu a besoin de JavaScript. Active-le dans les réglages de ton navigateur.
player_not_started: Si le jeu ne démarre pas, ouvre cette page dans un navigateur récent. Sur iPhone ou iPad, il ne marche pas depuis un fichier, alors demande un lien.
player_print: Imprimer et jouer sur papier
player_print_language: 1. Dans quelle langue~?
player_print_paper: 2. Sur quel papier~?
player_print_sides: 3. L’imprimante fait-elle le recto verso~?
player_print_two_sides: Recto verso
player_print_one_side: Recto seul
player_print_two_sides_how: Imprimez à 100~% (taille réelle). Imprimez un jeu en recto verso, retourné sur le bord long. Ses pages disent quoi découper.
player_print_one_side_how: Imprimez à 100~% (taille réelle). Chaque carte se plie en deux et se colle. Les pages disent comment faire.
player_print_only_a4: Dans cette langue, les fichiers n’existent qu’en A4. Pour du papier Letter, choisissez l’anglais.
player_pdf_starter: Jeu de découverte
player_pdf_starter_note: "Pour commencer~: neuf cartes faciles, les pièces et les règles."
player_pdf_course: Le parcours
player_pdf_course_note: Un jeu complet dont les cartes enseignent une idée après l’autre.
player_pdf_classic: Le jeu classique
player_pdf_classic_note: 60 cartes, de facile à difficile, avec des indices et une boîte.
player_pdf_logic: Le jeu de logique
player_pdf_logic_note: 54 cartes à résoudre sans deviner, avec des indices et une boîte.
player_pdf_logic_book: Livret de défis
player_pdf_logic_book_note: Les cartes de logique au crayon, à plier et à agrafer.
player_pdf_lessons: Six séances
player_pdf_lessons_note: Les fiches des élèves, de 8 à 11 ans.
player_pdf_lessons_key: Plans et corrigés des séances
player_pdf_lessons_key_note: Les pages de l’enseignant pour les six séances.
player_pdf_class_set: Fiches pour la classe
player_pdf_class_set_note: Douze défis, en quatre versions.
player_pdf_class_set_key: Corrigé des fiches
player_pdf_class_set_key_note: Les réponses, pour l’enseignant.

# The web player: two players
player_duel_title: À deux
player_duel_rule: Mangez chacun votre tour. Si tu ne peux pas, l’autre gagne la carte. Si tout est mangé, personne ne l’a. Avec trois cartes, tu gagnes la partie~!
player_duel_give_up: Abandonner la partie en cours, et en commencer une autre~?
player_duel_choose: Contre qui joues-tu~?
player_duel_friend: Un ami ou une amie
player_duel_friend_note: Chacun son tour, sur cet écran.
player_duel_gentle: Ordinateur gentil
player_duel_gentle_note: Il fait des erreurs.
player_duel_perfect: Ordinateur parfait
player_duel_perfect_note: Il ne se trompe jamais.
player_duel_resume: Continuer la partie
player_duel_new: Autre adversaire
player_duel_next: Carte suivante
player_duel_again: Rejouer
player_duel_goal: Trois cartes pour gagner
player_duel_name_player: Joueur {number}
player_duel_name_you: Toi
player_duel_name_computer: Ordinateur
player_duel_score: "Cartes~: {count} sur {total}"
player_duel_place_player: Joueur {number}, touche un arrêt pour poser {the_hunter}.
player_duel_place_you: Touche un arrêt pour poser {the_hunter}. L’ordinateur mange en premier.
player_duel_place_computer: L’ordinateur choisit un arrêt.
player_duel_bite_player: Joueur {number}, à toi de manger.
player_duel_bite_you: À toi de manger.
player_duel_bite_computer: C’est à l’ordinateur.
player_duel_computer_placed: L’ordinateur choisit {stop}.
player_duel_computer_ate: L’ordinateur mange {bite}.
player_duel_wait: Attends un peu.
player_duel_over: Cette carte est finie.
player_duel_placed_already: L’arrêt est déjà choisi.
player_duel_not_food: Choisis dans la rangée devant toi.
player_duel_stuck_player: Le joueur {number} n’a rien à manger dans cette rangée.
player_duel_stuck_you: Tu n’as rien à manger dans cette rangée.
player_duel_stuck_computer: L’ordinateur n’a rien à manger dans cette rangée.
player_duel_keeps_player: Le joueur {number} gagne la carte~!
player_duel_keeps_you: Tu gagnes la carte~!
player_duel_keeps_computer: L’ordinateur gagne la carte.
player_duel_draw: Tout est mangé, alors personne ne gagne cette carte.
player_duel_wins_player: Le joueur {number} gagne la partie~!
player_duel_wins_you: Tu gagnes la partie~!
player_duel_wins_computer: Cette fois, l’ordinateur gagne.

# The web player: the first lesson
player_learn_title: Comment jouer
player_learn_goal: Gobe {every_prey}~!
player_learn_place: Touche l’arrêt avec l’étoile pour y poser {the_hunter}.
player_learn_look: "{Hunter_subject} regarde toute cette rangée."
player_learn_bite: "Tu gobes d’un coup toute une espèce de la rangée~: touche {bite}~!"
player_learn_behind: Tu as eu les deux, même tout au fond~!
player_learn_move: Tu en as mangé 2, alors tu as avancé de 2 arrêts.
player_learn_trap: "Essaie maintenant {bite}~: tu avanceras d’un arrêt."
player_learn_stuck: "Oups, rien à manger dans cette rangée~: touche «~{undo}~»~!"
player_learn_retry: Cette fois, mange {bite}.
player_learn_alone: Bien~! Que peux-tu manger d’ici~?
player_learn_last: Plus qu’une bouchée~!
player_learn_won: "Tu as mangé {every_prey}~: tu as gagné~!"
player_learn_wrong_place: "Les arrêts sont les ronds~: touche celui qui a l’étoile."
player_learn_other_stop: C’est un arrêt aussi, mais pars d’abord de l’étoile.
player_learn_other_bite: C’est permis aussi, mais essaie d’abord {bite}.
player_learn_wrong_bite: "Tu ne manges que dans la rangée devant toi~: touche {bite}."
player_learn_no_food: "Il n’y a rien à manger là~: touche {bite}."
player_learn_no_walking: "Tu n’avances qu’en mangeant~: touche {bite}."
player_learn_still_stuck: Tu ne peux plus manger, mais «~{undo}~» reprend ta bouchée.
player_learn_next: Suite
player_learn_skip: Passer
player_learn_done: À toi de jouer~!

# The player's board, as a screen reader tells it
player_board_name: Le plateau. Déplace-toi avec les flèches, et choisis avec Entrée.
player_board_stop: arrêt {stop}
player_board_cell: "{what}, ligne {row}, colonne {column}"
player_board_gap: case vide
player_board_eaten: n’est plus là
player_board_here: "{hunter_subject} est ici"
player_board_faced: "{hunter_subject} regarde cette case"
player_board_crossed: ne pars pas d’ici
player_board_good: choisis ceci
player_board_bite: bouchée {number}
player_board_walk_end: ton chemin finit ici

# Player: the home screen
player_tagline: Mange {every_prey}~!
player_play: Jouer
player_continue: Continuer
player_how: Apprendre
player_two: À deux
player_cards: Choisis une carte
player_decks: Paquets
player_language: Langue
player_idea: Idée
player_idea_of: Idée du chapitre {number}
player_tally: "Réussies~: {number} sur {count}"
player_tally_unaided: "Sans indice~: {number}"
player_mark_solved: réussie
player_mark_unaided: réussie sans indice
player_unknown_link: Ce lien ne mène à aucune carte ici. Choisis-en une plus bas.
player_reset: Effacer les progrès
player_reset_question: Effacer toutes les coches, les étoiles et les parties en cours sur cet appareil, dans tous les paquets~? C’est définitif.
player_reset_yes: Oui, tout effacer
player_reset_no: Non, les garder
player_ending: Tu as réussi toutes les cartes~!
player_ending_all_stars: Et chacune a son étoile. Bravo~!
player_ending_more_stars: Tu veux plus d’étoiles~? Refais une carte sans indice.

# Player: buttons under the board. Five must fit side by side on a small phone.
player_home: Accueil
player_undo: Annuler
player_restart: Rejouer
player_hint: Indice
player_why: Pourquoi
player_explain: Solution
player_aid: Chemin
player_next: Carte suivante
player_back: Retour
player_forward: Suite
player_close: Fermer

# Player: playing a card
player_pick_start: Où veux-tu commencer~? Touche un rond.
player_start_first: Choisis d’abord ton départ. Touche un des ronds du bord.
player_placed: Te voilà à {stop}. Touche ce que tu veux manger dans ta rangée, ou change de départ.
player_given_start: Tu pars de l’arrêt {stop}. Touche ce que tu veux manger dans ta rangée.
player_empty_start: Il n’y a rien à manger à {stop}. Change de départ.
player_ate_one: Tu manges {bite} et tu avances d’un arrêt.
player_ate_many: Tu manges {bite} et tu avances de {count} arrêts.
player_your_bite: Que manges-tu à {stop}~?
player_undone: Un pas en arrière.
player_out_of_line: Ta langue ne va pas là. Choisis dans la rangée devant toi.
player_gap: Cette case est vide. Touche ce que tu veux manger dans ta rangée.
player_no_walking: Tu n’avances qu’en mangeant. Touche ce que tu veux manger dans ta rangée.
player_start_is_given: Cette carte choisit le départ pour toi. Touche ce que tu veux manger dans ta rangée.
player_stuck: Plus rien à manger à {stop}~! Annule et essaie autrement.
player_still_stuck: "Ta rangée est vide~: tu ne peux pas continuer. Annule une bouchée, ou rejoue."
player_won: Gagné~! Tu as mangé {every_prey}.
player_won_unaided: Gagné, et sans indice~! Voici ton étoile.
player_already_won: "Il ne reste rien~: tu as gagné~! On passe à la suite~?"
player_hint_count: Indice {number} sur {count}
player_step: Étape {number} sur {count}
player_only_watching: Pour jouer, touche «~{button}~».
player_walk_is: (Ton chemin, ce sont les arrêts que tu peux encore atteindre.)
player_aid_later: "Choisis un départ pour voir ton chemin~: les arrêts que tu peux encore atteindre."
player_aid_on_one: "Il ne reste qu’une bouchée~: ton chemin finit ici."
player_aid_on_many: "Il en reste {count} à manger~: ton chemin a {count} arrêts. Les losanges sont les arrêts obligatoires."

# A small book's only section of puzzles
book_puzzles: Défis

# The overview, under a card of the course
overview_chapter: chapitre~{number}

# Lessons: the unit's name, and the notes on its keys
lesson_unit: Des leçons pour anticiper
lesson_key_why: Pourquoi
lesson_key_no_choice: Aucune mauvaise bouchée n’est possible. Si les numéros diffèrent, vérifiez le comptage.
lesson_key_guide: "Comparez les numéros. Les petits dessins montrent ce qui échoue~: un rond ou un cadre épais marque le problème. Ce qui est coché est déjà mangé."
lesson_key_walk: Une barre marque la fin du chemin.
lesson_key_sure: Un losange marque un arrêt obligatoire.
lesson_key_sure_at_start: La grande grille montre ceux qu’on voit au départ~; une bouchée peut en ajouter.
lesson_key_starts: Une croix marque un départ qui montre aussitôt un signe, et une croix encadrée un départ qui échoue à l’essai.
lesson_key_flags: Les drapeaux marquent des départs perdus pour la même raison.

# A book with fewer than three signs
book_signs_title: Comment voir que c’est perdu
book_signs_opening_one: Regarde avant de manger~! Imagine une bouchée, et cherche ce signe. Si tu le vois, elle ne peut pas gagner. Il montre aussi les mauvais départs.

# Player: the star, and what a card offers
player_star_at_stake: "Un indice coûte l’étoile de la carte."
player_star_why_is_free: "Ici, demander pourquoi est gratuit."
player_star_ask_explain: "Si tu regardes la solution, tu n’auras pas d’étoile cette fois. La voir quand même~?"
player_star_ask_why: "Je peux te dire si tu peux encore gagner, mais c’est un indice~: pas d’étoile cette fois. Tu veux savoir~?"
player_star_keep: "Non, je cherche"
player_star_spend: "Oui, montre-moi"
player_won_with_hints: "Gagné~! Pour l’étoile, touche «~{button}~» et gagne sans indice."
player_redone: "Un pas en avant."
player_other_ways: "Il y a plusieurs façons de gagner. En voici une. Les indices en montrent une autre, et les deux sont justes."
player_offer_lesson: "Tu débutes~? Touche «~{button}~» pour les règles."
player_offer_idea: "«~{button}~» montre l’astuce du chapitre."

# The player's board, at a choice in an explanation
player_board_choice: un des choix possibles

# The player with one card on trial, which may have no way to win
trial_no_way: Cette carte est impossible à gagner, quel que soit le départ.
trial_start_loses: Il est impossible de gagner depuis {stop}, le départ choisi par cette carte.
trial_wins_elsewhere: On pourrait gagner depuis {stops}.
trial_more_ways: Depuis {stop}, les autres façons échouent aussi.
trial_start_unknown: Le départ choisi par cette carte n’est pas un de ses arrêts.

# A bookmark in the kit
mats_title: Tapis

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
