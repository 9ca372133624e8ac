listlevel-unknown = „{ $text }“ ist kein Niveau
listlevel-unknown-size = „{ $text }“ ist keine Schriftgröße
listlevel-sizes =
    schreiben Sie eine Größe von { $least } bis { $most } oder „groß“; für die übliche Größe lassen
    Sie die Zelle leer
listlevel-large = groß, gross, Großdruck, Grossdruck, Großschrift, Grossschrift, große Schrift, ja
listlevel-usual = normal, üblich, Standard, Normaldruck, nein
listlevel-names =
    schreiben Sie Einstieg, Standard oder Vertiefung oder aber 1, 2 oder
    3
listlevel-blank =
    { $count ->
        [one] es ist kein Niveau angegeben, also gilt das übliche der Klasse
       *[other] es sind keine Niveaus angegeben, also gilt das übliche der Klasse
    }
listlevel-which-way = „{ $text }“ ist zweideutig, denn die Überschrift sagt nicht, ob 1 das höchste oder das niedrigste Niveau ist
listlevel-one-is-top = ist 1 Ihre stärkste Gruppe, verwenden Sie { $change }
listlevel-three-is-top = ist 1 das leichteste Niveau, verwenden Sie { $change }
listlevel-read =
    Niveaus: { $starter } × Einstieg, { $core } × Standard und { $extension } × Vertiefung
listlevel-everyone =
    alle haben ein Blatt auf jedem Niveau; mit { $field } hätten alle nur ihr eigenes
