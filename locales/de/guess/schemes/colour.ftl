colour-name =
    { $ink ->
       *[colour] Farbkarten zur Basis { $base }
        [black] Formenkarten zur Basis { $base }
    }

colour-disguise =
    { $ink ->
       *[colour] Die Farben und Formen sehen wie Verzierung aus, sind aber getarnte <b>Ziffern</b>.
        [black] Die Formen sehen wie Verzierung aus, sind aber getarnte <b>Ziffern</b>.
    }
colour-places =
    Im Zehnersystem ist jede Stelle zehnmal so viel wert wie die rechts daneben. Bei
    der <b>Basis { $base }</b> ist jede Stelle { WORDS($base, form: "times") } so viel wert wie ihre
    Nachbarin, und die Ziffern gehen von 0 bis { $top }. Die Zahl { $secret } schreibt man dann
    { $numeral }:
colour-card-for-each-place =
    Für jede Stelle gibt es eine Karte, und ihr Schlüssel ist der Stellenwert. Die Form um eine Zahl
    zeigt, welche Ziffer die Zahl an dieser Stelle hat. Ist die Ziffer 0, fehlt die Zahl auf der
    Karte. Darum findest du { $secret } { $where }.
colour-reads-out =
    { $ink ->
       *[colour]
            Dein Freund liest dir sein Geheimnis also Ziffer für Ziffer vor und glaubt, er nenne nur
            Farben.
        [black]
            Dein Freund liest dir sein Geheimnis also Ziffer für Ziffer vor und glaubt, er nenne nur
            Formen.
    }
colour-why-so-few = Warum so wenige Karten?
colour-more-answers =
    Zu einer einfachen Karte gibt es zwei Antworten, Ja und Nein. Zu einer vollen Karte dieser Art
    gibt es { WORDS($base) }: eine für jede Form und „nicht dabei“. Jede Antwort verrät mehr, also
    reichen weniger Karten. Bis { $max } bräuchtest du von den einfachen
    { WORDS($binary, form: "feminine") }, von diesen hier
    { WORDS($cards, form: "feminine") }.

colour-by-hand-take =
    { $cards ->
        [one] Nimm eine Karte für den Schlüssel { $keys }.
       *[other] Nimm { cards } für die Schlüssel { $keys }.
    }
colour-by-hand-divide =
    { $cards ->
        [1]
            Teile jede Zahl bis { $max } durch { $base }. Der Rest ist ihre Ziffer für die
            1er-Karte.
       *[other]
            Teile jede Zahl bis { $max } durch { $base }. Der Rest ist ihre Ziffer für die
            1er-Karte, das ganzzahlige Ergebnis ihre Ziffer für die { $base }er-Karte.
    }
colour-by-hand-write =
    Schreib die Zahl in die Form für diese Ziffer oder lass sie weg, wenn die Ziffer 0 ist. So
    sollte es aussehen:
colour-try-missing =
    { $tiny ->
        [yes]
            Welche Zahlen würden in einem größeren Kartensatz auf der Karte mit dem Schlüssel 1
            fehlen, und warum?
       *[no] Welche Zahlen fehlen auf der Karte mit dem Schlüssel 1, und warum?
    }
    .answer = Die Vielfachen von { $base }. Sie lassen keinen Rest, also ist ihre Einerziffer 0.
colour-try-more-shapes =
    Angenommen, du hättest { WORDS($base) } Formen. Welche Basis wäre das, und wie weit kämst du mit
    drei Karten?
    .answer = Basis { $next }, und bis { $next }<sup>3</sup> − 1 = { $reach }.
colour-slip-muddled =
    <b>Du hast die Formen verwechselt.</b> Die ersten Zahlen auf der 1er-Karte sind deine Merkhilfe:
    Jede steht in der Form ihrer eigenen Ziffer.
colour-slip-alike =
    <b>Die Farben sind schwer zu unterscheiden.</b> Frag nach der Form. Sie liefert immer dieselbe
    Ziffer.
colour-credit =
    Die Idee, Farben als Ziffern zu nutzen, geht auf Fatin Sezin zurück: Ein Kartensatz zur Basis 4
    ist in „Number Guessing“ beschrieben (<i>The Australian Mathematics Teacher</i>, Band 65, Heft
    3, 2009). Anordnung, Farben und Formen stammen hier von uns.

colour-flourish =
    { $ink ->
       *[colour] Bei so wenigen Karten denkt niemand ans Rechnen. Reden Sie also über Farben:
        [black] Bei so wenigen Karten denkt niemand ans Rechnen. Reden Sie also über Formen:
    }
    <i>„Wer die wählt, hat meistens etwas zu verbergen.“</i>
colour-biggest-first =
    Beginnen Sie mit dem größten Schlüssel, solange der Kopf noch frei ist. Die letzte Karte bringt
    dann höchstens { $top } dazu, und Sie haben Zeit für Ihren Vortrag.

colour-pattern =
    Jeder Schlüssel ist { WORDS($base, form: "times") } so groß wie der vorige. Die Form sagt, wie
    oft er zählt, und die Summe ist die Geheimzahl. Auf jeder Karte kommen die Formen in Blöcken, so
    lang wie ihr Schlüssel.
colour-mistake-shapes =
    <b>Die Schlüssel werden addiert, die Formen vergessen.</b> Lassen Sie zu jeder Karte „Ziffer ·
    Schlüssel“ notieren.
colour-mistake-no =
    <b>„Ein Nein verrät nichts.“</b> Es ist die Ziffer 0 und hält eine Stelle frei, wie bei der
    Basis 10.
colour-mistake-digit =
    <b>{ $base } wird als Ziffer benutzt.</b> So viele Einheiten einer Stelle werden zu einer der
    nächsten gebündelt.
colour-topics =
    Stellenwerte zur Basis { $base } und zur Basis 10; Multiplikation; Potenzen; Division mit Rest
colour-reason =
    { $level ->
        [starter]
            Sieh dir die Karte mit dem Schlüssel 1 an. Was fällt dir an den Zahlen auf, die dort
            fehlen?
       *[core]
            Auf der Karte mit dem Schlüssel 1 steht kein Vielfaches von { $base }. Erkläre, warum.
        [extension]
            Erkläre, warum <i>n</i> solche Karten nie mehr als { $base }<sup><i>n</i></sup>
            Geheimzahlen unterscheiden können.
    }
    .answer =
        { $level ->
            [starter] Sie gehören zur { $base }er-Reihe.
           *[core]
                Jedes Vielfache lässt beim Teilen durch { $base } keinen Rest, also ist seine
                Einerziffer zur Basis { $base } eine 0.
            [extension]
                Zu jeder Karte gibt es { $base } mögliche Antworten, also
                { $base }<sup><i>n</i></sup> Antwortmuster, und jede Geheimzahl braucht ihr eigenes.
        }
