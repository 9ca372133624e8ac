measure-length-example = write a number and a unit (in, pt, mm, or cm), such as 0.125in or 3mm

measure-add-unit = add in, pt, mm, or cm, as in { $text }in

measure-size-example = give a width and a height with a unit, such as 2.5x3.5in or 63x88mm

measure-or-size-example = or give a width and a height with a unit, such as 2.5x3.5in or 63x88mm

measure-least-side = each side must be at least 0.4in
