name-unknown = «{ $name }» no es una de las opciones
name-did-you-mean = ¿querías decir «{ $value }»?
name-choose-from =
    { $more ->
        [yes] elige entre { $names }…
       *[no] elige entre { $names }
    }
name-or-picture = o indica un archivo de imagen
