misfit-title = tytuł nie mieści się na { a-card.locative }
misfit-label = na kartach tej wielkości nie ma miejsca na { $field }
misfit-link = kod QR tego linku byłby za drobny dla telefonu
misfit-shorter-link = użyj krótszego linku
misfit-entry = pozycja „{ $entry }” nie mieści się na { a-card.locative } przy { $points } pkt
misfit-shorten = skróć ten tekst
misfit-not-poker =
    ten zestaw byłby nieczytelny na kartach pokerowych, więc użyto formatu { $name ->
        [tarot] tarota
        [jumbo] jumbo
       *[other] { $size }
    }
misfit-crib-is-a-page = ściągawka jest za długa do portfela, więc zajmuje całą stronę
misfit-giveaway =
    ten zestaw i jego metoda nie mieszczą się na składanej wizytówce przy { $points } pkt
misfit-no-room = na karcie tej wielkości jest za mało miejsca
