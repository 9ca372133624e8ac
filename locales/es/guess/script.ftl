script-lead = Una rutina con { $deck }.

script-only-thinks =
    { $subject ->
        [day] Un espectador se limita a pensar en su cumpleaños. No se escribe nada.
        [sign] Un espectador se limita a pensar en su { noun }. No se escribe nada.
       *[other] Un espectador se limita a pensar en { noun.a }. No se escribe nada.
    }
script-some-cards =
    { $marked ->
        [yes]
            { $amount ->
               *[few] unas pocas tarjetas, cuyas caras tú nunca ves
                [many] unas tarjetas, cuyas caras tú nunca ves
            }
       *[no]
            { $amount ->
               *[few] unas pocas tarjetas
                [many] unas tarjetas
            }
    }
script-effect-lie =
    Mira { script-some-cards }, y hasta puede mentirte. Tú descubres la mentira y le lees el
    pensamiento.
script-effect-stack =
    Mira { script-some-cards }, y cuando las dejas caer en un montón, lo que ha pensado asoma por un
    agujero.
script-effect-plain = Mira { script-some-cards }, y le lees el pensamiento.

script-backs = Cómo leer los dorsos
script-at-a-glance =
    { $look ->
       *[classic]
            Busca el hueco del aro, sin mirar pétalo a pétalo, y lo leerás con el brazo estirado.
        [midnight]
            Busca la única mancha gruesa del aro, sin mirar luna a luna, y lo leerás con el brazo
            estirado.
        [party]
            Busca el hueco del círculo de puntos, sin mirar chispa a chispa, y lo leerás con el
            brazo estirado.
        [victorian]
            Empieza por la esquina interior del marco. Busca el hueco entre los centros macizos y lo
            leerás con el brazo estirado.
        [plain]
            Empieza por la esquina interior del marco. Busca el hueco entre los puntos y lo leerás
            con el brazo estirado.
    }
script-riffle =
    Las marcas bailan si alguien hojea las tarjetas, así que tenlas extendidas o en un montón
    suelto, y guárdalas antes de saludar.

script-cut-panels =
    Corta los recuadros grises con cúter y regla metálica antes de recortar las tarjetas.
script-two-packets =
    Guarda en paquetes distintos las tarjetas del día y las del mes. Cada uno tiene su tarjeta sin
    ventanas.
script-right-way-up = Ten todas las tarjetas derechas, y aparte la que no tiene ventanas.
script-count =
    { $subject ->
        [day]
            Cuenta las tarjetas: debe haber { WORDS($cards, form: "feminine") } para el día; las
            demás son para el mes.
       *[other] Cuenta las tarjetas: debe haber { WORDS($cards, form: "feminine") }.
    }
script-keep-order = Mientras aprendes, mantenlas en el orden en que se imprimieron.
script-crib = Lleva la chuleta en la cartera.
script-crib-for-list = Lleva la chuleta en la cartera hasta que te sepas la lista de memoria.
script-rehearse = Ensaya hasta que puedas hacer el trabajo secreto mientras hablas.
script-no-glance = Cada mirada a tus manos revela que tus manos importan.
script-no-pause = Cada pausa para calcular revela que hay algo que calcular.

script-stranger = Elige a alguien a quien no conozcas de nada.
script-invite-birthday =
    «Hay una fecha que tú nunca podrías olvidar y yo nunca podría saber. Piensa en tu cumpleaños. De
    momento, solo en el día del mes».
script-menu = Enséñale el menú para que elija y apártalo antes de sacar las tarjetas.
script-out-of-sight = No saques las tarjetas hasta que haya elegido.
script-invite =
    { $subject ->
        [sign]
            «Naciste bajo uno de los doce signos, y yo no tengo forma de saber cuál. Piensa en el
            tuyo y no lo digas».
        [animal]
            «Uno de estos animales quiere esconderse en tu cabeza. Elígelo, pero no me lo digas ni
            lo señales. ¿Ya está dentro? Muy bien. Que no haga ruido».
        [fruit]
            «Elige una de estas frutas para comértela a escondidas. No me la digas ni la señales.
            ¿Ya la tienes? Muy bien. Escóndela en tu cabeza».
        [picture]
            «Elige una de estas imágenes, pero no me la digas ni la señales. ¿Ya la tienes? Ahora
            cierra los ojos y comprueba que la sigues viendo».
        [playing-card]
            «Imagina una baraja de póquer extendida ante ti y saca una carta. El as de picas no, que
            ese lo saca todo el mundo. Mírala y no se la enseñes a nadie».
       *[other]
            «{ think-of }. Que no sea { noun.the } que más te gusta, porque sería muy fácil. ¿Ya
            { noun.it } tienes? Pues cambia de idea. Muy bien. Ni tú sabías que ibas a elegir eso».
    }
script-reason = Justifica la presencia de las tarjetas.
script-faint =
    { $subject ->
        [sign] Tu signo tira de ti cada vez que lo ves. Por eso voy a enseñarte unas tarjetas.
        [animal]
            Tu animal se pone contento cuando ve su retrato. Por eso voy a enseñarte unas tarjetas.
        [fruit] Es difícil ver algo rico sin que se note. Por eso voy a enseñarte unas tarjetas.
        [picture]
            La imagen de tu cabeza brilla más cuando la ves. Por eso voy a enseñarte unas tarjetas.
        [playing-card]
            Nadie mantiene la cara de póquer cuando sale su carta. Por eso voy a enseñarte unas
            cuantas manos.
       *[other]
            Un pensamiento es débil hasta que lo ves escrito. Por eso voy a enseñarte unas tarjetas.
    }
script-spot = Cuando veas tu { noun }, míra{ noun.it } fijamente y dime solo que está.
script-spot-beside =
    Cuando veas tu { noun }, míra{ noun.it } fijamente y dime solo que está y qué figura tiene al
    lado.
script-spot-shape =
    { $ink ->
       *[colour]
            Cuando veas tu { noun }, míra{ noun.it } fijamente y dime solo que está y de qué
            color es.
        [black]
            Cuando veas tu { noun }, míra{ noun.it } fijamente y dime solo que está y dentro de
            qué figura.
    }
script-may-lie = Y para ponérmelo difícil, puedes mentirme una vez. O ninguna.
script-read-mark =
    Levanta cada tarjeta con la cara hacia el espectador y el dorso hacia ti. Lee la marca mientras
    la subes y luego mírale a los ojos.
script-drop = Enseña cada tarjeta y déjala en el montón según responda, girándola si dice que no.
script-glimpse =
    Echa un vistazo a la { corner } de cada tarjeta al entregarla, no después de la respuesta. Luego
    mírale a los ojos.
script-two-piles =
    Haz dos montones. Primero busca la mentira, cambia esa tarjeta de montón y solo entonces suma.
script-total = Ve sumando sobre la marcha, para saber la respuesta en cuanto termine.
script-product = Ve multiplicando sobre la marcha, para saber la respuesta en cuanto termine.
script-never-hurry =
    Nunca le metas prisa. Casi todos los fallos se deben a que el espectador no ha visto su
    { noun }.

script-second-pile =
    Tapa ese montón. Pídele que piense en el mes y forma otro con las tarjetas del mes.
script-square =
    { $subject ->
        [day] Cuadra cada montón bajo la mano y espera antes de levantarla.
       *[other] Cuadra el montón bajo la mano y espera antes de levantarla.
    }
script-now-look = «Por primera vez, di a todos en qué estabas pensando. Y ahora, mira».
script-then-month = Recuerda el día y pasa del mismo modo las tarjetas del mes.
    .said = «Ya tenemos la mitad. Ahora piensa en el mes y búscalo».
script-leave-piles = Deja los montones donde están y espera.
script-put-away = Guarda las tarjetas y espera.
script-in-pieces =
    Cuanto más tiempo pase, menos relacionará las tarjetas con el final. Después revélalo poco a
    poco.
script-reveal-birthday =
    «Ya veo las velas. Es hacia el final del año, ¿verdad? En { $entry }. Y el día es… el { $day }.
    ¡Que cumplas muchos más!»
script-reveal-entry =
    { $subject ->
        [letter]
            «Dibújala en tu mente, despacio. Ya veo el primer trazo… no, no me ayudes. Es la
            { $entry }».
        [sign]
            «Ves más de lo que parece y no te dejas llevar. Solo puede ser un signo.
            Eres { $entry }».
        [month]
            «Piensa en el tiempo que hace entonces. Casi lo noto… no, no me ayudes. Es { $entry }».
        [animal]
            «Deja que se mueva por tu cabeza. ¡Chis! Lo oigo… Ya casi lo veo… ¡Es { entry.the }!»
        [fruit]
            «Dale un buen mordisco de mentira. ¡Huy, yo también noto el sabor! ¡Es { entry.the }!»
        [picture]
            «Cierra los ojos y mírala. Me llegan los colores… ahora la forma… ¡Es { entry.the }!»
        [playing-card]
            { FORM($forms, "colour", "black") ->
                [red] «Es una carta roja, ¿verdad? No, no me ayudes. Es { entry.the }».
               *[black] «Es una carta negra, ¿verdad? No, no me ayudes. Es { entry.the }».
            }
       *[other]
            «Repítela mentalmente. Me llega la primera letra… no, no me ayudes. Es { entry.the }».
    }
script-reveal-even = Imagínalo en la puerta de una casa. Es par, ¿verdad?
script-reveal-odd = Imagínalo en la puerta de una casa. Es impar, ¿verdad?
script-reveal-digit = Ya veo la última cifra… un { $digit }.
script-reveal-number = Estás pensando en el { $secret }.

script-flourish = Cómo sacar partido a estas tarjetas

script-twice = Dos veces es un regalo; tres, una lección. Haz que la segunda parezca distinta:
script-shuffle-windows =
    Deja que mezcle antes las tarjetas con ventanas, porque el orden no importa. Comprueba después
    que ninguna se ha girado.
script-no-questions =
    No preguntes nada. Deja que separe las tarjetas en secreto y ponga boca abajo en la mesa las que
    tengan su { noun }.
script-only-colour = Pregunta solo el color según deja cada una.
script-only-shape = Pregunta solo la figura según deja cada una.
script-across-room = Deja que mezcle las tarjetas y las sostenga desde el otro lado de la sala.
script-other-looks = Pide a otra persona que mire por el agujero y lo lea en voz alta.
script-write-down = Escribe tu respuesta antes de que diga la suya y pide a otra persona que la lea.

script-peek =
    Mira con disimulo bajo la mano mientras dice su { noun }. Si no coincide, ha respondido mal a
    una tarjeta, y casi siempre es un no que debía ser un sí.
script-offer-piece =
    Si tienes dudas, nunca anuncies la respuesta de golpe. Tantea con un detalle. Si dice que no,
    ha respondido mal a una tarjeta, y casi siempre es un no que debía ser un sí.
script-blocked =
    «Noto interferencias. Creo que en una de estas se te ha pasado. ¿Puedes mirar otra vez?»
script-hand-back =
    Devuélvele las tarjetas del <i>no</i>. Cuando rectifique, habrás detectado su error, y eso ya
    es un truco.
script-mend-stack = Vuelve a poner esa tarjeta girada, y la ventana pasará al lugar correcto.
script-mend-lie =
    Un despiste además de una mentira ya no tiene arreglo, así que pregúntale en qué tarjeta mintió
    y vuelve a contar.
script-mend-sum =
    Si ya has dado una respuesta equivocada, pregúntale la suya. La diferencia entre los dos números
    te dice qué tarjeta fue: sácala y enséñasela.
script-mend-product =
    Si ya has dado una respuesta equivocada, pregúntale la suya. Al dividir un número entre el otro
    sabrás qué tarjeta fue: sácala y enséñasela.
