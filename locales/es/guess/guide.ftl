guide-heading = Solo para el mago
guide-note = <b>Solo para el mago.</b>
guide-invite = <i>«{ think-of }. No me digas cuál es».</i>

guide-ask = Enseña cada tarjeta y pregunta si su número está en ella.
guide-may-lie = Puede mentir una vez.
guide-name-it = Haz una pausa, mírale a los ojos y dilo.

guide-ask-shape =
    { $ink ->
       *[colour] Enseña cada tarjeta. Si su número está, pregunta su color o su figura.
        [black] Enseña cada tarjeta. Si su número está, pregunta su figura.
    }
guide-count =
    { $corner ->
        [hidden] Cuenta la clave de la tarjeta:
       *[other] Toma el número de la { corner } y cuéntalo:
    }
guide-add = Súmalo todo: ese es su número.
