script-title = Vortrag: { $title }
script-effect = Der Effekt
script-method = Die Methode
script-set-up = Vorbereitung
script-handling = Ablauf und Vortrag
script-again = Die Wiederholung
script-wrong = Wenn es schiefgeht
script-twemoji =
    Die Bilder stammen aus Twemoji, von Twitter und weiteren Mitwirkenden, unter CC BY 4.0.
