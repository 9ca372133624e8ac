phrase-not-two-columns =
    es gibt mehr als zwei Spalten, also ist jedes Wort sein eigener Partner: Behalten Sie für verschiedene Partner nur zwei
phrase-no-mate = neben „{ $text }“ steht kein Partner
phrase-fill-both = füllen Sie in jeder Zeile beide Spalten aus
