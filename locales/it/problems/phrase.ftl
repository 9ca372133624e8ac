phrase-not-two-columns =
    ci sono più di due colonne, quindi ogni parola è la gemella di sé stessa: per avere gemelle diverse, lasciane solo due
phrase-no-mate = «{ $text }» non ha una gemella accanto
phrase-fill-both = compila entrambe le colonne di ogni riga
