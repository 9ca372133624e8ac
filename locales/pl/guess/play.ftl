play-invite =
    { think-of }, a ta strona odgadnie, o czym myślisz. Możecie też zamienić się rolami.
play-may-lie = Kto odpowiada, może raz skłamać.
play-choices = Lista do wyboru
play-start = Czytaj mi w myślach
play-question =
    { $subject ->
        [day] Karta { $number } z { $count }. Czy jest tu dzień twoich urodzin?
       *[other] Karta { $number } z { $count }. Czy jest tu { noun.your }?
    }
play-yes = Tak
    .said = tak
play-yes-in-shape = Tak: { hue }
play-no = Nie
    .said = nie
play-given = Twoje dotychczasowe odpowiedzi
play-reply = Karta { $number }: { $reply }
play-unanswered = Tu brakuje odpowiedzi.

play-challenge =
    { $subject ->
        [day] Oto moje odpowiedzi. Kiedy mam urodziny?
       *[other] Oto moje odpowiedzi. { CAPITAL(noun.which) }?
    }
play-may-have-lied = Jedna z nich może być kłamstwem.
play-no-others = Przy pozostałych kartach odpowiadam „nie”.
play-all-noes = Przy każdej karcie odpowiadam „nie”.
play-crib = Lista z numerami
play-your-answer = Twoja odpowiedź
play-day = Dzień
play-month = Miesiąc
play-check = Sprawdź
play-type-a-number = Wpisz liczbę od 1 do { $count }.
play-not-listed = Tego nie ma na liście. Sprawdź pisownię albo wybierz z listy z numerami.
play-not-in-month = W tym miesiącu nie ma takiego dnia.

# Polish has no articles. These are the words that the page itself puts before an entry.
play-articles = litera,słowo
play-ordinal-endings = go,ego,szy,gi,ci,ty,my,y
play-synonyms = królowa=dama,jopek=walet,pierwszy=1,pierwszego=1

play-found =
    { $subject ->
        [picture] Twój wybór to „{ $entry }”.
       *[other] Twój wybór to { entry.the }.
    }
play-right =
    { $subject ->
        [picture] Tak, to „{ $entry }”. Brawo!
       *[other] Tak, to { entry.the }. Brawo!
    }
play-wrong =
    { $subject ->
        [picture] Nie tym razem. Mój wybór to „{ $entry }”.
       *[other] Nie tym razem. Mój wybór to { entry.the }.
    }
play-found-date = Masz urodziny { $date }.
play-right-date = Tak, mam urodziny { $date }. Brawo!
play-wrong-date = Nie tym razem. Mam urodziny { $date }.
play-first-day = 1
play-nothing-fits = Do tych odpowiedzi nic nie pasuje. Może któraś była pomyłką?
play-no-such-date = Z tych odpowiedzi wychodzi data, której nie ma. Może któraś była pomyłką?

play-lie = Kłamstwo padło przy karcie oznaczonej { $suits }.
play-odd-suits =
    Na kartach na „tak” każdy symbol występuje parzystą liczbę razy, z wyjątkiem { $suits }.
play-no-lie = Kłamstwa nie było.

play-how = Pokaż obliczenia
play-false-no = To „nie” było kłamstwem, więc ta karta liczy się jako „tak”.
play-false-yes = To „tak” było kłamstwem, więc ta karta liczy się jako „nie”.
play-check-cards = Karty z jednym symbolem tylko wykrywają kłamstwo i nie mają klucza.
play-working = Wynik dają klucze kart, na których jest to, co wybrano:
play-one-key = Liczy się tylko jeden klucz, więc to on jest wynikiem: { $key }.
play-on-no-card = Tylko jednej możliwości nie ma na żadnej karcie, więc odpowiedź to { $entry }.
