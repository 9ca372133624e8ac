listlevel-unknown = „{ $text }“ ist kein Niveau
listlevel-names =
    schreiben Sie starter, core oder extension oder 1, 2 oder 3; auch support, expected und higher
    sind bekannt
listlevel-blank =
    { $count ->
        [one] es ist kein Niveau angegeben, also gilt das übliche der Klasse
       *[other] es sind keine Niveaus angegeben, also gilt das übliche der Klasse
    }
listlevel-sets =
    1 wird als starter gelesen und 3 als extension: ist 1 bei Ihnen das höchste Niveau, schreiben
    Sie die Namen
listlevel-read = Niveaus: { $starter } starter, { $core } core und { $extension } extension
listlevel-everyone =
    alle haben ein Blatt auf jedem Niveau; mit { $field } hätten alle nur ihr eigenes
