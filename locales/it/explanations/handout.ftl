handout-effect = L’effetto
handout-perform = Come si esegue
handout-why = Perché funziona
handout-try = Prova tu
handout-wrong = Se qualcosa va storto
handout-credit = Un po’ di storia
handout-answers = Soluzioni
