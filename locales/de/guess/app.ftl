app-start-words = Wörter, Bilder oder Geburtstage
app-start-words-about = Gedacht wird an ein Tier, einen Geburtstag oder etwas aus Ihrer Liste.
app-start-chart = Wie viele Karten?
app-start-chart-about = Welche Basis die wenigsten Karten braucht und warum binär unschlagbar ist.

app-base = Welche Basis?
