field-pairs = Kartenpaare
    .about = Von 2 bis 26. Der klassische Trick hat fünf.
field-phrase = Zauberspruch
    .about = Ein Wort für jedes Paar außer dem letzten. Schritte aus mehreren Wörtern mit / trennen.
field-count = Anzahl der Sprüche
field-with = Ein Name, zwei Namen oder ein Anlass zum Einbauen
