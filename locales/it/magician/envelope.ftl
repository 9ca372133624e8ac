envelope-box = Scatolina
envelope-wallet = Bustina

envelope-cut =
    <b>Taglia</b> lungo la linea continua. <b>Incidi</b> i tratteggi e piegali all’indietro.
envelope-glue-box =
    <b>Incolla</b> la linguetta grigia dentro il lato opposto. Ripiega le alette e chiudi le
    estremità.
envelope-glue-wallet =
    <b>Incolla</b> le due linguette grigie dietro il lato con l’incavo. Infila il lembo per
    chiudere.

envelope-net = La sagoma da ritagliare e piegare. C’è scritto: { $words }
