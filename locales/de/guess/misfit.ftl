misfit-numbers =
    { $count ->
        [one] { $count } Zahl passt bei { $points } pt oder mehr nicht auf { a-card }
       *[other] { GROUPED($count) } Zahlen passen bei { $points } pt oder mehr nicht auf { a-card }
    }
misfit-words =
    { $count ->
        [one] { $count } Wort passt bei { $points } pt oder mehr nicht auf { a-card }
       *[other] { GROUPED($count) } Wörter passen bei { $points } pt oder mehr nicht auf { a-card }
    }
misfit-pictures =
    { $count ->
        [one] { $count } Bild passt bei { $points } pt oder mehr nicht auf { a-card }
       *[other] { GROUPED($count) } Bilder passen bei { $points } pt oder mehr nicht auf { a-card }
    }
misfit-any-card =
    { GROUPED($count) } Einträge dieser Länge passen bei { $points } pt nicht auf eine Karte
misfit-shorter-list = verwenden Sie eine kürzere Liste oder kürzere Einträge
misfit-smaller-range = verkleinern Sie { $max }
misfit-far-larger = verwenden Sie viel größeres Papier

misfit-small-type = Schrift in { $points } pt ist schwer zu lesen: größere Karten würden helfen
