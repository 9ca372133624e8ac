printlist-heading =
    { $pupils ->
        [one] À imprimer pour { $pupils } élève
       *[other] À imprimer pour { $pupils } élèves
    }

printlist-file = Fichier
printlist-pages = Pages
printlist-copies = Ex.
printlist-sheets = Feuilles
printlist-thrifty = Éco
printlist-what = Contenu
printlist-total = Total

printlist-slides = À projeter, en page web ou en PDF.
printlist-display =
    { $paper ->
        [A4] Grandes cartes à montrer. Dans une grande salle, passez en A3.
        [Letter] Grandes cartes à montrer. Dans une grande salle, passez en Tabloid.
       *[other] Grandes cartes à montrer. Dans une grande salle, agrandissez-les.
    }
printlist-cards =
    { $sharing ->
        [1] Un jeu par élève, repéré par une lettre.
        [2] Un jeu par binôme, repéré par une lettre.
       *[other] Un jeu par groupe de { WORDS($sharing) }, repéré par une lettre.
    }
printlist-blank-cards = À compléter, un jeu par binôme.
printlist-numbered-list = Pour la recherche, une par binôme.
printlist-worksheets = Mêmes types de questions, avec d’autres nombres pour chaque élève.
printlist-answers = Votre corrigé, avec les calculs.
printlist-grid = Les réponses en bref, une ligne par élève.
printlist-tickets = Trois questions par ticket, à découper.
printlist-tickets-by-level = À découper. Copiez la page de chaque niveau selon les besoins.
printlist-ticket-key = Leur corrigé.
printlist-take-home = La méthode, à essayer à la maison.
printlist-handout = Toute l’explication, à prêter.
printlist-young-handout = Une page pour les jeunes lecteurs.
printlist-poster = Pour la porte ou un stand.

printlist-thrift =
    { $sheets ->
        [one]
            <b>N’imprimez que le fichier to-print</b>, une fois. C’est la version éco : une feuille,
            sans corrigé.
       *[other]
            <b>N’imprimez que le fichier to-print</b>, une fois. C’est la version éco : { $sheets }
            feuilles, avec les exemplaires voulus dans l’ordre d’utilisation, sans corrigé.
    }
printlist-on-one-side = Imprimez-le en recto seul.
printlist-on-both-sides = Imprimez-le en recto verso : ce qui se découpe a un verso blanc.
printlist-leaves-out =
    Il omet ce qui porte un tiret, et prévoit un jeu de cartes pour deux élèves ou plus.
printlist-actual-size =
    Imprimez en taille réelle ; le noir et blanc suffit. Imprimez les cartes en recto seul. Ce qui
    part à la maison dévoile le secret : gardez-le pour la fin.
printlist-panels = Les zones grises des cartes se découpent au cutter : chargez-vous-en.
printlist-equipment = Prévoyez aussi des ciseaux et des crayons.
printlist-mixed =
    <b>Une seule séance pour tous les niveaux.</b> Aucune fiche ne nomme son niveau, mais chacune
    porte un code en bas :
printlist-choose =
    Chaque élève a une fiche à chaque niveau : n’imprimez que celles qu’il vous faut. Le tableau
    suppose des groupes égaux.
printlist-all-levels =
    Chaque élève a une fiche à chaque niveau. Pour en imprimer moins, attribuez un niveau à chacun.
printlist-run =
    { $level ->
        [starter] Niveau découverte : pages { $first } à { $last }.
       *[core] Niveau standard : pages { $first } à { $last }.
        [extension] Niveau approfondi : pages { $first } à { $last }.
    }
