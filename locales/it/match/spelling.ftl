spelling-stacked =
    Le carte sono pronte, a faccia in giù. Taglia il mazzo quante volte vuoi, poi dividilo in due
    mazzetti.
spelling-cuts = Tagli finora: { $count }.
spelling-cut = Taglia il mazzo
spelling-split = Dividi il mazzo
spelling-choose = A ogni lettera, scegli un mazzetto
spelling-progress =
    Prossima lettera: { $letter }. Carte per mazzetto: { $count }. Coppie da parte: { $aside }.
spelling-one-left = Resta una carta per mazzetto
spelling-reveal = Gira le carte
spelling-match = Le ultime due carte sono gemelle!
spelling-miss = Non sono gemelle.
spelling-others = Ed ecco le coppie che hai messo da parte:
