parity-name = Das gewendete Plättchen
parity-lead = Ein Plättchen wird heimlich gewendet und auf einen Blick gefunden.
parity-effect =
    Ein Zuschauer legt ein Quadrat aus Plättchen, hell oder dunkel, wie er will. Man legt ein paar
    dazu, damit es schwerer wird, und dreht sich weg. Er wendet ein Plättchen, und man zeigt sofort
    darauf.
parity-invite = Wende heimlich ein Plättchen. Findet der Zauberer es?
parity-rule =
    Jede Zeile und jede Spalte bekommt eine gerade Anzahl dunkler Plättchen. Null ist gerade. Einmal
    Wenden macht eine Zeile und eine Spalte ungerade.
parity-why =
    Das Wenden ändert die Anzahl dunkler Plättchen in einer Zeile und einer Spalte um eins. Diese
    beiden Reihen werden ungerade, und sie kreuzen sich in nur einem Plättchen.
parity-credit = Bekannt ist der Trick aus CS Unplugged von Tim Bell, Ian Witten und Mike Fellows.

parity-step-lay =
    Der Zuschauer legt { $side } Zeilen mit je { $side } Plättchen, beliebige Seite oben.
parity-step-rows =
    Ans Ende jeder Zeile legt man ein Plättchen: dunkel, wenn ihre Anzahl dunkler Plättchen ungerade
    ist, sonst hell.
parity-step-columns =
    Ebenso legt man eins unter jede Spalte, auch unter die neue. Jetzt hat jede Reihe eine gerade
    Anzahl dunkler Plättchen.
parity-step-turn = Man schaut weg, während er ein beliebiges Plättchen wendet.
parity-step-find =
    Man sucht die Zeile und die Spalte mit ungerader Anzahl dunkler Plättchen. Wo sie sich kreuzen,
    liegt das gewendete.
parity-figure-laid = Das gelegte Quadrat
parity-figure-added = Nach dem Ergänzen
parity-figure-turned = Nach dem Wenden
parity-figure-rows = Zeilen aus Plättchen, 1 für dunkel und 0 für hell: { $rows }
parity-about-tiles = Wendeplättchen
parity-about-folded = Jedes Plättchen an den Strichen falten und kleben
parity-home =
    Nimm { $tiles } Münzen, Kopf gilt als dunkel. Oder male Papierquadrate auf einer Seite an.

parity-patter-open = „Leg sie aus, wie du willst. So wild durcheinander, wie es geht.“
parity-patter-add =
    Legen Sie Ihre Plättchen zügig dazu, wie zufällig. Zählen Sie die dunklen paarweise und sehen
    Sie, ob eins übrig bleibt.
parity-patter-harder = „Das kann man sich zu leicht merken. Ich mache es größer.“
parity-patter-end =
    „Wende nur eins und leg es gerade hin. Ein berührtes Plättchen bleibt warm … dieses hier.“
parity-again =
    Wenden Sie das Plättchen erst zurück, damit alle Reihen wieder gerade sind. Dann können Sie
    sofort wiederholen.
parity-mishap-corner =
    Passt das Eckplättchen zur Spalte, aber nicht zur Zeile, haben Sie sich verzählt. Prüfen Sie
    jede Reihe, bevor Sie wegschauen.
parity-mishap-two =
    Sind zwei Zeilen oder zwei Spalten ungerade, wurde mehr als ein Plättchen gewendet. Sagen Sie
    das und lassen Sie sie zurückdrehen.
parity-mishap-none =
    Sind alle Reihen gerade, wurde wohl nichts gewendet. Sagen Sie es: Das verblüfft genauso.

parity-aim-most = Die meisten können jede Reihe gerade machen und ein gewendetes Plättchen finden.
parity-aim-some =
    Einige erklären, welche Fehler gefunden, welche nur bemerkt und welche übersehen werden.
parity-perform =
    Heften Sie die großen Plättchen mit Magneten oder Haftmasse an die Tafel. Die Klasse legt das
    Quadrat. Zaubern Sie zweimal und wenden Sie dazwischen das Plättchen zurück.
parity-hunt =
    Die Teams schneiden, falten und kleben 16 kleine Plättchen. Sie zählen in den Quadraten auf der
    Folie die dunklen Plättchen jeder Reihe.
parity-found =
    Jede Zeile und jede Spalte hat eine gerade Anzahl dunkler Plättchen, bis eins gewendet wird.
parity-explain =
    Ergänzen Sie gemeinsam ein Quadrat und suchen Sie ein gewendetes Plättchen. Die Teams zaubern
    füreinander, zuerst mit 3 mal 3.
parity-deepen =
    Schreiben Sie 1 für dunkel und 0 für hell. Die ergänzten Plättchen sind Paritätsbits, mit denen
    ein Computer empfangene Daten prüft.
parity-build =
    Die Teams wenden zwei, drei und vier Plättchen und versuchen, den Zauberer zu täuschen.
parity-further =
    Fragen Sie, mit wie wenigen Zusatzbits man einen Fehler findet. Als Nächstes folgen die
    Hamming-Karten, die eine Lüge entlarven.
parity-mistake =
    Null gilt nicht als gerade, oder man glaubt, die ergänzten Plättchen dürften nicht gewendet
    werden.
parity-support =
    Beginnen Sie mit einer Zeile. Ihre dunklen Plättchen werden zu Paaren gelegt: Bleibt eins übrig?
parity-challenge = Beweise, dass das Eckplättchen immer zu seiner Zeile und zu seiner Spalte passt.
parity-topics = Gerade und ungerade Zahlen, Fälle zählen, Fehler in Daten finden.
parity-plenary = Klappt der Trick auch, wenn das ergänzte Eckplättchen gewendet wird?
    .answer =
        Ja. Die letzte Zeile und die letzte Spalte werden ungerade und kreuzen sich in der Ecke.
parity-reason =
    { $level ->
        [extension]
            Erkläre, warum man zwei gewendete Plättchen immer bemerkt, aber nie sicher findet.
       *[other] Woher weiß der Zauberer, welches Plättchen gewendet wurde?
    }
    .answer =
        { $level ->
            [extension]
                Zwei Plättchen unterscheiden sich in Zeile oder Spalte, also sind mindestens zwei
                Reihen ungerade. Ein anderes Paar würde dieselben Reihen ungerade machen.
           *[other]
                Alle Reihen waren gerade. Nur Zeile und Spalte des gewendeten Plättchens werden
                ungerade, und dort kreuzen sie sich.
        }

parity-slide-hunt = Was haben die Quadrate gemeinsam?
parity-slide-hunt-text =
    Der Zauberer hat jedes ergänzt. Zählt die dunklen Plättchen in jeder Zeile und Spalte.
parity-slide-even = Macht jede Reihe gerade
parity-slide-even-text =
    Gerade Zahlen bilden Paare ohne Rest: 0, 2, 4, 6. Welche Plättchen müssen wir ergänzen?
parity-slide-find = Welches wurde gewendet?
parity-slide-bits = Wie Computer Fehler finden
parity-slide-bits-text =
    Ein Computer sendet 1 für dunkel und 0 für hell. Ein <b>Paritätsbit</b> macht die Anzahl der
    Einsen gerade. Kommt eine ungerade Anzahl an, ging etwas schief.
parity-slide-cost =
    Ein Quadrat braucht ein Plättchen mehr je Zeile, eins je Spalte und eins für die Ecke.
parity-slide-turns = Mehrere wenden
parity-slide-turns-text =
    Wendet zwei Plättchen, dann drei, dann vier. Merkt es der Zauberer? Findet er sie?
parity-turned = Gewendet
parity-ways = Fälle
parity-shows = Was der Zauberer sieht
parity-shows-one = Immer gefunden
parity-shows-two = Immer bemerkt, nie gefunden
parity-shows-three = Immer bemerkt, aber { $count } wirken wie ein einziges
parity-shows-four = { $count } fallen nicht auf: die Ecken eines Rechtecks
parity-slide-hamming =
    Richard Hamming war sparsamer: 3 Zusatzbits finden einen Fehler unter 7 Bits. So fliegt sogar
    eine Lüge auf.

parity-ask-row = Die Anzahl dunkler Plättchen soll gerade sein. Ist das letzte dunkel oder hell?
parity-dark = Dunkel
parity-light = Hell
parity-ask-complete =
    Male gestrichelte Plättchen so an, dass jede Zeile und Spalte eine gerade Anzahl dunkler hat.
parity-ask-find = Alle Reihen waren gerade, dann wurde ein Plättchen gewendet. Kreise es ein.
parity-found-at = Zeile { $row }, Spalte { $column }
parity-ask-bit = Ergänze ein Paritätsbit, sodass die Anzahl der Einsen gerade ist: { $bits }
parity-ask-cost =
    Ein Zuschauer legt { $count } Zeilen mit je { $count } Plättchen. Wie viele ergänzt der
    Zauberer?
parity-ask-hide =
    Alle Reihen waren gerade, bis drei Plättchen gewendet wurden. Kreise ein viertes ein, nach
    dessen Wenden nichts auffällt.
parity-ask-rectangles =
    Ein fertiges Quadrat hat { $count } Zeilen mit je { $count } Plättchen. Auf wie viele Arten kann
    man vier wenden, ohne dass es auffällt?

parity-play-lay = Tippe auf Plättchen und mach ein Muster.
parity-play-ready = Fertig
parity-play-turn = Ich habe ein paar ergänzt und schaue weg. Wende ein Plättchen.
parity-play-found = Du hast Zeile { $number }, Spalte { $other } gewendet.
parity-play-add = Tippe auf die runden Plättchen, bis jede Reihe eine gerade Anzahl dunkler hat.
parity-play-odd = Noch ungerade Reihen: { $number }
parity-play-find = Ein Plättchen wurde gewendet. Tippe darauf.
parity-play-right = Gut gemacht: Das ist es.
parity-play-wrong =
    Es war Zeile { $number }, Spalte { $other }, wo sich die ungeraden Reihen kreuzen.
parity-play-dark = Zeile { $number }, Spalte { $other }: dunkel
parity-play-light = Zeile { $number }, Spalte { $other }: hell
