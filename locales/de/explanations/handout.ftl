handout-effect = Der Effekt
handout-perform = So führst du den Trick vor
handout-why = Warum es klappt
handout-try = Zum Knobeln
handout-wrong = Wenn es schiefgeht
handout-credit = Woher der Trick kommt
handout-answers = Lösungen
