deck-bases = le basi vanno da base2 (binary) a base16
deck-no-colours = { $scheme } non ha carte a colori
deck-colour-bases = i colori sostituiscono le cifre nelle basi da 3 a 7: prova { $change }
deck-card-count =
    { $count ->
        [one] { $scheme } ha { $count } carta per i numeri da 1 a { $max }
       *[other] { $scheme } ha { GROUPED($count) } carte per i numeri da 1 a { $max }
    }
deck-change-range = un mazzo ha da 1 a { GROUPED($most) } carte: scegli un altro intervallo
deck-too-many-marks = oltre { GROUPED($most) } i semi sono troppi da contare a mente
deck-too-short = queste carte richiedono almeno { $least } voci
deck-best-for-lies = usa { $change }: 15 e 63 rendono meglio
deck-too-many-windows = oltre { $most } le finestre sono troppe da ritagliare a mano
deck-no-primes = 1 non è su nessuna carta dei numeri primi, quindi non ci sarebbero carte
deck-wrong-length = il sistema non accetta un elenco di questa lunghezza: { $why }

deck-key-count = un mazzo accetta da 1 a { $most } chiavi, tutte maggiori di zero
deck-key-twice = la chiave { $key } compare due volte, e ogni carta deve avere la sua
deck-keys-leave-a-gap = con queste chiavi non si può formare { GROUPED($number) }
deck-add-a-key = oppure aggiungi una chiave non maggiore di { $most }

deck-windows-in-order =
    le carte con le finestre non si possono mettere alla rinfusa e non hanno una chiave da spostare
deck-windows-cut-marks =
    le carte con le finestre si leggono dai fori, che taglierebbero via un dorso segnato
deck-key-lost = con la chiave nascosta e senza dorsi segnati, nessuno potrebbe eseguire il gioco
deck-key-cannot-hide =
    su una carta in ordine la chiave non si può nascondere, perché viene sempre per prima
deck-sets-alike = i mazzi in ordine sarebbero tutti uguali
deck-lone-entries =
    { $count ->
        [one] una carta contiene solo «{ $entry }», quindi un sì svela il segreto
       *[other] { $count } carte contengono una sola voce, come «{ $entry }», quindi un sì svela il segreto
    }
deck-hides-better = con { $counts } voci, ogni carta ne avrebbe almeno { $least }
deck-digits-in-title = uno spettatore potrebbe scambiare le cifre del titolo per numeri della carta
deck-too-large-to-picture = il mazzo è troppo grande per mostrarlo o giocarci nella dispensa
deck-too-large-for-slides =
    il mazzo è troppo grande per le diapositive, quindi mostra le carte grandi
deck-too-large-for-a-page = le carte sarebbero illeggibili tutte su una pagina
deck-fewer-entries = usa un mazzo con meno voci
deck-no-such-secret = { $number } non è in questo mazzo
deck-secrets-run-to = scegli un segreto da 1 a { $max }
deck-answers-ran-out = le risposte sono finite prima delle carte
deck-answer-each = dai una risposta per ogni carta, una per riga

deck-has-no-menu = un menu elenca parole o immagini, e questo mazzo ha numeri
deck-give-a-list = indica { $words } o { $pictures }
deck-moduli = indica almeno due divisori, ciascuno da { $least } a { $most }
deck-common-factor =
    { $first } e { $second } hanno il fattore comune { $factor }, quindi segreti diversi avrebbero
    le stesse risposte
deck-remainders-repeat = questi resti distinguono solo { $most } segreti, poi si ripetono
