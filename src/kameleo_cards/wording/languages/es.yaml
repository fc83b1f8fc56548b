# Spanish, model-written. See en.yaml for the layout.

# Cards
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
# The titles of the bundled decks
player_deck_course: Curso
player_deck_classic: Clásico
player_deck_logic: Lógica
player_deck_expert: Experto
# Tokens
tokens_title: Fichas y {hunter}
tokens_mat: Corta primero por la línea larga y guarda el tapete.
tokens_cut: Recorta las fichas por las líneas.
tokens_fold: Corta por las líneas continuas, dobla cada ficha por las rayas y pégala.
tokens_standee: Recorta {the_hunter}. Dobla la tira en forma de tienda y pega la pestaña por dentro de la base.
tokens_spare: "Un segundo juego: para un amigo, o por si se pierde una pieza."
eaten: comido
glue: pegar
tokens_card: Recorta primero la carta de abajo. Dóblala entre las rayas cortas y pégala.
# On the floor of the standee, beside its crease: two very short lines.
standee_crease: doblar aquí para guardar
# Box
tagline: ¡Cómete {every_prey}!
box_title: Estuche, {size} mm
box_text: Imprime en cartulina. Corta por el contorno continuo, y marca y dobla por las rayas. Pega la pestaña gris por dentro del lado opuesto; luego dobla las solapas y cierra las dos tapas.
box_halves: Imprime las dos mitades en cartulina. Corta por los contornos continuos, y marca y dobla por las rayas. Pega cada pestaña gris por dentro del borde libre de la otra mitad; luego dobla las solapas y cierra las tapas.
box_blurb: "{Hunter_subject} tiene hambre. ¿Encontrarás el camino para comer {every_prey}?"
box_facts: "Cartas: {count} · Jugadores: 1 o 2 · Desde 8~años"

# Rules
rules_title: Cómo se juega
rules_goal: "{Hunter_subject} tiene hambre. ¿Podrás comerte {every_prey} de la carta?"
rules_setup_title: Prepara el juego
rules_setup: Toma una carta. Arriba tiene un pequeño signo. Busca el tapete con el mismo signo. Pon las fichas en el tapete, igual que en la carta. Los círculos del tapete se llaman paradas. Cada parada mira a una línea de fichas.
rules_solo_title: Juega a solas
rules_solo_1: Pon {the_hunter} en la parada que quieras.
rules_pointer: La punta indica hacia dónde mira {hunter_subject}.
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
rules_solo_given: "¿La carta tiene {the_hunter} en un círculo? Empieza en esa parada. Si no, elige la que quieras."
rules_duel_given: "Entre dos, no cuenta la salida que marca la carta."
rules_card_given: "Delante, el círculo con {the_hunter} es tu salida."
# Credits
credit: Kameleo es un juego de Bruno Cathala, publicado por Blue Orange. Esta edición no oficial tiene sus propios dibujos y retos.
credits_title: Créditos
credits_typeface: "La tipografía es Fira Sans, © The Mozilla Foundation y Telefonica S.A., bajo la SIL Open Font License 1.1."
credits_in_rules: "Los créditos de los dibujos y sus licencias acompañan a las reglas."
credits_at_end: "Los créditos de los dibujos y sus licencias tienen su propia página, al final."
# The guide to a whole game. A key that ends in _letter is for where paper is Letter.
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
guide_card_stock_letter: Lo mejor es cartulina de 80~lb (cover) o 110~lb (index). El papel también sirve, pero las soluciones se transparentan.
guide_on_card_letter: en cartulina
guide_tokens_with_card: Recorta primero la última carta y luego las piezas. Dobla cada una por sus rayas y pégala.
guide_credits: Créditos
guide_credits_task: Nada que recortar. Los autores de los dibujos y sus licencias. Se guarda con el juego.
# Margins of the sheets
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
print_one_side: a una cara
# The thinking page
signs_title: Tres señales de que pierdes
signs_opening: ¡Mira antes de comer! Imagina un bocado y busca estas señales. Si ves una, con ese bocado no ganas. También muestran las malas salidas.
signs_walk: Tu camino
signs_walk_text: Cuenta lo que queda por comer. Aquí hay {count}, así que tu camino tiene {count} paradas. La primera es donde estás.
signs_sure: Paradas obligadas
signs_sure_text: "Si comes {bite}, saltas la parada redonda. Ningún bocado salta las otras. Son obligadas: tienes que parar ahí."
signs_out_of_reach: Fuera de alcance
signs_out_of_reach_rule: ¿Hay comida que no se ve desde ninguna parada de tu camino? Nunca podrás comerla.
signs_out_of_reach_example: Imagina que comes primero {bite}. Tu camino acaba antes de alcanzar {prey}.
signs_empty_stop: Una parada vacía
signs_empty_stop_rule: ¿Una parada obligada no tiene nada que comer? Entonces te atascarás.
signs_empty_stop_example: Imagina que comes primero {bite}. Luego debes parar en la parada del anillo, y su comida ya no está.
signs_one_meal: Una comida, dos paradas
signs_one_meal_rule: ¿Dos paradas obligadas comparten una sola comida? La segunda se queda sin nada.
signs_one_meal_example: Imagina que comes primero {bite}. En las dos paradas con anillo solo puedes comer {prey}.
signs_conclusion: ¡Así que come primero {bite}!
signs_closing: ¿No hay señal? El bocado aún puede ser malo. A veces hay que probar. Mira después de cada bocado y vuelve atrás en cuanto veas una señal.
legend_walk: tu camino y su final
legend_missed: una parada a la que no llegas
legend_sure: una parada obligada
legend_open: una parada que puedes saltar
legend_bite: "desde aquí comes lo que lleva este número"
legend_eaten: ya comido
legend_mark: aquí está el problema
legend_start: salidas que fallan por lo mismo
# Hints on paper
hints_first_title: Primeras pistas
hints_first_text: ¿No te sale? Busca el número de tu carta y lee solo su recuadro. Piensa en las tres señales.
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
sheet_names: Una parada se llama por su lado y un número. Cuenta las columnas desde la izquierda y las filas desde arriba.
hints_whole_way: "Toda la solución desde {stop}: come {bites}."
hints_first_text_plain: ¿No te sale? Busca el número de tu carta y lee solo su recuadro.
# Hints: a question that points at a sign, then the reason, then the move
ask_start_out_of_reach: ¿Desde qué salidas es tu camino demasiado corto para alcanzar {prey}?
ask_start_empty_stop: ¿Desde qué salidas no quedaría nada que comer en {stop}?
ask_start_one_meal: ¿Desde qué salidas tendrían que compartir una sola comida {stop} y {other}?
ask_bite_out_of_reach: ¿Qué bocado dejaría tu camino demasiado corto para alcanzar {prey}?
ask_bite_empty_stop: ¿Qué bocado te dejaría sin nada que comer en {stop}?
ask_bite_one_meal: ¿Tras qué bocado tendrían que compartir una sola comida {stop} y {other}?
clue_start: Empieza en {stop}.
hint_eat: Come {bite}.
# Reasons. Each is one simple sentence, with no capital and no full stop, since it ends one of the longer ones below.
reason_out_of_reach: tu camino no alcanza {prey}
reason_empty_stop: debes parar en {stop}, donde no queda nada
reason_one_meal: debes parar en {stop} y en {other}, pero comer {prey} vacía ambas
reason_stuck: no queda nada en {stop}
reason_dead_end: cualquier bocado en {stop} te atasca
starts_fail_at_once: Desde {stops}, {reason}.
starts_fail_alike: Desde {stops}, tras los bocados obligados, {reason}.
start_fails: Desde {stop} debes comer {bites}, y entonces {reason}.
start_fails_later: Desde {stop} pierdes tarde o temprano.
trap_fails_at_once: Si comes {bites}, {reason}.
trap_fails: Si comes {bite}, luego debes comer {bites}, y entonces {reason}.
trap_fails_later: Si comes {bites}, pierdes más tarde, hagas lo que hagas.
# Parts of sentences
in_row: "{prey} de la fila~{row}"
in_column: "{prey} de la columna~{column}"
in_cell: "{prey} de la fila~{row}, columna~{column}"
and: y
or: o
tell_several: "{count}~{kinds}"

# The overview
overview_axes: Dificultad (puntos llenos) y por costumbre (huecos), escala logarítmica
overview_odds: dificultad {odds} · costumbre {habits}
overview_direct: razonamiento directo
overview_suppose: hay que suponer
overview_search: hay que probar
overview_many: "{count} soluciones"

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

# Pictures of explanations
tell_legend: Los dibujos solo muestran las paradas que quedan por delante. Un borde grueso marca de qué habla el paso. Una parada con cruz no sirve; una parada con dibujo ya tiene su bocado.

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
short_untold: "No puedes ganar desde {stops}: --start o --full muestra por qué."
short_route: Empieza en {stop} y come {bites}.
short_route_as_above: Como arriba, desde {stop}.
short_every_way: No hay más maneras de seguir, y ninguna gana.
short_more_ways: Las demás maneras también fallan. Para ver la prueba, añade --full.

# Hints during play
hint_wrong_start: El error fue la salida.
hint_wrong_bite: El error fue el bocado {number}, en {stop}.
hint_after: Tras el bocado {number}, {reason}.
hint_start_again: Empieza de nuevo, en {stop}.
hint_go_back: Vuelve a {stop} y come {bite}.
hint_forced: Solo puedes seguir si comes {bite}.
hint_can_win: "Todo va bien: aún puedes ganar."

sheet_name: Nombre
sheet_date: Fecha
sheet_set: Serie~{number}
sheet_start: "Salida: {stop}"
sheet_reminder: "¡Cómetelo todo! Escribe 1 en tu salida. Elige una especie de su línea y escribe 1 en todas sus casillas de la línea. Avanza otras tantas paradas, siguiendo las flechas. Escribe 2 donde caigas, vuelve a comer, y así hasta el final. Si donde caes no queda nada, te has atascado: prueba otra vez."
sheet_goal: "{Hunter_subject} rodea la cuadrícula por los círculos. Se llaman paradas. ¿Podrás comerte {every_prey}?"
sheet_step_1: Elige una parada de salida y escribe 1 en ella.
sheet_step_2: Mira su línea. Elige una especie. Te comes toda esa especie de la línea, aunque esté al fondo. Escribe el mismo número al lado.
sheet_step_3: ¿Cuántas fichas has comido? Avanza esas paradas, siguiendo las flechas. Escribe el número siguiente donde caigas y vuelve a comer.
sheet_step_4: "¿No queda nada en la línea? Te has atascado: prueba otra vez. ¿Todo tiene un número? ¡Has ganado!"
sheet_example: Un ejemplo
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

# Worksheets: given starts, spare grids, keys and binding
sheet_reminder_given: "¡Cómetelo todo! Sal de la parada con el 1. Elige una especie de su línea y escribe 1 en todas sus casillas de la línea. Avanza otras tantas paradas, siguiendo las flechas. Escribe 2 donde caigas, vuelve a comer, y así hasta el final. Si donde caes no queda nada, te has atascado: prueba otra vez."
sheet_step_1_given: Sal de la parada que ya lleva el número 1.
sheet_some_given: Si una parada ya lleva un 1, tienes que salir de ahí.
sheet_gap: Una casilla con una cruz está vacía. Mira más allá.
sheet_spare: Cuadrícula de repuesto
sheet_code: Código~{code}
key_any_start: Cualquier salida puede ganar.
key_losing_starts: "Cualquier salida puede ganar, salvo: {stops}."
book_binding_title: Para montar este libro
book_binding: Imprimir al 100~% a doble cara, girando por el {edge}. Apilar las hojas en orden, con esta cara debajo de todo, contra la mesa. Doblarlas juntas por la mitad, con la portada hacia fuera. Poner dos grapas en el pliegue.

# Lessons: the pupils' pages
lesson_sign: "La señal:"
lesson_chapter: Capítulo~{number}
lesson_untried: Estas lecciones no se han probado en clase.
lesson_teacher_untried: "Estas lecciones no se han probado en clase. Los tiempos y los errores son previsiones: fíese de lo que vea."
lesson_try_title: Así sale mal
lesson_win_title: Así ganas
lesson_starts_title: Tacha estas salidas
lesson_ask_bite: Estás en {stop}. ¿Vas a comer {bites}?
lesson_ask_start: Solo una salida puede ganar. ¿Cuáles puedes tachar?
lesson_moves_one: Come {bite} y avanza 1 parada, hasta {stop}.
lesson_moves_many: Come {bite} y avanza {count} paradas, hasta {stop}.
lesson_then: Luego come {bites}.
lesson_follow: Luego sigue los números.
lesson_last_start: "¿Ves una señal para cada otra salida? Solo {stop} no tiene. Empieza ahí y sigue los números."
lesson_mark_support: Hoja
lesson_mark_core: Luna
lesson_mark_stretch: Nube
lesson_check: Demuestra lo que sabes
lesson_check_text: Trabaja sin ayuda. Cada reto tiene una sola solución.
lesson_chart: Mi progreso
lesson_chart_text: Colorea un círculo por cada reto resuelto. Marca las casillas cuando sean verdad.
lesson_chart_puzzles: Retos resueltos
lesson_chart_explain: Sé explicarlo
lesson_chart_check: Logrado en la prueba
lesson_certificate: Diploma
lesson_certificate_for: Este diploma acredita que
lesson_certificate_text: "ha aprendido a pensar antes de comer, y ya puede decir:"
lesson_certificate_teacher: Docente

# Lessons: the teacher's pages
lesson_example: La página de la idea
lesson_teacher: Para el docente
lesson_aim: Objetivo
lesson_prepare: Antes de la clase
lesson_prepare_text: Proyecte o copie la página de la idea, con la parte inferior tapada. Dé una hoja a cada alumno y, si puede, series distintas a los vecinos. Necesitan lápiz, goma y unos botones. Con ellos, diga «{prey_name}» donde aquí pone «ficha».
lesson_tier_support: Refuerzo
lesson_tier_core: Base
lesson_tier_stretch: Ampliación
lesson_plan: Un plan de 45 minutos
lesson_minutes: "{first}–{last}~min"
lesson_stage_warm_up: Empezar
lesson_stage_show: Mostrar
lesson_stage_solve: Resolver
lesson_stage_swap: Cambiar
lesson_stage_close: Cerrar
lesson_solve: Trabajan en su hoja, solos o en parejas. Pase por las mesas con las preguntas de abajo. Quien termine toma otra hoja.
lesson_swap: "Los vecinos cambian sus hojas y repiten los números con el dedo. Para corregir, ponga el solucionario al lado: el primer número distinto es el que hay que comentar. El solucionario explica también la primera trampa."
lesson_questions: Preguntas, y qué esperar oír
lesson_mistakes: Errores previsibles, y qué ayuda
lesson_check_key: Un reto por capítulo, en orden. Si alguien falla uno, vuelva a la página de su idea.

# Lesson 1. The first three phrases are for the pupils.
lesson_1_idea: Mira tu línea y elige una especie. Cómete toda esa especie de la línea. Cuenta lo que has comido y avanza otras tantas paradas, siguiendo las flechas. ¡Cómetelo todo para ganar!
lesson_1_tip: Cuenta lo que has comido. Avanza esas paradas.
lesson_1_can: Sé comer, contar y avanzar.
lesson_1_aim: Los alumnos siguen una regla con exactitud y anotan sus jugadas para que otro pueda repetirlas. Todo bocado equivocado se atasca en la parada siguiente, así que aún no hace falta planear.
lesson_1_warm_up: Seis alumnos en corro se pasan una pelota en sentido horario. Diga «dos», «uno», «tres». La clase señala antes adónde llegará. Acuerden que quien la tiene no cuenta.
lesson_1_show: "Lea la regla y voten el primer bocado. Juegue los dos, con un alumno contando en voz alta. Destape la página: el número de cada bocado va en su parada y en todo lo que come."
lesson_1_close: "Juegue otra vez contando mal a propósito, y deje que le pillen. Pida la regla en tres palabras: comer, contar, avanzar."
lesson_1_question_1: ¿Qué puedes comer desde aquí?
lesson_1_answer_1: Todo lo de la fila o columna, por lejos que esté. Nada estorba.
lesson_1_question_2: ¿Cómo sabes cuánto avanzar?
lesson_1_answer_2: «He comido dos, avanzo dos». La especie da igual.
lesson_1_question_3: ¿Cómo sabes que has ganado?
lesson_1_answer_3: Cada ficha tiene un número, y cada número está en una parada.
lesson_1_mistake_1: Se queda una parada corto, a veces tras una esquina.
lesson_1_remedy_1: Cuenta su propia parada, o la esquina. Que toque cada círculo nuevo y cuente en voz alta.
lesson_1_mistake_2: Avanza tres paradas tras el bocado 3.
lesson_1_remedy_2: "El número se ha vuelto distancia. Pregunte: «¿Cuántas fichas tienen un 3?»."
lesson_1_mistake_3: De dos fichas iguales, come solo la más cercana.
lesson_1_remedy_3: Recorrer toda la línea con el dedo antes de escribir. Un bocado se las lleva todas.

# Lesson 2. The first three phrases are for the pupils.
lesson_2_idea: Un bocado puede parecer bueno y acabar mal. Antes de escribir, juégalo con el dedo. ¿Dónde caes? ¿Qué tienes que comer ahí? ¿Y después?
lesson_2_tip: Prueba primero con el dedo. Luego escribe.
lesson_2_can: Sé probar un bocado en mi cabeza.
lesson_2_aim: "Los alumnos notan cuándo pueden elegir y siguen una opción hasta el final antes de decidirse. Razonan así: «si como esto, tengo que comer aquello, y me atasco»."
lesson_2_warm_up: Cuente del 1 al 10 por turnos con un alumno, diciendo uno o dos números cada vez. Gana quien dice 10. Repita, pare en el 5 y pida a la clase que prevea el final. (Quien dice 6 y 7 podrá decir 10.)
lesson_2_show: Voten el primer bocado. Siga primero el más grande, tapando lo comido; en cada parada dicen «entonces tengo que…». Vuelva a la elección y pruebe el otro.
lesson_2_close: "Cada alumno completa esta frase sobre un reto: «No comí …, porque entonces …». Escuche tres."
lesson_2_question_1: ¿Dónde podías elegir de verdad?
lesson_2_answer_1: En una parada con dos especies en su línea. Que la marquen con un punto.
lesson_2_question_2: Si comes eso, ¿qué pasa después?
lesson_2_answer_2: Una cadena de «tengo que», que acaba en victoria o en una línea vacía.
lesson_2_question_3: Te has atascado. ¿Hasta dónde vuelves?
lesson_2_answer_3: Solo hasta la última elección en la que queda un bocado por probar.
lesson_2_mistake_1: Siempre toma el bocado más grande.
lesson_2_remedy_1: Parece mejor. Vuelva a la página de la idea, donde gana el pequeño.
lesson_2_mistake_2: Lo borra todo y repite el mismo intento.
lesson_2_remedy_2: Que deje el intento fallido y copie los números en la cuadrícula de repuesto hasta la última elección.
lesson_2_mistake_3: Come dos veces una ficha al anticipar.
lesson_2_remedy_3: Es mucho que recordar. Poner un botón sobre cada ficha que come el dedo.

# Lesson 3. The first three phrases are for the pupils.
lesson_3_idea: Cuenta {every_prey} que quedan. Tu camino tiene esas paradas, y estás en la primera. Lo que no se ve desde ninguna parada de tu camino, nunca podrás comerlo.
lesson_3_tip: Marca el final de tu camino. ¿Aún alcanzas {every_prey}?
lesson_3_can: Veo cuándo la comida queda fuera de alcance.
lesson_3_aim: Los alumnos calculan dónde acaba su camino y descartan un bocado que deja una ficha que ya no se ve desde ninguna parada. Por primera vez saben que un intento está perdido sin terminarlo.
lesson_3_warm_up: "Dibuje las paradas 1 a 8 y salga de la 1 con seis fichas. Coma 1, 2 y 3; luego 3, 2 y 1; luego de una en una. ¿Hasta qué parada se puede comer? (Hasta la 6: una por ficha, contando la suya.)"
lesson_3_show: "Cuenten las fichas y marque la última parada del camino. Pregunte desde qué paradas se ve cada ficha. Algunas tienen una sola ocasión: ¿qué primer bocado salta una de esas paradas?"
lesson_3_close: "Pregunte: «¿Cómo sabes que has perdido si aún puedes comer?». Acuerden una frase y cuélguela en la pared."
lesson_3_question_1: ¿Dónde acaba tu camino? ¿Eso cambia?
lesson_3_answer_1: "Una parada por ficha, contando la suya. El final nunca se mueve: un bocado solo gasta paradas."
lesson_3_question_2: ¿Qué ficha es más difícil de alcanzar?
lesson_3_answer_2: La que solo se ve desde una o dos paradas del camino. Que las señalen.
lesson_3_question_3: ¿Es tu última ocasión de comerla?
lesson_3_answer_3: Si no se ve desde ninguna parada posterior, hay que comerla ahora.
lesson_3_mistake_1: Cuenta una parada de más en el camino.
lesson_3_remedy_1: Al avanzar no se cuenta la parada propia. El camino sí la incluye, porque ahí también se come.
lesson_3_mistake_2: Da una ficha por perdida demasiado pronto.
lesson_3_remedy_2: "Se ve desde cuatro paradas: los extremos de su fila y de su columna. Comprobar las cuatro."
lesson_3_mistake_3: Piensa comer una ficha y salta su parada.
lesson_3_remedy_3: Rodear esa parada. Antes de un bocado de dos o más, mirar qué paradas salta.

# Lesson 4. The first three phrases are for the pupils.
lesson_4_idea: "Algunas paradas no se pueden saltar. Son obligadas: tienes que parar ahí. Así que no te comas antes toda su comida. ¡Guárdales un bocado!"
lesson_4_tip: Marca las paradas obligadas. Guárdales un bocado.
lesson_4_can: Sé guardar un bocado para una parada obligada.
lesson_4_aim: Los alumnos distinguen una parada obligada de una posible, y le dejan comida. Ven que comer de una fila también vacía las columnas que la cruzan.
lesson_4_warm_up: "Dibuje piedras en un río, cada una con el salto más largo permitido: 1, 2, 1, 1, 3, 1, 1, 1. ¿Cuáles hay que pisar siempre? (Las piedras 1, 2, 4, 5 y 8.) ¿Por qué?"
lesson_4_show: "Recorra el camino preguntando por el mayor bocado de cada parada. Marque las que nada puede saltar. Busquen una obligada con una sola ficha: ¿qué primer bocado se la quitaría?"
lesson_4_close: Cada alumno señala una ficha que guardó y dice a su pareja para qué parada era.
lesson_4_question_1: ¿Algún bocado puede saltar esta parada?
lesson_4_answer_1: "Miran las paradas anteriores: solo se salta con dos o más fichas iguales en línea."
lesson_4_question_2: ¿Qué comerás al llegar ahí?
lesson_4_answer_2: Nombran una ficha y la dan por reservada.
lesson_4_question_3: ¿Qué otra parada necesita esa ficha?
lesson_4_answer_3: Siguen la línea que cruza la suya, hasta los dos extremos.
lesson_4_mistake_1: Cree que toda línea vacía hace perder.
lesson_4_remedy_1: Solo importa si se cae ahí. Buscar un bocado que la salte.
lesson_4_mistake_2: Cree que todas las paradas son obligadas.
lesson_4_remedy_2: Dibujar como un arco el salto de dos fichas iguales. Las paradas de debajo no son obligadas.
lesson_4_mistake_3: Guarda una ficha y luego la come con su gemela.
lesson_4_remedy_3: Un bocado se lleva toda la especie de la línea. Para guardar una, hay que dejarlas todas.

# Lesson 5. The first three phrases are for the pupils.
lesson_5_idea: Dos paradas obligadas pueden mirar la misma comida. Si no tienen otra, la primera se la come y la segunda se queda sin nada. ¡Deja una comida para cada una!
lesson_5_tip: Marca las paradas obligadas. Dos de ellas necesitan dos comidas.
lesson_5_can: Veo cuándo dos paradas tienen una sola comida.
lesson_5_aim: Los alumnos atienden a dos necesidades a la vez. Por separado cada parada tiene comida, pero no hay para las dos. Razonan que algo es imposible contando comidas y paradas.
lesson_5_warm_up: "Ponga un botón entre dos alumnos: «¿Puedes tener uno?». Cada uno dice que sí. ¿Y los dos? Añada otro del mismo color, con la regla de llevarse todo un color. Luego pruebe con dos colores."
lesson_5_show: Para cada primer bocado, marque las paradas obligadas y anote qué les queda. Tras el malo, ninguna lista está vacía, pero dos son iguales. ¿Quién se lleva esa comida? ¿Y después?
lesson_5_close: ¿En qué se distingue de la parada vacía? (Aún no está vacía, pero lo estará.) Pida que nombren las tres señales.
lesson_5_question_1: ¿Qué dos paradas miran la misma ficha?
lesson_5_answer_1: Los dos extremos de una línea, o una fila y una columna que se cruzan en ella.
lesson_5_question_2: Hay dos iguales. ¿Por qué no una para cada una?
lesson_5_answer_2: El primer bocado se lleva las dos. En una línea son una sola comida.
lesson_5_question_3: ¿Qué debes dejar para que coman las dos?
lesson_5_answer_3: "Otra comida: otra especie, o una ficha que solo vea la segunda parada."
lesson_5_mistake_1: Mira cada parada por separado y no ve nada.
lesson_5_remedy_1: Unir cada parada obligada con su comida. Dos trazos no pueden acabar en la misma.
lesson_5_mistake_2: Olvida la parada de enfrente.
lesson_5_remedy_2: Las paradas opuestas comparten toda una línea. Poner un lápiz de una a otra.
lesson_5_mistake_3: Descarta un buen bocado por una comida compartida.
lesson_5_remedy_3: "Pregunte: «¿Son obligadas las dos? ¿Es su única comida?». Hacen falta dos síes."

# Lesson 6. The first three phrases are for the pupils.
lesson_6_idea: Ahora eliges tú la salida, como en el juego de verdad. ¡No las pruebes todas! Con las tres señales, tacha las que no pueden ganar. Luego prueba las demás.
lesson_6_tip: Tacha las salidas que no pueden ganar. Prueba las demás.
lesson_6_can: Sé descartar salidas y encontrar la que gana.
lesson_6_aim: Los alumnos resuelven por eliminación. Con las tres señales tachan grupos enteros de salidas, anotan lo descartado y solo prueban lo que queda.
lesson_6_warm_up: Piense un número del 1 al 16 y responda solo sí o no. Compare «¿Es el 7?» con «¿Es par?». Una buena pregunta descarta muchos a la vez. Repasen las tres señales.
lesson_6_show: "Cuenten las fichas: todo camino mide eso. Busquen dos paradas con una sola comida: ¿qué salidas estropea? Táchelas. Reparta las demás entre las mesas y recoja sus razones."
lesson_6_close: ¿Qué razón tachó más salidas? ¿Por qué «lo probé una vez» vale menos que «no puede ser, porque…»?
lesson_6_question_1: ¿Por qué no puede ganar esta salida?
lesson_6_answer_1: "Una señal y su lugar: qué ficha queda fuera de alcance, o qué parada se queda sin nada."
lesson_6_question_2: ¿Vale esa razón para la salida siguiente?
lesson_6_answer_2: A menudo. Si la salida avanza una parada, el final del camino también.
lesson_6_question_3: Esta salida no da señales. ¿Seguro que gana?
lesson_6_answer_3: No. Una señal prueba que se pierde; su ausencia no prueba nada. Hay que probar.
lesson_6_mistake_1: Juega cada salida hasta el final, y se cansa.
lesson_6_remedy_1: Pida tres salidas tachadas, cada una con su razón, antes del primer número.
lesson_6_mistake_2: Tacha la salida buena tras un solo intento.
lesson_6_remedy_2: También la buena tiene trampa. Tacharla solo si han fallado todas las opciones.
lesson_6_mistake_3: Tacha una parada y luego no quiere caer en ella.
lesson_6_remedy_3: Una mala salida puede servir después. Hacer cruces pequeñas, fuera de los círculos.

# The player: this language's own name, and the steps of an explanation
player_own_language_name: Español
player_step_untold: No puedes ganar desde {stops}. ¡Pruébalo y pregunta por qué!
player_step_route: "Este es todo el recorrido: empieza en {stop} y sigue los números."
player_step_start_goes_on: Desde {stop} debes comer siguiendo los números, y entonces {reason}.
player_step_trap_goes_on: Si comes {bite}, luego debes seguir los números, y entonces {reason}.
player_step_one_way: Si comes siguiendo los números, {reason}.
player_step_crossed_stops: las paradas tachadas
player_step_marked_stops: las paradas marcadas

# The player's page, before it starts, and the project's site
player_needs_scripts: Este juego necesita JavaScript. Actívalo en los ajustes de tu navegador.
player_not_started: Si el juego no empieza, abre esta página en un navegador actual. En un iPhone o iPad no funciona desde un archivo, así que pide un enlace.
player_print: Imprimir y jugar en papel
player_print_language: 1. ¿En qué idioma?
player_print_paper: 2. ¿En qué papel?
player_print_sides: 3. ¿Tu impresora imprime a doble cara?
player_print_two_sides: A doble cara
player_print_one_side: Solo a una cara
player_print_two_sides_how: Imprime al 100~% (tamaño real). Imprime cada juego a doble cara, volteando por el borde largo. Sus páginas dicen qué recortar.
player_print_one_side_how: Imprime al 100~% (tamaño real). Cada carta se dobla por la mitad y se pega. Las páginas dicen cómo.
player_print_only_a4: En este idioma, los archivos solo existen para papel A4. Para papel Letter (carta), elige el inglés.
player_pdf_starter: Juego de iniciación
player_pdf_starter_note: "Para empezar: nueve cartas fáciles, las piezas y las reglas."
player_pdf_course: El curso
player_pdf_course_note: Un juego completo cuyas cartas enseñan una idea tras otra.
player_pdf_classic: El juego clásico
player_pdf_classic_note: 60 cartas, de fácil a difícil, con pistas y una caja.
player_pdf_logic: El juego de lógica
player_pdf_logic_note: 54 cartas que se resuelven sin adivinar, con pistas y una caja.
player_pdf_logic_book: Cuaderno de retos
player_pdf_logic_book_note: Las cartas de lógica para lápiz, para doblar y grapar.
player_pdf_lessons: Seis lecciones
player_pdf_lessons_note: Las fichas del alumnado, de 8 a 11 años.
player_pdf_lessons_key: Planes y soluciones de las lecciones
player_pdf_lessons_key_note: Las páginas del docente para las seis lecciones.
player_pdf_class_set: Fichas para una clase
player_pdf_class_set_note: Doce retos, en cuatro versiones.
player_pdf_class_set_key: Soluciones de las fichas
player_pdf_class_set_key_note: Las respuestas, para el docente.

# The web player: two players
player_duel_title: Entre dos
player_duel_rule: Se come por turnos. Si no puedes, el otro gana la carta. Si no queda nada, nadie la gana. ¡Con tres cartas ganas la partida!
player_duel_give_up: ¿Dejar la partida en curso y empezar otra?
player_duel_choose: ¿Contra quién juegas?
player_duel_friend: Un amigo o una amiga
player_duel_friend_note: Por turnos, en esta pantalla.
player_duel_gentle: Máquina amable
player_duel_gentle_note: A veces se equivoca.
player_duel_perfect: Máquina perfecta
player_duel_perfect_note: Nunca se equivoca.
player_duel_resume: Seguir con la partida
player_duel_new: Cambiar de rival
player_duel_next: Otra carta
player_duel_again: Jugar otra vez
player_duel_goal: Con tres cartas ganas
player_duel_name_player: Jugador {number}
player_duel_name_you: Tú
player_duel_name_computer: Máquina
player_duel_score: "Cartas: {count} de {total}"
player_duel_place_player: Jugador {number}, toca una parada para poner {the_hunter}.
player_duel_place_you: Toca una parada para poner {the_hunter}. La máquina come primero.
player_duel_place_computer: La máquina elige una parada.
player_duel_bite_player: Jugador {number}, te toca comer.
player_duel_bite_you: Te toca comer.
player_duel_bite_computer: Le toca a la máquina.
player_duel_computer_placed: La máquina elige {stop}.
player_duel_computer_ate: La máquina come {bite}.
player_duel_wait: Espera un momento.
player_duel_over: Esta carta ha terminado.
player_duel_placed_already: La parada ya está elegida.
player_duel_not_food: Elige algo de la línea que tienes delante.
player_duel_stuck_player: El jugador {number} no tiene qué comer en esta línea.
player_duel_stuck_you: No tienes qué comer en esta línea.
player_duel_stuck_computer: La máquina no tiene qué comer en esta línea.
player_duel_keeps_player: ¡El jugador {number} gana la carta!
player_duel_keeps_you: ¡Ganas la carta!
player_duel_keeps_computer: La máquina gana la carta.
player_duel_draw: No queda nada, así que nadie gana esta carta.
player_duel_wins_player: ¡El jugador {number} gana la partida!
player_duel_wins_you: ¡Has ganado la partida!
player_duel_wins_computer: Esta vez gana la máquina.

# The web player: the first lesson
player_learn_title: Cómo se juega
player_learn_goal: ¡Cómete {every_prey}!
player_learn_place: Toca la parada de la estrella para poner ahí {the_hunter}.
player_learn_look: "{Hunter_subject} mira toda esta línea."
player_learn_bite: "Un toque se come toda una especie de la línea: ¡toca {bite}!"
player_learn_behind: ¡Dos de un bocado, y llegas hasta el fondo!
player_learn_move: Has comido 2, así que has avanzado 2 paradas.
player_learn_trap: Ahora prueba {bite}, y avanzarás 1 parada.
player_learn_stuck: ¡Uy, sin comida te atascas! Toca «{undo}».
player_learn_retry: Esta vez, come {bite}.
player_learn_alone: ¡Bien! ¿Qué puedes comer desde aquí?
player_learn_last: ¡Solo queda un bocado!
player_learn_won: ¡Te has comido {every_prey} y has ganado!
player_learn_wrong_place: "Las paradas son los círculos: toca el de la estrella."
player_learn_other_stop: Esa también es una parada, pero ahora empieza en la estrella.
player_learn_other_bite: Eso también vale, pero ahora prueba {bite}.
player_learn_wrong_bite: "Solo puedes comer en la línea de delante: toca {bite}."
player_learn_no_food: "Ahí no hay nada que comer: toca {bite}."
player_learn_no_walking: "Solo avanzas al comer: toca {bite}."
player_learn_still_stuck: Te has atascado, pero «{undo}» quita tu último bocado.
player_learn_next: Seguir
player_learn_skip: Saltar
player_learn_done: ¡A jugar!

# The player's board, as a screen reader tells it
player_board_name: El tablero. Muévete con las flechas y elige con Intro.
player_board_stop: parada {stop}
player_board_cell: "{what}, fila {row}, columna {column}"
player_board_gap: casilla vacía
player_board_eaten: ya no está
player_board_here: "aquí está {hunter_subject}"
player_board_faced: "{hunter_subject} mira esta casilla"
player_board_crossed: no salgas de aquí
player_board_good: elige esto
player_board_bite: bocado {number}
player_board_walk_end: aquí termina tu camino

# Player: the home screen
player_tagline: ¡Cómete {every_prey}!
player_play: Jugar
player_continue: Continuar
player_how: Aprender
player_two: Para dos
player_cards: Elige una carta
player_decks: Barajas
player_language: Idioma
player_idea: Idea
player_idea_of: Idea del capítulo {number}
player_tally: "Resueltas: {number} de {count}"
player_tally_unaided: "Sin pistas: {number}"
player_mark_solved: resuelta
player_mark_unaided: resuelta sin pistas
player_unknown_link: Ese enlace no lleva a ninguna carta de aquí. Elige una más abajo.
player_reset: Borrar el progreso
player_reset_question: ¿Borrar todas las marcas, estrellas y partidas empezadas de este dispositivo, en todas las barajas? No se puede deshacer.
player_reset_yes: Sí, borrar todo
player_reset_no: No, conservarlas
player_ending: ¡Has resuelto todas las cartas!
player_ending_all_stars: Y todas tienen su estrella. ¡Muy bien!
player_ending_more_stars: ¿Quieres más estrellas? Repite una carta sin pistas.

# Player: buttons under the board. Five must fit side by side on a small phone.
player_home: Inicio
player_undo: Atrás
player_restart: Repetir
player_hint: Pista
player_why: ¿Por~qué?
player_explain: Solución
player_aid: Camino
player_next: Otra carta
player_back: Anterior
player_forward: Siguiente
player_close: Cerrar

# Player: playing a card
player_pick_start: ¿Dónde quieres empezar? Toca un círculo.
player_start_first: Primero elige tu salida. Toca uno de los círculos del borde.
player_placed: Estás en {stop}. Toca algo de comer en tu línea, o elige otra salida.
player_given_start: Empiezas en {stop}. Toca algo de comer en tu línea.
player_empty_start: No hay nada que comer en {stop}. Elige otra salida.
player_ate_one: Te comes {bite} y avanzas 1 parada.
player_ate_many: Te comes {bite} y avanzas {count} paradas.
player_your_bite: ¿Qué comes en {stop}?
player_undone: Un paso atrás.
player_out_of_line: Tu lengua no llega ahí. Elige en la línea que tienes delante.
player_gap: Esa casilla está vacía. Toca algo de comer en tu línea.
player_no_walking: Solo avanzas al comer. Toca algo de comer en tu línea.
player_start_is_given: Esta carta elige la salida por ti. Toca algo de comer en tu línea.
player_stuck: ¡No hay nada que comer en {stop}! Pulsa Atrás y prueba de otra forma.
player_still_stuck: Tu línea está vacía y no puedes seguir. Vuelve atrás, o empieza de nuevo.
player_won: ¡Has ganado! Te has comido {every_prey}.
player_won_unaided: ¡Has ganado, y sin pistas! Te llevas una estrella.
player_already_won: "No queda nada: ¡has ganado! ¿Vamos con otra carta?"
player_hint_count: Pista {number} de {count}
player_step: Paso {number} de {count}
player_only_watching: Para jugar, toca «{button}».
player_walk_is: (Tu camino son las paradas a las que aún puedes llegar.)
player_aid_later: "Elige una salida y verás tu camino: las paradas a las que aún puedes llegar."
player_aid_on_one: Solo queda un bocado, así que tu camino acaba aquí.
player_aid_on_many: "Quedan {count} por comer: tu camino tiene {count} paradas. Los rombos son las paradas obligadas."

# A small book's only section of puzzles
book_puzzles: Retos

# The overview, under a card of the course
overview_chapter: capítulo~{number}

# Lessons: the unit's name, and the notes on its keys
lesson_unit: Lecciones para anticiparse
lesson_key_why: Por qué
lesson_key_no_choice: No hay ningún bocado equivocado. Si los números difieren, revise cómo ha contado.
lesson_key_guide: "Compare los números. Los dibujos pequeños muestran lo que falla: un aro o un marco grueso señala el problema. Lo marcado con un visto ya está comido."
lesson_key_walk: Una barra marca el final del camino.
lesson_key_sure: Un rombo marca una parada obligada.
lesson_key_sure_at_start: La cuadrícula grande tiene las que se ven al salir; tras un bocado puede haber más.
lesson_key_starts: Un aspa marca una salida que muestra enseguida una señal, y un aspa en un recuadro, una que falla al probarla.
lesson_key_flags: Las banderas marcan salidas que fallan por lo mismo.

# A book with fewer than three signs
book_signs_title: Cómo ver que pierdes
book_signs_opening_one: ¡Mira antes de comer! Imagina un bocado y busca esta señal. Si la ves, con ese bocado no ganas. También muestra las malas salidas.

# Player: the star, and what a card offers
player_star_at_stake: "Una pista cuesta la estrella."
player_star_why_is_free: "Ahora preguntar por qué es gratis."
player_star_ask_explain: "Si miras la solución, esta vez no habrá estrella. ¿Quieres verla?"
player_star_ask_why: "Puedo decirte si aún puedes ganar, pero es una pista: esta vez no habrá estrella. ¿Te lo digo?"
player_star_keep: "No, sigo probando"
player_star_spend: "Sí, quiero verlo"
player_won_with_hints: "¡Has ganado! Para la estrella, pulsa «{button}» y gana sin pistas."
player_redone: "Un paso adelante."
player_other_ways: "Hay varias formas de ganar. Esta es una. Las pistas muestran otra, y las dos valen."
player_offer_lesson: "¿Es tu primera vez? Pulsa «{button}» para ver las reglas."
player_offer_idea: "«{button}» muestra el truco del capítulo."

# The player's board, at a choice in an explanation
player_board_choice: una de tus opciones

# The player with one card on trial, which may have no way to win
trial_no_way: No hay manera de ganar esta carta, desde ninguna salida.
trial_start_loses: No hay manera de ganar desde {stop}, la salida que elige esta carta.
trial_wins_elsewhere: Se podría ganar desde {stops}.
trial_more_ways: Las demás maneras desde {stop} también fallan.
trial_start_unknown: La salida que elige esta carta no es una de sus paradas.

# A bookmark in the kit
mats_title: Tapetes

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
