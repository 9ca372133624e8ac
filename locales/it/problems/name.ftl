name-unknown = «{ $name }» non è fra le scelte possibili
name-did-you-mean = intendevi «{ $value }»?
name-choose-from =
    { $more ->
        [yes] scegli fra { $names }, …
       *[no] scegli fra { $names }
    }
name-or-picture = oppure indica un file di immagine
