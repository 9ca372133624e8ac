### Lengths and sizes. The examples are typed as they stand, so keep their points and units.

measure-not-a-length = '{ $text }' is not a length
measure-length-example = write a number and a unit (mm, cm, in or pt), such as 3mm or 0.125in
measure-no-unit = the length '{ $text }' has no unit
measure-add-unit = add mm, cm, in or pt, as in { $text }mm
measure-too-long = '{ $text }' is longer than any page
measure-longest = lengths go up to 200in (5080mm)
measure-negative = { $field } cannot be { $length }
measure-zero-or-more = use a length of zero or more, such as { $change }
measure-not-a-size = '{ $text }' is not a size
measure-size-example = give a width and a height with a unit, such as 63x88mm or 4x6in
# It follows a hint that lists the named sizes.
measure-or-size-example = or give a width and a height with a unit, such as 63x88mm or 4x6in
measure-too-small = { $size } is too small
measure-least-side = each side must be at least 10mm
measure-not-two-lengths = '{ $text }' is not two lengths
measure-offset-example = give how far right, then how far down, such as 1mm,-0.5mm
