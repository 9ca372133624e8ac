field-total = Przepowiadana suma
    .about = Wiek, rok lub numer sali, od 15 do 1{"\u00A0"}000{"\u00A0"}000.
