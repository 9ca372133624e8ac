summary-between = { $first }; { $second }
summary-pages =
    { GROUPED($count) } { $count ->
        [one] strona
        [few] strony
       *[many] stron
    } { $paper }
summary-large-print =
    { $count ->
        [one] druk powiększony dla jednego ucznia
       *[other] druk powiększony dla { $count } uczniów
    }
summary-to-print =
    { $sheets ->
        [one] jedna kartka { $paper }
        [few] { $sheets } kartki { $paper }
       *[many] { $sheets } kartek { $paper }
    }
summary-sheets =
    { GROUPED($cards) } { $cards ->
        [one] karta
        [few] karty
       *[many] kart
    } { $size }, na { GROUPED($sheets) } { $sheets ->
        [one] arkuszu
       *[other] arkuszach
    } { $paper }
summary-single-cards =
    { GROUPED($cards) } { $cards ->
        [one] karta
        [few] karty
       *[many] kart
    } { $size }, na { GROUPED($pages) } { $pages ->
        [one] stronie
       *[other] stronach
    }
summary-two-sided =
    { $sideways ->
        [yes] poziomo
       *[no] pionowo
    } i dwustronnie, z odwracaniem wzdłuż { $edge ->
        [short-edge] krótkiej
       *[long-edge] długiej
    } krawędzi
summary-type = pismo { $points } pkt
summary-sets =
    { GROUPED($count) } { $count ->
        [one] zestaw
        [few] zestawy
       *[many] zestawów
    }
summary-legible-from = powinny być czytelne z około { $metres } m ({ $feet } ft)
summary-envelope =
    { $box ->
        [yes] pudełko
       *[no] etui
    } na { $cards } { $cards ->
        [one] kartę
        [few] karty
       *[many] kart
    } { $size }
summary-calibration =
    2 arkusze { $paper }, dwustronne, z odwracaniem wzdłuż { $edge ->
        [short-edge] krótkiej
       *[long-edge] długiej
    } krawędzi: wydrukuj ten, który ma taką orientację jak twoje karty
summary-crib-not-made =
    magik potrzebuje też ściągawki: użyj { $folder }, aby dostać ją razem z kartami
summary-key-not-made = do wyjściówek są odpowiedzi: użyj { $folder }, aby dostać je razem z nimi
summary-slides =
    { GROUPED($count) } { $count ->
        [one] slajd
        [few] slajdy
       *[many] slajdów
    }
summary-read-names =
    { $count ->
        [one] wczytano { $count } osobę z { $source }: „{ $first }”
        [few] wczytano { GROUPED($count) } osoby z { $source }: od „{ $first }” do „{ $last }”
       *[many] wczytano { GROUPED($count) } osób z { $source }: od „{ $first }” do „{ $last }”
    }
summary-read-words =
    { $count ->
        [one] wczytano { $count } słowo z { $source }: „{ $first }”
        [few] wczytano { GROUPED($count) } słowa z { $source }: od „{ $first }” do „{ $last }”
       *[many] wczytano { GROUPED($count) } słów z { $source }: od „{ $first }” do „{ $last }”
    }
summary-read-pictures =
    { $count ->
        [one] wczytano { $count } obrazek z { $source }: „{ $first }”
        [few] wczytano { GROUPED($count) } obrazki z { $source }: od „{ $first }” do „{ $last }”
       *[many] wczytano { GROUPED($count) } obrazków z { $source }: od „{ $first }” do „{ $last }”
    }

summary-stock =
    { $count } { $count ->
        [one] karta
        [few] karty
       *[many] kart
    } { $size } na { $paper }
