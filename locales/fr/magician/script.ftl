script-title = Scénario : { $title }
script-effect = L’effet
script-method = La méthode
script-set-up = Préparation
script-handling = Gestes et boniment
script-again = Refaire le tour
script-wrong = En cas de raté
script-twemoji =
    Les images viennent de Twemoji, de Twitter et d’autres contributeurs, sous licence CC BY 4.0.
