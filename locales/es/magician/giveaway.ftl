giveaway-secret = <b>El secreto.</b> No enseñes esta cara.
giveaway-fold = Dobla por los trazos, con esta cara hacia dentro
giveaway-prediction = Mi predicción
giveaway-heading = El obsequio
giveaway-when =
    Si tienes tarjetas de obsequio, entrégalas dobladas al irte, nunca antes del último truco.
    Enseñan un truco distinto, salvo que hayas elegido otra cosa, así que el tuyo sigue en secreto.
