typed-not-a-number = «{ $text }» no es un número natural
typed-digits-only = escríbelo con cifras, sin signo
typed-absurd = { $text } es absurdamente grande
typed-smaller = elige un número menor
typed-out-of-range = { $field } no puede ser { GROUPED($number) }
typed-choose-between = elige entre { GROUPED($least) } y { GROUPED($most) }, por ejemplo { $change }
typed-not-a-switch = «{ $text }» no es ni true ni false
typed-true-or-false = escribe true o false
typed-not-an-address = «{ $text }» no es una dirección web
typed-address-example = cópiala de tu navegador, como en https://example.com/magia
typed-not-unicode = «{ $text }» no es Unicode válido
typed-set-terminal = configura tu terminal en UTF-8

typed-unprintable =
    { $what ->
        [title] el título contiene el carácter no imprimible { $code }
        [byline] la línea de contacto contiene el carácter no imprimible { $code }
        [link] el enlace contiene el carácter no imprimible { $code }
        [name] un nombre contiene el carácter no imprimible { $code }
        [step] un paso de la frase contiene el carácter no imprimible { $code }
        [secret] el secreto contiene el carácter no imprimible { $code }
       *[entry] un elemento contiene el carácter no imprimible { $code }
    }
typed-type-again = vuelve a escribir el texto sin ese carácter, en vez de pegarlo
typed-empty =
    { $what ->
        [title] el título está vacío
        [byline] la línea de contacto está vacía
        [link] el enlace está vacío
        [name] un nombre está vacío
        [secret] el secreto está vacío
       *[entry] un elemento está vacío
    }
typed-fill-or-omit = escribe algo o quita esa opción
typed-too-long =
    { $what ->
        [title] el título tiene { $count } caracteres
        [byline] la línea de contacto tiene { $count } caracteres
        [link] el enlace tiene { $count } caracteres
        [name] un nombre tiene { $count } caracteres
        [step] un paso de la frase tiene { $count } caracteres
        [secret] el secreto tiene { $count } caracteres
       *[entry] un elemento tiene { $count } caracteres
    }
typed-keep-to = no pases de { $most }
