# German, model-written. See en.yaml for the layout.

level_easy: Leicht
level_medium: Mittel
level_hard: Schwer
level_expert: Profi
solution: Lösung
only_solution: Die einzige Lösung
one_of: Eine von {count} Lösungen
ant: Ameise
beetle: Käfer
caterpillar: Raupe
fly: Fliege
chameleon: Chamäleon
stop_top: oben~{number}
stop_right: rechts~{number}
stop_bottom: unten~{number}
stop_left: links~{number}
tagline: Friss alle Insekten!
credit: Kameleo ist ein Spiel von Bruno Cathala, erschienen bei Blue Orange. Diese inoffizielle Ausgabe hat eigene Bilder und Aufgaben.
overview_axes: Quote (logarithmisch) nach Kartenfolge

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
calibrate_scale: Messen Sie beide Lineale. Ist eines nicht 100~mm lang, schalten Sie im Druckdialog die Skalierung aus und drucken Sie erneut. Drehen Sie dann das Blatt um.
calibrate_hold: Halten Sie das Blatt vor ein Fenster oder eine Lampe, mit dieser Seite zu Ihnen und diesem Text aufrecht.
calibrate_flip: 1. Suchen Sie den schwarzen Punkt, der durchscheint. Lesen Sie den Text unter seinem Ring.
calibrate_flip_right: "Punkt hier: Die Wendekante stimmt."
calibrate_flip_wrong: "Punkt hier: Der Drucker wendet über die andere Kante. Stellen Sie ihn um oder nutzen Sie --flip~{flip}, und wiederholen Sie den Test."
calibrate_x: 2. Suchen Sie auf Skala X den Strich, der genau auf der senkrechten Linie liegt. Seine Zahl ist X.
calibrate_y: 3. Suchen Sie auf Skala Y den Strich, der genau auf der waagerechten Linie liegt. Seine Zahl ist Y.
calibrate_type: "4. Geben Sie X und Y mit Vorzeichen bei export und kit an:"

tokens_title: Plättchen und Chamäleon
tokens_cut: Schneide die Plättchen entlang der Linien aus.
tokens_fold: Schneide an den vollen Linien, falte jedes Plättchen an den Strichen und klebe es zusammen.
tokens_chameleon: Schneide das Chamäleon aus, falte es zu einem Zelt und klebe die Lasche innen an den Boden. Die Pfeile zeigen, wohin es schaut.
tokens_floor: "Boden: Lasche innen an die freie Kante kleben"
eaten: gefressen
glue: kleben

mat_title: Spielplan {rows} × {columns}
mat_text: "Für Karten mit genau diesem Raster. Lege die Plättchen auf die Felder und stelle das Chamäleon mit Blick zu ihnen auf einen Kreis. Es zieht im Uhrzeigersinn, den Pfeilen nach: einen Kreis für jedes gefressene Insekt."

hint_start_title: "Erster Tipp: der Start"
hint_start_text: Du kommst nicht weiter? Stelle das Chamäleon hierhin. Hier beginnt die Lösung auf der Rückseite der Karte; es kann noch andere geben.
hint_bite_title: "Zweiter Tipp: der erste Happen"
hint_bite_text: Immer noch nicht? Starte dort, wo es der erste Tipp zeigt, und friss zuerst diese Art.

box_title: Faltschachtel, {size} mm
box_text: Drucke auf Karton. Schneide am vollen Umriss entlang, ritze die Strichlinien an und falte sie. Klebe die graue Lasche innen an die Gegenseite, klappe die Flügel ein und stecke beide Deckel zu.
box_blurb: Ein hungriges Chamäleon läuft um ein Raster voller Insekten. Planst du sein Mahl so, dass keines übrig bleibt?
box_facts: "Karten: {count} · Personen: 1 oder 2 · Ab 8~Jahren"

rules_title: Spielregel
rules_goal: Das Chamäleon hat Hunger. Wähle, wo es startet und wonach es schnappt, damit es alle Insekten der Karte frisst.
rules_setup_title: Aufbau
rules_setup: Nimm eine Karte und den Spielplan derselben Form. Lege die Plättchen offen wie auf der Karte aus; Lücken bleiben frei. Das Chamäleon steht außerhalb des Rasters auf einem Platz und blickt auf eine ganze Zeile oder Spalte. Ecken sind keine Plätze. Spalten zählen von links, Zeilen von oben.
rules_solo_title: Allein spielen
rules_solo_1: Stelle das Chamäleon auf einen beliebigen Platz.
rules_solo_2: "Schnapp zu: Wähle eine Insektenart in der Reihe vor ihm und drehe alle Insekten dieser Art in der Reihe um. Andere Insekten sind der Zunge nicht im Weg. Umgedrehte Plättchen bleiben liegen."
rules_solo_3: Ziehe im Uhrzeigersinn einen Platz pro eben gefressenem Insekt. Was dazwischen liegt, ist egal.
rules_solo_4: Kein Insekt mehr übrig? Gewonnen! Es gibt noch welche, aber keines in der Reihe vor dir? Verloren, fang neu an. Sonst schnapp wieder zu; passen darfst du nicht.
rules_losing_title: "Ein Fehlversuch, Start: {stop}"
rules_winning_title: "So klappt es, Start: {stop}"
eat_ant_one: Frisst 1 Ameise
eat_ant_many: Frisst {count} Ameisen
eat_beetle_one: Frisst 1 Käfer
eat_beetle_many: Frisst {count} Käfer
eat_caterpillar_one: Frisst 1 Raupe
eat_caterpillar_many: Frisst {count} Raupen
eat_fly_one: Frisst 1 Fliege
eat_fly_many: Frisst {count} Fliegen
rules_move_one: zieht 1 Platz weiter
rules_move_many: zieht {count} Plätze weiter
rules_last_bite: der letzte Happen
rules_won: Gewonnen!
rules_won_why: kein Insekt ist übrig
rules_lost: Verloren
rules_lost_why: nichts in dieser Reihe
rules_duel_title: Zu zweit
rules_duel_1: Mischt die Karten, zieht eine und baut sie auf. Eine Person stellt das Chamäleon auf; das ist ihr ganzer erster Zug.
rules_duel_2: Die andere schnappt zuerst zu. Dann schnappt und zieht ihr abwechselnd, genau wie im Spiel allein.
rules_duel_3: Wer nicht zuschnappen kann, obwohl noch Insekten übrig sind, verliert die Runde. Wer gewinnt, behält die Karte. Sind alle Insekten gefressen, ist die Runde unentschieden und niemand behält sie.
rules_duel_4: Wer verloren hat, stellt das Chamäleon als Nächstes auf. Nach einem Unentschieden wechselt ihr euch damit ab. Keine Karte kommt wieder, bevor der Stapel aufgebraucht ist.
rules_duel_5: Wer zuerst drei Karten hat, gewinnt die Partie.
rules_round_title: Eine Runde zu zweit
rules_player: Person {number}
rules_places: Stellt das Chamäleon auf
rules_cannot_bite: Findet nichts und verliert
rules_card_title: So liest du eine Karte
rules_card_front: "Vorn steht die Aufgabe: ihre Nummer, ihre Stufe mit ein bis vier Punkten, das Raster und die nötigen Plättchen. Ein gestricheltes Feld mit Kreuz ist eine Lücke."
rules_card_back_1: Hinten steht eine Lösung. Starte beim Chamäleon, bei Nummer 1.
rules_card_back_2: Folge den Pfeilen. Friss an jedem Platz mit Nummer die Insekten mit derselben Nummer.
rules_card_back_3: Die Leiste darunter zeigt dieselben Happen der Reihe nach, mit der Zahl der Insekten.
rules_card_back_4: Die letzte Zeile sagt, ob es weitere Lösungen gibt. Mit jeder davon gewinnst du!
