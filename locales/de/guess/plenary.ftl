plenary-reach = Wie könnte der Trick bis { $next } reichen?
plenary-reach-known =
    { $new ->
       *[yes] Wir brauchen eine neue Karte: { $next } steht dann { $where }.
        [no] Wir brauchen keine neue Karte: { $next } steht dann { $where }.
    }
plenary-reach-any =
    Wir zerlegen { $next } in Schlüssel, machen bei Bedarf eine neue Karte und tragen die Zahl auf
    deren Karten ein.
plenary-reach-window =
    { $full ->
       *[yes]
            Das Gitter hat kein Feld für { $next }. Es muss doppelt so groß werden, eine Karte kommt
            dazu, und alle Fenster müssen neu geschnitten werden.
        [no]
            Wir schreiben { $next } in das richtige Feld der Karte ohne Fenster und in die Liste
            jeder Karte, die dieses Feld zeigt.
    }
plenary-reach-lie =
    { $needs ->
       *[nothing]
            Wir schreiben die Zahl { $next } auf die Karten ihrer Schlüssel und auf die Prüfkarte
            jedes Symbols, das dann ungerade ist.
        [card]
            Eine Karte mit dem Schlüssel { $next } genügt nicht. Sie braucht eine noch freie
            Kombination mehrerer Symbole, und { $next } muss auch auf deren Prüfkarten.
        [suit]
            Eine Karte mit dem Schlüssel { $next } genügt nicht, denn alle Kombinationen unserer
            Symbole sind vergeben. Sie braucht ein neues Symbol neben einem alten, und { $next }
            muss auf beide Prüfkarten. Auch das neue Symbol braucht also eine.
    }

plenary-tonight = Wem zeigt ihr den Trick heute Abend? Was macht ihr zuerst?
    .answer = Wir sagen: Denk an { noun.a-acc } und verrate nichts!
plenary-million = Wie viele Ja-Nein-Fragen genügen für jede Zahl bis zu einer Million?
    .answer = Zwanzig. Jede halbiert den Rest, und 2<sup>20</sup> = { GROUPED(1048576) }.
plenary-fibonacci = Wie viele Karten wie unsere bräuchte man für jede Zahl bis tausend?
    .answer = Fünfzehn. Die Schlüssel gehen weiter mit 34, 55, 89, 144, 233, 377, 610 und 987.
plenary-shapes = Wie viele Karten wie unsere bräuchte man für jede Zahl bis zu einer Million?
    .answer =
        { CAPITAL(WORDS($needed)) }. Zu jeder gibt es { WORDS($base) } mögliche Antworten, und
        { $base }<sup>{ $needed }</sup> − 1 = { GROUPED($reach) }.
plenary-primes = Wären Karten wie unsere gut für Zahlen bis zu einer Million?
    .answer =
        Nein. Jede Primzahl braucht eine eigene Karte. Verdoppeln sich die Schlüssel, genügen
        zwanzig Karten.
plenary-two-lies = Unsere Karten entlarven eine Lüge. Was passiert bei zwei?
    .answer =
        Es gibt immer noch ungerade Anzahlen, aber sie deuten auf eine falsche Karte oder auf gar
        keine.
