label-none = la lista está vacía
label-hint-give-one = pon al menos un elemento

label-repeated = «{ $text }» es a la vez el elemento { $first } y el { $second }
label-alike =
    «{ $earlier }» y «{ $text }», los elementos { $first } y { $second }, se imprimen igual
label-hint-repeated = quita uno o cámbiale el nombre: el truco no puede distinguirlos
label-same-picture = «{ $earlier }» y «{ $text }» son la misma imagen
label-hint-same-picture = quita una: sin rótulos, el truco no puede distinguirlas
label-invisible = el elemento { $first } no imprime nada
label-hint-invisible = quítalo o vuelve a escribirlo
