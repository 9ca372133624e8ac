binary-name = Binärkarten

binary-keys =
    { $cards ->
        [1]
            Der einzige Schlüssel ist hier 1. In einem größeren Kartensatz kämen durch Verdoppeln
            weitere dazu.
       *[other] Sieh dir die Schlüssel an: { $keys }. Jeder ist doppelt so groß wie der davor.
    }
binary-powers =
    Solche Zahlen heißen <b>Zweierpotenzen</b>, und sie können etwas Besonderes. Jede natürliche
    Zahl lässt sich <i>auf genau eine Art</i> als Summe aus ihnen bilden, ohne dass eine doppelt
    vorkommt.
binary-ingredients =
    Eine Zahl steht auf einer Karte, wenn sie deren Schlüssel braucht. Mit seinen Antworten reicht
    dir dein Freund also die Zutaten seiner Zahl, und du setzt sie nur noch zusammen.
binary-to-binary = Vom Zehnersystem ins Binärsystem
binary-take-away =
    Um die Zutaten von { $secret } zu finden, zieh immer den größten passenden Schlüssel ab:
binary-no-choice =
    Eine Wahl hast du nie. Alle kleineren Schlüssel zusammen ergeben eins weniger als der nächste.
    Lässt du einen passenden Schlüssel aus, können ihn die kleineren also nicht ersetzen.
binary-write =
    Schreib nun 1 für jeden benutzten Schlüssel und 0 für jeden anderen, den größten zuerst. Das ist
    { $secret } im <b>Binärsystem</b>, also zur Basis 2. Es funktioniert wie unser Zehnersystem, nur
    ist jede Stelle doppelt so viel wert wie die rechts daneben und nicht zehnmal so viel:
binary-add-places =
    Addiere die Werte der Stellen mit einer 1. Die kleine 2 zeigt, dass eine Zahl binär geschrieben
    ist:
binary-spelt-out =
    Genau das rechnest du beim Trick. Jedes Ja ist eine 1 und jedes Nein eine 0. Dein Freund hat dir
    sein Geheimnis also binär diktiert, ohne es zu merken. So speichern auch Computer ganze Zahlen.

binary-by-hand = Bilde jede Zahl bis { $max } als Summe von Schlüsseln. Nimm keinen doppelt.
binary-try-odd =
    Sieh dir die Karte mit dem Schlüssel 1 an. Was haben ihre Zahlen gemeinsam, und warum?
    .answer =
        Sie sind alle ungerade. Jede größere Zweierpotenz ist gerade, also lässt sich eine ungerade
        Zahl ohne die 1 nicht bilden.
binary-try-fewer =
    Könnte irgendein Trick eine Zahl von 1 bis { $reach } mit nur { cards.dat } und den Antworten Ja
    und Nein finden?
    .answer =
        Nein. Jede Karte verdoppelt die Zahl der möglichen Antworten, also gibt es nur
        2<sup>{ $cards }</sup> = { $ways } Möglichkeiten. Manche Zahlen müssten sich eine teilen.
binary-slip =
    <b>Du hast ein Nein mitgezählt.</b> Leg die <i>Ja</i>-Karten auf einen eigenen Stapel. Liegst du
    genau um einen Schlüssel daneben, ist diese Karte schuld.
binary-credit =
    Gottfried Wilhelm Leibniz veröffentlichte 1703 eine Abhandlung über das Rechnen im Binärsystem.
    Vom Trick kann man noch heute leben: Giuseppe Polone führt ihn in den Straßen Neapels vor, mit
    Karten bis 60.

binary-flourish =
    Viele kennen diese Karten aus dem Zauberkasten und lauern auf Ihren Blick zur Ecke. Lassen Sie
    sich also nie dabei ertappen.
    { $subject ->
        [day] Geben Sie die { WORDS($cards) } Tageskarten ohne die Monatskarten aus der Hand.
       *[other] Geben Sie alle Karten aus der Hand.
    }
    Lassen Sie sich jene zurückgeben, auf denen { noun.secret } <i>nicht</i> steht, und ziehen Sie
    deren Schlüssel von { $total } ab. So arbeiten Sie scheinbar mit den Karten, die nichts
    verraten.

binary-pattern =
    Die Schlüssel verdoppeln sich von Karte zu Karte, und die der <i>Ja</i>-Karten ergeben zusammen
    die Geheimzahl. Auf jeder Karte stehen die Zahlen in Blöcken, so lang wie ihr Schlüssel, mit
    ebenso langen Lücken.
binary-mistake-twos =
    <b>„Die Schlüssel wachsen in Zweierschritten.“</b> Viele erwarten nach der 4 die 6. Lassen Sie 6
    aus den vorhandenen Schlüsseln bilden und dann die erste Zahl suchen, bei der das nicht geht.
binary-mistake-twice =
    <b>„Ich darf einen Schlüssel zweimal nehmen.“</b> Zu jeder Karte gibt es nur eine Antwort. Zwei
    gleiche Schlüssel lassen sich gegen den nächsten tauschen.
binary-mistake-ten =
    <b>Die Binärzahl 10 wird „zehn“ gelesen.</b> Sagen Sie „eins, null“ und schreiben Sie die
    Stellenwerte über die Ziffern.
binary-topics = Stellenwerte, Zweierpotenzen und Binärzahlen; Darstellung von Daten im Computer
binary-reason =
    { $level ->
        [starter] Sieh dir die Schlüssel an. Wie kommst du von einem Schlüssel zum nächsten?
       *[core] Jede Zahl auf der Karte mit dem Schlüssel 1 ist ungerade. Erkläre, warum.
        [extension]
            Beweise, dass zwei verschiedene Auswahlen von Schlüsseln nie dieselbe Summe haben.
    }
    .answer =
        { $level ->
            [starter] Durch Verdoppeln.
           *[core]
                Alle anderen Schlüssel sind gerade, also auch ihre Summe. Eine Zahl ist genau dann
                ungerade, wenn sie die 1 braucht.
            [extension]
                Man betrachtet den größten Schlüssel, der nur in einer Auswahl vorkommt. Alle
                kleineren ergeben zusammen eins weniger, also kann die andere Auswahl nicht
                aufholen.
        }
