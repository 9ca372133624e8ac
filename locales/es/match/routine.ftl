routine-crib = Chuleta
routine-crib-stack = Ordena: { $cards }; y otra vez igual. Pueden cortar.
routine-crib-stack-mates = Ordena: { $cards }; luego, { $mates }. Pueden cortar.
routine-crib-split = Retira { WORDS($pairs) } sin invertirlas. El resto, boca arriba.
routine-crib-spell = Por cada letra, pasa abajo la primera carta de un montón.
routine-crib-after-word = Tras cada palabra, aparta juntas las dos de arriba.
routine-crib-after-line = Tras cada línea, aparta juntas las dos de arriba.

routine-title = Guion: { $title }
routine-lead = Una rutina con { WORDS($pairs) } parejas de cartas.

routine-effect = El efecto
routine-what-they-see =
    Un espectador corta las cartas y mezcla dos montones, decidiéndolo todo. Las cartas se apartan
    de dos en dos hasta que solo quedan dos. Forman pareja, y lo mismo ocurre con todas las demás.

routine-method = El método
routine-how =
    No hace falta técnica. Un montón es el otro al revés, y la frase tiene las letras justas para
    llevar arriba dos compañeras, vaya cada letra al montón que vaya. No le cambies ni una letra:

routine-set-up = Preparación
routine-top-half = Ordena las cartas boca abajo. Desde arriba: { $cards }.
routine-same-again = Pon debajo sus compañeras, en el mismo orden.
routine-bottom-half = Pon debajo sus compañeras, en el mismo orden: { $cards }.
routine-write-it-out =
    Pon de pie, a la vista, la tarjeta con la frase, para que nadie la deletree mal.

routine-handling = Manejo y charla
routine-show = Extiende las cartas boca arriba, sin dar tiempo a que nadie estudie el orden.
    .said =
        «Cada una de estas cartas tiene una compañera, y todas se han perdido. Tú las vas a
        encontrar».
routine-cut = Cuadra las cartas y déjalas boca abajo. Que corte cuanto quiera, pero sin mezclar.
    .said = «Corta por donde quieras. Otra vez, si no te fías de mí».
routine-split =
    Pasa a la otra mano las { WORDS($pairs) } cartas de arriba, cada una bajo la anterior, para que
    no cambie su orden. Déjalas boca abajo y pon el resto al lado, boca arriba.
    .said =
        «Un montón está despierto y el otro, dormido. Vamos a deletrear unas palabras mágicas, y en
        cada letra tú eliges un montón. Yo pasaré abajo la carta de arriba».
routine-spell-words =
    Deletrea en voz alta y pasa una carta por letra. Al final de cada palabra, aparta juntas las dos
    cartas de arriba, sin descubrir la que está boca abajo. De vez en cuando, detente antes de la
    última letra:
routine-spell-lines =
    Deletrea en voz alta y pasa una carta por letra. Al final de cada línea, aparta juntas las dos
    cartas de arriba, sin descubrir la que está boca abajo. De vez en cuando, detente antes de la
    última letra:
routine-offer = «Esta es la que decide. ¿Seguro? Aún puedes cambiar de idea».
routine-last-two =
    Cuando quede una carta en cada montón, espera. Luego deja que dé la vuelta a la oculta.
    .said = «Una sola decisión distinta, y ahí habría otras dos cartas. Mira».
routine-the-rest =
    Deja que empiecen los aplausos, como si fuera el final. Luego descubre las demás, una a una.
    .said = «Podría ser suerte. Pero ¿y las que has descartado?»

routine-again = Para repetirlo
routine-reset =
    Al recoger las parejas, deja una carta de cada una a la izquierda y su compañera a la derecha.
    Pon un montón sobre el otro y ya puedes ir a la mesa siguiente. No lo repitas ante las mismas
    personas: se pondrán a contar.

routine-wrong = Si algo falla
routine-miscount =
    El único peligro es saltarse una letra o repetirla, así que toca cada una al decirla. Si te
    pierdes, no sigas al azar. Extiende los montones, empareja las cartas como para enseñar lo
    mezcladas que estaban y vuelve a empezar.
    .said = «Se te están resistiendo. Vamos a calmarlas, para que tengas tu oportunidad».
routine-watch-for =
    Aparta las dos últimas como las demás. Cada pareja tiene una carta boca arriba, y una de ellas
    es
    { $alike ->
        [yes] <b><bdi>{ $first }</bdi></b>.
       *[no] <b><bdi>{ $first }</bdi></b> o <b><bdi>{ $second }</bdi></b>.
    } Desliza esa pareja al centro, como si te llamara la atención.
routine-others-first =
    Descubre la carta oculta de cada una de las otras parejas, cada vez más deprisa.
    .said = «Tú lo has decidido todo. Y estas se han encontrado. Y estas. Y estas también».
routine-theirs-last =
    Detente en la pareja del centro. Espera y deja que descubra la carta oculta. Siempre acabas con
    { $alike ->
        [yes] <b><bdi>{ $first }</bdi></b>.
       *[no] <b><bdi>{ $first }</bdi></b> y <b><bdi>{ $second }</bdi></b>.
    }
    .said = «Pero hoy solo importa una pareja».
