field-pairs = Coppie di carte
    .about = Da 2 a 26. Il gioco classico ne usa cinque.
field-phrase = Frase magica
    .about = Una parola per ogni coppia tranne l’ultima. Separa con / i passi di più parole.
field-count = Quante frasi
field-with = Un nome, due nomi o una ricorrenza da inserire
