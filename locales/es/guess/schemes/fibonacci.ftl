fibonacci-name = tarjetas de Fibonacci

fibonacci-sequence =
    Empieza con 1 y 2, y ve sumando los dos últimos números para obtener el siguiente. Son los
    <b>números de Fibonacci</b>.
fibonacci-keys =
    { $cards ->
        [one] De ellos sale la clave de este juego: { $keys }.
       *[other] De ellos salen las claves de este juego: { $keys }.
    }
fibonacci-greedy =
    Todo número natural se puede formar sumando números de Fibonacci distintos. Basta con ser voraz
    y tomar siempre el mayor que quepa. Así se hace con el { $secret }:
fibonacci-zeckendorf =
    Es la <b>suma de Zeckendorf</b> del { $secret }. Cada número está impreso en las tarjetas de su
    suma de Zeckendorf y en ninguna más, así que se recupera sumando las claves.
fibonacci-neighbours = Nunca dos vecinas
fibonacci-why-no-neighbours =
    Una suma voraz nunca usa dos claves seguidas. Dos vecinas suman el siguiente número de
    Fibonacci, así que, si cupieran las dos, habrías tomado ese en su lugar.
fibonacci-theorem =
    Un número puede formarse con números de Fibonacci de varias maneras, pero solo una no tiene
    claves vecinas. Es el teorema de Zeckendorf, y te regala un segundo truco. Enseña las tarjetas
    por orden. Tras cada sí, sabes que la siguiente será un no, y puedes decirlo antes de que tu
    amigo mire.

fibonacci-by-hand =
    Forma con las claves cada número hasta el { $max }, tomando siempre la mayor que quepa.
fibonacci-try-neighbours =
    2 + 3 = 5. Entonces, ¿por qué no está el 5 en las tarjetas de claves 2 y 3?
    .answer = Son vecinas. La mayor clave que cabe es el propio 5, así que solo está en esa tarjeta.
fibonacci-try-sum = Halla la suma de Zeckendorf del { $max }.
    .answer =
        { $key-count ->
            [1] Es un número de Fibonacci, así que va solo.
           *[other] { $sum }.
        }
fibonacci-try-binary =
    Un juego binario tiene las claves 1, 2, 4, 8, etc. ¿Cuántas tarjetas necesitaría para llegar al
    { $max }?
    .answer =
        { $fewer ->
           *[yes]
                { CAPITAL(WORDS($binary, form: "feminine")) }, frente a las { WORDS($cards) } de
                este juego. Las tarjetas de Fibonacci desperdician todas las combinaciones de
                respuestas con dos síes seguidos.
            [no]
                { CAPITAL(WORDS($binary, form: "feminine")) }, igual que este juego. En juegos
                mayores, el binario necesita menos.
        }
fibonacci-slip =
    <b>Dos síes seguidos.</b> Con las tarjetas en orden, es imposible. Vuelve a enseñar esas dos.
fibonacci-credit =
    Los números deben su nombre a Leonardo de Pisa, llamado Fibonacci, que escribió sobre ellos en
    1202; los estudiosos indios de la poesía los conocían siglos antes. El teorema lleva el nombre
    de Édouard Zeckendorf, médico militar belga, aunque Gerrit Lekkerkerker lo publicó primero. Las
    tarjetas siguen el viejo truco binario, de inventor desconocido.

fibonacci-flourish =
    Ningún secreto está en dos tarjetas vecinas. Enséñalas por orden de clave y, tras un sí, la
    siguiente es tuya. Aprovéchala de una de estas dos formas.
fibonacci-skip =
    <b>Sáltatela.</b> Apártala sin enseñarla. Jurarán que no has usado ni la mitad de las tarjetas.
    .said = «Ya me está llegando algo. Esta no nos va a hacer falta».
fibonacci-foretell =
    <b>Predícela.</b> Sujétala contra el pecho, anuncia la respuesta y solo entonces deja que lo
    compruebe.
    .said = «No digas nada. En esta tarjeta <b>no</b> está. Míralo. ¿He acertado?»
fibonacci-reminder = Con las tarjetas en orden, tras un sí siempre viene un no.

fibonacci-pattern =
    Cada clave es la suma de las dos anteriores, y el secreto es la suma de las claves de las
    tarjetas del <i>sí</i>. Ningún número está en dos tarjetas vecinas.
fibonacci-mistake-any-keys =
    <b>«Valen unas claves cualesquiera que den la suma».</b> Casi todos los números pueden formarse
    de varias maneras. Las tarjetas solo usan la que empieza por la clave mayor.
fibonacci-mistake-double =
    <b>«Las claves se duplican».</b> Al principio lo parece. Pregunta por las diferencias entre
    ellas.
fibonacci-mistake-ones =
    <b>Empezar con dos unos.</b> La sucesión suele empezar así, pero nunca haría falta una segunda
    tarjeta de clave 1.
fibonacci-topics = Sucesiones y leyes de recurrencia; números de Fibonacci; algoritmos voraces
fibonacci-reason =
    { $level ->
        [starter] Mira las claves por orden. ¿Cómo puedes usar dos claves para hallar la siguiente?
       *[core] Ningún número está en dos tarjetas vecinas. Explica por qué.
        [extension]
            Demuestra que, tras restar el mayor número de Fibonacci que cabe, ya no cabe el
            inmediatamente anterior.
    }
    .answer =
        { $level ->
            [starter] Sumándolas.
           *[core] Dos claves vecinas suman la siguiente, que es mayor y se habría tomado antes.
            [extension]
                Si cupieran los dos, cabría su suma, que es el siguiente número de Fibonacci.
                Entonces el primero no sería el mayor que cabe.
        }
