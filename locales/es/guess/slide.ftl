slide-invite = { think-of }.
slide-keep-secret = ¡Guarda el secreto!
slide-may-lie = ¡Puedes mentir una vez!
slide-choose = Elige { noun.a }
slide-verdict = Puedo leerte la mente…

slide-hunt = Busca el patrón
slide-notice = ¿Qué observas en las tarjetas?
slide-swap = ¿Y si cada { noun } representa un número?
slide-colours =
    { $ink ->
       *[colour] Sigue los colores de una tarjeta. ¿Qué patrón ves?
        [black] Sigue las figuras de una tarjeta. ¿Qué patrón ves?
    }
slide-one-card = ¿Qué números están en una sola tarjeta?
slide-count-suits = Elige { noun.a }. Cuenta cada palo en sus tarjetas.
slide-find-cards = ¿En qué tarjetas está { entry.the }?
slide-corners = ¿Cómo formarías el { $secret } con estas tarjetas?
slide-test-idea = Prueba tu idea con { entry.article }{ $entry }. A continuación, el secreto.

slide-halves = Cada tarjeta tapa la mitad de lo que aún se ve
slide-one-place = Al final, solo queda el secreto.
slide-keys =
    { $subject ->
        [number] El primer número de cada tarjeta es su clave
        [day] El primer número de cada tarjeta es su clave
       *[other]
            { $gender ->
                [feminine] La clave es el número de la primera { noun }
               *[masculine] La clave es el número del primer { noun }
            }
    }
slide-keys-and-checks = Las tarjetas con dos o más palos tienen clave
slide-add-keys = En estas dice que sí. Suma sus claves.
slide-multiply-keys = En estas dice que sí. Multiplica sus claves.
slide-count-keys = Para { entry.the }, cuenta cada clave según su figura
slide-split = Ahora al revés: ¿dónde va el { $secret }?
slide-biggest-key = ¿Cuál es la mayor clave que cabe? ¿Cuánto queda?
slide-biggest-key-times = ¿Cuál es la mayor clave que cabe? ¿Cuántas veces? ¿Cuánto queda?
slide-checks = Tarjetas con clave para { entry.the }: ¿palos impares?
slide-checks-answer =
    { $count ->
        [0] Ninguno, así que no va en ninguna tarjeta de control.
        [one] Solo { $suits }, así que va también en esa tarjeta de control.
       *[other] { $suits }, así que va también en esas tarjetas de control.
    }
slide-lie = Un mentiroso dice sí a estas. ¿En cuál miente?
slide-lie-answer = { $counts }: los impares señalan la tarjeta <b>{ $suits }</b>.

slide-build = Haz tus propias tarjetas
slide-build-split = Descompón en claves, por orden, los números del 1 al { $last }.
slide-build-write = Escribe cada uno en las tarjetas de sus claves. Pueden sobrar casillas.
slide-build-write-shapes = Escribe cada uno en las tarjetas de sus claves, con la figura que toque.
slide-build-checks = Cuenta sus palos. Escríbelo en la tarjeta de control de cada palo impar.
slide-build-test = Prueba tus tarjetas con otro equipo. Si fallan, ¡busca el error!
slide-yes-key = S
slide-no-key = N
