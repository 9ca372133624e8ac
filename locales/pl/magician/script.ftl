script-title = Scenariusz: { $title }
script-effect = Efekt
script-method = Metoda
script-set-up = Przygotowanie
script-handling = Wykonanie i tekst
script-again = Powtórka
script-wrong = Gdy coś nie wyjdzie
script-twemoji = Obrazki pochodzą ze zbioru Twemoji (Twitter i inni autorzy), na licencji CC BY 4.0.
