# Spanish, model-written. See en.yaml for the layout.

level_easy: Fácil
level_medium: Medio
level_hard: Difícil
level_expert: Experto
solution: Solución
only_solution: La única solución
one_of: Una de {count} soluciones
ant: hormiga
beetle: escarabajo
caterpillar: oruga
fly: mosca
chameleon: camaleón
stop_top: arriba~{number}
stop_right: derecha~{number}
stop_bottom: abajo~{number}
stop_left: izquierda~{number}
tagline: ¡Cómete todos los insectos!
credit: Kameleo es un juego de Bruno Cathala, publicado por Blue Orange. Esta edición no oficial tiene sus propios dibujos y retos.
overview_axes: Dificultad (escala logarítmica) según el orden de las cartas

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
calibrate_scale: Mide las dos reglas. Si alguna no mide 100~mm, desactiva el escalado en el diálogo de impresión e imprime de nuevo. Después dale la vuelta a la hoja.
calibrate_hold: Pon la hoja ante una ventana o una lámpara, con esta cara hacia ti y este texto del derecho.
calibrate_flip: 1. Busca el punto negro que se ve al trasluz. Lee el texto bajo su círculo.
calibrate_flip_right: "Punto aquí: el borde de giro es correcto."
calibrate_flip_wrong: "Punto aquí: la impresora gira por el otro borde. Cambia su ajuste, o usa --flip~{flip}, y repite esta prueba."
calibrate_x: 2. En la escala X, busca la marca que cae justo sobre la línea vertical. Su número es X.
calibrate_y: 3. En la escala Y, busca la marca que cae justo sobre la línea horizontal. Su número es Y.
calibrate_type: "4. Indica X e Y, con su signo, en las órdenes export y kit:"

tokens_title: Fichas y camaleón
tokens_cut: Recorta las fichas por las líneas.
tokens_fold: Corta por las líneas continuas, dobla cada ficha por las rayas y pégala.
tokens_chameleon: Recorta el camaleón, dóblalo en forma de tienda y pega la pestaña por dentro de la base. Las flechas indican hacia dónde mira.
tokens_floor: "Base: pegar la pestaña por dentro del borde libre"
eaten: comido
glue: pegar

mat_title: Tapete {rows} × {columns}
mat_text: "Para las cartas con exactamente esta cuadrícula. Pon las fichas en las casillas y el camaleón en un círculo, mirando hacia ellas. Avanza en sentido horario, siguiendo las flechas: un círculo por cada insecto comido."

hint_start_title: "Primera pista: dónde empezar"
hint_start_text: ¿No te sale? Pon el camaleón aquí. Ahí empieza la solución del reverso de la carta; puede haber otras.
hint_bite_title: "Segunda pista: el primer bocado"
hint_bite_text: ¿Sigue sin salir? Empieza donde indica la primera pista y come primero esta especie.

box_title: Estuche, {size} mm
box_text: Imprime en cartulina. Corta por el contorno continuo, y marca y dobla por las rayas. Pega la pestaña gris por dentro del lado opuesto; luego dobla las solapas y cierra las dos tapas.
box_blurb: Un camaleón hambriento rodea una cuadrícula de insectos. ¿Sabrás planear su comida para que no quede ninguno?
box_facts: "Cartas: {count} · Jugadores: 1 o 2 · Desde 8~años"

rules_title: Cómo se juega
rules_goal: El camaleón tiene hambre. Elige dónde empieza y qué atrapa, para que se coma todos los insectos de la carta.
rules_setup_title: Preparación
rules_setup: Toma una carta y el tapete de la misma forma. Pon las fichas boca arriba como indica la carta y deja vacíos sus huecos. El camaleón se coloca fuera de la cuadrícula, en una parada, frente a toda una fila o columna. Las esquinas no son paradas. Las columnas se cuentan desde la izquierda y las filas desde arriba.
rules_solo_title: En solitario
rules_solo_1: Pon el camaleón en la parada que quieras.
rules_solo_2: "Come: elige una especie de la línea que tiene delante y da la vuelta a todos los insectos de esa especie en la línea. Los demás no bloquean la lengua. Las fichas volteadas se quedan en su sitio."
rules_solo_3: Avanza en sentido horario, una parada por insecto recién comido. Las que pasas no importan.
rules_solo_4: ¿No queda ningún insecto? ¡Has ganado! ¿Quedan, pero ninguno en la línea que tienes delante? Has perdido; empieza de nuevo. Si no, vuelve a comer; no se puede pasar.
rules_losing_title: "Un intento fallido, salida: {stop}"
rules_winning_title: "Un intento que gana, salida: {stop}"
eat_ant_one: Come 1 hormiga
eat_ant_many: Come {count} hormigas
eat_beetle_one: Come 1 escarabajo
eat_beetle_many: Come {count} escarabajos
eat_caterpillar_one: Come 1 oruga
eat_caterpillar_many: Come {count} orugas
eat_fly_one: Come 1 mosca
eat_fly_many: Come {count} moscas
rules_move_one: avanza 1 parada
rules_move_many: avanza {count} paradas
rules_last_bite: el último bocado
rules_won: ¡Has ganado!
rules_won_why: no queda ningún insecto
rules_lost: Has perdido
rules_lost_why: nada en esta línea
rules_duel_title: Dos jugadores
rules_duel_1: Se barajan las cartas, se saca una y se ponen las fichas. Un jugador coloca el camaleón, y ese es todo su primer turno.
rules_duel_2: El otro jugador come primero. Después se turnan para comer y avanzar, igual que en solitario.
rules_duel_3: Quien no pueda comer mientras queden insectos pierde la ronda, y el ganador se queda la carta. Si se comen todos los insectos, hay empate y nadie se la queda.
rules_duel_4: El perdedor coloca el camaleón en la ronda siguiente. Tras un empate, lo coloca quien no lo hizo. Ninguna carta se repite hasta que se agote el mazo.
rules_duel_5: Gana la partida quien primero consiga tres cartas.
rules_round_title: Una ronda entre dos
rules_player: Jugador {number}
rules_places: Coloca el camaleón
rules_cannot_bite: No puede comer y pierde
rules_card_title: Cómo leer una carta
rules_card_front: "El anverso es el reto: su número, su nivel de uno a cuatro puntos, la cuadrícula y las fichas necesarias. Una casilla de rayas con una cruz es un hueco."
rules_card_back_1: El reverso es una solución. Empieza donde está el camaleón, en el número 1.
rules_card_back_2: Sigue las flechas. En cada parada numerada, come los insectos que llevan el mismo número.
rules_card_back_3: La tira de abajo muestra los mismos bocados en orden, y cuántos insectos hay en cada uno.
rules_card_back_4: La última línea dice si hay otras soluciones. ¡Con cualquiera ganas!
