phrase-too-long = a frase tem mais de { $most } caracteres
phrase-search-instead = para achar uma frase em um texto longo, use { $search }
phrase-no-letters = a frase não tem letras para soletrar
phrase-write-words = escreva-a com palavras, uma para cada par, menos o último
phrase-empty-step = a etapa { $step } da frase não tem letras
phrase-fill-step = ponha uma palavra entre cada duas barras e escreva os números por extenso
phrase-too-many-steps = a frase tem { $count } etapas, e um baralho inteiro só aceita 25
phrase-use-slashes = para soletrar várias palavras em uma só etapa, ponha / entre as etapas
phrase-control-character = há um caractere de controle no texto, { $code }
phrase-wrong-length =
    { $letters ->
        [1]
            a frase não funciona com { $pairs } pares: '{ $step }' tem { $letters } letra, e montes
            de { $pile } pedem { $counts }
       *[other]
            a frase não funciona com { $pairs } pares: '{ $step }' tem { $letters } letras, e montes
            de { $pile } pedem { $counts }
    }
phrase-wrong-steps =
    { $count ->
        [1] a frase não funciona com { $pairs } pares: tem { $count } etapa e precisa de { $needed }
       *[other]
            a frase não funciona com { $pairs } pares: tem { $count } etapas e precisa de
            { $needed }
    }
phrase-use-ours =
    { $sets ->
        [yes] para ter uma frase que funcione, use { $change } e retire { $omit }
       *[no] para ter uma frase que funcione, retire { $omit }
    }
phrase-digits = algarismos não contam: pule-os ao soletrar ou escreva-os por extenso

phrase-none = este idioma não tem frase para tantos pares
phrase-give-one = informe a sua frase em { $field }
phrase-only =
    { $count ->
        [1] só foi possível compor { $count } frase
       *[other] só foi possível compor { $count } frases
    }
phrase-text-has-no-letters = o texto não tem letras para soletrar
phrase-give-a-text = forneça um poema, um discurso ou uma história em texto simples

phrase-guest-too-long = a palavra a incluir tem mais de { $most } caracteres
phrase-guest-has-a-slash = a palavra a incluir tem uma barra, que encerraria uma etapa
phrase-guest-has-no-letters = a palavra a incluir não tem letras para soletrar
phrase-guest-is-punctuated = a palavra a incluir termina em pontuação, e a frase já traz a sua
phrase-guest-example = informe um nome ou uma ocasião, como João, "Tia Lúcia" ou aniversário
phrase-guest-has-no-capital = "{ $word }" não tem maiúscula, então valeu como ocasião
phrase-guest-fits-only-as-a-name =
    "{ $word }" não tem maiúscula, então vale como ocasião, e assim não cabe em nenhuma frase para
    { $pairs } pares
phrase-guest-give-a-capital = se for um nome próprio, use { $change }
phrase-guest-fits-no-sentence =
    { $letters ->
        [1]
            não foi possível incluir "{ $word }" em uma frase para { $pairs } pares: precisa ser uma
            etapa à parte, e nenhuma frase tem lugar para { $letters } letra
       *[other]
            não foi possível incluir "{ $word }" em uma frase para { $pairs } pares: precisa ser uma
            etapa à parte, e nenhuma frase tem lugar para { $letters } letras
    }
phrase-guest-fits-no-verse =
    { $letters ->
        [1]
            não foi possível incluir "{ $word }" em uma frase para { $pairs } pares: nenhum verso de
            abertura tem lugar para exatamente { $letters } letra
       *[other]
            não foi possível incluir "{ $word }" em uma frase para { $pairs } pares: nenhum verso de
            abertura tem lugar para exatamente { $letters } letras
    }
phrase-guest-fits-with = dá certo com { $pairs } pares
phrase-span = { $first } a { $last }
phrase-guest-fits-nowhere =
    não dá certo com nenhum número de pares, então tente uma palavra mais curta ou diferente

phrase-list-of-pairs =
    { $count ->
        [1] isto dá um par
       *[other] isto dá { GROUPED($count) } pares
    }
phrase-list-length = a mágica precisa de { $least } a { $most }
phrase-first-row-is-a-pair =
    “{ $first }” e “{ $second }” foram lidos como o primeiro par: se forem cabeçalhos, apague essa
    linha
