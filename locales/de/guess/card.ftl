card-trick-name =
    { $subject ->
        [day] Ich errate deinen Geburtstag
       *[other] Ich errate { noun.your-acc }
    }
card-invitation = { think-of }

card-is-it-here =
    { $subject ->
        [day] Ist der Tag deines Geburtstags dabei?
       *[other] Ist { noun.your } dabei?
    }
card-here-and-how =
    { $ink ->
       *[colour] Ist { noun.your } dabei? Nenne Farbe oder Form.
        [black] Ist { noun.your } dabei? Nenne die Form.
    }
card-how =
    { $ink ->
       *[colour] Dabei? Welche Farbe oder Form?
        [black] Dabei? In welcher Form?
    }
card-here-and-beside = Ist { noun.your } dabei? Mit welcher Form?
card-beside = Welche Form steht daneben?

card-menu = Auswahl
card-choose-one =
    { $subject ->
        [sign] Such deins und verrate es nicht.
       *[other] Wähle { noun.one-acc } und verrate nichts.
    }

card-windows = Fenster zum Ausschneiden
card-boxes = Leere Kästchen zum Ausfüllen
