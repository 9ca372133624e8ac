phrase-too-long = la frase tiene más de { $most } caracteres
phrase-search-instead = para buscar una frase dentro de un texto largo, usa { $search }
phrase-no-letters = la frase no tiene letras que deletrear
phrase-write-words = escríbela con palabras, una por pareja salvo la última
phrase-empty-step = el paso { $step } de la frase no tiene letras
phrase-fill-step = pon una palabra entre cada dos barras y escribe los números con letras
phrase-too-many-steps = la frase tiene { $count } pasos, y una baraja entera solo admite 25
phrase-use-slashes = para deletrear varias palabras en un solo paso, separa los pasos con /
phrase-control-character = contiene un carácter de control, { $code }
phrase-wrong-length =
    { $letters ->
        [one]
            la frase no sirve para { $pairs } parejas: «{ $step }» tiene { $letters } letra, y los
            montones de { $pile } necesitan { $counts }
       *[other]
            la frase no sirve para { $pairs } parejas: «{ $step }» tiene { $letters } letras, y los
            montones de { $pile } necesitan { $counts }
    }
phrase-wrong-steps =
    { $count ->
        [one]
            la frase no sirve para { $pairs } parejas: tiene { $count } paso y necesita { $needed }
       *[other]
            la frase no sirve para { $pairs } parejas: tiene { $count } pasos y necesita { $needed }
    }
phrase-use-ours =
    { $sets ->
        [yes] para obtener una frase que sirva, usa { $change } y quita { $omit }
       *[no] para obtener una frase que sirva, quita { $omit }
    }
phrase-digits = las cifras no cuentan: sáltatelas al deletrear o escríbelas con letras

phrase-none = en este idioma no hay frases para tantas parejas
phrase-give-one = indica una tuya en { $field }
phrase-only =
    { $count ->
        [one] solo hay { $count } frase posible
       *[other] solo hay { $count } frases posibles
    }
phrase-text-has-no-letters = el texto no tiene letras que deletrear
phrase-give-a-text = indica un poema, un discurso o un cuento en texto sin formato

phrase-guest-too-long = la palabra que quieres incluir tiene más de { $most } caracteres
phrase-guest-has-a-slash = la palabra que quieres incluir tiene una barra, que terminaría un paso
phrase-guest-has-no-letters = la palabra que quieres incluir no tiene letras que deletrear
phrase-guest-is-punctuated =
    la palabra que quieres incluir acaba en un signo de puntuación, y la frase ya pone los suyos
phrase-guest-example = indica un nombre o una celebración, como Lucía, "doña Ana" o Navidad
phrase-guest-has-no-capital =
    «{ $word }» no lleva mayúscula, así que se ha tomado por una celebración
phrase-guest-fits-only-as-a-name =
    «{ $word }» no lleva mayúscula, así que se toma por una celebración, y como tal no cabe en
    ninguna frase para { $pairs } parejas
phrase-guest-give-a-capital = si es un nombre propio, usa { $change }
phrase-guest-fits-no-sentence =
    { $letters ->
        [one]
            no se puede incluir «{ $word }» en una frase para { $pairs } parejas: debe ocupar un
            paso entero, y ninguna frase tiene sitio para { $letters } letra
       *[other]
            no se puede incluir «{ $word }» en una frase para { $pairs } parejas: debe ocupar un
            paso entero, y ninguna frase tiene sitio para { $letters } letras
    }
phrase-guest-fits-no-verse =
    { $letters ->
        [one]
            no se puede incluir «{ $word }» en una frase para { $pairs } parejas: ningún primer
            verso tiene sitio para justo { $letters } letra
       *[other]
            no se puede incluir «{ $word }» en una frase para { $pairs } parejas: ningún primer
            verso tiene sitio para justo { $letters } letras
    }
phrase-guest-fits-with = encaja con { $pairs } parejas
phrase-span = { $first } a { $last }
phrase-guest-fits-nowhere =
    no encaja con ningún número de parejas: prueba con una palabra más corta o con otra

phrase-list-of-pairs =
    { $count ->
        [one] de aquí sale una pareja
       *[other] de aquí salen { GROUPED($count) } parejas
    }
phrase-list-length = el truco necesita de { $least } a { $most }
phrase-first-row-is-a-pair =
    «{ $first }» y «{ $second }» se han leído como primera pareja: si son encabezados, borra esa
    fila
