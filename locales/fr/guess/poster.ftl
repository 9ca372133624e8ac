poster-point =
    { $subject ->
        [day] Montrez toutes les cartes où figure son jour ou son mois.
       *[other] Montrez toutes les cartes où { noun.it } figure.
    }
poster-which-shape =
    { $ink ->
       *[colour] Dites-nous sa couleur ou sa forme sur chacune.
        [black] Dites-nous sa forme sur chacune.
    }
poster-may-lie = Vous pouvez mentir pour une carte !
poster-how = Nous lirons dans vos pensées. Trouverez-vous comment ?
