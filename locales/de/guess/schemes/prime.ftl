prime-name = Primzahlkarten

prime-blocks =
    Eine <b>Primzahl</b> ist eine natürliche Zahl größer als 1, die nur durch 1 und sich selbst
    teilbar ist. Primzahlen sind die Bausteine der Zahlen: Jede natürliche Zahl größer als 1 ist
    eine Primzahl oder ein Produkt von Primzahlen, und zwar bis auf die Reihenfolge <i>auf genau
    eine Art</i>. Das ist die <b>eindeutige Primfaktorzerlegung</b>. Ein Beispiel:
prime-by-itself = { $secret } ist eine Primzahl, also selbst ein Baustein.
prime-pieces =
    Multipliziere zuerst gleiche Bausteine, sodass 2 · 2 als ein Teil zählt, nämlich 4. Diese Teile
    sind die Schlüssel, also steht { $secret } { $where }. Keine andere Zahl hat genau diese Teile,
    und ihr Produkt ist wieder die Zahl.
prime-powers = Warum Primzahlpotenzen eigene Karten haben
prime-exact-power =
    Angenommen, es gäbe nur für jede Primzahl eine Karte mit all ihren Vielfachen. Dann hätten 2 und
    2<sup>2</sup> dieselben Antworten, und du könntest sie nicht unterscheiden. Du musst wissen,
    <i>wie oft</i> jede Primzahl vorkommt. Darum hat jede Primzahlpotenz eine Karte, und eine Zahl
    steht auf der Karte für genau die Potenz, die in ihr steckt.
prime-twelve =
    So steht 12 = 2<sup>2</sup> · 3 { $where } und nicht auf der 2er-Karte, obwohl die Zahl
    gerade ist.
prime-no-card = Die Zahl ohne Karte
prime-one =
    Die Zahl 1 hat keine Primfaktoren und steht deshalb nirgends. Sagt dein Freund bei jeder Karte
    Nein, ist sein Geheimnis die 1.
prime-nobody = Warum das niemand vorführt
prime-never-run-out = Jede Primzahl braucht eine Karte, und die Primzahlen hören nie auf.
prime-against-binary =
    { $fewer ->
       *[yes]
            Dieser Kartensatz braucht { cards } bis { $max }, ein binärer nur
            { WORDS($binary, form: "feminine") }.
        [no]
            Dieser Kartensatz braucht { cards } bis { $max }, und ein größerer Zahlenraum braucht
            viel mehr.
    }
prime-lone-cards =
    { $cards ->
        [one]
            Außerdem steht auf einer Karte nur eine Zahl, und „Ist es die { $key }?“ ist kaum
            Gedankenlesen.
       *[other]
            Außerdem steht auf { cards } nur je eine Zahl, und „Ist es die { $key }?“ ist kaum
            Gedankenlesen.
    }
prime-poor-magic = Als Zauberei ist das schwach, aber es zeigt schön, wie Zahlen gebaut sind.

prime-by-hand-take = Nimm eine Karte für jede Primzahl und Primzahlpotenz bis { $max }: { $keys }.
prime-by-hand-split =
    Lass die 1 weg. Zerlege jede andere Zahl in Primfaktoren und multipliziere gleiche wieder
    miteinander.
prime-by-hand-write = Schreib die Zahl auf die Karte jedes Teils. So sollte es aussehen:
prime-try-both = Kann eine Zahl auf der 2er-Karte und zugleich auf der 4er-Karte stehen?
    .answer =
        Nein. Die erste bedeutet, dass die 2 genau einmal vorkommt, die zweite, dass sie genau
        zweimal vorkommt.
prime-try-one-card = Welche Zahlen stehen auf genau einer Karte?
    .answer = Die Schlüssel selbst: die Primzahlen und ihre Potenzen.
prime-try-most =
    Auf wie vielen Karten steht eine Zahl höchstens? Finde die kleinste Zahl, die das schafft.
    .answer =
        { $key-count ->
            [one] Auf einer. Die kleinste ist { $sum }.
           *[other] Auf { WORDS($key-count) }. Die kleinste ist { $sum }.
        }
prime-slip-added = <b>Du hast addiert.</b> Bei diesen Karten werden die Schlüssel multipliziert.
prime-slip-divide =
    <b>Er hat auf Teilbarkeit geprüft.</b> Er soll seine Zahl auf der Karte suchen, nicht rechnen.
prime-credit =
    Das nötige Wissen über Primzahlen steht in Euklids <i>Elementen</i> von etwa 300 v. Chr.
    Carl Friedrich Gauß formulierte und bewies 1801 die eindeutige Primfaktorzerlegung. Die Karten
    folgen dem alten Binärtrick, dessen Erfinder wir nicht kennen.

prime-flourish =
    Niemand will { cards } einzeln durchgehen. Breiten Sie sie auf dem Tisch aus oder verteilen Sie
    sie im Publikum, und bitten Sie nur um die, auf denen { noun.secret } steht. Sie bekommen
    höchstens { WORDS($most, form: "feminine") }. Findet sich keine, ist es { entry.the }, und Sie
    haben ein Wunder.

prime-pattern =
    Die Schlüssel sind die Primzahlen und ihre Potenzen, und die der <i>Ja</i>-Karten ergeben
    multipliziert die Geheimzahl. Jede Zahl auf einer Karte ist ein Vielfaches des Schlüssels, aber
    nicht jedes Vielfache steht dort.
prime-mistake-even =
    <b>„Jede gerade Zahl steht auf der 2er-Karte.“</b> Nur die, die den Faktor 2 genau einmal
    enthalten. Fragen Sie, wo die 4 geblieben ist.
prime-mistake-one =
    <b>„1 ist eine Primzahl.“</b> Dann könnte sie beliebig oft vorkommen, und die Zerlegung wäre
    nicht eindeutig.
prime-mistake-power =
    <b>„2<sup>3</sup> ist 6.“</b> Lassen Sie die Faktoren ausschreiben, bevor Potenzen benutzt
    werden.
prime-topics = Teiler, Vielfache und Primzahlen; Primfaktorzerlegung und Potenzschreibweise
prime-reason =
    { $level ->
        [starter]
            Sieh dir eine Karte mit mehreren Zahlen an. Was haben alle ihre Zahlen mit dem Schlüssel
            zu tun?
       *[core] 4 ist keine Primzahl. Erkläre, warum sie eine eigene Karte braucht.
        [extension]
            Erkläre, warum keine feste Anzahl solcher Karten für alle natürlichen Zahlen reicht.
    }
    .answer =
        { $level ->
            [starter] Sie gehören alle zur Einmaleinsreihe des Schlüssels.
           *[core]
                Sonst hätten 2 und 4 dieselben Antworten. Man muss wissen, wie oft jede Primzahl
                vorkommt.
            [extension]
                Jede Primzahl steht nur auf ihrer eigenen Karte, braucht also eine neue, und es gibt
                unendlich viele Primzahlen.
        }
