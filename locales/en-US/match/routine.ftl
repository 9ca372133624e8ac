routine-crib = Crib sheet

routine-miscount =
    The only danger is a letter missed or spelled twice, so touch each letter as you say it. If you
    lose your place, do not guess. Spread the piles, pair the cards up as if to show how mixed they
    were, and start again.
    .said = “They are fighting you. Let’s calm them down, and give you a fair chance.”
