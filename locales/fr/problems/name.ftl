name-unknown = « { $name } » ne fait pas partie des choix possibles
name-did-you-mean = vouliez-vous dire « { $value } » ?
name-choose-from =
    { $more ->
        [yes] choisissez parmi { $names }…
       *[no] choisissez parmi { $names }
    }
name-or-picture = ou indiquez un fichier image
