### Participles agree with "ligne", which each message follows.

listrow-headings = contient les en-têtes
listrow-directive = indique à un logiciel comment lire le fichier
listrow-above =
    { $count ->
        [one] ignorée, car elle est au-dessus de la liste
       *[other] ignorées, car elles sont au-dessus de la liste
    }
listrow-blank =
    { $count ->
        [one] ignorée, car elle n’a rien dans la colonne lue
       *[other] ignorées, car elles n’ont rien dans la colonne lue
    }
listrow-hidden =
    { $count ->
        [one] ignorée, car elle est masquée ou filtrée
       *[other] ignorées, car elles sont masquées ou filtrées
    }
listrow-not-asked-for = ne fait pas partie des lignes demandées
listrow-no-value =
    { $count ->
        [one] ignorée, car elle n’a rien dans la colonne qui sélectionne les lignes
       *[other] ignorées, car elles n’ont rien dans la colonne qui sélectionne les lignes
    }
listrow-unlisted =
    { $count ->
        [one] ignorée, car elle n’a ni puce ni numéro, contrairement aux autres
       *[other] ignorées, car elles n’ont ni puce ni numéro, contrairement aux autres
    }
listrow-in-the-file = ignorée, car elle est déjà dans le fichier
listrow-title =
    { $count ->
        [one] ignorée, car elle ressemble à un titre ou à un sous-titre
       *[other] ignorées, car elles ressemblent à des titres ou à des sous-titres
    }
listrow-repeated-headings =
    { $count ->
        [one] ignorée, car c’est une autre ligne d’en-têtes
       *[other] ignorées, car ce sont d’autres lignes d’en-têtes
    }
listrow-rule =
    { $count ->
        [one] ignorée, car ce n’est qu’un trait de séparation
       *[other] ignorées, car ce ne sont que des traits de séparation
    }
listrow-summary =
    { $count ->
        [one] ignorée, car c’est un total, une moyenne ou autre chose qu’un élève
       *[other] ignorées, car ce sont des totaux, des moyennes ou autre chose que des élèves
    }
listrow-no-name =
    { $count ->
        [one] ignorée, car elle ne contient pas de nom
       *[other] ignorées, car elles ne contiennent pas de nom
    }
listrow-later-section =
    { $count ->
        [one] ignorée, car elle appartient à une autre partie du relevé
       *[other] ignorées, car elles appartiennent à une autre partie du relevé
    }
listrow-same-pupil =
    { $count ->
        [one] ignorée, car une ligne précédente a le même nom et le même identifiant
       *[other] ignorées, car des lignes précédentes ont les mêmes noms et identifiants
    }

listrow-maybe-title =
    { $count ->
        [one] lue comme un élément, mais c’est peut-être un titre ou une ligne égarée
       *[other] lues comme des éléments, mais ce sont peut-être des titres ou des lignes égarées
    }
listrow-maybe-summary =
    { $count ->
        [one] lue comme un élève, mais ce n’est peut-être pas un nom
       *[other] lues comme des élèves, mais ce ne sont peut-être pas des noms
    }
listrow-maybe-staff =
    { $count ->
        [one] lue comme un élève, mais c’est peut-être un enseignant
       *[other] lues comme des élèves, mais ce sont peut-être des enseignants
    }
listrow-namesake =
    { $count ->
        [one] répète un nom déjà vu, et a été lue comme un autre élève
       *[other] répètent des noms déjà vus, et ont été lues comme d’autres élèves
    }
listrow-part-of-name =
    { $count ->
        [one] ne contient qu’une partie d’un nom
       *[other] ne contiennent qu’une partie d’un nom
    }
listrow-crowded =
    { $count ->
        [one] lue comme un seul élément, mais semble en contenir plusieurs
       *[other] lues chacune comme un seul élément, mais semblent en contenir plusieurs
    }
listrow-line-break =
    { $count ->
        [one] un saut de ligne ou une tabulation de cet élément a fait place à une espace
       *[other] des sauts de ligne ou des tabulations de ces éléments ont fait place à des espaces
    }
listrow-marker-removed =
    { $count ->
        [one] son début a été pris pour une puce ou un numéro, et retiré
       *[other] leur début a été pris pour une puce ou un numéro, et retiré
    }
listrow-marker-kept =
    { $count ->
        [one] son début a été gardé, mais c’est peut-être une puce ou un numéro
       *[other] leur début a été gardé, mais c’est peut-être une puce ou un numéro
    }
listrow-no-marker =
    { $count ->
        [one] lue comme un élément, bien qu’elle n’ait ni numéro ni puce, contrairement aux autres
       *[other]
            lues comme des éléments, bien qu’elles n’aient ni numéro ni puce, contrairement aux
            autres
    }
