guide-heading = Solo per il mago
guide-note = <b>Solo per il mago.</b>
guide-invite = <i>«{ think-of }. Non dirmi qual è.»</i>

guide-ask = Mostra ogni carta e chiedi se c’è il suo numero.
guide-may-lie = Può mentire una volta.
guide-name-it = Fai una pausa, guardalo negli occhi e rivela il numero.

guide-ask-shape =
    { $ink ->
       *[colour] Mostra ogni carta. Se c’è il suo numero, chiedi il colore o la forma.
        [black] Mostra ogni carta. Se c’è il suo numero, chiedi la forma.
    }
guide-count =
    { $corner ->
        [hidden] Conta la chiave della carta:
       *[other] Prendi il numero nell’{ corner } e contalo:
    }
guide-add = Somma tutto: è il suo numero.
