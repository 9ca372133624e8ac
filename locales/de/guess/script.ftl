script-lead = Eine Routine mit { $deck }.

script-only-thinks =
    { $subject ->
        [day] Ein Zuschauer denkt still an seinen Geburtstag. Nichts wird aufgeschrieben.
        [sign] Ein Zuschauer denkt still an sein { noun }. Nichts wird aufgeschrieben.
       *[other] Ein Zuschauer denkt still an { noun.a-acc }. Nichts wird aufgeschrieben.
    }
# It holds its own verb particle, since the relative clause must follow that.
script-some-cards =
    { $marked ->
        [yes]
            { $amount ->
               *[few] ein paar Karten durch, deren Vorderseiten Sie nie sehen
                [many] einige Karten durch, deren Vorderseiten Sie nie sehen
            }
       *[no]
            { $amount ->
               *[few] ein paar Karten durch
                [many] einige Karten durch
            }
    }
script-effect-lie =
    Er schaut { script-some-cards }, und er darf Sie sogar anlügen. Sie entlarven die Lüge und
    sagen, woran er denkt.
script-effect-stack =
    Er schaut { script-some-cards }. Sie legen die Karten auf einen Stapel, und die Lösung
    erscheint in einem Loch.
script-effect-plain = Er schaut { script-some-cards }, und Sie sagen, woran er denkt.

script-backs = Die Rückseiten lesen
script-at-a-glance =
    { $look ->
       *[classic]
            Achten Sie auf die Lücke im Ring, nicht auf jedes Blatt. Das geht auch auf
            Armlänge.
        [midnight]
            Achten Sie auf den einen kräftigen Fleck im Ring, nicht auf jeden Mond. Das geht auch
            auf Armlänge.
        [party]
            Achten Sie auf die Lücke im Punktekreis, nicht auf jeden Funken. Das geht auch auf
            Armlänge.
        [victorian]
            Beginnen Sie in der Ecke innerhalb des Rahmens. Achten Sie auf die Lücke zwischen den
            vollen Blütenmitten. Das geht auch auf Armlänge.
        [plain]
            Beginnen Sie in der Ecke innerhalb des Rahmens. Achten Sie auf die Lücke zwischen den
            Punkten. Das geht auch auf Armlänge.
    }
script-riffle =
    Beim Abriffeln springen die Markierungen wie im Daumenkino. Lassen Sie die Karten also
    ausgebreitet oder locker gestapelt und stecken Sie sie vor dem Applaus weg.

script-cut-panels =
    Schneiden Sie die grauen Flächen mit Cutter und Stahllineal aus, bevor Sie die Karten
    ausschneiden.
script-two-packets =
    Halten Sie Tages- und Monatskarten in getrennten Päckchen. Jedes hat seine eigene Karte ohne
    Fenster.
script-right-way-up = Legen Sie alle Karten richtig herum bereit, die ohne Fenster gesondert.
script-count =
    { $subject ->
        [day]
            Zählen Sie die Karten: Für den Tag brauchen Sie { WORDS($cards, form: "feminine") }, der
            Rest ist für den Monat.
       *[other] Zählen Sie die Karten: Sie brauchen { WORDS($cards, form: "feminine") }.
    }
script-keep-order = Solange Sie noch üben, lassen Sie die Karten in der gedruckten Reihenfolge.
script-crib = Stecken Sie den Spickzettel in die Brieftasche.
script-crib-for-list =
    Behalten Sie den Spickzettel in der Brieftasche, bis Sie die Liste auswendig können.
script-rehearse = Proben Sie, bis Ihnen die Methode auch beim Reden gelingt.
script-no-glance = Jeder Blick auf Ihre Hände verrät, dass es auf die Hände ankommt.
script-no-pause = Jede Rechenpause verrät, dass es etwas zu rechnen gibt.

script-stranger = Wählen Sie jemanden, dem Sie noch nie begegnet sind.
script-invite-birthday =
    „Es gibt ein Datum, das du nie vergessen würdest und das ich unmöglich kennen kann. Denk an
    deinen Geburtstag. Zuerst nur an den Tag.“
script-menu = Zeigen Sie die Auswahlkarte und legen Sie sie weg, bevor die Karten ins Spiel kommen.
script-out-of-sight = Halten Sie die Karten verborgen, bis die Wahl getroffen ist.
script-invite =
    { $subject ->
        [sign]
            „Du bist in einem von zwölf Sternzeichen geboren, und ich kann nicht wissen, in welchem.
            Denk an deins und behalte es für dich.“
        [animal]
            „Eins dieser Tiere möchte sich in deinem Kopf verstecken. Such es aus, aber nichts sagen
            und nicht zeigen! Ist es drin? Gut. Es soll ganz leise sein.“
        [fruit]
            „Such dir eine Frucht zum heimlichen Naschen aus. Nichts sagen und nicht zeigen! Hast du
            eine? Gut. Versteck sie in deinem Kopf.“
        [picture]
            „Such dir eins dieser Bilder aus, aber nichts sagen und nicht zeigen! Hast du eins?
            Jetzt mach die Augen zu und prüfe, ob du es noch siehst.“
        [playing-card]
            „Stell dir vor, ein ganzes Kartenspiel liegt vor dir, und zieh eine Karte. Nicht das
            Herz-Ass, das nehmen alle. Sieh sie dir an und zeig sie niemandem.“
       *[other]
            „{ think-of }. Nimm nichts Naheliegendes, das könnte ich erraten. Hast du dich
            entschieden? Jetzt entscheide dich um. Gut. Nicht einmal du wusstest, dass du das wählen
            würdest.“
    }
script-reason = Begründen Sie, wozu Sie die Karten brauchen.
script-faint =
    { $subject ->
        [sign]
            Dein Sternzeichen zieht dich an, sobald du es siehst. Darum zeige ich dir ein paar
            Karten.
        [animal]
            Dein Tier wird ganz zappelig, wenn es sein Bild sieht. Darum zeige ich dir ein paar
            Karten.
        [fruit] Wer etwas Leckeres sieht, dem merkt man das an. Darum zeige ich dir ein paar Karten.
        [picture]
            Ein Bild im Kopf leuchtet auf, wenn man es sieht. Darum zeige ich dir ein paar Karten.
        [playing-card]
            Bei der eigenen Karte versagt jedes Pokerface. Darum zeige ich dir ein paar Tafeln.
       *[other]
            Ein Gedanke bleibt blass, bis man ihn gedruckt sieht. Darum zeige ich dir ein paar
            Karten.
    }
script-spot =
    Wenn du { noun.your-acc } entdeckst, schau genau hin und sag mir nur, dass { noun.it } dabei
    ist.
script-spot-beside =
    Wenn du { noun.your-acc } entdeckst, schau genau hin und sag mir nur, dass { noun.it } dabei ist
    und welche Form daneben steht.
script-spot-shape =
    { $ink ->
       *[colour]
            Wenn du { noun.your-acc } entdeckst, schau genau hin und sag mir nur, dass { noun.it }
            dabei ist und in welcher Farbe.
        [black]
            Wenn du { noun.your-acc } entdeckst, schau genau hin und sag mir nur, dass { noun.it }
            dabei ist und in welcher Form.
    }
script-may-lie = Und damit es schwer wird, darfst du mich einmal anlügen. Oder auch gar nicht.
script-read-mark =
    Halten Sie jede Karte mit der Vorderseite zum Zuschauer hoch. Lesen Sie beim Anheben die
    Markierung und sehen Sie ihm dann in die Augen.
script-drop =
    Zeigen Sie jede Karte und legen Sie sie mit der Antwort auf den Stapel, bei Nein gedreht.
script-glimpse =
    Erspähen Sie die Ecke { corner } beim Überreichen jeder Karte, nicht erst nach der Antwort.
    Sehen Sie dem Zuschauer dann in die Augen.
script-two-piles =
    Bilden Sie zwei Stapel. Finden Sie zuerst die Lüge, legen Sie diese Karte auf den anderen Stapel
    und addieren Sie erst dann.
script-total = Addieren Sie laufend mit, dann kennen Sie mit der letzten Antwort die Lösung.
script-product = Multiplizieren Sie laufend mit, dann kennen Sie mit der letzten Antwort die Lösung.
script-never-hurry =
    Drängen Sie nie. Fast jede Panne kommt daher, dass jemand { noun.secret-acc } übersieht.

script-second-pile =
    Decken Sie diesen Stapel ab. Lassen Sie an den Monat denken und bilden Sie aus den Monatskarten
    einen zweiten.
script-square =
    { $subject ->
        [day] Egalisieren Sie jeden Stapel unter der Hand und warten Sie, bevor Sie sie heben.
       *[other] Egalisieren Sie den Stapel unter der Hand und warten Sie, bevor Sie sie heben.
    }
script-now-look = „Sag jetzt zum ersten Mal laut, woran du gedacht hast. Und nun schau.“
script-then-month = Merken Sie sich den Tag und gehen Sie die Monatskarten genauso durch.
    .said = „Das war die Hälfte. Jetzt denk an den Monat und such ihn.“
script-leave-piles = Lassen Sie die Stapel liegen und warten Sie.
script-put-away = Stecken Sie die Karten weg und warten Sie.
script-in-pieces =
    Je länger die Pause, desto weniger verbindet man die Karten mit dem Schluss. Tasten Sie sich
    dann Stück für Stück heran.
script-reveal-birthday =
    „Ich sehe schon die Torte. Es ist spät im Jahr, oder? Im { $entry }. Und zwar am … { $day }.
    Lass dich feiern!“
script-reveal-entry =
    { $subject ->
        [letter]
            „Schreib ihn in Gedanken, ganz langsam. Ich sehe den ersten Strich … nein, nicht helfen.
            Es ist das { $entry }.“
        [sign]
            „Du bemerkst mehr, als du zugibst, und hast deinen eigenen Kopf. Da bleibt nur eins. Du
            bist im Sternzeichen { $entry } geboren.“
        [month]
            „Denk an das Wetter um diese Zeit. Ich spüre es fast … nein, nicht helfen. Es ist der
            { $entry }.“
        [animal]
            „Lass es in deinem Kopf herumtollen. Pst! Ich höre es … gleich sehe ich es … Es ist
            { entry.the }!“
        [fruit] „Beiß in Gedanken kräftig hinein. Oh, ich schmecke es auch! Es ist { entry.the }!“
        [picture]
            „Mach die Augen zu und sieh es dir an. Ich empfange die Farben … jetzt den Umriss … Es
            ist { entry.the }!“
        [playing-card]
            { FORM($forms, "colour", "black") ->
                [red] „Es ist eine rote Karte, oder? Nein, nicht helfen. Es ist { entry.the }.“
               *[black]
                    „Es ist eine schwarze Karte, oder? Nein, nicht helfen. Es ist { entry.the }.“
            }
       *[other]
            „Sag es in Gedanken vor dich hin. Ich empfange den ersten Buchstaben … nein, nicht
            helfen. Es ist { entry.the }.“
    }
script-reveal-even = Stell sie dir als Hausnummer vor. Sie ist gerade, oder?
script-reveal-odd = Stell sie dir als Hausnummer vor. Sie ist ungerade, oder?
script-reveal-digit = Ich sehe die letzte Ziffer … eine { $digit }.
script-reveal-number = Du denkst an die { $secret }.

script-flourish = Feinheiten

script-twice =
    Zweimal ist ein Vergnügen, dreimal ist Unterricht. Lassen Sie das zweite Mal anders aussehen:
script-shuffle-windows =
    Lassen Sie die Fensterkarten vorher mischen, denn die Reihenfolge ist egal. Prüfen Sie danach,
    dass keine gedreht wurde.
script-no-questions =
    Stellen Sie keine Fragen. Der Zuschauer sortiert die Karten heimlich und legt alle verdeckt auf
    den Tisch, auf denen { noun.secret } steht.
script-only-colour = Fragen Sie beim Ablegen jeweils nur nach der Farbe.
script-only-shape = Fragen Sie beim Ablegen jeweils nur nach der Form.
script-across-room =
    Lassen Sie den Zuschauer die Karten mischen und am anderen Ende des Raums selbst hochhalten.
script-other-looks = Lassen Sie jemand anderen durch das Loch schauen und vorlesen.
script-write-down =
    Schreiben Sie die Lösung auf, bevor sie genannt wird, und lassen Sie jemand anderen vorlesen.

script-peek =
    Spähen Sie unter Ihre Hand, während der Zuschauer { noun.the-acc } nennt. Steht dort etwas
    anderes, war eine Antwort falsch, fast immer ein Nein statt eines Ja.
script-offer-piece =
    Verkünden Sie die Lösung nie rundheraus, wenn Sie Zweifel haben. Nennen Sie erst nur einen
    Teil. Kommt ein Nein, war eine Antwort falsch, fast immer ein Nein statt eines Ja.
script-blocked =
    „Da blockiert etwas. Ich glaube, auf einer dieser Karten hast du glatt daran vorbeigeschaut.
    Siehst du noch einmal nach?“
script-hand-back =
    Geben Sie die <i>Nein</i>-Karten zurück. Wird der Zuschauer fündig, haben Sie seinen Fehler
    entdeckt, und das ist ein Kunststück für sich.
script-mend-stack =
    Legen Sie diese Karte andersherum zurück, und das Fenster wandert an den richtigen Platz.
script-mend-lie =
    Ein Versehen zusätzlich zur Lüge ist ein Fehler zu viel. Fragen Sie dann, bei welcher Karte
    gelogen wurde, und zählen Sie neu.
script-mend-sum =
    Haben Sie schon das Falsche genannt, fragen Sie nach dem Richtigen. Die Differenz der beiden
    Zahlen verrät die Karte: Ziehen Sie sie heraus und zeigen Sie sie.
script-mend-product =
    Haben Sie schon das Falsche genannt, fragen Sie nach dem Richtigen. Der Quotient der beiden
    Zahlen verrät die Karte: Ziehen Sie sie heraus und zeigen Sie sie.
