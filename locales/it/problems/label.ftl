label-none = l’elenco è vuoto
label-hint-give-one = indica almeno una voce

label-repeated = «{ $text }» è sia la voce { $first } sia la voce { $second }
label-alike =
    «{ $earlier }» e «{ $text }», le voci { $first } e { $second }, una volta stampate sono uguali
label-hint-repeated = togline o rinominane una: il gioco non può distinguerle
label-same-picture = «{ $earlier }» e «{ $text }» sono la stessa immagine
label-hint-same-picture = togline una: senza didascalie, il gioco non può distinguerle
label-invisible = la voce { $first } in stampa risulta vuota
label-hint-invisible = toglila, o scrivila di nuovo
