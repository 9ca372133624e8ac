card-trick-name =
    { $subject ->
        [day] Indovina il mio compleanno
        [sign] Indovina il mio segno zodiacale
       *[other] Indovina { noun.my }
    }
card-invitation = { think-of }

card-is-it-here =
    { $subject ->
        [day] C’è il giorno del tuo compleanno?
       *[other] C’è { noun.your }?
    }
card-here-and-how =
    { $ink ->
       *[colour] C’è { noun.your }? Dimmi il colore o la forma.
        [black] C’è { noun.your }? Dimmi che forma ha.
    }
card-how =
    { $ink ->
       *[colour] C’è? Che colore o forma ha?
        [black] C’è? Che forma ha?
    }
card-here-and-beside = C’è { noun.your }? Che forma ha accanto?
card-beside = Che forma ha accanto?

card-menu = Menu
card-choose-one =
    { $subject ->
        [sign] Trova il tuo e non dirlo a nessuno.
       *[other] Scegli, ma non dirlo a nessuno.
    }

card-windows = Finestre da ritagliare
card-boxes = Caselle vuote in cui scrivere
