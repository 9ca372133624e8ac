dialogue-welcome = { think-of }. Zachowaj to dla siebie.
dialogue-may-lie = Możesz raz skłamać.
dialogue-card = Karta { $number } z { $cards }
dialogue-question = Czy jest tu { noun.your }? (tak lub nie)
dialogue-question-colours = Czy jest tu { noun.your }? Wpisz { $colours } lub nie:

dialogue-yes-words = tak,t
dialogue-no-words = nie,n,brak

dialogue-not-understood = Niestety, nie rozumiem.
dialogue-lie = Kłamstwo padło przy karcie nr { $number }.
dialogue-truth = Wszystkie odpowiedzi były prawdziwe.
dialogue-found = Twój wybór to { $entry }.
dialogue-found-birthday = Masz urodziny { $day } { FORM($forms, "genitive", $entry) }.
dialogue-no-number =
    Nie ma { noun.genitive } od 1 do { $max } o takich odpowiedziach. Może któraś była pomyłką?
dialogue-no-entry = Nie ma { noun.genitive } o takich odpowiedziach. Może któraś była pomyłką?
