listcolumn-which = es ist unklar, welche Spalte die Liste enthält
listcolumn-use = für „{ $text }“ verwenden Sie { $change }
listcolumn-join = um zwei Spalten zu „{ $text }“ zu verbinden, verwenden Sie { $change }
listcolumn-one-column =
    oder schreiben Sie die Einträge in eine Spalte mit der Überschrift Name oder Wort
listcolumn-whole-lines =
    ist jede ganze Zeile ein Eintrag, speichern Sie die Liste als .txt-Datei ohne Tabulatoren

listcolumn-missing = es gibt keine Spalte „{ $name }“
listcolumn-twins = mehrere Spalten haben die Überschrift „{ $name }“

listcolumn-not-pupils = die Überschrift „{ $text }“ deutet nicht auf Namen von Lernenden hin
listcolumn-add-name = ergänzen Sie eine Spalte mit der Überschrift Name
listcolumn-anyway = um diese Spalte trotzdem zu lesen, verwenden Sie { $change }

listcolumn-first-entry = „{ $text }“ wurde als Eintrag gelesen
listcolumn-if-heading = ist es eine Überschrift, verwenden Sie { $change }
listcolumn-as-heading =
    „{ $text }“ wurde als Überschrift gelesen; ist es ein Eintrag, setzen Sie die Überschrift Wort
    darüber
listcolumn-merged =
    Spalte { $column } hat keine Überschrift und wurde als Fortsetzung des Namens links davon
    gelesen
listcolumn-half =
    „{ $text }“ enthält wohl nur die Hälfte jedes Namens, und die andere wurde nicht gefunden
listcolumn-other-half = „{ $text }“ wurde als andere Hälfte jedes Namens gelesen
listcolumn-logins = „{ $text }“ enthält wohl Anmeldenamen oder Nummern, keine Namen
listcolumn-no-match = keine Zeile hat „{ $value }“ unter „{ $name }“; dort stehen { $values }
listcolumn-no-condition = für die Auswahl der Zeilen sind eine Spalte und ein Wert nötig
listcolumn-condition = setzen Sie = dazwischen, wie in Klasse=7a
