giveaway-secret = <b>Il segreto.</b> Non mostrare questo lato.
giveaway-fold = Piega sui trattini, con questo lato all’interno
