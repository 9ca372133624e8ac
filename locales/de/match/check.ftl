check-pile = Stapel
check-step = Schritt
check-letters = Buchstaben
check-works = Passt?
check-counts = Passende Anzahlen
check-missing = (fehlt)
check-yes = ja
check-no = NEIN
check-too-many = keine: ein Schritt zu viel

check-passed = Dieser Spruch passt für { $pairs } Paare.
check-failed = Dieser Spruch passt nicht für { $pairs } Paare.

check-nothing-fits = Nichts in diesem Text passt für { $pairs } Paare.
check-nearest =
    { $done ->
        [0]
            { $steps ->
                [one] Die beste Stelle, ab Zeile { $line }, schafft 0 von { $steps } Schritt.
               *[other] Die beste Stelle, ab Zeile { $line }, schafft 0 von { $steps } Schritten.
            }
       *[other] Die beste Stelle, ab Zeile { $line }, schafft { $done } von { $steps } Schritten:
    }
check-text-ends = Der nächste Schritt braucht { $counts } Buchstaben, aber der Text endet dort.
check-text-goes-on =
    Der nächste Schritt braucht { $counts } Buchstaben, aber der Text geht so weiter: „{ $text }“
