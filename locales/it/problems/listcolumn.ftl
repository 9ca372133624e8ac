listcolumn-which = non è chiaro quale colonna contenga l’elenco
listcolumn-use = per «{ $text }», usa { $change }
listcolumn-join = per unire due colonne come «{ $text }», usa { $change }
listcolumn-one-column = oppure metti le voci in una sola colonna, con l’intestazione Nome o Parola
listcolumn-whole-lines =
    se ogni riga intera è una voce, salva l’elenco come file .txt senza tabulazioni

listcolumn-missing = non c’è una colonna «{ $name }»
listcolumn-twins = più di una colonna ha l’intestazione «{ $name }»

listcolumn-not-pupils = l’elenco ha l’intestazione «{ $text }», che non indica nomi di alunni
listcolumn-add-name = aggiungi una colonna con l’intestazione Nome
listcolumn-anyway = per leggere comunque questa colonna, usa { $change }

listcolumn-first-entry = il testo «{ $text }» è stato letto come una voce
listcolumn-if-heading = se è un’intestazione, usa { $change }
listcolumn-as-heading =
    il testo «{ $text }» è stato preso per un’intestazione; se è una voce, mettici sopra
    l’intestazione Parola
listcolumn-merged =
    la colonna { $column } non ha intestazione ed è stata letta come seguito del nome alla sua
    sinistra
listcolumn-half = «{ $text }» sembra contenere metà di ogni nome, e l’altra metà non è stata trovata
listcolumn-other-half = «{ $text }» è stata letta come l’altra metà di ogni nome
listcolumn-logins = «{ $text }» sembra contenere nomi utente o numeri, non nomi di persona
listcolumn-no-match = nessuna riga ha «{ $value }» sotto «{ $name }», che contiene { $values }
listcolumn-no-condition = per scegliere le righe servono una colonna e un valore
listcolumn-condition = metti = tra i due, come in Classe=1A
