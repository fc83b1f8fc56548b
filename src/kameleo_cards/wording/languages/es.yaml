# Spanish, model-written. See en.yaml for the layout.

level_easy: Fácil
level_medium: Medio
level_hard: Difícil
level_expert: Experto
chapter_1: Cuenta y avanza
chapter_2: Mira más allá
chapter_3: No olvides a nadie
chapter_4: Guarda un bocado
chapter_5: Una comida, dos paradas
chapter_6: Encuentra la salida
solution: Solución
only_solution: La única solución
one_of: Una de {count} soluciones
stop_top: arriba~{number}
stop_right: derecha~{number}
stop_bottom: abajo~{number}
stop_left: izquierda~{number}
tagline: ¡Cómete {every_prey}!
credit: Kameleo es un juego de Bruno Cathala, publicado por Blue Orange. Esta edición no oficial tiene sus propios dibujos y retos.
overview_axes: Dificultad (puntos llenos) y por costumbre (huecos), escala logarítmica
overview_odds: dificultad {odds} · costumbre {habits}
overview_direct: razonamiento directo
overview_suppose: hay que suponer
overview_search: hay que probar
overview_many: "{count} soluciones"

sheet: Hoja
sheet_front: Anverso
sheet_back: Reverso
blank_side: Esta cara queda en blanco.
print_scale: Imprimir al 100~%, sin «ajustar»
print_duplex: a doble cara, girar por el {edge}
print_fold: a una cara; doblar por las rayas y pegar
print_fronts: a una cara; recargar para los reversos
print_backs: tras los anversos, girados por el {edge}
edge_long: borde largo
edge_short: borde corto

calibrate_title: Prueba de impresora
calibrate_scale: Mide las dos reglas. Si alguna no mide 100~mm, desactiva el escalado e imprime de nuevo. Si sigue sin coincidir, anota las dos longitudes. Después dale la vuelta a la hoja.
calibrate_hold: Pon la hoja ante una ventana o una lámpara, con esta cara hacia ti y este texto del derecho.
calibrate_flip: 1. Busca el punto negro que se ve al trasluz. Lee el texto bajo su círculo.
calibrate_flip_right: "Punto aquí: el borde de giro es correcto."
calibrate_flip_wrong: "Punto aquí: la impresora gira por el otro borde. Cambia su ajuste, o usa --flip~{flip}, y repite esta prueba."
calibrate_x: 2. En la escala X, busca la marca que cae justo sobre la línea vertical. Su número es X.
calibrate_y: 3. En la escala Y, busca la marca que cae justo sobre la línea horizontal. Su número es Y.
calibrate_rulers: "4. Para --scale, usa lo que miden en mm las reglas del anverso: primero la horizontal y luego la vertical."
calibrate_type: 5. Guárdalo todo con esta orden. El desplazamiento es X,Y, con su signo.

tokens_title: Fichas y {hunter}
tokens_mat: Corta primero por la línea larga y guarda el tapete.
tokens_cut: Recorta las fichas por las líneas.
tokens_fold: Corta por las líneas continuas, dobla cada ficha por las rayas y pégala.
tokens_standee: Recorta {the_hunter}. Dobla la tira en forma de tienda y pega la pestaña por dentro de la base.
tokens_spare: "Un segundo juego: para un amigo, o por si se pierde una pieza."
eaten: comido
glue: pegar

# Hints on paper
hints_first_title: Primeras pistas
hints_first_text: ¿No te sale? Busca el número de tu carta y lee solo su recuadro. Luego prueba otra vez.
hints_second_title: Segundas pistas
hints_second_text: ¿Sigue sin salir? Lee tu primera pista antes que esta.
hints_third_title: Terceras pistas
hints_third_text: Esta es la última pista. Continúa la segunda.
hints_other_way: El dorso de tu carta puede mostrar otro camino. Los dos ganan.
hints_then: "{earlier}, luego {bite}"
hints_elsewhere: Empieza en otra parada.
hints_start_and_bite: Empieza en {stop} y come primero {bite}.
hints_first_choice: Piensa en tu primer bocado. {question}
hints_later_choice: Come {bites}. Ahora estás en {stop}. {question}
hints_instead: Mejor come {bite}.
hints_begin: Come primero {bites}.
hints_go_on: En {stop}, come {bites}.
hints_no_more: "Eso es todo: ¡has ganado!"

box_title: Estuche, {size} mm
box_text: Imprime en cartulina. Corta por el contorno continuo, y marca y dobla por las rayas. Pega la pestaña gris por dentro del lado opuesto; luego dobla las solapas y cierra las dos tapas.
box_halves: Imprime las dos mitades en cartulina. Corta por los contornos continuos, y marca y dobla por las rayas. Pega cada pestaña gris por dentro del borde libre de la otra mitad; luego dobla las solapas y cierra las tapas.
box_blurb: "{Hunter_subject} tiene hambre. ¿Encontrarás el camino para comer {every_prey}?"
box_facts: "Cartas: {count} · Jugadores: 1 o 2 · Desde 8~años"

rules_title: Cómo se juega
rules_goal: "{Hunter_subject} tiene hambre. ¿Podrás comerte {every_prey} de la carta?"
rules_setup_title: Prepara el juego
rules_setup: Toma una carta. Arriba tiene un pequeño signo. Busca el tapete con el mismo signo. Pon las fichas en el tapete, igual que en la carta. Los círculos del tapete se llaman paradas. Cada parada mira a una línea de fichas.
rules_solo_title: Juega a solas
rules_solo_1: Pon {the_hunter} en la parada que quieras.
rules_solo_2: Mira la línea que tienes delante. Elige una especie. Cómete {every_prey} de esa especie en la línea, aunque estén al fondo. Voltea sus fichas y déjalas ahí.
rules_solo_3: ¿Cuántas fichas acabas de voltear? Avanza esas paradas. Sigue las flechas.
rules_solo_4: "Ahora tienes que comer otra vez. ¿No hay nada en esta línea? Has perdido: empieza de nuevo. ¿Te has comido {every_prey}? ¡Has ganado!"
rules_losing_title: "Un intento fallido, salida: {stop}"
rules_winning_title: "Un intento que gana, salida: {stop}"
eat_one: Come 1 {kind}
eat_many: Come {count} {kinds}
rules_move_one: avanza 1 parada
rules_move_many: avanza {count} paradas
rules_last_bite: el último bocado
rules_won: ¡Has ganado!
rules_won_why: no queda nada
rules_lost: Has perdido
rules_lost_why: nada en esta línea
rules_duel_title: Juega con alguien
rules_duel_1: Se mezclan las cartas. Se saca una y se ponen sus fichas. Un jugador pone {the_hunter} en una parada.
rules_duel_2: El otro come primero y avanza. Después se turnan para comer y avanzar.
rules_duel_3: ¿Te toca y no hay nada que comer en la línea? El otro jugador gana la carta. Si se comen {every_prey}, nadie la gana.
rules_duel_4: Se saca otra carta. Si has perdido, ahora eliges tú la parada. Si nadie ha perdido, elige quien no lo hizo antes. No se mezcla de nuevo hasta usar todas las cartas.
rules_duel_5: Gana quien consiga primero tres cartas.
rules_round_title: Una ronda entre dos
rules_player: Jugador {number}
rules_places: Elige la parada
rules_cannot_bite: No puede comer y pierde
rules_card_title: Cómo leer una carta
rules_card_front: Delante está tu reto. Con más puntos llenos, es más difícil. El signo te dice qué tapete usar. Una casilla con una cruz se queda vacía.
rules_card_back_1: Detrás ves cómo ganar. Empieza en el número 1.
rules_card_back_2: Sigue las flechas. En cada número, come lo que tiene ese mismo número.
rules_card_back_3: Los dibujos pequeños muestran lo que comes, por orden.
rules_card_back_4: ¿Has encontrado otro camino? ¡También vale!

guide_card_stock: Lo mejor es cartulina de 200 a 250~g/m². El papel también sirve, pero las soluciones se transparentan.
guide_first: "Para empezar a jugar: {pages}"
guide_later: "Esto puede esperar: {pages}"
guide_page: página~{page}
guide_pages: páginas~{first}–{last}
guide_on_paper: en papel normal
guide_on_card: en cartulina
guide_itself: Esta guía
guide_itself_task: Nada que recortar.
guide_mats: Guía y tapetes
guide_mats_task: "Nada que recortar. Guárdalos: cada carta lleva el signo de su tapete."
guide_rules: Reglas
guide_rules_task: Nada que recortar. La primera página basta para jugar.
guide_tokens: Fichas y {hunter}
guide_tokens_task: Recorta las fichas. Recorta, dobla y pega {the_hunter}. Guarda los tapetes de esta hoja.
guide_tokens_fold: Corta por las líneas continuas. Dobla cada pieza por las rayas y pégala.
guide_cards: Cartas
guide_first_cards: Primeras cartas
guide_more_cards: Más cartas
guide_cards_cut: Corta por el anverso, siguiendo las marcas. Las soluciones están detrás.
guide_cards_fold: Recorta cada pareja. Dóblala entre las rayas cortas y pégala.
guide_machine: Córtalas con tu máquina. Dobla y pega lo que tenga rayas.
guide_box: Estuche
guide_box_task: Recorta, dobla y pega. Caben las cartas y todas las piezas.
guide_hints: Pistas
guide_hints_task: Nada que recortar. Cómo pensar, y un poco de ayuda para cada carta.

in_row: "{prey} de la fila~{row}"
in_column: "{prey} de la columna~{column}"
in_cell: "{prey} de la fila~{row}, columna~{column}"
and: y
or: o
tell_title: Cómo razonarlo
tell_none: Esta cuadrícula no tiene solución.
tell_one: Solo hay una solución.
tell_many: Hay {count} soluciones.
tell_walk: Hay {count} que comer, y avanzas una parada por ficha. Así que solo puedes comer en la salida y en las {others} paradas siguientes.
tell_forced: Desde {stops} no puedes elegir y te atascas.
tell_ruled_out: No puedes ganar desde {stops}.
tell_solved: Ganas desde {stops}.
tell_open: ¿Y si empiezas en {stops}?
tell_last_stop: "Última parada: {stop}."
tell_see_one: (paso~{steps})
tell_see_many: (pasos~{steps})
tell_several: "{count}~{kinds}"
tell_bite: "{prey} en {stop}"
tell_short_walk: Comes {bites}, y en {stop} no queda nada.
tell_walk_on: "No puedes elegir: come {bites}."
tell_now_at: Ahora estás en {stop}.
tell_stuck: Entonces no te queda nada en {stop}.
tell_stuck_barred: "En {stop} te atascas: {why}."
tell_won: "No queda nada: ¡has ganado!"
tell_only_stop: "Solo puedes comer {prey} desde {stop}: {why}."
tell_stop_and_eat: Así que para ahí para ese bocado.
tell_stop_and_eat_alone: Así que para ahí para ese bocado de una sola ficha{see}.
tell_stop_and_eat_all: Así que para ahí y come {bite}.
tell_no_jump: No comas {bites}, o te saltarías {stop}.
tell_out_of_reach: "No puedes comer {prey} en ningún sitio: {why}."
why_beyond: tu camino no llega a {these}
why_passed: ya has pasado {these}
why_skipped: te saltas {these}
why_barred: ese bocado no vale en {these}
why_eaten: ya has comido {these}
why_saved: necesitas {these}
why_saved_for: "{prey} para {stop}"
why_off_limits: ahí no debes comer {these}
why_between: ;
tell_together: Si comes {kinds} en {stop}, tienes que llevarte {prey}, porque antes no es posible{see}.
tell_together_all: En {stop} solo puedes comer {count}~{kinds} a la vez, porque ningún bocado anterior se lleva alguna de esas fichas{see}.
tell_together_jumps: Eso te llevaría a {stop}.
tell_together_barred: Eso está descartado{see}, así que no comas {kinds} ahí.
tell_together_late: Tan cerca del final no pueden quedar tantas fichas, así que no comas {kinds} ahí.
tell_must_stop: Tienes que parar en {stop}, porque ningún bocado salta esa parada{see}.
tell_sure_bite: Ahí tienes que comer {prey}.
tell_sure_bite_since: "Ahí tienes que comer {prey}: {why}."
tell_save_one: Así que no tomes esa ficha en otro sitio.
tell_save_many: Así que no tomes esas fichas en otro sitio.
tell_blocked: "Pero ahí te atascarías: {why}."
tell_dead_end: "En {stop} te atascarías: {why}."
tell_do_not: Así que no caigas ahí con {bites}.
tell_do_not_land: Así que no caigas ahí.
tell_hop: un bocado de {count} en {stop}
tell_unreachable: Ningún bocado permitido acaba en {stop}{see}, así que te saltas esa parada.
tell_suppose: Supón que comes {bite}.
tell_refuted: "Así que era falso: no comas {bite}."
tell_choice: "En {stop} puedes elegir: {bites}."
tell_all_win: Con cualquier opción aún puedes ganar.
tell_some_win: Probándolo todo, se ve que solo ganas con {bites}.
tell_open_loses: Ninguna razón breve lo decide, pero probándolo todo se ve que esta salida no gana.

# The thinking page
signs_title: Tres señales de que pierdes
signs_opening: ¡Mira antes de comer! Imagina un bocado y busca estas señales. Si ves una, con ese bocado no ganas. También muestran las malas salidas.
signs_walk: Tu camino
signs_walk_text: Cuenta las fichas que quedan. Aquí hay {count}, así que tu camino tiene {count} paradas. La primera es donde estás.
signs_sure: Paradas obligadas
signs_sure_text: "Si comes {bite}, saltas la parada redonda. Ningún bocado salta las otras. Son obligadas: tienes que parar ahí."
signs_out_of_reach: Fuera de alcance
signs_out_of_reach_rule: ¿Hay una ficha que no se ve desde ninguna parada de tu camino? Nunca podrás comerla.
signs_out_of_reach_example: Imagina que comes primero {bite}. Tu camino acaba antes de alcanzar {prey}.
signs_empty_stop: Una parada vacía
signs_empty_stop_rule: ¿Una parada obligada no tiene nada que comer? Entonces te atascarás.
signs_empty_stop_example: Imagina que comes primero {bite}. Luego debes parar en la parada del anillo, y su comida ya no está.
signs_one_meal: Dos paradas, una comida
signs_one_meal_rule: ¿Dos paradas obligadas comparten una sola comida? La segunda se queda sin nada.
signs_one_meal_example: Imagina que comes primero {bite}. En las dos paradas con anillo solo puedes comer {prey}.
signs_conclusion: ¡Así que come primero {bite}!
signs_closing: ¿No hay señal? El bocado aún puede ser malo. A veces hay que probar. Mira después de cada bocado y vuelve atrás en cuanto veas una señal.

# Pictures of explanations
tell_legend: Los dibujos solo muestran las paradas que quedan por delante. Un borde grueso marca de qué habla el paso. Una parada con cruz no sirve; una parada con dibujo ya tiene su bocado.
legend_walk: tu camino y su final
legend_missed: una parada a la que no llegas
legend_sure: una parada obligada
legend_open: una parada que puedes saltar
legend_bite: "un bocado: come lo que lleva su número"
legend_eaten: ya comido
legend_mark: aquí está el problema
legend_start: salidas que fallan por lo mismo

# Reasons
reason_out_of_reach: tu camino no alcanza {prey}
reason_empty_stop: debes parar en {stop}, donde no queda nada
reason_one_meal: "debes parar en {stop} y en {other}, pero comparten una sola comida: {prey}"
reason_stuck: no queda nada en {stop}
reason_dead_end: cualquier bocado en {stop} te atasca
starts_fail_at_once: Desde {stops}, {reason}.
starts_fail_alike: Desde {stops}, tras los bocados obligados, {reason}.
start_fails: Desde {stop} debes comer {bites}, y entonces {reason}.
start_fails_later: Desde {stop} pierdes más tarde, hagas lo que hagas.
trap_fails_at_once: Si comes {bites}, {reason}.
trap_fails: Si comes {bite}, luego debes comer {bites}, y entonces {reason}.
trap_fails_later: Si comes {bites}, pierdes más tarde, hagas lo que hagas.

# The short explanation
short_solutions_one: Solo hay una solución, desde {stop}.
short_solutions_many: Hay {count} soluciones. Esta empieza en {stop}.
short_walk: "Tu camino tiene una parada por cada ficha que queda: {count} al principio."
short_sure_stops: Debes parar donde ningún bocado pueda saltar.
short_not_stuck: Evita los bocados que te atascan enseguida.
short_glance_title: Salidas que fallan a simple vista
short_win_title: Cómo ganar
short_others_title: Las otras salidas
short_route_title: Todo el recorrido
short_forced: Come {bites}.
short_choice: En {stop} puedes elegir.
short_so_eat: Así que come {bite}.
short_several_win: En {stop} puedes ganar con {bites}. Toma {bite}.
short_any_start: Puedes ganar desde cualquier parada.
short_also_win: También puedes ganar desde {stops}.
short_untold: "Salir de {stops} también falla: --start o --full muestra por qué."
short_route: Empieza en {stop} y come {bites}.
short_every_way: No hay más maneras de seguir, y ninguna gana.
short_more_ways: Las demás maneras también fallan. Para ver la prueba, añade --full.

# Hints: a question that points at a sign, then the reason, then the move
ask_start_out_of_reach: ¿Desde qué salidas es tu camino demasiado corto para alcanzar {prey}?
ask_start_empty_stop: ¿Desde qué salidas no quedaría nada que comer en {stop}?
ask_start_one_meal: ¿Desde qué salidas tendrían que compartir una sola comida {stop} y {other}?
ask_bite_out_of_reach: ¿Qué bocado dejaría tu camino demasiado corto para alcanzar {prey}?
ask_bite_empty_stop: ¿Qué bocado te dejaría sin nada que comer en {stop}?
ask_bite_one_meal: ¿Tras qué bocado tendrían que compartir una sola comida {stop} y {other}?
clue_start: Empieza en {stop}.
hint_eat: Come {bite}.
hint_wrong_start: El error fue la salida.
hint_wrong_bite: El error fue el bocado {number}, en {stop}.
hint_now: Ahora {reason}.
hint_start_again: Empieza de nuevo, en {stop}.
hint_go_back: Vuelve a {stop} y come {bite}.
hint_forced: Solo puedes seguir si comes {bite}.
hint_can_win: "Todo va bien: aún puedes ganar."

sheet_name: Nombre
sheet_date: Fecha
sheet_set: Serie~{number}
sheet_start: "Salida: {stop}"
sheet_reminder: "¡Cómetelo todo! Escribe 1 en tu salida. Elige una especie de su línea y escribe 1 en todas sus fichas de esa línea. Avanza una parada por ficha, siguiendo las flechas. Escribe 2 donde caigas, vuelve a comer, y así hasta el final. Si donde caes no queda nada, te has atascado: prueba otra vez."
sheet_goal: "{Hunter_subject} rodea la cuadrícula por los círculos. Se llaman paradas. ¿Podrás comerte {every_prey}?"
sheet_step_1: Elige una parada de salida y escribe 1 en ella.
sheet_step_2: Mira su línea. Elige una especie. Te comes toda esa especie de la línea, aunque esté al fondo. Escribe el mismo número al lado.
sheet_step_3: ¿Cuántas fichas has comido? Avanza esas paradas, siguiendo las flechas. Escribe el número siguiente donde caigas y vuelve a comer.
sheet_step_4: "¿No queda nada en la línea? Te has atascado: prueba otra vez. ¿Todo tiene un número? ¡Has ganado!"
sheet_example: Un ejemplo
sheet_names: Una parada se llama por su lado y un número. Cuenta las columnas desde la izquierda y las filas desde arriba.
key_title: Solucionario
key_solution: "{stop}: {bites}."
key_starts: "Salidas que pueden ganar: {stops}."
book_solutions: Soluciones
book_notes: Notas

# The end of a proof, when a step takes away the last bite at a stop where an earlier one said that you must eat
tell_clash: "Eso no puede ser, porque tienes que comer en {stop}{see}. Ahí te atascarías: {why}."

# Genders, and the forms of phrases that depend on them. All are optional: see the top of en.yaml.
ant_gender: f
beetle_gender: m
caterpillar_gender: f
fly_gender: f
tell_several_m: los {count}~{kinds}
tell_several_f: las {count}~{kinds}
tell_stop_and_eat_m: Así que para ahí y cómetelo.
tell_stop_and_eat_f: Así que para ahí y cómetela.
tell_together_all_m: En {stop} solo puedes comer los {count}~{kinds} juntos, porque ningún bocado anterior se lleva alguno{see}.
tell_together_all_f: En {stop} solo puedes comer las {count}~{kinds} juntas, porque ningún bocado anterior se lleva alguna{see}.
tell_save_one_m: Así que no lo comas en otro sitio.
tell_save_one_f: Así que no la comas en otro sitio.
tell_save_many_m: Así que no los comas en otro sitio.
tell_save_many_f: Así que no las comas en otro sitio.

hunter: camaleón
the_hunter: el camaleón
hunter_subject: el camaleón
prey_name: insecto
prey_plural: insectos
every_prey: todos los insectos
ant: hormiga
ant_plural: hormigas
the_ant: la hormiga
beetle: escarabajo
beetle_plural: escarabajos
the_beetle: el escarabajo
caterpillar: oruga
caterpillar_plural: orugas
the_caterpillar: la oruga
fly: mosca
fly_plural: moscas
the_fly: la mosca

form_the: "{name}"
form_subject: "{name}"
form_every: "{plural}"
form_the_m: el {name}
form_the_f: la {name}
form_the_n: el {name}
form_subject_m: el {name}
form_subject_f: la {name}
form_subject_n: el {name}
form_every_m: todos los {plural}
form_every_f: todas las {plural}
form_every_n: todos los {plural}
form_before_vowel: ""
