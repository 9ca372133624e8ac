calibration-title = Dopasowanie awersów i rewersów
calibration-print =
    { $flip ->
       *[long-edge]
            Wydrukuj tę i następną stronę po obu stronach jednego arkusza, bez skalowania, z
            odwracaniem wzdłuż długiej krawędzi. Potem przeczytaj drugą stronę.
        [short-edge]
            Wydrukuj tę i następną stronę po obu stronach jednego arkusza, bez skalowania, z
            odwracaniem wzdłuż krótkiej krawędzi. Potem przeczytaj drugą stronę.
    }
calibration-upright = Ten arkusz jest do kart drukowanych na stronach <b>pionowych</b>.
calibration-sideways = Ten arkusz jest do kart drukowanych na stronach <b>poziomych</b>.

calibration-hold = Spójrz na tę stronę pod światło
calibration-read =
    Przez papier prześwituje krzyżyk. Odczytaj <b>X</b> tam, gdzie jego pionowa linia przecina górną
    podziałkę, a <b>Y</b> tam, gdzie pozioma przecina boczną, z dokładnością do połowy milimetra.
calibration-already =
    Ten arkusz ma już przesunięcie { $across } mm i { $down } mm, więc dodaj do niego swoje odczyty.
calibration-example = Jeśli X to 1,5, a Y to −2, przesunięcie rewersów wynosi:

calibration-cross = Krzyżyk na środku strony
calibration-scales = Dwie podziałki, X i Y, każda od −5 do 5
