handout-title = { $trick }, mit { $deck }
handout-lead = Lies Gedanken mit { $deck } und entdecke, was dahintersteckt.

handout-secret =
    { $subject ->
        [number] Dein Freund denkt sich eine ganze Zahl von 1 bis { $max } und behält sie für sich.
        [day] Dein Freund denkt an seinen Geburtstag und behält ihn für sich.
       *[other] Dein Freund wählt heimlich { noun.a-acc } aus einer Liste mit { $max } Einträgen.
    }
handout-show =
    { $subject ->
        [day] Du zeigst ihm { cards } für den Tag, und er sagt nur, ob sein Tag dabei ist.
       *[other] Du zeigst ihm { cards }, und er sagt nur, ob { noun.the } dabei ist.
    }
handout-show-colours =
    { $subject ->
        [day]
            Du zeigst ihm { cards } für den Tag, und er sagt nur, ob sein Tag dabei ist, und wenn
            ja, in welcher Farbe.
       *[other]
            Du zeigst ihm { cards }, und er sagt nur, ob { noun.the } dabei ist, und wenn ja, in
            welcher Farbe.
    }
handout-show-shapes =
    { $subject ->
        [day]
            Du zeigst ihm { cards } für den Tag, und er sagt nur, ob sein Tag dabei ist, und wenn
            ja, mit welcher Form.
       *[other]
            Du zeigst ihm { cards }, und er sagt nur, ob { noun.the } dabei ist, und wenn ja, mit
            welcher Form.
    }
handout-catch-lie =
    Er darf sogar einmal lügen. Du nennst { noun.the-acc } und zeigst auf die Karte, bei der er
    gelogen hat.
handout-drop-cards =
    Du legst die Karten auf einen Stapel, und schon schaut { noun.secret } aus einem Fenster.
handout-name-it =
    { $cards ->
        [one] Du siehst die Karte kaum an und nennst doch sofort die Lösung.
       *[other] Du siehst die Karten kaum an und nennst doch sofort die Lösung.
    }
handout-then-month = Dann machst du dasselbe mit dem Monat.

handout-show-pictures = Lass deinen Freund die Bilder auf den Karten ansehen.
handout-show-menu = Lass deinen Freund von der Auswahlkarte wählen und leg sie dann weg.
handout-read-out-or-show =
    Lies die { noun.plural } vor oder lass deinen Freund die Karten durchsehen.
handout-invite = Sag: <i>„{ think-of }. Verrate { noun.it-acc } nicht.“</i>
handout-ask = Zeig jede Karte und frag: <i>„Ist { noun.your } dabei?“</i> Lass ihm Zeit zum Suchen.
handout-ask-beside = Wenn ja, frag, welche Form daneben steht.
handout-ask-shape =
    { $ink ->
       *[colour] Wenn ja, frag nach der Farbe oder der Form.
        [black] Wenn ja, frag nach der Form.
    }
handout-allow-lie = Sag vorher, dass er bei einer Karte lügen darf, aber nicht muss.
handout-cover =
    Halte die Hand über den Stapel, während er { noun.the-acc } nennt. Dann darf er nachsehen.
handout-pause = Mach eine Pause, als würdest du Gedanken lesen. Nenne dann die Lösung.

handout-list = Die nummerierte Liste
handout-disguise =
    { CAPITAL(noun.each) } ist eine getarnte Zahl: { noun.its } Nummer in dieser Liste. Halte die
    Liste versteckt.
handout-read-as-entries =
    Wo diese Anleitung von einer Zahl spricht, zeigen die Karten { noun.the-acc } mit dieser Nummer.
handout-months-alike = Ab hier geht es um die Tageskarten. Die Monatskarten funktionieren genauso.
handout-month-example =
    { $key-count ->
        [0] Zum Beispiel steht der { $entry } { $where }.
        [1] Zum Beispiel steht der { $entry } { $where }.
       *[other] Zum Beispiel steht der { $entry } { $where }, denn { $sum }.
    }

handout-cards = Die Karten
handout-base-card = Die Grundkarte, die alle { noun.plural } zeigt.
handout-panels =
    Die grauen Flächen werden ausgeschnitten. Die Karte ohne solche Flächen liegt im Stapel ganz
    unten.
handout-keys =
    { $key-count ->
        [one] Der Schlüssel ist { $keys }.
       *[other] Die Schlüssel sind { $keys }.
    }
handout-no-key = Karten mit nur einem Symbol haben keinen Schlüssel.
handout-taste =
    Dieser Kartensatz ist zu groß für ein Bild. Die Tabelle zeigt von jeder Karte nur eine
    Kostprobe.
handout-taste-of-first =
    Dieser Kartensatz ist zu groß für ein Bild. Die Tabelle zeigt nur eine Kostprobe der ersten
    { $count } Karten.
handout-fullest = Auf der vollsten stehen { GROUPED($count) } { noun.plural }.

handout-examples = Beispiele
handout-thinks-of = Das Geheimnis ist { entry.the }
handout-lie = Dein Freund lügt bei der Karte mit { $suits }. Du hörst also:
handout-count-suits =
    Im <i>Ja</i>-Stapel zählst du { $counts }. Bei { $odd } ist die Anzahl ungerade, also wurde bei
    der Karte mit { $suits } gelogen.
handout-move-in = Leg sie auf den <i>Ja</i>-Stapel. Die Schlüssel dort ergeben:
handout-move-out = Nimm sie aus dem <i>Ja</i>-Stapel. Die Schlüssel dort ergeben:
handout-it-is = { CAPITAL(noun.the) } steht { $where }.
handout-upright =
    { $key-count ->
        [one] Nur diese Karte kommt richtig herum auf den Stapel.
       *[other] Nur diese kommen richtig herum auf den Stapel.
    }
handout-none-turned = Es wird also nichts gedreht.
handout-halves = Jede Karte verdeckt die Hälfte der Felder, die noch offen waren:
handout-open-places = Die Felder, die nach { cards.dat } noch offen sind.
handout-white-places = Die weißen Felder siehst du noch, nachdem die jeweilige Karte aufgelegt ist.
handout-add-instead = Ohne Fenster könntest du stattdessen die Schlüssel addieren:
handout-only-yeses = Bei den meisten Karten hörst du Nein. Bei diesen hörst du Ja:
handout-you-hear = Das hörst du:
handout-sum-is-entry = <b>{ $sum }</b>, also { entry.the }
handout-truth = Diesmal sagt er die Wahrheit, also ist die Anzahl bei jedem Symbol gerade.
handout-so-answer =
    { $subject ->
        [number] Die Lösung ist also { $sum }.
        [day] Die Lösung ist also { $sum }.
       *[other] Das Ergebnis ist also { $sum }, und das ist { entry.the }.
    }
handout-nothing-to-do =
    { $subject ->
        [number] Es gibt nichts zu rechnen: Die Lösung ist { $secret }.
        [day] Es gibt nichts zu rechnen: Die Lösung ist { $secret }.
       *[other] Es gibt nichts zu rechnen: Das Ergebnis ist { $secret }, also { entry.the }.
    }

handout-by-hand = Bastle einen kleinen Kartensatz

handout-quiz =
    { CAPITAL(noun.secret) } steht { $where } und auf keiner anderen Karte. { CAPITAL(noun.which) }
    ist es?
handout-quiz-truthful =
    Dein Freund sagt die Wahrheit. { CAPITAL(noun.secret) } steht { $where } und auf keiner anderen
    Karte mit Schlüssel. { CAPITAL(noun.which) } ist es?
handout-quiz-answer =
    { $subject ->
        [number] { $sum }.
        [day] { $sum }.
       *[other] { $sum }, also { entry.the }.
    }
handout-puzzle = Überlege, wo { entry.the } auf den Karten steht. Sieh erst dann nach.
handout-puzzle-answer =
    { $key-count ->
        [0] { CAPITAL(noun.the) } steht { $where }.
        [1] { CAPITAL(noun.the) } steht { $where }.
       *[other] { $secret } = { $terms }, also steht { noun.the } { $where }.
    }
handout-puzzle-answer-with-suits =
    { $key-count ->
        [1]
            { CAPITAL(noun.the) } steht { $where } und auf den Karten mit nur einem Symbol, die alle
            Anzahlen gerade machen.
       *[other]
            { $secret } = { $terms }, also steht { noun.the } { $where } und auf den Karten mit nur
            einem Symbol, die alle Anzahlen gerade machen.
    }

handout-missed =
    <b>Dein Freund hat etwas übersehen.</b> Daran liegt es meistens. Lass ihn die Karten noch einmal
    ansehen, bei denen er Nein gesagt hat.
handout-outside-list =
    <b>Er hat nicht aus der Liste gewählt.</b> Alles andere steht auf keiner Karte.
handout-outside-range =
    <b>Seine Zahl liegt nicht im Zahlenraum.</b> Die Karten kennen keine Brüche und keine Zahlen
    über { $max }.
handout-missing =
    <b>Eine Karte fehlt.</b> Zähl nach: Du brauchst { WORDS($cards, form: "feminine") }.
handout-missing-window =
    <b>Eine Karte fehlt.</b> Zähl nach: Du brauchst { WORDS($cards, form: "feminine") } mit Fenstern
    und eine ohne.
