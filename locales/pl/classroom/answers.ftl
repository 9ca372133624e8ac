answers-title = Odpowiedzi: { $title }
answers-heading = Odpowiedzi
answers-of-trick = { $trick }, losowanie nr { $seed }.
answers-how-to-mark =
    Oceniana odpowiedź jest pogrubiona, a po niej podano rozwiązanie. Gdy zadanie wymaga
    wyjaśnienia, uznaj każde sformułowanie o tym samym sensie.
answers-part-marks =
    Punktacja jest w nawiasach. W zadaniach za kilka punktów można przyznać ich część.
answers-codes = Kod w stopce karty pracy podaje numer losowania i poziom:
answers-level =
    { $level ->
        [starter] Wstępny ({ $code })
       *[core] Podstawowy ({ $code })
        [extension] Rozszerzony ({ $code })
    }

answers-grid-title = Tabela oceniania: { $title }
answers-grid-heading = Tabela oceniania
answers-column = Z{ $number } [{ $marks }]
answers-out-of = / { $total }

answers-ticket-heading = Odpowiedzi do wyjściówek
answers-ticket-use =
    Ułóż wyjściówki według liter. Błąd w pierwszym zadaniu pokazuje, kto nie umie jeszcze wykonać
    sztuczki, a w pozostałych – kto nie umie jej odwrócić lub zapisać.
