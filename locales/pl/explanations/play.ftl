play-heading = Zagraj tutaj
play-invite =
    { think-of }, a ta strona to odgadnie. Możesz też zamienić się rolami i zostać magikiem.
play-may-lie = Kto wybiera, może raz skłamać.
play-start = Czytaj mi w myślach
play-practise = Chcę być magikiem

play-question = Karta { $number } z { $count }. Czy jest tu { noun.your }?
play-question-heading = Czy tu jest?
play-yes = Tak
    .said = tak
play-yes-in-shape = Tak: { hue }
play-no = Nie
    .said = nie
play-undo = Cofnij

play-challenge = Mam już { noun.own-accusative }. Oto moje odpowiedzi.
play-challenge-heading = Moje odpowiedzi
play-no-others = Na pozostałe karty odpowiadam „nie”.
play-your-answer = Twoja odpowiedź
play-check = Sprawdź

play-result-heading = Odpowiedź
# The page fills in the month in the nominative, so it cannot follow the day.
play-found =
    { $subject ->
        [day] Twoje urodziny: { $month }, dzień { $secret }.
       *[other] Twój wybór to { $secret }.
    }
play-nothing-fits = Do tych odpowiedzi nic nie pasuje. Może któraś była pomyłką?
play-right = Tak, to { $secret }. Brawo!
play-wrong = Nie tym razem. Mój wybór to { $secret }.
play-lie = Kłamstwo padło przy karcie nr { $number }.
play-no-lie = Kłamstwa nie było.
play-working = Oto obliczenie z kluczy kart na „tak”:
play-on-no-card = Nie ma żadnej karty na „tak”, więc wynik to 1.
play-again = Zagraj jeszcze raz
