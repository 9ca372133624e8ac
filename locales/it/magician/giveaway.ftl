giveaway-secret = <b>Il segreto.</b> Non mostrare questo lato.
giveaway-fold = Piega sui trattini, con questo lato all’interno
giveaway-prediction = La mia predizione
giveaway-heading = Il cartoncino omaggio
giveaway-when =
    Se hai dei cartoncini omaggio, consegnali piegati, quando te ne vai, e mai prima dell’ultimo
    gioco. Salvo tua scelta diversa insegnano un altro gioco, così il tuo resta segreto.
