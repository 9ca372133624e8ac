measure-not-a-length = « { $text } » n’est pas une longueur
measure-length-example =
    écrivez un nombre et une unité (mm, cm, in ou pt), par exemple 3mm ou 0.125in
measure-no-unit = la longueur « { $text } » n’a pas d’unité
measure-add-unit = ajoutez mm, cm, in ou pt, comme dans { $text }mm
measure-too-long = « { $text } » dépasse la taille de toute page
measure-longest = les longueurs vont jusqu’à 200in (5080mm)
measure-negative = { $field } ne peut pas valoir { $length }
measure-zero-or-more = utilisez une longueur positive ou nulle, par exemple { $change }
measure-not-a-size = « { $text } » n’est pas un format
measure-size-example =
    donnez une largeur et une hauteur avec une unité, par exemple 63x88mm ou 4x6in
measure-or-size-example =
    ou donnez une largeur et une hauteur avec une unité, par exemple 63x88mm ou 4x6in
measure-too-small = le format { $size } est trop petit
measure-least-side = chaque côté doit mesurer au moins 10mm
measure-not-two-lengths = « { $text } » ne donne pas deux longueurs
measure-offset-example = donnez le décalage vers la droite, puis vers le bas, par exemple 1mm,-0.5mm
