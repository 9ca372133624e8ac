### The turned tile. Every message may use $side (of the spectator's square), $full (one more), $tiles (in all) and $level.
### A tile is light on one side and dark on the other.

# Plain text.
parity-name = The turned tile
parity-lead = One tile is turned over while you look away, and you find it at a glance.
parity-effect =
    A spectator lays out a square of tiles, light or dark as they please. You add a few more, to
    make it harder. While your back is turned they turn over one tile, and you point straight to it.
parity-invite = Turn over one tile in secret. Can the magician find it?
parity-rule = Every row and every column is given an even number of dark tiles. Zero is even. One turn makes one row and one column odd.
parity-why =
    Turning a tile changes the number of dark tiles by one, in its row and in its column. Those two
    lines become odd, and they cross at only one tile.
parity-credit = The trick is known from CS Unplugged, by Tim Bell, Ian Witten and Mike Fellows.

## The method

parity-step-lay = Ask them to lay out { $side } rows of { $side } tiles, with either side up.
parity-step-rows = Add a tile to the end of each row. Make it dark if the row has an odd number of dark tiles, and light if not.
parity-step-columns = Add a tile under each column in the same way, the new column too. Every line now has an even number of dark tiles.
parity-step-turn = Look away while they turn over any one tile.
parity-step-find = Find the row and the column that have an odd number of dark tiles. Their tile is where the two cross.
# Captions of pictures, and their descriptions. Plain text.
parity-figure-laid = Their square
parity-figure-added = With your tiles added
parity-figure-turned = After one turn
# Describes a picture. $rows is rows of digits.
parity-figure-rows = Rows of tiles, with 1 for dark and 0 for light: { $rows }
# At the foot of a sheet. Plain text.
parity-about-tiles = Two-sided tiles
parity-about-folded = Fold each tile at the dashes, and glue it
parity-home = Use { $tiles } coins, with heads for dark. Or shade one side of some squares of paper.

## The script

parity-patter-open = “Lay these out any way you like. Make it as muddled as you can.”
parity-patter-add = Add your tiles briskly, as though at random. Count the dark ones in pairs, and see if one is left over.
parity-patter-harder = “That is too easy to remember. Let me make it bigger.”
parity-patter-end = “Turn over just one, and leave it straight. A tile that has been touched stays warm… this one.”
parity-again = Turn their tile back first, so that every line is even again. Then you can repeat it at once.
parity-mishap-corner = If the corner tile suits its column but not its row, you have miscounted. Check each line before you look away.
parity-mishap-two =
    If several rows or columns are odd, they turned more than one tile. Tell them so, and ask them
    to put the tiles back.
parity-mishap-none = If every line is even, they probably turned nothing. Say so: it is just as surprising.

## The lesson plan

parity-aim-most = Most pupils can make every line even, and find a turned tile.
parity-aim-some = Some can explain which errors are found, which are only noticed, and which are missed.
parity-perform = Fix the large tiles to the board with magnets or tack. Let pupils lay the square. Perform twice, turning the tile back in between.
parity-hunt = Pairs cut out, fold and glue 16 small tiles. They count the dark tiles in each line of the squares on the slide.
parity-found = Every row and every column has an even number of dark tiles, until one is turned.
parity-explain = Complete a square together, then find a turned tile. Pairs perform for each other, starting from 3 rows of 3.
parity-deepen = Write 1 for dark and 0 for light. The added tiles are parity bits, with which a computer checks what it receives.
parity-build = Pairs turn two, three and four tiles, and try to fool the magician.
parity-further = Ask how few extra bits could find an error. The Hamming cards, which catch a lie, are the next lesson.
parity-mistake = Pupils think that zero is not even, or that the added tiles cannot be the ones that are turned.
parity-support = Work with one row at first. Put its dark tiles in pairs, and see if one is left over.
parity-challenge = Prove that the corner tile always suits both its row and its column.
parity-topics = Odd and even numbers, counting cases, and finding errors in data.
parity-plenary = Does the trick still work if they turn the corner tile that you added?
    .answer = Yes. The last row and the last column become odd, and they cross at the corner.
parity-reason =
    { $level ->
        [extension] Explain why two turns are always noticed, but can never be placed.
       *[other] How does the magician know which tile was turned?
    }
    .answer =
        { $level ->
            [extension] Two tiles differ in row or in column, so at least two lines are odd. Another pair of tiles would make the same lines odd.
           *[other] Every line was even. The turn makes just its own row and its own column odd, and they cross at that tile.
        }

## Slides. A heading is plain text.

parity-slide-hunt = What do these squares share?
parity-slide-hunt-text = The magician finished each one. Count the dark tiles in every row and every column.
parity-slide-even = Make every line even
parity-slide-even-text = An even number makes pairs with none left over: 0, 2, 4, 6. Which tiles must we add?
parity-slide-find = Which tile was turned?
parity-slide-bits = How computers find errors
parity-slide-bits-text = A computer sends 1 for dark and 0 for light. It adds a <b>parity bit</b> to make the number of 1s even. If an odd number of 1s arrives, something went wrong.
parity-slide-cost = A square needs one extra tile for each row, one for each column, and one for the corner.
parity-slide-turns = More than one turn
parity-slide-turns-text = Turn two tiles, then three, then four. Can the magician tell? Can the magician find them?
parity-turned = Tiles turned
parity-ways = Ways
parity-shows = What the magician sees
parity-shows-one = Always found
parity-shows-two = Always noticed, never placed
parity-shows-three = Always noticed, but { $count } ways look like one turn
parity-shows-four = { $count } ways show nothing: the corners of a rectangle
parity-slide-hamming = Richard Hamming found a thriftier way: 3 extra bits can find an error among 7. It can even catch a lie.

## Questions

parity-ask-row = Make the number of dark tiles even. Should the last tile be dark or light?
parity-dark = Dark
parity-light = Light
parity-ask-complete =
    Shade some of the dashed tiles, so that every row and every column has an even number of dark
    tiles.
parity-ask-find = Every line was even, and then one tile was turned. Ring it.
parity-found-at = Row { $row }, column { $column }
parity-ask-bit = Add a parity bit, so that the number of 1s is even: { $bits }
parity-ask-cost = A spectator lays { $count } rows of { $count } tiles. How many tiles does the magician add?
parity-ask-hide = Every line was even until three tiles were turned. Ring one more tile to turn, so that nothing shows.
parity-ask-rectangles = A finished square has { $count } rows of { $count } tiles. In how many ways can four turns show nothing?

## The game. Plain text. The page fills in $number and $other, so no message may select on them.

parity-play-lay = Press tiles to make any pattern.
parity-play-ready = Ready
parity-play-turn = I have added some, and I am not looking. Turn over one tile.
parity-play-found = You turned row { $number }, column { $other }.
parity-play-add = Press the round tiles until every line has an even number of dark tiles.
parity-play-odd = Lines that are still odd: { $number }
parity-play-find = One tile has been turned. Press it.
parity-play-right = Well done: that is the tile.
parity-play-wrong = It was row { $number }, column { $other }, where the odd lines cross.
parity-play-dark = Row { $number }, column { $other }: dark
parity-play-light = Row { $number }, column { $other }: light
