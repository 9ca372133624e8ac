value-trick-force = Die Glückssumme
    .about =
        Zahlen im Gitter frei einkreisen. Die Summe ist das Alter oder Jahr, das Sie vorhersagen.
value-giveaway-force = Die Glückssumme
