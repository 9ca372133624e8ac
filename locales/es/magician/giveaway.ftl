giveaway-secret = <b>El secreto.</b> No enseñes esta cara.
giveaway-fold = Dobla por los trazos, con esta cara hacia dentro
