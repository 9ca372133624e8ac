handout-effect = Efekt
handout-perform = Jak pokazać sztuczkę
handout-why = Dlaczego to działa
handout-try = Spróbuj samodzielnie
handout-wrong = Gdy coś nie wyjdzie
handout-credit = Skąd się to wzięło
handout-answers = Odpowiedzi
