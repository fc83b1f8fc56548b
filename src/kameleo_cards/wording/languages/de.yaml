# German, model-written. See en.yaml for the layout.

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
tagline: Friss {every_prey}!
credit: Kameleo ist ein Spiel von Bruno Cathala, erschienen bei Blue Orange. Diese inoffizielle Ausgabe hat eigene Bilder und Aufgaben.
overview_axes: Quote (volle Punkte) und Gewohnheitsquote (hohle Punkte), logarithmisch
overview_odds: Quote {odds} · Gewohnheit {habits}
overview_direct: direkt ableitbar
overview_suppose: braucht Annahmen
overview_search: braucht Probieren
overview_many: "{count} Lösungen"

sheet: Blatt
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

tokens_title: Plättchen und {hunter}
tokens_mat: Schneide zuerst an der langen Linie und behalte den Spielplan.
tokens_cut: Schneide die Plättchen entlang der Linien aus.
tokens_fold: Schneide an den vollen Linien, falte jedes Plättchen an den Strichen und klebe es zusammen.
tokens_standee: Schneide {the_hunter} aus. Falte den Streifen zu einem Zelt und klebe die Lasche innen an den Boden.
tokens_spare: "Ein zweiter Satz: zum Verschenken oder falls ein Teil verloren geht."
eaten: gefressen
glue: kleben

# Hints on paper
hints_first_title: Erste Tipps
hints_first_text: Du kommst nicht weiter? Suche die Nummer deiner Karte und lies nur ihr Kästchen.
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
hints_no_more: "Das war alles: Du hast gewonnen!"

box_title: Faltschachtel, {size} mm
box_text: Drucke auf Karton. Schneide am vollen Umriss entlang, ritze die Strichlinien an und falte sie. Klebe die graue Lasche innen an die Gegenseite, klappe die Flügel ein und stecke beide Deckel zu.
box_halves: Drucke beide Hälften auf Karton. Schneide an den vollen Umrissen, ritze die Strichlinien an und falte sie. Klebe jede graue Lasche innen an die freie Kante der anderen Hälfte, klappe die Flügel ein und stecke beide Deckel zu.
box_blurb: "{Hunter_subject} hat Hunger. Findest du den Weg, auf dem du {every_prey} frisst?"
box_facts: "Karten: {count} · Personen: 1 oder 2 · Ab 8~Jahren"

rules_title: Spielregel
rules_goal: "{Hunter_subject} hat Hunger. Schaffst du es, {every_prey} der Karte zu fressen?"
rules_setup_title: Bau auf
rules_setup: Nimm eine Karte. Oben hat sie ein kleines Zeichen. Suche den Spielplan mit dem gleichen Zeichen. Lege die Plättchen so hin wie auf der Karte. Die Kreise auf dem Plan heißen Plätze. Von jedem Platz aus siehst du eine Reihe.
rules_solo_title: Spiel allein
rules_solo_1: Stell {the_hunter} auf einen Platz. Du darfst ihn dir aussuchen.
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
rules_card_front: Vorn steht dein Rätsel. Je mehr volle Punkte, desto schwerer. Das Zeichen zeigt dir den Spielplan. Ein Feld mit Kreuz bleibt leer.
rules_card_back_1: Hinten steht, wie du gewinnst. Starte bei Nummer 1.
rules_card_back_2: Folge den Pfeilen. Friss bei jeder Nummer das, was die gleiche Nummer hat.
rules_card_back_3: Die kleinen Bilder zeigen der Reihe nach, was du frisst.
rules_card_back_4: Du hast einen anderen Weg gefunden? Der zählt auch!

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
guide_mats_task: "Nichts zu schneiden. Bitte aufheben: Jede Karte zeigt das Zeichen ihres Spielplans."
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

in_row: "{prey} in Zeile~{row}"
in_column: "{prey} in Spalte~{column}"
in_cell: "{prey} in Zeile~{row}, Spalte~{column}"
and: und
or: oder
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
tell_several: die {count}~{kinds}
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

# The thinking page
signs_title: Drei Zeichen, dass es nicht aufgeht
signs_opening: Erst schauen, dann fressen! Denk dir einen Happen und such diese Zeichen. Siehst du eins, gewinnst du so nicht. Sie verraten auch schlechte Starts.
signs_walk: Dein Weg
signs_walk_text: Zähl die Plättchen, die übrig sind. Hier sind es {count}, also hat dein Weg {count} Plätze. Auf dem ersten stehst du.
signs_sure: Sichere Plätze
signs_sure_text: Frisst du {bite}, überspringst du den runden Platz. Über die anderen springt kein Happen. Dort musst du ganz sicher halten.
signs_out_of_reach: Außer Reichweite
signs_out_of_reach_rule: Kein Platz auf deinem Weg schaut auf ein Plättchen? Dann kannst du es nie fressen.
signs_out_of_reach_example: Stell dir vor, du frisst zuerst {bite}. Jetzt endet dein Weg zu früh, um {prey} zu erreichen.
signs_empty_stop: Ein leerer Platz
signs_empty_stop_rule: Gibt es an einem sicheren Platz nichts zu fressen? Dann bleibst du stecken.
signs_empty_stop_example: Stell dir vor, du frisst zuerst {bite}. Später musst du am umkreisten Platz halten, und sein Futter ist weg.
signs_one_meal: Zwei Plätze, eine Mahlzeit
signs_one_meal_rule: Haben zwei sichere Plätze zusammen nur eine Mahlzeit? Dann geht der zweite leer aus.
signs_one_meal_example: Stell dir vor, du frisst zuerst {bite}. Jetzt gibt es an beiden umkreisten Plätzen nur noch {prey}.
signs_conclusion: Friss also zuerst {bite}!
signs_closing: Kein Zeichen? Der Happen kann trotzdem falsch sein. Manchmal musst du probieren. Schau nach jedem Happen neu, und geh zurück, sobald du ein Zeichen siehst.

# Pictures of explanations
tell_legend: Die Bilder zeigen nur die Plätze, die noch vor dir liegen. Dick umrandet ist, worum es geht. Ein Platz mit Kreuz fällt aus; bei einem Platz mit Bild steht der Happen fest.
legend_walk: dein Weg und sein Ende
legend_missed: hierher kommst du nie
legend_sure: "sicherer Platz: Hier musst du halten"
legend_open: ein Platz, den du überspringen kannst
legend_bite: "ein Happen: Friss, was seine Zahl trägt"
legend_eaten: schon gefressen
legend_mark: hier hakt es
legend_start: Starts, die genauso scheitern

# Reasons
reason_out_of_reach: dein Weg erreicht {prey} nicht
reason_empty_stop: du musst bei {stop} halten, wo nichts mehr ist
reason_one_meal: "du musst bei {stop} und {other} halten, aber beide teilen sich eine Mahlzeit: {prey}"
reason_stuck: bei {stop} ist nichts mehr zu fressen
reason_dead_end: nach jedem Happen bei {stop} steckst du fest
starts_fail_at_once: Starte nicht bei {stops}, denn {reason}.
starts_fail_alike: Von {stops} aus hast du keine Wahl, und {reason}.
start_fails: Von {stop} aus musst du {bites} fressen, und {reason}.
start_fails_later: Von {stop} aus verlierst du später, egal wie du weitermachst.
trap_fails_at_once: "Frisst du {bites}, geht es schief: {Reason}."
trap_fails: Frisst du {bite}, musst du danach {bites} fressen, und {reason}.
trap_fails_later: Frisst du {bites}, verlierst du später, egal wie du weitermachst.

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
short_untold: Auch ein Start bei {stops} scheitert. Warum, zeigt --start oder --full.
short_route: Starte bei {stop} und friss {bites}.
short_every_way: Mehr Wege gibt es nicht, und keiner gewinnt.
short_more_ways: Auch die anderen Wege scheitern. Den Beweis zeigt --full.

# Hints: a question that points at a sign, then the reason, then the move
ask_start_out_of_reach: Von welchen Starts aus ist dein Weg zu kurz, um {prey} zu erreichen?
ask_start_empty_stop: Von welchen Starts aus wäre bei {stop} nichts mehr zu fressen?
ask_start_one_meal: Von welchen Starts aus müssten sich {stop} und {other} eine Mahlzeit teilen?
ask_bite_out_of_reach: Nach welchem Happen wäre dein Weg zu kurz, um {prey} zu erreichen?
ask_bite_empty_stop: Nach welchem Happen bliebe bei {stop} nichts zu fressen?
ask_bite_one_meal: Nach welchem Happen müssten sich {stop} und {other} eine Mahlzeit teilen?
clue_start: Starte bei {stop}.
hint_eat: Friss {bite}.
hint_wrong_start: Dein Start war falsch.
hint_wrong_bite: Happen {number}, bei {stop}, war falsch.
hint_now: "Jetzt siehst du es: {Reason}."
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
sheet_names: Ein Platz heißt nach seiner Seite und einer Zahl. Zähl die Spalten von links und die Zeilen von oben.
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
