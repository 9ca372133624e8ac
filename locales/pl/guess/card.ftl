card-trick-name =
    { $subject ->
        [day] Odgadnij datę moich urodzin
        [playing-card] Odgadnij moją kartę
       *[other]
            { $gender ->
                [feminine] Odgadnij moją { noun.accusative }
               *[other] Odgadnij { noun.my }
            }
    }
card-invitation = { think-of }

card-is-it-here =
    { $subject ->
        [day] Czy jest tu dzień twoich urodzin?
       *[other] Czy jest tu { noun.your }?
    }
card-here-and-how =
    { $ink ->
       *[colour] Jest tu { noun.your }? Podaj kolor lub kształt.
        [black] Czy jest tu { noun.your }? Podaj kształt.
    }
card-how =
    { $ink ->
       *[colour] Jest tu? Jaki kolor lub kształt?
        [black] Jest tu? Jaki kształt?
    }
card-here-and-beside = Jest tu { noun.your }? Jaki kształt jest obok?
card-beside = Jaki kształt jest obok?

card-menu = Do wyboru
card-choose-one =
    { $subject ->
        [sign] Znajdź swój znak i nic nie mów.
       *[other] Wybierz i zachowaj w tajemnicy.
    }

card-windows = Okienka do wycięcia
card-boxes = Puste kratki do wypełnienia
