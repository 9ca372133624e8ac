own-name = tarjetas «{ $scheme }»

own-split =
    { $adds ->
       *[yes]
            Cada número se ha descompuesto en una suma de claves y está impreso en las tarjetas de
            esas claves, y en ninguna más.
        [no]
            Cada número se ha descompuesto en un producto de claves y está impreso en las tarjetas
            de esas claves, y en ninguna más.
    }
own-example = Por ejemplo, el { $secret } está { $where }:
own-code =
    No hay dos números con las mismas respuestas, así que estas son un código que revela el secreto.
own-by-hand =
    Copia cada fila en una tarjeta, con su menor número en la esquina superior izquierda. Este juego
    llega al { $max }:
own-try-most = ¿Cuántas claves hay que usar, como máximo? Busca el menor número que necesita tantas.
    .answer = { CAPITAL(WORDS($key-count, form: "feminine")) }. El menor es { $sum }.
own-slip = <b>Has contado un no.</b> Pon las tarjetas del <i>sí</i> en un montón aparte.
own-credit = Este juego es una variante propia de quien lo creó.

own-flourish = Nadie ha visto antes estas tarjetas, así que puedes darlas a examinar.

own-pattern =
    { $adds ->
       *[yes] El secreto es la suma de las claves de las tarjetas del <i>sí</i>.
        [no] El secreto es el producto de las claves de las tarjetas del <i>sí</i>.
    }
own-mistake =
    <b>«El mago se sabe las tarjetas de memoria».</b> Deja que lo haga en el acto un alumno que
    conozca la regla.
own-topics = Formas de representar los números
own-reason = Explica por qué dos números no pueden estar exactamente en las mismas tarjetas.
    .answer = Tendrían las mismas respuestas, y el mago no podría distinguirlos.
