card-trick-name =
    { $subject ->
        [day] Devine mon anniversaire
        [playing-card] Devine ma carte
       *[other] Devine { noun.my }
    }
card-invitation = { think-of }

## The cards go to children and to adults, so they say neither "tu" nor "vous".

card-is-it-here =
    { $subject ->
        [day] Le jour de l’anniversaire est-il ici ?
        [playing-card] La carte secrète est-elle ici ?
       *[other] { CAPITAL(noun.secret) } est-{ noun.it } ici ?
    }
card-here-and-how =
    { $ink ->
       *[colour] { CAPITAL(noun.the) } est-{ noun.it } ici ? Quelle couleur ou forme ?
        [black] { CAPITAL(noun.the) } est-{ noun.it } ici ? Dans quelle forme ?
    }
card-how =
    { $ink ->
       *[colour] Ici ? Quelle couleur ou forme ?
        [black] Ici ? Dans quelle forme ?
    }
card-here-and-beside = { CAPITAL(noun.the) } est-{ noun.it } ici ? Avec quelle forme ?
card-beside = Avec quelle forme ?

card-menu = Menu
card-choose-one =
    { $subject ->
        [sign] Chacun son signe, et c’est un secret !
       *[other] Un seul choix, à garder secret.
    }

card-windows = Fenêtres à découper
card-boxes = Cases à remplir
