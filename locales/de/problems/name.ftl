name-unknown = „{ $name }“ steht nicht zur Auswahl
name-did-you-mean = meinten Sie „{ $value }“?
name-choose-from =
    { $more ->
        [yes] zur Auswahl stehen { $names }, …
       *[no] zur Auswahl stehen { $names }
    }
name-or-picture = oder nennen Sie eine Bilddatei
