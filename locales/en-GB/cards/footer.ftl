### The foot of a sheet or a page. Plain text, and short.

# $paper is a name such as A4, or a size. $sides is one, long-edge, short-edge or folded.
footer-how-to-print =
    { $sides ->
       *[one] { $paper }  ·  print at actual size
        [long-edge] { $paper }  ·  print at actual size, two-sided, flip on long edge
        [short-edge] { $paper }  ·  print at actual size, two-sided, flip on short edge
        [folded] { $paper }  ·  print at actual size; cut out, fold at the dashed marks, and glue
    }
# Names one set of cards among several. $letters is A, B and so on. It must hold no digits.
footer-set = Set { $letters }
# The length of the ruler, which is in the paper's own units.
footer-millimetres = { $count } mm
footer-inches = { $count } in
footer-page = Page { $number } of { $count }
