listlevel-unknown = „{ $text }“ ist kein Niveau
listlevel-names =
    schreiben Sie Einstieg, Standard oder Vertiefung oder aber 1, 2 oder
    3
listlevel-blank =
    { $count ->
        [one] es ist kein Niveau angegeben, also gilt das übliche der Klasse
       *[other] es sind keine Niveaus angegeben, also gilt das übliche der Klasse
    }
listlevel-sets =
    1 wird als Einstieg gelesen und 3 als Vertiefung: ist 1 bei Ihnen das höchste Niveau, schreiben
    Sie die Namen
listlevel-read =
    Niveaus: { $starter } × Einstieg, { $core } × Standard und { $extension } × Vertiefung
listlevel-everyone =
    alle haben ein Blatt auf jedem Niveau; mit { $field } hätten alle nur ihr eigenes
