marks-how-to-read =
    { $look ->
       *[classic]
            À l’endroit ou non, lisez la rosace en haut à gauche comme une horloge : cherchez le
            pétale creux.
        [midnight]
            À l’endroit ou non, lisez le cercle de lunes en haut à gauche comme une horloge :
            cherchez la plus grosse.
        [party]
            À l’endroit ou non, lisez le feu d’artifice en haut à gauche comme une horloge :
            cherchez l’étincelle qui finit en anneau.
        [victorian]
            À l’endroit ou non, numérotez les fleurs en haut à gauche comme un clavier de
            téléphone (quatre lignes de trois) : cherchez celle au cœur creux.
        [plain]
            À l’endroit ou non, numérotez les anneaux en haut à gauche comme un clavier de
            téléphone (quatre lignes de trois) : cherchez celui sans point.
    }
marks-gives-key =
    { $code ->
       *[clock] L’heure donne la clé de la carte.
        [keypad] Sa position donne la clé de la carte.
    }
marks-gives-suits =
    { $code ->
       *[clock] L’heure donne la clé et les symboles.
        [keypad] Sa position donne la clé et les symboles.
    }
marks-second-dial = Le coin supérieur droit, neutre ou marqué de même, indique la ligne.
marks-month-letter = Ici, m désigne une carte des mois.

marks-of-month = m{ $meaning }
marks-hour =
    { $code ->
       *[clock] { $hour } h
        [keypad] case { $hour }
    }
marks-described = { marks-hour } signifie { $meaning }.

marks-row-hour =
    { $code ->
       *[clock] Heure
        [keypad] Case
    }
marks-row-key = Clé
marks-row-left = Gauche
marks-row-plain = Neutre
marks-row-right = Droite { $hour }
