method-stack =
    Pon en la mesa, boca arriba, la tarjeta sin ventanas. Coloca encima cada una de las demás: tal
    cual si dice que sí, y girada media vuelta, siempre boca arriba, si dice que no. Cuadra el
    montón y { noun.the-secret } asomará por el único hueco que queda.

method-key-on-back = La clave de cada tarjeta está marcada en el dorso.
method-key-of-entry = La clave de cada tarjeta es el número { noun.of-the } de su { corner }.
method-key-in-corner = La clave de cada tarjeta es el número de su { corner }.

method-deal = Separa las tarjetas en un montón del <i>sí</i> y otro del <i>no</i>.
method-count-backs = En el montón del <i>sí</i>, cuenta cada palo que indican los dorsos.
method-count-corners = En el montón del <i>sí</i>, cuenta cada palo de las esquinas.
method-not-their-suits = Los palos de las cartas de la baraja no cuentan.
method-mend =
    Si todos salen pares, ha dicho la verdad. Si no, ha mentido en la tarjeta que tiene justo los
    palos impares: pásala al otro montón. Aparta las tarjetas de un solo palo y suma las claves de
    las que quedan en el montón del <i>sí</i>.

method-digits =
    En cada tarjeta donde esté { noun.the-secret }, cuenta la clave { $counts }. Súmalo todo.
method-digit = { how-often } si es { hue.a }
method-smallest =
    En cada tarjeta donde esté { noun.the-secret }, toma el menor número con la figura que te diga.
method-add-these = Súmalos.
method-multiply-these = Multiplícalos.

method-add = Suma las claves de las tarjetas donde esté { noun.the-secret }.
method-multiply =
    Multiplica las claves de las tarjetas donde esté { noun.the-secret }. Si no está en ninguna, el
    resultado es uno.

method-look-up = Busca el resultado en la lista numerada.

method-card-as-number =
    Ese número es su valor, del as (uno) al rey (trece), más trece si es de corazones, veintiséis si
    es de picas o treinta y nueve si es de diamantes.
method-name-the-card =
    Resta trece al resultado hasta que queden trece o menos: ese es el valor. Si has restado una
    vez, es de corazones; dos, de picas; tres, de diamantes; y ninguna, de tréboles.

method-then-month =
    Ese es el día. Haz lo mismo con las tarjetas del mes: enero es el uno, febrero el dos, etcétera.
method-stack-month = Después forma otro montón igual con las tarjetas del mes.
method-keys-of-card = en la tarjeta del { $key }, { $keys }
method-month-keys =
    Las claves de sus figuras son: { $table }. Resta { $modulus } todas las veces que puedas.
