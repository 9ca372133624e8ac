phrase-too-long = zaklęcie przekracza limit { $most } znaków
phrase-search-instead = aby znaleźć zaklęcie w długim tekście, użyj { $search }
phrase-no-letters = zaklęcie nie ma żadnych liter
phrase-write-words = zapisz je słowami, po jednym na każdą parę oprócz ostatniej
phrase-empty-step = krok { $step } zaklęcia nie ma liter
phrase-fill-step = wstaw słowo między każde dwa ukośniki, a liczby zapisz słownie
phrase-too-many-steps =
    zaklęcie ma { $count } { $count ->
        [one] krok
        [few] kroki
       *[many] kroków
    }, a cała talia wymaga tylko 25
phrase-use-slashes = aby literować kilka słów jako jeden krok, rozdziel kroki znakiem /
phrase-control-character = tekst zawiera znak sterujący { $code }
phrase-wrong-length =
    zaklęcie nie działa dla { $pairs } par: „{ $step }” ma { $letters } { $letters ->
        [one] literę
        [few] litery
       *[many] liter
    }, a przy { $pile } kartach w stosie potrzeba { $counts }
phrase-wrong-steps =
    zaklęcie nie działa dla { $pairs } par: ma { $count } { $count ->
        [one] krok
        [few] kroki
       *[many] kroków
    }, a potrzeba { $needed }
phrase-use-ours =
    { $sets ->
        [yes] aby dostać działające zaklęcie, użyj { $change } i pomiń { $omit }
       *[no] aby dostać działające zaklęcie, pomiń { $omit }
    }
phrase-digits = cyfry się nie liczą: pomijaj je przy literowaniu albo zapisz słownie

phrase-none = w tym języku nie ma zaklęcia dla tylu par
phrase-give-one = podaj własne w { $field }
phrase-only =
    potrafimy ułożyć tylko { $count } { $count ->
        [one] zaklęcie
        [few] zaklęcia
       *[many] zaklęć
    }
phrase-text-has-no-letters = tekst nie ma żadnych liter
phrase-give-a-text = podaj wiersz, przemówienie lub opowiadanie jako zwykły tekst

phrase-guest-too-long = słowo do wplecenia przekracza limit { $most } znaków
phrase-guest-has-a-slash = słowo do wplecenia zawiera ukośnik, który zakończyłby krok
phrase-guest-has-no-letters = słowo do wplecenia nie ma żadnych liter
phrase-guest-is-punctuated =
    słowo do wplecenia kończy się znakiem interpunkcyjnym, a zaklęcie dodaje go samo
phrase-guest-example =
    podaj imię lub okazję w mianowniku, na przykład Zosia, "pani Nowak" lub urodziny
phrase-guest-has-no-capital = „{ $word }” zaczyna się małą literą, więc uchodzi za okazję
phrase-guest-fits-only-as-a-name =
    „{ $word }” zaczyna się małą literą, więc uchodzi za okazję, a jako okazja nie pasuje do żadnego
    zaklęcia dla { $pairs } par
phrase-guest-give-a-capital = jeśli to imię, użyj { $change }
phrase-guest-fits-no-sentence =
    nie da się wpleść „{ $word }” w zaklęcie dla { $pairs } par: musi to być osobny krok, a żadne
    zdanie nie ma miejsca na { $letters } { $letters ->
        [one] literę
        [few] litery
       *[many] liter
    }
phrase-guest-fits-no-verse =
    nie da się wpleść „{ $word }” w zaklęcie dla { $pairs } par: żaden pierwszy wers nie ma miejsca
    na dokładnie { $letters } { $letters ->
        [one] literę
        [few] litery
       *[many] liter
    }
phrase-guest-fits-with = pasuje przy takiej liczbie par: { $pairs }
phrase-span = od { $first } do { $last }
phrase-guest-fits-nowhere =
    nie pasuje przy żadnej liczbie par, więc spróbuj krótszego lub innego słowa

phrase-list-of-pairs =
    to daje { $count ->
        [one] jedną parę
        [few] { GROUPED($count) } pary
       *[many] { GROUPED($count) } par
    }
phrase-list-length = sztuczka wymaga od { $least } do { $most }
phrase-first-row-is-a-pair =
    „{ $first }” i „{ $second }” wczytano jako pierwszą parę: jeśli to nagłówki, usuń ten wiersz
