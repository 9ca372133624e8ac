routine-crib = Spickzettel
routine-crib-stack = Legefolge: { $cards }; dann noch einmal. Abheben erlaubt.
routine-crib-stack-mates = Legefolge: { $cards }; dann { $mates }. Abheben erlaubt.
routine-crib-split = { CAPITAL(WORDS($pairs)) } abschieben, nicht umkehren. Rest offen hinlegen.
routine-crib-spell = Je Buchstabe in einem Stapel die oberste Karte nach unten.
routine-crib-after-word = Nach jedem Wort beide obersten Karten zusammen ablegen.
routine-crib-after-line = Nach jeder Zeile beide obersten Karten zusammen ablegen.

routine-title = Vortrag: { $title }
routine-lead = Eine Routine mit { WORDS($pairs) } Kartenpaaren.

routine-effect = Der Effekt
routine-what-they-see =
    Ein Zuschauer hebt ab, bringt zwei Stapel durcheinander und entscheidet dabei alles selbst.
    Immer zwei Karten werden beiseitegelegt, bis nur noch zwei übrig sind. Sie gehören zusammen, und
    jedes andere Paar auch.

routine-method = Die Methode
routine-how =
    Sie brauchen keine Fingerfertigkeit. Ein Stapel ist die Umkehrung des anderen, und der Spruch
    hat genau so viele Buchstaben, dass zwei Partner nach oben kommen, egal auf welchen Stapel jeder
    Buchstabe fällt. Ändern Sie keinen Buchstaben daran:

routine-set-up = Vorbereitung
routine-top-half = Stapeln Sie die Karten verdeckt. Die Legefolge von oben: { $cards }.
routine-same-again = Darunter kommen die Partner in derselben Reihenfolge.
routine-bottom-half = Darunter kommen die Partner in derselben Reihenfolge: { $cards }.
routine-write-it-out =
    Stellen Sie die Karte mit dem Spruch gut sichtbar auf, damit niemand falsch buchstabiert.

routine-handling = Ablauf und Vortrag
routine-show =
    Breiten Sie die Karten offen aus, aber so kurz, dass niemand die Reihenfolge studieren kann.
    .said =
        „Jede dieser Karten hat einen Partner, doch sie haben sich aus den Augen verloren. Du wirst
        sie zusammenbringen.“
routine-cut =
    Egalisieren Sie die Karten und legen Sie sie verdeckt hin. Abheben ist beliebig oft erlaubt,
    Mischen nicht.
    .said = „Heb ab, wo du willst. Gern noch einmal, falls du mir nicht traust.“
routine-split =
    Schieben Sie die obersten { WORDS($pairs) } Karten in die andere Hand, jede unter die vorige,
    damit die Reihenfolge bleibt. Legen Sie sie verdeckt hin und den Rest offen daneben.
    .said =
        „Ein Stapel ist wach, der andere schläft. Wir buchstabieren einen Zauberspruch, und bei
        jedem Buchstaben wählst du einen Stapel. Ich lege seine oberste Karte nach unten.“
routine-spell-words =
    Buchstabieren Sie laut und bewegen Sie je Buchstabe eine Karte. Legen Sie am Ende jedes Wortes
    die beiden obersten Karten zusammen beiseite, ohne die verdeckte zu zeigen. Halten Sie ab und zu
    vor dem letzten Buchstaben inne:
routine-spell-lines =
    Buchstabieren Sie laut und bewegen Sie je Buchstabe eine Karte. Legen Sie am Ende jeder Zeile
    die beiden obersten Karten zusammen beiseite, ohne die verdeckte zu zeigen. Halten Sie ab und zu
    vor dem letzten Buchstaben inne:
routine-offer = „Jetzt kommt es darauf an. Bist du sicher? Noch kannst du dich umentscheiden.“
routine-last-two =
    Liegt in jedem Stapel nur noch eine Karte, warten Sie. Lassen Sie dann die verdeckte umdrehen.
    .said = „Eine einzige andere Wahl, und hier lägen zwei andere Karten. Schau.“
routine-the-rest =
    Warten Sie den Applaus ab, als wäre das der Schluss. Decken Sie dann die anderen Paare einzeln
    auf.
    .said = „Das könnte Glück sein. Aber was ist mit denen, die du aussortiert hast?“

routine-again = Die Wiederholung
routine-reset =
    Legen Sie beim Einsammeln von jedem Paar eine Karte nach links und ihren Partner nach rechts.
    Ein Stapel kommt auf den anderen, und Sie sind bereit für den nächsten Tisch. Wiederholen Sie
    den Trick nicht vor denselben Leuten: Die fangen sonst an zu zählen.

routine-wrong = Wenn es schiefgeht
routine-miscount =
    Die einzige Gefahr ist ein ausgelassener oder doppelter Buchstabe. Tippen Sie also beim Sprechen
    auf jeden. Kommen Sie durcheinander, raten Sie nicht. Breiten Sie die Stapel aus, suchen Sie die
    Paare zusammen, als wollten Sie die Unordnung zeigen, und beginnen Sie neu.
    .said =
        „Die Karten sträuben sich. Wir beruhigen sie erst einmal, damit du eine faire Chance hast.“

routine-watch-for =
    Legen Sie die letzten beiden Karten beiseite wie die anderen. In jedem Paar liegt eine Karte
    offen, und eine davon zeigt
    { $alike ->
        [yes] <b><bdi>{ $first }</bdi></b>.
       *[no] <b><bdi>{ $first }</bdi></b> oder <b><bdi>{ $second }</bdi></b>.
    } Schieben Sie dieses Paar in die Mitte, als wäre es Ihnen gerade aufgefallen.
routine-others-first = Decken Sie bei allen anderen Paaren die verdeckte Karte auf, immer schneller.
    .said =
        „Du hast alles selbst entschieden. Und diese haben sich gefunden. Diese auch. Und diese.“
routine-theirs-last =
    Halten Sie beim Paar in der Mitte inne. Warten Sie und lassen Sie die verdeckte Karte umdrehen.
    Am Schluss steht immer:
    { $alike ->
        [yes] <b><bdi>{ $first }</bdi></b>.
       *[no] <b><bdi>{ $first }</bdi></b> und <b><bdi>{ $second }</bdi></b>.
    }
    .said = „Doch heute zählt nur ein einziges Paar.“
