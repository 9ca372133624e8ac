poster-point =
    { $subject ->
        [day] Zeig auf jede Karte mit deinem Tag oder deinem Monat.
       *[other] Zeig auf jede Karte, auf der { noun.it } steht.
    }
poster-which-shape =
    { $ink ->
       *[colour] Nenne uns jeweils die Farbe oder Form.
        [black] Nenne uns jeweils die Form.
    }
poster-may-lie = Bei einer Karte darfst du lügen!
poster-how = Wir lesen deine Gedanken. Findest du heraus, wie?
