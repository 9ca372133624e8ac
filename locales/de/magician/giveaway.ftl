giveaway-secret = <b>Das Geheimnis.</b> Diese Seite nicht zeigen.
giveaway-fold = An den Strichen falten, diese Seite nach innen
giveaway-prediction = Meine Vorhersage
giveaway-heading = Die Give-away-Karte
giveaway-when =
    Überreichen Sie Give-away-Karten gefaltet und zum Abschied, nie vor Ihrem letzten Trick. Wenn
    Sie nichts anderes gewählt haben, erklären sie einen anderen Trick, und Ihrer bleibt geheim.
