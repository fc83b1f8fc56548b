# German, model-written. See en.yaml for the layout.

# Cards
level_easy: Leicht
level_medium: Mittel
level_hard: Schwer
level_expert: Profi
chapter_1: Zählen und ziehen
chapter_2: Vorausschauen
chapter_3: Niemanden vergessen
chapter_4: Einen Happen aufheben
chapter_5: Eine Mahlzeit, zwei Plätze
chapter_6: Finde den Start
solution: Lösung
only_solution: Die einzige Lösung
one_of: Eine von {count} Lösungen
stop_top: oben~{number}
stop_right: rechts~{number}
stop_bottom: unten~{number}
stop_left: links~{number}
# The titles of the bundled decks
player_deck_course: Kurs
player_deck_classic: Klassisch
player_deck_logic: Logik
player_deck_expert: Experte
# Tokens
tokens_title: Plättchen und {hunter}
tokens_mat: Schneide zuerst an der langen Linie und behalte den Spielplan.
tokens_cut: Schneide die Plättchen entlang der Linien aus.
tokens_fold: Schneide an den vollen Linien, falte jedes Plättchen an den Strichen und klebe es zusammen.
tokens_standee: Schneide {the_hunter} aus. Falte den Streifen zu einem Zelt und klebe die Lasche innen an den Boden.
tokens_spare: "Ein zweiter Satz: zum Verschenken oder falls ein Teil verloren geht."
eaten: gefressen
glue: kleben
tokens_card: Schneide zuerst die Karte unten aus. Falte sie zwischen den kurzen Strichen und klebe sie.
# On the floor of the standee, beside its crease: two very short lines.
standee_crease: zum Packen hier falten
# Box
tagline: Friss {every_prey}!
box_title: Faltschachtel, {size} mm
box_text: Drucke auf Karton. Schneide am vollen Umriss entlang, ritze die Strichlinien an und falte sie. Klebe die graue Lasche innen an die Gegenseite, klappe die Flügel ein und stecke beide Deckel zu.
box_halves: Drucke beide Hälften auf Karton. Schneide an den vollen Umrissen, ritze die Strichlinien an und falte sie. Klebe jede graue Lasche innen an die freie Kante der anderen Hälfte, klappe die Flügel ein und stecke beide Deckel zu.
box_blurb: "{Hunter_subject} hat Hunger. Findest du den Weg, auf dem du {every_prey} frisst?"
box_facts: "Karten: {count} · Personen: 1 oder 2 · Ab 8~Jahren"

# Rules
rules_title: Spielregel
rules_goal: "{Hunter_subject} hat Hunger. Schaffst du es, {every_prey} der Karte zu fressen?"
rules_setup_title: Bau auf
rules_setup: Nimm eine Karte. Oben hat sie ein kleines Symbol. Suche den Spielplan mit dem gleichen Symbol. Lege die Plättchen so hin wie auf der Karte. Die Kreise auf dem Plan heißen Plätze. Von jedem Platz aus siehst du eine Reihe.
rules_solo_title: Spiel allein
rules_solo_1: Stell {the_hunter} auf einen Platz. Du darfst ihn dir aussuchen.
rules_pointer: Die Spitze zeigt, wohin {hunter_subject} schaut.
rules_solo_2: Schau in die Reihe vor dir. Such dir eine Art aus. Friss alle von dieser Art in der Reihe, auch die ganz hinten. Dreh ihre Plättchen um und lass sie liegen.
rules_solo_3: Wie viele hast du gerade gefressen? Geh so viele Plätze weiter. Folge den Pfeilen.
rules_solo_4: Jetzt musst du wieder fressen. Nichts zu fressen in dieser Reihe? Dann steckst du fest. Fang neu an. Hast du {every_prey} gefressen? Du hast gewonnen!
rules_losing_title: "Ein Fehlversuch, Start: {stop}"
rules_winning_title: "So klappt es, Start: {stop}"
eat_one: Frisst 1 {kind}
eat_many: Frisst {count} {kinds}
rules_move_one: zieht 1 Platz weiter
rules_move_many: zieht {count} Plätze weiter
rules_last_bite: der letzte Happen
rules_won: Gewonnen!
rules_won_why: nichts ist übrig
rules_lost: Verloren
rules_lost_why: nichts in dieser Reihe
rules_duel_title: Spielt zu zweit
rules_duel_1: Mischt die Karten. Nehmt eine und baut sie auf. Wer anfängt, stellt nur {the_hunter} auf einen Platz.
rules_duel_2: Das andere Kind frisst zuerst und geht weiter. Dann fresst und geht ihr abwechselnd.
rules_duel_3: Du bist dran und in der Reihe ist nichts zu fressen? Dann gewinnt das andere Kind die Karte. Fresst ihr {every_prey}, gewinnt sie niemand.
rules_duel_4: Nehmt eine neue Karte. Wer verloren hat, sucht jetzt den Platz aus. Hat niemand verloren, wechselt ihr euch ab. Mischt erst neu, wenn alle Karten dran waren.
rules_duel_5: Wer zuerst drei Karten hat, gewinnt das Spiel.
rules_round_title: Eine Runde zu zweit
rules_player: Person {number}
rules_places: Sucht den Platz aus
rules_cannot_bite: Findet nichts und verliert
rules_card_title: So liest du eine Karte
rules_card_front: Vorn steht dein Rätsel. Je mehr volle Punkte, desto schwerer. Das Symbol zeigt dir den Spielplan. Ein Feld mit Kreuz bleibt leer.
rules_card_back_1: Hinten steht, wie du gewinnst. Starte bei Nummer 1.
rules_card_back_2: Folge den Pfeilen. Friss bei jeder Nummer das, was die gleiche Nummer hat.
rules_card_back_3: Die kleinen Bilder zeigen der Reihe nach, was du frisst.
rules_card_back_4: Du hast einen anderen Weg gefunden? Der zählt auch!
rules_solo_given: "Zeigt die Karte {the_hunter} in einem Kreis? Dann starte dort. Sonst such dir einen Platz aus."
rules_duel_given: "Zu zweit gilt der Start auf der Karte nicht."
rules_card_given: "Vorn siehst du {the_hunter} im Kreis: Das ist dein Start."
# Credits
credit: Kameleo ist ein Spiel von Bruno Cathala, erschienen bei Blue Orange. Diese inoffizielle Ausgabe hat eigene Bilder und Aufgaben.
credits_title: Nachweise
credits_typeface: "Die Schrift ist Fira Sans, © The Mozilla Foundation und Telefonica S.A., unter der SIL Open Font License 1.1."
credits_in_rules: "Bildnachweise und Lizenzen stehen bei den Regeln."
credits_at_end: "Bildnachweise und Lizenzen stehen am Ende auf einer eigenen Seite."
# The guide to a whole game. A key that ends in _letter is for where paper is Letter.
guide_card_stock: Am besten ist Karton mit 200 bis 250~g/m². Papier geht auch, aber die Lösungen scheinen durch.
guide_first: "Für das erste Spiel: {pages}"
guide_later: "Das kann warten: {pages}"
guide_page: Seite~{page}
guide_pages: Seiten~{first}–{last}
guide_on_paper: auf Papier
guide_on_card: auf Karton
guide_itself: Diese Anleitung
guide_itself_task: Nichts zu schneiden.
guide_mats: Anleitung und Spielpläne
guide_mats_task: "Nichts zu schneiden. Bitte aufheben: Jede Karte zeigt das Symbol ihres Spielplans."
guide_rules: Spielregel
guide_rules_task: Nichts zu schneiden. Die erste Seite reicht zum Spielen.
guide_tokens: Plättchen und {hunter}
guide_tokens_task: Plättchen ausschneiden. {The_hunter} ausschneiden, falten und kleben. Spielpläne auf diesem Blatt aufheben.
guide_tokens_fold: An den vollen Linien schneiden. Jedes Teil an den Strichen falten und kleben.
guide_cards: Karten
guide_first_cards: Die ersten Karten
guide_more_cards: Weitere Karten
guide_cards_cut: Von vorn an den Marken entlang schneiden. Die Lösungen stehen hinten.
guide_cards_fold: Jedes Paar ausschneiden, zwischen den kurzen Strichen falten und kleben.
guide_machine: Mit dem Plotter schneiden. Was Striche hat, falten und kleben.
guide_box: Schachtel
guide_box_task: Ausschneiden, falten und kleben. Sie fasst die Karten und alle Teile.
guide_hints: Tipps
guide_hints_task: Nichts zu schneiden. Wie man vorausdenkt, und ein wenig Hilfe zu jeder Karte.
guide_card_stock_letter: Am besten ist Karton mit 80~lb (Cover) oder 110~lb (Index). Papier geht auch, aber die Lösungen scheinen durch.
guide_on_card_letter: auf Karton
guide_tokens_with_card: Zuerst die letzte Karte ausschneiden, dann die Teile. Alles an den Strichen falten und kleben.
guide_credits: Nachweise
guide_credits_task: Nichts zu schneiden. Bildnachweise und Lizenzen. Beim Spiel aufbewahren.
# Margins of the sheets
sheet_front: Vorderseite
sheet_back: Rückseite
blank_side: Diese Seite bleibt leer.
print_scale: In 100~% drucken, nicht „anpassen“
print_duplex: beidseitig, über die {edge} wenden
print_fold: einseitig; an den Strichen falten, kleben
print_fronts: einseitig, für die Rückseiten neu einlegen
print_backs: Vorderseiten über die {edge} wenden
edge_long: lange Kante
edge_short: kurze Kante
print_one_side: einseitig
# The thinking page
signs_title: Drei Zeichen, dass es nicht aufgeht
signs_opening: Erst schauen, dann fressen! Denk dir einen Happen und such diese Zeichen. Siehst du eins, gewinnst du so nicht. Sie verraten auch schlechte Starts.
signs_walk: Dein Weg
signs_walk_text: Zähl, was noch zu fressen ist. Hier sind es {count}, also hat dein Weg {count} Plätze. Auf dem ersten stehst du.
signs_sure: Pflichtplätze
signs_sure_text: "Frisst du {bite}, überspringst du den runden Platz. Über die anderen springt kein Happen. Das sind Pflichtplätze: Dort musst du halten."
signs_out_of_reach: Außer Reichweite
signs_out_of_reach_rule: Gibt es Futter, auf das kein Platz deines Wegs schaut? Dann kannst du es nie fressen.
signs_out_of_reach_example: Stell dir vor, du frisst zuerst {bite}. Jetzt endet dein Weg zu früh, um {prey} zu erreichen.
signs_empty_stop: Ein leerer Platz
signs_empty_stop_rule: Gibt es an einem Pflichtplatz nichts zu fressen? Dann bleibst du stecken.
signs_empty_stop_example: Stell dir vor, du frisst zuerst {bite}. Später musst du am umkreisten Platz halten, und sein Futter ist weg.
signs_one_meal: Eine Mahlzeit, zwei Plätze
signs_one_meal_rule: Haben zwei Pflichtplätze zusammen nur eine Mahlzeit? Dann geht der zweite leer aus.
signs_one_meal_example: Stell dir vor, du frisst zuerst {bite}. Jetzt gibt es an beiden umkreisten Plätzen nur noch {prey}.
signs_conclusion: Friss also zuerst {bite}!
signs_closing: Kein Zeichen? Der Happen kann trotzdem falsch sein. Manchmal musst du probieren. Schau nach jedem Happen neu, und geh zurück, sobald du ein Zeichen siehst.
legend_walk: dein Weg und sein Ende
legend_missed: hierher kommst du nie
legend_sure: "Pflichtplatz: Hier musst du halten"
legend_open: ein Platz, den du überspringen kannst
legend_bite: "von hier frisst du, was diese Zahl trägt"
legend_eaten: schon gefressen
legend_mark: hier hakt es
legend_start: Starts, die genauso scheitern
# Hints on paper
hints_first_title: Erste Tipps
hints_first_text: Du kommst nicht weiter? Lies nur das Kästchen deiner Karte. Denk an die drei Zeichen.
hints_second_title: Zweite Tipps
hints_second_text: Es klappt noch nicht? Lies deinen ersten Tipp vor diesem.
hints_third_title: Dritte Tipps
hints_third_text: Das ist der letzte Tipp. Er setzt deinen zweiten fort.
hints_other_way: Die Rückseite deiner Karte zeigt vielleicht einen anderen Weg. Beide gewinnen.
hints_then: "{earlier}, dann {bite}"
hints_elsewhere: Starte also woanders.
hints_start_and_bite: Starte bei {stop} und friss zuerst {bite}.
hints_first_choice: Denk an den ersten Happen. {question}
hints_later_choice: Friss {bites}. Du stehst bei {stop}. {question}
hints_instead: Friss lieber {bite}.
hints_begin: Friss zuerst {bites}.
hints_go_on: Friss bei {stop} {bites}.
sheet_names: Ein Platz heißt nach seiner Seite und einer Zahl. Zähl die Spalten von links und die Zeilen von oben.
hints_whole_way: "Die ganze Lösung ab {stop}: Friss {bites}."
hints_first_text_plain: Du kommst nicht weiter? Lies nur das Kästchen deiner Karte.
# Hints: a question that points at a sign, then the reason, then the move
ask_start_out_of_reach: Von welchen Starts aus ist dein Weg zu kurz, um {prey} zu erreichen?
ask_start_empty_stop: Von welchen Starts aus wäre bei {stop} nichts mehr zu fressen?
ask_start_one_meal: Von welchen Starts aus müssten sich {stop} und {other} eine Mahlzeit teilen?
ask_bite_out_of_reach: Nach welchem Happen wäre dein Weg zu kurz, um {prey} zu erreichen?
ask_bite_empty_stop: Nach welchem Happen bliebe bei {stop} nichts zu fressen?
ask_bite_one_meal: Nach welchem Happen müssten sich {stop} und {other} eine Mahlzeit teilen?
clue_start: Starte bei {stop}.
hint_eat: Friss {bite}.
# Reasons. Each is one simple sentence, with no capital and no full stop, since it ends one of the longer ones below.
reason_out_of_reach: dein Weg erreicht {prey} nicht
reason_empty_stop: du musst bei {stop} halten, wo nichts mehr ist
reason_one_meal: du musst bei {stop} und {other} halten, aber frisst du {prey}, sind beide leer
reason_stuck: bei {stop} ist nichts mehr zu fressen
reason_dead_end: nach jedem Happen bei {stop} steckst du fest
starts_fail_at_once: Starte nicht bei {stops}, denn {reason}.
starts_fail_alike: Von {stops} aus hast du keine Wahl, und {reason}.
start_fails: Von {stop} aus musst du {bites} fressen, und {reason}.
start_fails_later: Von {stop} aus verlierst du früher oder später.
trap_fails_at_once: "Frisst du {bites}, geht es schief: {Reason}."
trap_fails: Frisst du {bite}, musst du danach {bites} fressen, und {reason}.
trap_fails_later: Frisst du {bites}, verlierst du später, egal wie du weitermachst.
# Parts of sentences
in_row: "{prey} in Zeile~{row}"
in_column: "{prey} in Spalte~{column}"
in_cell: "{prey} in Zeile~{row}, Spalte~{column}"
and: und
or: oder
tell_several: die {count}~{kinds}

# The overview
overview_axes: Quote (volle Punkte) und Gewohnheitsquote (hohle Punkte), logarithmisch
overview_odds: Quote {odds} · Gewohnheit {habits}
overview_direct: direkt ableitbar
overview_suppose: braucht Annahmen
overview_search: braucht Probieren
overview_many: "{count} Lösungen"

calibrate_title: Druckertest
calibrate_scale: Messen Sie beide Lineale. Ist eines nicht 100~mm lang, schalten Sie im Druckdialog die Skalierung aus und drucken Sie erneut. Weicht es dann noch ab, notieren Sie beide Längen. Drehen Sie dann das Blatt um.
calibrate_hold: Halten Sie das Blatt vor ein Fenster oder eine Lampe, mit dieser Seite zu Ihnen und diesem Text aufrecht.
calibrate_flip: 1. Suchen Sie den schwarzen Punkt, der durchscheint. Lesen Sie den Text unter seinem Ring.
calibrate_flip_right: "Punkt hier: Die Wendekante stimmt."
calibrate_flip_wrong: "Punkt hier: Der Drucker wendet über die andere Kante. Stellen Sie ihn um oder nutzen Sie --flip~{flip}, und wiederholen Sie den Test."
calibrate_x: 2. Suchen Sie auf Skala X den Strich, der genau auf der senkrechten Linie liegt. Seine Zahl ist X.
calibrate_y: 3. Suchen Sie auf Skala Y den Strich, der genau auf der waagerechten Linie liegt. Seine Zahl ist Y.
calibrate_rulers: "4. Für --scale gelten die Längen der Lineale auf der Vorderseite in mm: erst das waagerechte, dann das senkrechte."
calibrate_type: 5. Speichern Sie alles mit diesem Befehl. Der Versatz ist X,Y, mit Vorzeichen.

tell_title: So kommst du darauf
tell_none: Dieses Raster hat keine Lösung.
tell_one: Es gibt nur eine Lösung.
tell_many: Es gibt {count} Lösungen.
tell_walk: Du musst {count} fressen und gehst pro Plättchen einen Platz weiter. Du kannst also nur am Start und an den nächsten {others} Plätzen fressen.
tell_forced: Von {stops} aus hast du keine Wahl und bleibst stecken.
tell_ruled_out: Von {stops} aus kannst du nicht gewinnen.
tell_solved: Von {stops} aus gewinnst du.
tell_open: Und wenn du bei {stops} startest?
tell_last_stop: "Letzter Platz: {stop}."
tell_see_one: (Schritt~{steps})
tell_see_many: (Schritte~{steps})
tell_bite: bei {stop} {prey}
tell_short_walk: Du frisst {bites} und findest bei {stop} nichts.
tell_walk_on: "Du hast keine Wahl: Friss {bites}."
tell_now_at: Jetzt stehst du bei {stop}.
tell_stuck: Dann ist bei {stop} nichts mehr für dich da.
tell_stuck_barred: "Bei {stop} steckst du fest: {why}."
tell_won: "Nichts ist übrig: Gewonnen!"
tell_only_stop: "{prey} erreichst du nur von {stop} aus: {why}."
tell_stop_and_eat: Halte also dort für diesen Happen.
tell_stop_and_eat_alone: Halte also dort für dieses eine Plättchen{see}.
tell_stop_and_eat_all: Halte also dort und friss {bite}.
tell_no_jump: Friss nicht {bites}, sonst springst du über {stop}.
tell_out_of_reach: "{prey} erreichst du gar nicht: {why}."
why_beyond: dein Weg reicht nicht bis {these}
why_passed: an {these} bist du schon vorbei
why_skipped: du überspringst {these}
why_barred: bei {these} geht dieser Happen nicht
why_eaten: du hast {these} schon gefressen
why_saved: du brauchst {these}
why_saved_for: "{prey} für {stop}"
why_off_limits: du darfst dort {these} nicht fressen
why_between: ;
tell_together: Frisst du bei {stop} {kinds}, musst du {prey} mitnehmen, denn vorher geht das nicht{see}.
tell_together_all: Bei {stop} kannst du die {count}~{kinds} nur zusammen fressen, denn vorher kommst du nicht an sie heran{see}.
tell_together_jumps: Damit kämst du nach {stop}.
tell_together_barred: Das ist ausgeschlossen{see}, also friss dort keine {kinds}.
tell_together_late: So kurz vor dem Ende können nicht mehr so viele übrig sein, also friss dort keine {kinds}.
tell_must_stop: Bei {stop} musst du halten, denn kein Happen springt darüber{see}.
tell_sure_bite: Dort musst du {prey} fressen.
tell_sure_bite_since: "Dort musst du {prey} fressen: {why}."
tell_save_one: Nimm dieses Plättchen also nirgends sonst.
tell_save_many: Nimm diese Plättchen also nirgends sonst.
tell_blocked: "Aber dort steckst du fest: {why}."
tell_dead_end: "Bei {stop} würdest du feststecken: {why}."
tell_do_not: Lande also nicht dort, etwa mit {bites}.
tell_do_not_land: Lande also nicht dort.
tell_hop: einem {count}er-Happen bei {stop}
tell_unreachable: Kein erlaubter Happen endet bei {stop}{see}, also überspringst du diesen Platz.
tell_suppose: Angenommen, du frisst {bite}.
tell_refuted: "Das war also falsch: Friss nicht {bite}."
tell_choice: Bei {stop} hast du die Wahl. Friss {bites}.
tell_all_win: Mit jeder Wahl kannst du noch gewinnen.
tell_some_win: "Wer alles probiert, sieht: Du gewinnst nur, wenn du {bites} frisst."
tell_open_loses: "Hier hilft keine kurze Überlegung, aber wer alles probiert, sieht: Dieser Start gewinnt nie."

# Pictures of explanations
tell_legend: Die Bilder zeigen nur die Plätze, die noch vor dir liegen. Dick umrandet ist, worum es geht. Ein Platz mit Kreuz fällt aus; bei einem Platz mit Bild steht der Happen fest.

# The short explanation
short_solutions_one: Es gibt nur eine Lösung, von {stop} aus.
short_solutions_many: Es gibt {count} Lösungen. Hier ist eine, von {stop} aus.
short_walk: "Dein Weg hat einen Platz pro übrigem Plättchen, anfangs {count}."
short_sure_stops: Wo kein Happen darüberspringt, musst du halten.
short_not_stuck: Meide Happen, nach denen du sofort feststeckst.
short_glance_title: Starts, die auf einen Blick scheitern
short_win_title: So gewinnst du
short_others_title: Die anderen Starts
short_route_title: Der ganze Weg
short_forced: Friss {bites}.
short_choice: Bei {stop} hast du die Wahl.
short_so_eat: Friss also {bite}.
short_several_win: Bei {stop} kannst du gewinnen, wenn du {bites} frisst. Nimm {bite}.
short_any_start: Du kannst von jedem Platz aus gewinnen.
short_also_win: Du kannst auch von {stops} aus gewinnen.
short_untold: Von {stops} aus gewinnst du nicht. Warum, zeigt --start oder --full.
short_route: Starte bei {stop} und friss {bites}.
short_route_as_above: Wie oben, ab {stop}.
short_every_way: Das sind alle Wege, und keiner davon gewinnt.
short_more_ways: Auch die anderen Wege scheitern. Den Beweis zeigt --full.

# Hints during play
hint_wrong_start: Dein Start war falsch.
hint_wrong_bite: Happen {number}, bei {stop}, war falsch.
hint_after: "Nach Happen {number} siehst du es: {Reason}."
hint_start_again: Starte neu, bei {stop}.
hint_go_back: Geh zurück nach {stop} und friss {bite}.
hint_forced: Du kommst nur weiter, wenn du {bite} frisst.
hint_can_win: "Alles in Ordnung: Du kannst noch gewinnen."

sheet_name: Name
sheet_date: Datum
sheet_set: Satz~{number}
sheet_start: "Start: {stop}"
sheet_reminder: "Friss alles! Schreib 1 auf deinen Start. Wähl eine Art in seiner Reihe und schreib dort 1 zu allen dieser Art. Geh für jedes einen Platz weiter, den Pfeilen nach. Schreib 2 auf den neuen Platz, friss wieder, und so weiter. Ist dort nichts mehr zu fressen, steckst du fest: Versuch es neu."
sheet_goal: "{Hunter_subject} läuft auf den Kreisen um das Raster. Sie heißen Plätze. Schaffst du es, {every_prey} zu fressen?"
sheet_step_1: Such dir einen Platz als Start aus und schreib 1 hinein.
sheet_step_2: Schau in seine Reihe. Wähl eine Art. Du frisst alle dieser Art in der Reihe, auch ganz hinten. Schreib die gleiche Zahl daneben.
sheet_step_3: Wie viele hast du gefressen? Geh so viele Plätze weiter, den Pfeilen nach. Schreib dort die nächste Zahl und friss wieder.
sheet_step_4: Nichts mehr zu fressen in der Reihe? Du steckst fest, versuch es neu. Hat alles eine Zahl? Du hast gewonnen!
sheet_example: Ein Beispiel
key_title: Lösungen
key_solution: "{stop}: {bites}."
key_starts: "Starts, die gewinnen können: {stops}."
book_solutions: Lösungen
book_notes: Notizen

# The end of a proof, when a step takes away the last bite at a stop where an earlier one said that you must eat
tell_clash: "Das geht nicht, denn bei {stop} musst du fressen{see}. Dort würdest du feststecken: {why}."

# Genders, and the forms of phrases that depend on them. All are optional: see the top of en.yaml.
ant_gender: f
beetle_gender: m
caterpillar_gender: f
fly_gender: f

# Worksheets: given starts, spare grids, keys and binding
sheet_reminder_given: "Friss alles! Starte auf dem Platz mit der 1. Wähl eine Art in seiner Reihe und schreib dort 1 zu allen dieser Art. Geh für jedes einen Platz weiter, den Pfeilen nach. Schreib 2 auf den neuen Platz, friss wieder, und so weiter. Ist dort nichts mehr zu fressen, steckst du fest: Versuch es neu."
sheet_step_1_given: Starte auf dem Platz, der schon die Zahl 1 hat.
sheet_some_given: Hat ein Platz schon eine 1, musst du dort starten.
sheet_gap: Ein Feld mit Kreuz ist leer. Schau darüber hinweg.
sheet_spare: Ersatzraster
sheet_code: Code~{code}
key_any_start: Jeder Start kann gewinnen.
key_losing_starts: "Jeder Start kann gewinnen, außer: {stops}."
book_binding_title: So entsteht dieses Heft
book_binding: In 100~% beidseitig drucken, über die {edge} wenden. Die Blätter der Reihe nach stapeln, diese Seite ganz unten und zum Tisch. Alle zusammen in der Mitte falten, den Umschlag nach außen. Zweimal durch den Falz heften.

# Lessons: the pupils' pages
lesson_sign: "Das Zeichen:"
lesson_chapter: Kapitel~{number}
lesson_untried: Diese Stunden wurden in keiner Klasse erprobt.
lesson_teacher_untried: "Diese Stunden wurden in keiner Klasse erprobt. Zeiten und Fehler sind Vorhersagen: Trauen Sie dem, was Sie sehen."
lesson_try_title: Das geht schief
lesson_win_title: Das gewinnt
lesson_starts_title: Streich diese Starts
lesson_ask_bite: Du stehst bei {stop}. Frisst du {bites}?
lesson_ask_start: Nur ein Start kann gewinnen. Welche kannst du streichen?
lesson_moves_one: Friss {bite} und geh 1 Platz weiter, nach {stop}.
lesson_moves_many: Friss {bite} und geh {count} Plätze weiter, nach {stop}.
lesson_then: Friss dann {bites}.
lesson_follow: Folge dann den Zahlen.
lesson_last_start: "Findest du für jeden anderen Start ein Zeichen? Nur {stop} hat keins. Starte dort, und folge den Zahlen."
lesson_mark_support: Blatt
lesson_mark_core: Mond
lesson_mark_stretch: Wolke
lesson_check: Zeig, was du kannst
lesson_check_text: Arbeite allein. Jedes Rätsel hat nur eine Lösung.
lesson_chart: Mein Lernweg
lesson_chart_text: Mal für jedes gelöste Rätsel einen Kreis aus. Hak die Kästchen ab, wenn sie stimmen.
lesson_chart_puzzles: Gelöste Rätsel
lesson_chart_explain: Ich kann es erklären
lesson_chart_check: Im Test geschafft
lesson_certificate: Urkunde
lesson_certificate_for: "Hiermit wird bestätigt:"
lesson_certificate_text: "hat gelernt, erst zu denken und dann zu fressen, und kann jetzt sagen:"
lesson_certificate_teacher: Lehrkraft

# Lessons: the teacher's pages
lesson_example: Die Ideenseite
lesson_teacher: Für die Lehrkraft
lesson_aim: Ziel
lesson_prepare: Vor der Stunde
lesson_prepare_text: Zeigen oder kopieren Sie die Ideenseite, unten abgedeckt. Jedes Kind bekommt einen Bogen, Nachbarn möglichst aus verschiedenen Sätzen. Sie brauchen Bleistift, Radierer und ein paar Spielsteine. Sagen Sie „{prey_name}“, wo hier „Plättchen“ steht.
lesson_tier_support: Grundlagen
lesson_tier_core: Kern
lesson_tier_stretch: Vertiefung
lesson_plan: Ein Plan für 45 Minuten
lesson_minutes: "{first}–{last}~Min."
lesson_stage_warm_up: Einstieg
lesson_stage_show: Zeigen
lesson_stage_solve: Lösen
lesson_stage_swap: Tauschen
lesson_stage_close: Abschluss
lesson_solve: Die Kinder lösen ihren Bogen, allein oder zu zweit. Gehen Sie mit den Fragen unten herum. Wer fertig ist, nimmt einen weiteren.
lesson_swap: "Nachbarn tauschen und spielen die Zahlen mit dem Finger nach. Legen Sie zum Korrigieren die Lösung daneben: Über die erste abweichende Zahl lohnt sich das Gespräch. Die Lösung erklärt auch die erste Falle."
lesson_questions: Fragen, und worauf Sie hören können
lesson_mistakes: Zu erwartende Fehler, und was hilft
lesson_check_key: Ein Rätsel je Kapitel, der Reihe nach. Misslingt eines, hilft seine Ideenseite.

# Lesson 1. The first three phrases are for the pupils.
lesson_1_idea: Schau in deine Reihe und wähl eine Art. Friss alle dieser Art in der Reihe. Geh dann so viele Plätze weiter, wie du gefressen hast, den Pfeilen nach. Friss alles, und du gewinnst!
lesson_1_tip: Zähl, was du gefressen hast. Geh so viele Plätze weiter.
lesson_1_can: Ich kann fressen, zählen und ziehen.
lesson_1_aim: Die Kinder befolgen eine Regel genau und notieren ihre Züge so, dass andere sie nachspielen können. Jeder falsche Happen endet schon am nächsten Platz, planen muss also noch niemand.
lesson_1_warm_up: Sechs Kinder im Kreis geben einen Ball im Uhrzeigersinn weiter. Rufen Sie „zwei“, „eins“, „drei“. Die Klasse zeigt vorher, wo er landet. Wer ihn hält, zählt nicht mit.
lesson_1_show: "Lesen Sie die Regel, und lassen Sie über den ersten Happen abstimmen. Spielen Sie beide, ein Kind zählt laut. Decken Sie auf: Die Zahl eines Happens steht auf seinem Platz und bei allem, was er frisst."
lesson_1_close: "Spielen Sie noch einmal, verzählen Sie sich absichtlich, und lassen Sie sich ertappen. Die Regel in drei Wörtern: fressen, zählen, ziehen."
lesson_1_question_1: Was kannst du von hier aus fressen?
lesson_1_answer_1: Alles in der Zeile oder Spalte, egal wie weit weg. Nichts steht im Weg.
lesson_1_question_2: Woher weißt du, wie weit du ziehst?
lesson_1_answer_2: „Zwei gefressen, also zwei weiter.“ Die Art spielt keine Rolle.
lesson_1_question_3: Woran siehst du, dass du gewonnen hast?
lesson_1_answer_3: Jedes Plättchen hat eine Zahl, und jede Zahl steht auf einem Platz.
lesson_1_mistake_1: Landet einen Platz zu früh, oft nach einer Ecke.
lesson_1_remedy_1: Der eigene Platz oder die Ecke wird mitgezählt. Jeden neuen Kreis antippen und laut zählen.
lesson_1_mistake_2: Zieht nach Happen 3 drei Plätze weiter.
lesson_1_remedy_2: "Die Nummer wurde zur Strecke. Fragen Sie: „Wie viele Plättchen haben eine 3?“"
lesson_1_mistake_3: Frisst von zwei gleichen nur das nähere.
lesson_1_remedy_3: Vor dem Schreiben die ganze Reihe mit dem Finger abfahren. Ein Happen nimmt alle.

# Lesson 2. The first three phrases are for the pupils.
lesson_2_idea: Ein Happen kann gut aussehen und später schiefgehen. Spiel ihn mit dem Finger, bevor du schreibst. Wo landest du? Was musst du dort fressen? Und dann?
lesson_2_tip: Probier es erst mit dem Finger. Dann schreib.
lesson_2_can: Ich kann einen Happen im Kopf ausprobieren.
lesson_2_aim: "Die Kinder merken, wann sie eine Wahl haben, und verfolgen eine Möglichkeit bis zum Ende, bevor sie sich festlegen: „Wenn ich das fresse, muss ich jenes fressen, und dann stecke ich fest.“"
lesson_2_warm_up: Zählen Sie mit einem Kind abwechselnd von 1 bis 10, jeweils eine oder zwei Zahlen. Wer 10 sagt, gewinnt. Halten Sie beim zweiten Mal bei 5 an, und lassen Sie vorausdenken. (Wer 6 und 7 sagt, kann 10 sagen.)
lesson_2_show: Lassen Sie abstimmen. Verfolgen Sie erst den größeren Happen und decken Sie Gefressenes ab. An jedem Platz sagen die Kinder „dann muss ich …“. Gehen Sie zurück zur Wahl, und probieren Sie den anderen.
lesson_2_close: "Jedes Kind ergänzt zu einem Rätsel: „Ich habe … nicht gefressen, weil dann …“. Hören Sie drei Sätze an."
lesson_2_question_1: Wo hattest du wirklich die Wahl?
lesson_2_answer_1: An einem Platz mit zwei Arten in der Reihe. Dort einen Punkt setzen lassen.
lesson_2_question_2: Was passiert, wenn du das frisst?
lesson_2_answer_2: Eine Kette mit „muss“, die mit dem Sieg oder einer leeren Reihe endet.
lesson_2_question_3: Du steckst fest. Wie weit musst du zurück?
lesson_2_answer_3: Nur bis zur letzten Wahl, bei der noch ein Happen offen ist.
lesson_2_mistake_1: Nimmt immer den größten Happen.
lesson_2_remedy_1: Größer wirkt besser. Zurück zur Ideenseite, wo der kleinere gewinnt.
lesson_2_mistake_2: Radiert alles weg und wiederholt den Versuch.
lesson_2_remedy_2: Den Versuch stehen lassen, und die Zahlen bis zur letzten Wahl ins Ersatzraster übertragen.
lesson_2_mistake_3: Frisst beim Vorausdenken ein Plättchen zweimal.
lesson_2_remedy_3: Das ist viel zu merken. Auf alles, was der Finger frisst, einen Spielstein legen.

# Lesson 3. The first three phrases are for the pupils.
lesson_3_idea: Zähl die {prey_plural}, die übrig sind. So viele Plätze hat dein Weg, und auf dem ersten stehst du. Worauf kein Platz deines Wegs schaut, das kannst du nie fressen.
lesson_3_tip: Markier das Ende deines Wegs. Erreichst du noch {every_prey}?
lesson_3_can: Ich sehe, wann Futter außer Reichweite ist.
lesson_3_aim: Die Kinder bestimmen das Ende ihres Wegs und verwerfen einen Happen, nach dem kein Platz mehr auf ein Plättchen schaut. Erstmals wissen sie, dass ein Versuch verloren ist, ohne ihn auszuspielen.
lesson_3_warm_up: "Zeichnen Sie die Plätze 1 bis 8. Starten Sie auf 1 mit sechs Plättchen. Fressen Sie 1, 2 und 3; dann 3, 2 und 1; dann einzeln. Bis wohin kann man fressen? (Bis Platz 6: einer je Plättchen, der eigene zählt mit.)"
lesson_3_show: Zählen Sie die Plättchen und markieren Sie den letzten Platz des Wegs. Welche Plätze schauen auf welches Plättchen? Manche haben nur eine Chance. Welcher erste Happen überspringt so einen Platz?
lesson_3_close: "Fragen Sie: „Woher weißt du, dass du verloren hast, obwohl du noch fressen kannst?“ Hängen Sie den besten Satz auf."
lesson_3_question_1: Wo endet dein Weg? Ändert sich das?
lesson_3_answer_1: "Ein Platz je Plättchen, der eigene zählt mit. Das Ende bleibt: Ein Happen verbraucht nur Plätze."
lesson_3_question_2: Welches Plättchen ist schwer zu erreichen?
lesson_3_answer_2: Eines, auf das nur ein oder zwei Plätze des Wegs schauen. Diese zeigen lassen.
lesson_3_question_3: Ist das deine letzte Chance, es zu fressen?
lesson_3_answer_3: Schaut kein späterer Platz darauf, muss es jetzt gefressen werden.
lesson_3_mistake_1: Macht den Weg einen Platz zu lang.
lesson_3_remedy_1: Beim Ziehen zählt der eigene Platz nicht, beim Weg schon, denn auch dort wird gefressen.
lesson_3_mistake_2: Gibt ein Plättchen zu früh auf.
lesson_3_remedy_2: "Vier Plätze schauen darauf: beide Enden seiner Zeile und seiner Spalte. Alle vier prüfen."
lesson_3_mistake_3: Plant ein Plättchen ein und überspringt dessen Platz.
lesson_3_remedy_3: Den Platz einkreisen. Vor jedem Happen ab zwei fragen, was er überspringt.

# Lesson 4. The first three phrases are for the pupils.
lesson_4_idea: "Manche Plätze kannst du nicht überspringen. Das sind Pflichtplätze: Dort musst du halten. Friss ihnen also nicht vorher alles weg. Heb einen Happen für sie auf!"
lesson_4_tip: Markier die Pflichtplätze. Heb ihnen einen Happen auf.
lesson_4_can: Ich kann für einen Pflichtplatz einen Happen aufheben.
lesson_4_aim: "Die Kinder unterscheiden, wo sie halten müssen und wo nur vielleicht, und lassen dort Futter übrig. Sie sehen: Wer aus einer Zeile frisst, leert auch die Spalten, die sie kreuzen."
lesson_4_warm_up: "Zeichnen Sie Trittsteine, jeden mit dem weitesten erlaubten Sprung: 1, 2, 1, 1, 3, 1, 1, 1. Welche muss jeder betreten? (Den 1., 2., 4., 5. und 8.) Warum ist das sicher?"
lesson_4_show: Fragen Sie an jedem Platz des Wegs nach dem größten Happen. Markieren Sie, was sich nicht überspringen lässt. Welcher Pflichtplatz hat nur ein Plättchen, und welcher erste Happen nähme es ihm?
lesson_4_close: Die Kinder zeigen einander ein Plättchen, das sie aufgehoben haben, und sagen, für welchen Platz.
lesson_4_question_1: Kann ein Happen diesen Platz überspringen?
lesson_4_answer_1: "Sie prüfen die Plätze davor: Nur zwei oder mehr gleiche in einer Reihe ergeben einen Sprung."
lesson_4_question_2: Was frisst du, wenn du dort ankommst?
lesson_4_answer_2: Sie nennen ein Plättchen und merken es sich als reserviert.
lesson_4_question_3: Welcher Platz braucht dieses Plättchen noch?
lesson_4_answer_3: Sie folgen der Reihe, die ihre eigene kreuzt, bis zu beiden Enden.
lesson_4_mistake_1: Hält jede leere Reihe für eine Niederlage.
lesson_4_remedy_1: Sie schadet nur, wenn man dort hält. Einen Happen suchen, der sie überspringt.
lesson_4_mistake_2: Hält jeden Platz des Wegs für einen Pflichtplatz.
lesson_4_remedy_2: Den Sprung zweier gleicher als Bogen zeichnen. Darunter liegt kein Pflichtplatz.
lesson_4_mistake_3: Hebt ein Plättchen auf und frisst es mit seinem Zwilling.
lesson_4_remedy_3: Ein Happen nimmt die ganze Art in der Reihe. Wer eines aufhebt, muss dort alle liegen lassen.

# Lesson 5. The first three phrases are for the pupils.
lesson_5_idea: Zwei Pflichtplätze schauen manchmal auf dasselbe Futter. Haben sie sonst nichts, frisst es der erste, und der zweite geht leer aus. Lass jedem eine Mahlzeit!
lesson_5_tip: Markier die Pflichtplätze. Zwei davon brauchen zwei Mahlzeiten.
lesson_5_can: Ich sehe, wann zwei Plätze nur eine Mahlzeit haben.
lesson_5_aim: Die Kinder beachten zwei Bedingungen zugleich. Für sich hat jeder Platz Futter, doch für beide reicht es nicht. Sie begründen, dass etwas unmöglich ist, indem sie Mahlzeiten und Plätze zählen.
lesson_5_warm_up: "Legen Sie einen Stein zwischen zwei Kinder: „Kannst du einen haben?“ Jedes sagt ja. Und beide? Legen Sie einen gleichfarbigen dazu; man nimmt immer alle einer Farbe. Dann zwei Farben."
lesson_5_show: Markieren Sie für jeden ersten Happen die Pflichtplätze, und notieren Sie, was ihnen bleibt. Nach dem falschen ist keine Liste leer, aber zwei sind gleich. Wer bekommt die Mahlzeit? Und dann?
lesson_5_close: Was ist anders als beim leeren Platz? (Er ist noch nicht leer, wird es aber sicher.) Die Kinder nennen alle drei Zeichen.
lesson_5_question_1: Welche Plätze schauen auf dasselbe Plättchen?
lesson_5_answer_1: Die Enden einer Reihe, oder eine Zeile und eine Spalte, die sich dort kreuzen.
lesson_5_question_2: "Zwei gleiche: Warum nicht für jeden eins?"
lesson_5_answer_2: Der erste Happen nimmt beide. In einer Reihe sind sie eine Mahlzeit.
lesson_5_question_3: Was muss bleiben, damit beide fressen?
lesson_5_answer_3: "Eine zweite Mahlzeit: eine andere Art, oder etwas, das nur der spätere Platz sieht."
lesson_5_mistake_1: Prüft jeden Platz einzeln und findet nichts.
lesson_5_remedy_1: Jeden Pflichtplatz mit seiner Mahlzeit verbinden. Keine darf zwei Linien haben.
lesson_5_mistake_2: Übersieht den Platz gegenüber.
lesson_5_remedy_2: Beide teilen sich eine ganze Reihe. Einen Stift quer über das Raster legen.
lesson_5_mistake_3: Verwirft einen guten Happen wegen geteilten Futters.
lesson_5_remedy_3: "Fragen Sie: „Musst du an beiden halten? Ist das ihr einziges Futter?“ Es braucht zwei Ja."

# Lesson 6. The first three phrases are for the pupils.
lesson_6_idea: Jetzt wählst du den Start, wie im echten Spiel. Probier nicht alle aus! Streich mit den drei Zeichen die Starts, die nicht gewinnen können. Probier dann den Rest.
lesson_6_tip: Streich Starts, die nicht gewinnen können. Probier den Rest.
lesson_6_can: Ich kann Starts ausschließen und den richtigen finden.
lesson_6_aim: Die Kinder lösen durch Ausschließen. Mit den drei Zeichen streichen sie ganze Gruppen von Starts, halten das fest und probieren nur, was übrig bleibt.
lesson_6_warm_up: Denken Sie sich eine Zahl von 1 bis 16, und antworten Sie nur ja oder nein. Vergleichen Sie „Ist es 7?“ mit „Ist sie gerade?“. Gute Fragen schließen viel aus. Wiederholen Sie die drei Zeichen.
lesson_6_show: "Zählen Sie die Plättchen: So lang ist jeder Weg. Welche Starts scheitern an einer geteilten Mahlzeit? Streichen Sie sie. Verteilen Sie den Rest auf die Tische, und sammeln Sie Gründe."
lesson_6_close: Welcher Grund hat die meisten Starts gestrichen? Warum ist „einmal probiert“ schwächer als „das kann nicht gehen, weil …“?
lesson_6_question_1: Warum kann dieser Start nicht gewinnen?
lesson_6_answer_1: "Ein Zeichen mit Ort: welches Plättchen außer Reichweite ist, oder welcher Platz leer ausgeht."
lesson_6_question_2: Gilt der Grund auch für den nächsten Start?
lesson_6_answer_2: Oft. Rückt der Start einen Platz weiter, tut es auch das Ende des Wegs.
lesson_6_question_3: Hier ist kein Zeichen. Gewinnt der Start also?
lesson_6_answer_3: Nicht unbedingt. Ein Zeichen beweist die Niederlage, sein Fehlen nichts. Man muss probieren.
lesson_6_mistake_1: Spielt jeden Start zu Ende und ermüdet.
lesson_6_remedy_1: Vor der ersten Zahl drei Starts streichen lassen, jeden mit Grund.
lesson_6_mistake_2: Streicht den richtigen Start nach einem Fehlversuch.
lesson_6_remedy_2: Auch er hat eine Falle. Erst streichen, wenn jede Wahl gescheitert ist.
lesson_6_mistake_3: Streicht einen Platz und will dort nicht mehr halten.
lesson_6_remedy_3: Ein schlechter Start kann später ein guter Platz sein. Kleine Kreuze neben die Kreise setzen.

# The player: this language's own name, and the steps of an explanation
player_own_language_name: Deutsch
player_step_untold: Von {stops} aus gewinnst du nicht. Probier es aus und frag, warum!
player_step_route: "Das ist der ganze Weg: Starte bei {stop} und folge den Zahlen."
player_step_start_goes_on: Von {stop} aus musst du den Zahlen nach fressen, und {reason}.
player_step_trap_goes_on: Frisst du {bite}, musst du den Zahlen nach weiterfressen, und {reason}.
player_step_one_way: "Frisst du den Zahlen nach, geht es schief: {Reason}."
player_step_crossed_stops: den durchgestrichenen Plätzen
player_step_marked_stops: den markierten Plätzen

# The player's page, before it starts, and the project's site
player_needs_scripts: Dieses Spiel braucht JavaScript. Schalte es in den Einstellungen deines Browsers ein.
player_not_started: Wenn das Spiel nicht startet, öffne diese Seite in einem aktuellen Browser. Auf iPhone und iPad läuft es nicht aus einer Datei, also bitte um einen Link.
player_print: Ausdrucken und spielen
player_print_language: 1. In welcher Sprache?
player_print_paper: 2. Auf welchem Papier?
player_print_sides: 3. Druckt der Drucker beidseitig?
player_print_two_sides: Beidseitig
player_print_one_side: Nur einseitig
player_print_two_sides_how: Mit 100~% (tatsächliche Größe) drucken. Ein Spiel beidseitig drucken, an der langen Kante gewendet. Seine Seiten zeigen, was auszuschneiden ist.
player_print_one_side_how: Mit 100~% (tatsächliche Größe) drucken. Jede Karte wird gefaltet und geklebt. Die Seiten zeigen, wie es geht.
player_print_only_a4: In dieser Sprache gibt es die Dateien nur für A4. Für Letter-Papier bitte Englisch wählen.
player_pdf_starter: Startset
player_pdf_starter_note: "Für den Anfang: neun leichte Karten, die Spielteile und die Regeln."
player_pdf_course: Der Kurs
player_pdf_course_note: Ein ganzes Spiel, dessen Karten eine Idee nach der anderen lehren.
player_pdf_classic: Das klassische Spiel
player_pdf_classic_note: 60 Karten von leicht bis schwer, mit Tipps und Schachtel.
player_pdf_logic: Das Logikspiel
player_pdf_logic_note: 54 Karten, die ohne Raten zu lösen sind, mit Tipps und Schachtel.
player_pdf_logic_book: Rätselheft
player_pdf_logic_book_note: Die Logikkarten für den Bleistift, zum Falten und Heften.
player_pdf_lessons: Sechs Stunden
player_pdf_lessons_note: Die Seiten für Kinder von 8 bis 11 Jahren.
player_pdf_lessons_key: Stundenentwürfe und Lösungen
player_pdf_lessons_key_note: Die Seiten für die Lehrkraft zu den sechs Stunden.
player_pdf_class_set: Arbeitsblätter für eine Klasse
player_pdf_class_set_note: Zwölf Rätsel in vier Fassungen.
player_pdf_class_set_key: Lösungen der Arbeitsblätter
player_pdf_class_set_key_note: Die Antworten für die Lehrkraft.

# The web player: two players
player_duel_title: Zu zweit
player_duel_rule: Fresst abwechselnd. Kannst du nicht, verlierst du die Karte. Ist alles gefressen, bekommt sie niemand. Wer drei Karten hat, gewinnt das Spiel!
player_duel_give_up: Das laufende Spiel aufgeben und ein neues beginnen?
player_duel_choose: Gegen wen spielst du?
player_duel_friend: Freund oder Freundin
player_duel_friend_note: Abwechselnd an diesem Gerät.
player_duel_gentle: Sanfter Computer
player_duel_gentle_note: Er macht Fehler.
player_duel_perfect: Perfekter Computer
player_duel_perfect_note: Er macht nie einen Fehler.
player_duel_resume: Weiterspielen
player_duel_new: Gegner wechseln
player_duel_next: Nächste Karte
player_duel_again: Noch einmal
player_duel_goal: Drei Karten gewinnen
player_duel_name_player: Person {number}
player_duel_name_you: Du
player_duel_name_computer: Computer
player_duel_score: "Karten: {count} von {total}"
player_duel_place_player: Person {number}, tippe auf einen Platz für {the_hunter}.
player_duel_place_you: Tippe auf einen Platz für {the_hunter}. Der Computer frisst zuerst.
player_duel_place_computer: Der Computer sucht einen Platz aus.
player_duel_bite_player: Person {number}, jetzt frisst du.
player_duel_bite_you: Jetzt frisst du.
player_duel_bite_computer: Der Computer ist dran.
player_duel_computer_placed: Der Computer wählt {stop}.
player_duel_computer_ate: Der Computer frisst {bite}.
player_duel_wait: Warte kurz.
player_duel_over: Diese Karte ist fertig.
player_duel_placed_already: Der Platz ist schon gewählt.
player_duel_not_food: Such dir etwas in der Reihe vor dir aus.
player_duel_stuck_player: Person {number} findet in dieser Reihe nichts.
player_duel_stuck_you: Du findest in dieser Reihe nichts.
player_duel_stuck_computer: Der Computer findet in dieser Reihe nichts.
player_duel_keeps_player: Person {number} gewinnt die Karte!
player_duel_keeps_you: Du gewinnst die Karte!
player_duel_keeps_computer: Der Computer gewinnt die Karte.
player_duel_draw: Alles ist gefressen, also gewinnt niemand diese Karte.
player_duel_wins_player: Person {number} gewinnt das Spiel!
player_duel_wins_you: Du gewinnst das Spiel!
player_duel_wins_computer: Diesmal gewinnt der Computer.

# The web player: the first lesson
player_learn_title: So geht es
player_learn_goal: Friss {every_prey}!
player_learn_place: Tippe auf den Platz mit dem Stern, um {the_hunter} hinzustellen.
player_learn_look: "{Hunter_subject} sieht diese ganze Reihe."
player_learn_bite: "Du frisst alle einer Art in der Reihe: Tippe auf {bite}!"
player_learn_behind: Du hast beide erwischt, sogar ganz hinten!
player_learn_move: Du hast 2 gefressen, also ging es 2 Plätze weiter.
player_learn_trap: Probiere jetzt {bite}, dann geht es 1 Platz weiter.
player_learn_stuck: "Hoppla, ohne Futter steckst du fest: Tippe auf „{undo}“!"
player_learn_retry: Friss diesmal {bite}.
player_learn_alone: Gut! Was kannst du von hier fressen?
player_learn_last: Nur noch ein Happen!
player_learn_won: Du hast {every_prey} gefressen und gewonnen!
player_learn_wrong_place: "Die Plätze sind die Kreise: Tippe auf den mit dem Stern."
player_learn_other_stop: Das ist auch ein Platz, aber starte diesmal auf dem Stern.
player_learn_other_bite: Das ginge auch, aber probiere jetzt {bite}.
player_learn_wrong_bite: "Du frisst nur in der Reihe vor dir: Tippe auf {bite}."
player_learn_no_food: "Da ist nichts zu fressen: Tippe auf {bite}."
player_learn_no_walking: "Weiter kommst du nur durch Fressen: Tippe auf {bite}."
player_learn_still_stuck: Du steckst fest, aber „{undo}“ nimmt den Happen zurück.
player_learn_next: Weiter
player_learn_skip: Überspringen
player_learn_done: Los geht’s!

# The player's board, as a screen reader tells it
player_board_name: Das Spielfeld. Geh mit den Pfeiltasten weiter und wähle mit Enter.
player_board_stop: Platz {stop}
player_board_cell: "{what}, Zeile {row}, Spalte {column}"
player_board_gap: leeres Feld
player_board_eaten: schon gefressen
player_board_here: "hier steht {hunter_subject}"
player_board_faced: "{hunter_subject} schaut auf dieses Feld"
player_board_crossed: starte nicht hier
player_board_good: wähle das
player_board_bite: Happen {number}
player_board_walk_end: hier endet dein Weg

# Player: the home screen
player_tagline: Friss {every_prey}!
player_play: Spielen
player_continue: Weiterspielen
player_how: So geht’s
player_two: Zu zweit
player_cards: Wähl eine Karte
player_decks: Kartensätze
player_language: Sprache
player_idea: Idee
player_idea_of: Idee von Kapitel {number}
player_tally: "Gelöst: {number} von {count}"
player_tally_unaided: "Ohne Tipps: {number}"
player_mark_solved: gelöst
player_mark_unaided: ohne Tipps gelöst
player_unknown_link: Dieser Link führt hier zu keiner Karte. Such dir unten eine aus.
player_reset: Fortschritt löschen
player_reset_question: Alle Haken, Sterne und angefangenen Spiele auf diesem Gerät löschen, in allen Kartensätzen? Das lässt sich nicht zurücknehmen.
player_reset_yes: Ja, alles löschen
player_reset_no: Nein, behalten
player_ending: Du hast alle Karten gelöst!
player_ending_all_stars: Und jede hat einen Stern. Toll gemacht!
player_ending_more_stars: Willst du mehr Sterne? Löse eine Karte noch einmal ohne Tipps.

# Player: buttons under the board. Five must fit side by side on a small phone.
player_home: Startseite
player_undo: Zurück
player_restart: Neu
player_hint: Tipp
player_why: Warum?
player_explain: Lösung
player_aid: Weg
player_next: Nächste Karte
player_back: Vorher
player_forward: Weiter
player_close: Schließen

# Player: playing a card
player_pick_start: Wo willst du anfangen? Tippe auf einen Kreis.
player_start_first: Wähl zuerst deinen Start. Tippe auf einen Kreis am Rand.
player_placed: Du stehst bei {stop}. Tippe auf Futter in deiner Reihe, oder wähl einen anderen Start.
player_given_start: Du startest bei {stop}. Tippe auf Futter in deiner Reihe.
player_empty_start: Bei {stop} gibt es nichts zu fressen. Wähl einen anderen Start.
player_ate_one: Du frisst {bite} und gehst 1 Platz weiter.
player_ate_many: Du frisst {bite} und gehst {count} Plätze weiter.
player_your_bite: Was frisst du bei {stop}?
player_undone: Einen Schritt zurück.
player_out_of_line: Da kommt deine Zunge nicht hin. Wähl aus der Reihe vor dir.
player_gap: Dieses Feld ist leer. Tippe auf Futter in deiner Reihe.
player_no_walking: Du kommst nur durch Fressen weiter. Tippe auf Futter in deiner Reihe.
player_start_is_given: Diese Karte gibt den Start vor. Tippe auf Futter in deiner Reihe.
player_stuck: Du steckst fest! Bei {stop} gibt es nichts zu fressen. Nimm den Zug zurück und versuch es anders.
player_still_stuck: Deine Reihe ist leer, also geht es nicht weiter. Geh zurück, oder fang neu an.
player_won: Gewonnen! Du hast {every_prey} gefressen.
player_won_unaided: Gewonnen, ganz ohne Tipps! Das gibt einen Stern.
player_already_won: "Nichts ist übrig: Du hast gewonnen! Bereit für die nächste Karte?"
player_hint_count: Tipp {number} von {count}
player_step: Schritt {number} von {count}
player_only_watching: Zum Spielen tippe auf „{button}“.
player_walk_is: (Dein Weg sind die Plätze, zu denen du noch kommst.)
player_aid_later: "Wähl einen Start. Dann siehst du deinen Weg: die Plätze, zu denen du noch kommst."
player_aid_on_one: Nur ein Happen ist übrig, also endet dein Weg hier.
player_aid_on_many: "{count} sind übrig, also hat dein Weg {count} Plätze. Die Rauten sind Pflichtplätze: Dort musst du halten."

# A small book's only section of puzzles
book_puzzles: Rätsel

# The overview, under a card of the course
overview_chapter: Kapitel~{number}

# Lessons: the unit's name, and the notes on its keys
lesson_unit: Vorausdenken lernen
lesson_key_why: Warum
lesson_key_no_choice: Hier gibt es keinen falschen Happen. Weichen die Zahlen ab, prüfen Sie das Zählen.
lesson_key_guide: "Vergleichen Sie die Zahlen. Die kleinen Bilder zeigen, was schiefgeht: Ein dicker Ring oder Rahmen markiert das Problem. Abgehaktes ist schon gefressen."
lesson_key_walk: Ein Balken markiert das Ende des Wegs.
lesson_key_sure: Eine Raute markiert einen Pflichtplatz.
lesson_key_sure_at_start: Das große Raster zeigt die, die man am Start sieht; nach einem Happen können es mehr sein.
lesson_key_starts: Ein Kreuz markiert einen Start, der sofort ein Zeichen zeigt, ein Kreuz im Kästchen einen, der beim Probieren scheitert.
lesson_key_flags: Fähnchen markieren Starts, die genauso scheitern.

# A book with fewer than three signs
book_signs_title: So siehst du, dass es nicht aufgeht
book_signs_opening_one: Erst schauen, dann fressen! Denk dir einen Happen und such dieses Zeichen. Siehst du es, gewinnst du so nicht. Es verrät auch schlechte Starts.

# Player: the star, and what a card offers
player_star_at_stake: "Ein Tipp kostet den Stern der Karte."
player_star_why_is_free: "Jetzt kostet „Warum?“ nichts."
player_star_ask_explain: "Wenn du die Lösung ansiehst, gibt es diesmal keinen Stern. Trotzdem ansehen?"
player_star_ask_why: "Ich kann dir sagen, ob du noch gewinnen kannst. Das ist ein Tipp, also gibt es diesmal keinen Stern. Soll ich?"
player_star_keep: "Nein, weiter knobeln"
player_star_spend: "Ja, zeig es mir"
player_won_with_hints: "Gewonnen! Für einen Stern drück „{button}“ und schaff es ohne Tipps."
player_redone: "Einen Schritt vor."
player_other_ways: "Es gibt mehrere Lösungen. Hier ist eine. Die Tipps zeigen eine andere, und beide sind richtig."
player_offer_lesson: "Neu hier? „{button}“ zeigt dir die Regeln."
player_offer_idea: "„{button}“ zeigt den Trick dieses Kapitels."

# The player's board, at a choice in an explanation
player_board_choice: eine deiner Möglichkeiten

# The player with one card on trial, which may have no way to win
trial_no_way: Diese Karte lässt sich von keinem Start aus gewinnen.
trial_start_loses: Diese Karte gibt {stop} als Start vor, und von dort aus kannst du nicht gewinnen.
trial_wins_elsewhere: Von {stops} aus könntest du gewinnen.
trial_more_ways: Auch die anderen Wege von {stop} aus scheitern.
trial_start_unknown: Der Start, den diese Karte vorgibt, ist keiner ihrer Plätze.

# A bookmark in the kit
mats_title: Spielpläne

hunter: Chamäleon
the_hunter: das Chamäleon
hunter_subject: das Chamäleon
prey_name: Insekt
prey_plural: Insekten
every_prey: alle Insekten
ant: Ameise
ant_plural: Ameisen
the_ant: die Ameise
beetle: Käfer
beetle_plural: Käfer
the_beetle: den Käfer
caterpillar: Raupe
caterpillar_plural: Raupen
the_caterpillar: die Raupe
fly: Fliege
fly_plural: Fliegen
the_fly: die Fliege

form_the: "{name}"
form_subject: "{name}"
form_every: alle {plural}
form_the_m: den {name}
form_the_f: die {name}
form_the_n: das {name}
form_subject_m: der {name}
form_subject_f: die {name}
form_subject_n: das {name}
form_every_m: alle {plural}
form_every_f: alle {plural}
form_every_n: alle {plural}
form_before_vowel: ""
