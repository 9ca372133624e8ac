measure-not-a-length = „{ $text }“ ist keine Länge
measure-length-example =
    schreiben Sie eine Zahl und eine Einheit (mm, cm, in oder pt), etwa 3mm oder 0.125in
measure-no-unit = die Länge „{ $text }“ hat keine Einheit
measure-add-unit = ergänzen Sie mm, cm, in oder pt, wie in { $text }mm
measure-too-long = „{ $text }“ ist länger als jede Seite
measure-longest = Längen gehen bis 200in (5080mm)
measure-negative = { $field } kann nicht { $length } sein
measure-zero-or-more = verwenden Sie eine Länge ab null, etwa { $change }
measure-not-a-size = „{ $text }“ ist keine Größe
measure-size-example = geben Sie Breite und Höhe mit Einheit an, etwa 63x88mm oder 4x6in
measure-or-size-example = oder geben Sie Breite und Höhe mit Einheit an, etwa 63x88mm oder 4x6in
measure-too-small = { $size } ist zu klein
measure-least-side = jede Seite muss mindestens 10mm lang sein
measure-not-two-lengths = „{ $text }“ sind keine zwei Längen
measure-offset-example = geben Sie den Versatz nach rechts und dann nach unten an, etwa 1mm,-0.5mm
