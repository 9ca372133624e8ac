guide-heading = Tylko dla magika
guide-note = <b>Tylko dla magika.</b>
guide-invite = <i>„{ think-of }. Nic mi nie mów”.</i>

guide-ask = Pokazuj karty i pytaj, czy jest na nich wybrana liczba.
guide-may-lie = Widz może raz skłamać.
guide-name-it = Odczekaj chwilę, spójrz widzowi w oczy i podaj wynik.

guide-ask-shape =
    { $ink ->
       *[colour] Pokazuj karty. Jeśli jest tam liczba widza, zapytaj o jej kolor lub kształt.
        [black] Pokazuj karty. Jeśli jest tam liczba widza, zapytaj o jej kształt.
    }
guide-count =
    { $corner ->
        [hidden] Policz klucz karty:
       *[other] Weź liczbę w { corner } tej karty i policz ją:
    }
guide-add = Dodaj wszystko. To liczba widza.
