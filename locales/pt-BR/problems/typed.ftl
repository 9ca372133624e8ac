typed-not-a-number = '{ $text }' não é um número inteiro
typed-digits-only = escreva com algarismos, sem sinal
typed-absurd = { $text } é absurdamente grande
typed-smaller = escolha um número menor
typed-out-of-range = { $field } não pode ser { GROUPED($number) }
typed-choose-between = escolha de { GROUPED($least) } a { GROUPED($most) }, como { $change }
typed-not-a-switch = '{ $text }' não é true nem false
typed-true-or-false = escreva true ou false
typed-not-an-address = '{ $text }' não é um endereço da web
typed-address-example = copie-o do navegador, como em https://example.com/magic
typed-not-unicode = '{ $text }' não é Unicode válido
typed-set-terminal = configure o terminal para UTF-8

typed-unprintable =
    { $what ->
        [title] o título contém o caractere não imprimível { $code }
        [byline] a linha de contato contém o caractere não imprimível { $code }
        [link] o link contém o caractere não imprimível { $code }
        [name] um nome contém o caractere não imprimível { $code }
        [step] uma etapa da frase contém o caractere não imprimível { $code }
        [secret] o segredo contém o caractere não imprimível { $code }
       *[entry] um item contém o caractere não imprimível { $code }
    }
typed-type-again = digite de novo sem esse caractere, em vez de colar
typed-empty =
    { $what ->
        [title] o título está vazio
        [byline] a linha de contato está vazia
        [link] o link está vazio
        [name] um nome está vazio
        [secret] o segredo está vazio
       *[entry] um item está vazio
    }
typed-fill-or-omit = escreva algum texto ou deixe de fora
typed-too-long =
    { $what ->
        [title] o título tem { $count } caracteres
        [byline] a linha de contato tem { $count } caracteres
        [link] o link tem { $count } caracteres
        [name] um nome tem { $count } caracteres
        [step] uma etapa da frase tem { $count } caracteres
        [secret] o segredo tem { $count } caracteres
       *[entry] um item tem { $count } caracteres
    }
typed-keep-to = use no máximo { $most }
