act-ages =
    { $level ->
        [starter] Dai 7 ai 9 anni.
       *[core] Dai 10 ai 13 anni.
        [extension] Dai 14 anni in su.
        [mixed] Per una classe con livelli diversi.
    }
act-page-performs =
    Può fare da mago anche la pagina web delle diapositive, alla seconda diapositiva.
act-hand-out =
    Distribuisci le schede. Ognuna ha numeri diversi, quindi gli alunni possono confrontare
    liberamente i metodi.
act-watch-closely = Guardate bene
act-test-idea = Mettete alla prova la vostra idea. Il segreto è nella prossima diapositiva.
act-show-me = Mostrami il gioco
