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
slide-own-cards = Mira bien todas tus tarjetas.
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
slide-keys-double = Cada clave es el doble de la anterior
slide-keys-times = Cada clave es { WORDS($base) } veces la anterior
slide-keys-families = Cada familia de claves es { WORDS($base) } veces la anterior
slide-keys-own = Las claves no dejan huecos
slide-keys-own-rule =
    La primera es 1. Cada una de las demás es, como mucho, la suma de las anteriores más uno.
slide-fibonacci = Las claves son los números de Fibonacci
slide-fibonacci-rule =
    Suma dos claves vecinas y tendrás la siguiente. Por eso ningún número necesita dos vecinas.
slide-primes = Las claves son los primos y sus potencias
slide-what-a-prime-is = Un <b>primo</b> está solo en dos tablas de multiplicar, la suya y la del 1:
slide-what-a-power-is = Multiplica un primo por sí mismo para obtener sus <b>potencias</b>:
slide-add-keys = En estas dice que sí. Suma sus claves.
slide-multiply-keys = En estas dice que sí. Multiplica sus claves.
slide-count-keys = Para { entry.the }, cuenta cada clave según su figura
slide-split = Ahora al revés: ¿dónde va el { $secret }?
slide-biggest-key = ¿Cuál es la mayor clave que cabe? ¿Cuánto queda?
slide-biggest-key-times = ¿Cuál es la mayor clave que cabe? ¿Cuántas veces? ¿Cuánto queda?
slide-biggest-factor =
    ¿Cuál es la mayor clave que lo divide exactamente? Divide entre ella. ¿Cuánto da?
slide-checks = Tarjetas con clave para { entry.the }: ¿palos impares?
slide-checks-answer =
    { $count ->
        [0] Ninguno, así que no va en ninguna tarjeta de control.
        [one] Solo { $suits }, así que va también en esa tarjeta de control.
       *[other] { $suits }, así que va también en esas tarjetas de control.
    }
slide-lie = Un mentiroso dice sí a estas. ¿En cuál miente?
slide-lie-answer = { $counts }: los impares señalan la tarjeta <b>{ $suits }</b>.
slide-catch = Descubrir la mentira
slide-notation =
    { $kind ->
        [binary] Escribir números en binario
       *[base] Escribir números en base { $base }
        [code] Escribir números en código
        [factors] Escribir números con factores primos
        [keys] De los números a las claves, y al revés
    }
slide-written =
    { $kind ->
        [binary] En binario
       *[base] En base { $base }
        [code] Su código
        [factors] En factores primos
        [keys] Sus claves
    }
slide-number = Número
slide-to-binary = Haz una columna por clave, de mayor a menor. Pon 1 si usas la clave y 0 si no.
slide-to-base =
    Cada columna vale { WORDS($base) } veces la de su derecha. Pon cuántas veces usas cada una.
slide-small-base = El { $base } pequeño indica la base.
slide-to-primes =
    Divide entre el menor primo que dé exacto, hasta llegar a 1. Agrupa los primos iguales: cada
    potencia es una clave.
slide-from-columns =
    Pon cada cifra en su columna, con la última a la derecha. Multiplica cada una por su columna y
    suma.
slide-from-primes =
    El exponente dice cuántas veces se repite ese primo. Calcula cada potencia y luego
    multiplícalas.
slide-reach = ¿Hasta dónde llegan las tarjetas?
slide-reach-how = Escribe las claves sin pasarte del número. Cada clave es una tarjeta.
slide-computers = Por qué lo hacen los ordenadores
slide-computers-problem =
    Un disco rayado o un ruido en la línea pueden convertir un 1 en un 0. Eso es una mentira.
slide-computers-cure =
    Por eso los ordenadores añaden cifras de control, como nuestras tarjetas de control. Los
    recuentos impares señalan la cifra errónea, y se corrige sin volver a preguntar.
slide-computers-credit = Richard Hamming publicó la idea en 1950.

slide-build = Haz tus propias tarjetas
slide-build-split = Descompón en claves, por orden, los números del 1 al { $last }.
slide-build-write = Escribe cada uno en las tarjetas de sus claves. Pueden sobrar casillas.
slide-build-write-shapes = Escribe cada uno en las tarjetas de sus claves, con la figura que toque.
slide-build-checks = Cuenta sus palos. Escríbelo en la tarjeta de control de cada palo impar.
slide-build-test = Prueba tus tarjetas con otro equipo. Si fallan, ¡busca el error!
slide-yes-key = S
slide-no-key = N
