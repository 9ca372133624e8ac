### Each agrees with “riga” or “righe”.

listrow-headings = contiene le intestazioni
listrow-directive = dice a un programma come leggere il file
listrow-above =
    { $count ->
        [one] saltata, perché è sopra l’elenco
       *[other] saltate, perché sono sopra l’elenco
    }
listrow-blank =
    { $count ->
        [one] saltata, perché non ha nulla nella colonna letta
       *[other] saltate, perché non hanno nulla nella colonna letta
    }
listrow-hidden =
    { $count ->
        [one] saltata, perché è nascosta o esclusa da un filtro
       *[other] saltate, perché sono nascoste o escluse da un filtro
    }
listrow-not-asked-for = non è tra le righe richieste
listrow-no-value =
    { $count ->
        [one] saltata, perché non ha nulla nella colonna che sceglie le righe
       *[other] saltate, perché non hanno nulla nella colonna che sceglie le righe
    }
listrow-unlisted =
    { $count ->
        [one] saltata, perché non ha punto elenco né numero come le altre
       *[other] saltate, perché non hanno punto elenco né numero come le altre
    }
listrow-in-the-file = saltata, perché è già nel file
listrow-title =
    { $count ->
        [one] saltata, perché sembra un titolo o un sottotitolo
       *[other] saltate, perché sembrano titoli o sottotitoli
    }
listrow-repeated-headings =
    { $count ->
        [one] saltata, perché è un’altra riga di intestazioni
       *[other] saltate, perché sono altre righe di intestazioni
    }
listrow-rule =
    { $count ->
        [one] saltata, perché è solo una linea di separazione
       *[other] saltate, perché sono solo linee di separazione
    }
listrow-summary =
    { $count ->
        [one] saltata, perché è un totale, una media o comunque non un alunno
       *[other] saltate, perché sono totali, medie o comunque non alunni
    }
listrow-no-name =
    { $count ->
        [one] saltata, perché non contiene un nome
       *[other] saltate, perché non contengono nomi
    }
listrow-later-section =
    { $count ->
        [one] saltata, perché è in una sezione successiva del documento
       *[other] saltate, perché sono in una sezione successiva del documento
    }
listrow-same-pupil =
    { $count ->
        [one] saltata, perché una riga precedente ha lo stesso nome e lo stesso ID
       *[other] saltate, perché righe precedenti hanno gli stessi nomi e gli stessi ID
    }

listrow-maybe-title =
    { $count ->
        [one] letta come voce, ma potrebbe essere un titolo o una riga estranea
       *[other] lette come voci, ma potrebbero essere titoli o righe estranee
    }
listrow-maybe-summary =
    { $count ->
        [one] letta come alunno, ma potrebbe non essere un nome
       *[other] lette come alunni, ma potrebbero non essere nomi
    }
listrow-maybe-staff =
    { $count ->
        [one] letta come alunno, ma potrebbe essere un insegnante
       *[other] lette come alunni, ma potrebbero essere insegnanti
    }
listrow-namesake =
    { $count ->
        [one] ripete un nome precedente, ed è stata letta come un altro alunno
       *[other] ripetono nomi precedenti, e sono state lette come altri alunni
    }
listrow-part-of-name =
    { $count ->
        [one] contiene solo una parte del nome
       *[other] contengono solo una parte del nome
    }
listrow-crowded =
    { $count ->
        [one] letta come una sola voce, ma sembra contenerne di più
       *[other] lette ciascuna come una sola voce, ma sembrano contenerne di più
    }
listrow-line-break =
    { $count ->
        [one] un a capo o una tabulazione in questa voce è ora uno spazio
       *[other] gli a capo o le tabulazioni in queste voci sono ora spazi
    }
listrow-marker-removed =
    { $count ->
        [one] l’inizio è stato preso per un punto elenco e tolto
       *[other] l’inizio di ciascuna è stato preso per un punto elenco e tolto
    }
listrow-marker-kept =
    { $count ->
        [one] l’inizio è stato tenuto, ma potrebbe essere un punto elenco
       *[other] l’inizio di ciascuna è stato tenuto, ma potrebbe essere un punto elenco
    }
listrow-no-marker =
    { $count ->
        [one] letta come voce, anche se non ha un numero o un punto elenco come le altre
       *[other] lette come voci, anche se non hanno un numero o un punto elenco come le altre
    }
