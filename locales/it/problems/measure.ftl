measure-not-a-length = «{ $text }» non è una lunghezza
measure-length-example = scrivi un numero e un’unità (mm, cm, in o pt), per esempio 3mm o 0.125in
measure-no-unit = la lunghezza «{ $text }» non ha un’unità
measure-add-unit = aggiungi mm, cm, in o pt, come in { $text }mm
measure-too-long = «{ $text }» supera la lunghezza di qualsiasi pagina
measure-longest = le lunghezze arrivano a 200in (5080mm)
measure-negative = { $field } non può essere { $length }
measure-zero-or-more = usa una lunghezza maggiore o uguale a zero, per esempio { $change }
measure-not-a-size = «{ $text }» non è un formato
measure-size-example = indica larghezza e altezza con un’unità, per esempio 63x88mm o 4x6in
measure-or-size-example =
    oppure indica larghezza e altezza con un’unità, per esempio 63x88mm o 4x6in
measure-too-small = il formato { $size } è troppo piccolo
measure-least-side = ogni lato deve misurare almeno 10mm
measure-not-two-lengths = «{ $text }» non è una coppia di lunghezze
measure-offset-example = indica quanto a destra, poi quanto in basso, per esempio 1mm,-0.5mm
