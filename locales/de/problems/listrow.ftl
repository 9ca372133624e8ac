### Most of these have no subject, so they suit one row or several.

listrow-headings = hier stehen die Überschriften
listrow-directive = das sagt einem Programm, wie die Datei zu lesen ist
listrow-above = übergangen, da oberhalb der Liste
listrow-blank = übergangen, da in der gelesenen Spalte nichts steht
listrow-hidden = übergangen, da ausgeblendet oder herausgefiltert
listrow-not-asked-for = nicht unter den gewünschten Zeilen
listrow-no-value = übergangen, da in der Spalte, die die Zeilen auswählt, nichts steht
listrow-unlisted = übergangen, da anders als der Rest ohne Aufzählungszeichen oder Nummer
listrow-in-the-file = übergangen, da schon in der Datei
listrow-title = übergangen, da wohl Titel oder Zwischenüberschrift
listrow-repeated-headings = übergangen, da hier erneut Überschriften stehen
listrow-rule =
    { $count ->
        [one] übergangen, da nur eine Trennlinie
       *[other] übergangen, da nur Trennlinien
    }
listrow-summary = übergangen, da Summe, Durchschnitt oder sonst keine Person
listrow-no-name = übergangen, da ohne Namen
listrow-later-section = übergangen, da in einem späteren Abschnitt des Berichts
listrow-same-pupil = übergangen, da Name und Kennung schon weiter oben stehen

listrow-maybe-title =
    { $count ->
        [one] als Eintrag gelesen, aber vielleicht ein Titel oder eine verirrte Zeile
       *[other] als Einträge gelesen, aber vielleicht Titel oder verirrte Zeilen
    }
listrow-maybe-summary =
    { $count ->
        [one] als Person gelesen, aber vielleicht kein Name
       *[other] als Personen gelesen, aber vielleicht keine Namen
    }
listrow-maybe-staff =
    { $count ->
        [one] zur Klasse gezählt, aber vielleicht eine Lehrkraft
       *[other] zur Klasse gezählt, aber vielleicht Lehrkräfte
    }
listrow-namesake =
    { $count ->
        [one] der Name kam schon vor und wurde als weitere Person gelesen
       *[other] die Namen kamen schon vor und wurden als weitere Personen gelesen
    }
listrow-part-of-name = hier steht nur ein Teil des Namens
listrow-crowded =
    { $count ->
        [one] als ein Eintrag gelesen, enthält aber wohl mehrere
       *[other] jeweils als ein Eintrag gelesen, enthalten aber wohl mehrere
    }
listrow-line-break =
    { $count ->
        [one] ein Zeilenumbruch oder Tabulator in diesem Eintrag wurde zum Leerzeichen
       *[other] Zeilenumbrüche oder Tabulatoren in diesen Einträgen wurden zu Leerzeichen
    }
listrow-marker-removed = der Anfang wurde als Aufzählungszeichen gelesen und entfernt
listrow-marker-kept = der Anfang wurde behalten, ist aber vielleicht ein Aufzählungszeichen
listrow-no-marker =
    { $count ->
        [one] als Eintrag gelesen, obwohl anders als sonst Nummer oder Aufzählungszeichen fehlen
       *[other] als Einträge gelesen, obwohl anders als sonst Nummer oder Aufzählungszeichen fehlen
    }
