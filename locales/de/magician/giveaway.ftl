giveaway-secret = <b>Das Geheimnis.</b> Diese Seite nicht zeigen.
giveaway-fold = An den Strichen falten, diese Seite nach innen
