### The forced total. Every message may use $total, $side (the grid's rows, and so the rings) and $level.
### To ring a number is to draw a circle round it.

# Plain text.
force-name = The lucky total
force-lead = They choose numbers freely, and the total is the one that you foretold.
force-effect =
    You put a folded prediction on the table. A spectator rings { $side } numbers in a grid, choosing
    freely each time, and adds them up. The total is { $total }, and so is your prediction.
force-invite = Choose any numbers you like. The total has already been foretold.
force-rule = Each number in the grid is a hidden number for its row plus a hidden number for its column. The rings take one number from each row and each column.
force-why =
    The grid is an addition table with its headings rubbed out. The rings use every row and every
    column once, so they always add up to the sum of the hidden headings.
force-credit = Walter Gibson published the idea in 1938, and Maurice Kraitchik in 1942. Martin Gardner made it well known in 1957.

## The method

force-step-predict = Write { $total } on a piece of paper, or use the printed prediction. Fold it, and leave it in view.
force-step-ring = Ask them to ring any number, and to cross out the other numbers in its row and its column.
force-step-repeat = They do the same with any number that is not ringed or crossed out, until there are { $side } rings.
force-step-add = They add up the ringed numbers. Then they open your prediction.
# On the card. Plain text.
force-on-card =
    Ring any number. Cross out the rest of its row and column. Go on until no number is free, then
    add up your rings.
# Inside the prediction, above the number. Plain text.
force-foretold = Your numbers will add up to
# At the foot of a sheet. Plain text.
force-about = Grids of numbers
# Describes a picture. $rows is rows of numbers. Plain text.
force-figure-rows = A grid with these rows: { $rows }
force-secret = <b>The secret.</b> The total is always { $total }, so write that down before you start.
force-home = Copy this grid each time that you perform, or use counters in place of rings.

## The script

force-patter-open = “Before we met, I wrote something down. I shall not touch it again.”
force-patter-choose = “Ring any number. Are you sure? You may change your mind. Then its row and column are gone for ever.”
force-patter-last = Only one number is left for the last ring. Call it the one that fate has left them. Let a second person check the sum.
force-patter-room = For a whole room, give each guest a different grid. Have everyone call out their total together.
force-patter-end = “One different choice, and you would have had different numbers. What is your total? Please read my prediction.”
force-again = Do not repeat it with the same total, and take the grid back afterwards. A second try gives it away.
force-mishap-sum = If the total is wrong, add the rings again together before the prediction is opened.
force-mishap-line = If two rings share a row or a column, one was on a number that should have been crossed out. Ask them to choose that one again.

## The lesson plan

force-aim-most = Most pupils can find the hidden addition table, and use it to foretell the total.
force-aim-some = Some can make a grid for any total, and prove that it works.
force-perform = Write { $total } on a folded paper. Show the grid on the slide, and let a different pupil choose each ring.
force-hunt = Each pair has a different grid. They ring it in pencil in several ways, then compare one row with another.
force-found = The total is always { $total }, and two rows differ by the same amount in every column.
force-explain = Fill in an addition table together, then rub out its headings. Trace each ring back to its two headings.
force-deepen = Recover headings from a grid, and find a missing number from the gap between two rows.
force-build = Pupils make a grid for a total of their own, such as a relative’s age, and test it on a partner.
force-further = Count the ways of ringing. Older pupils prove the trick with letters for the headings.
force-mistake = Pupils take two numbers from one row, or think that a few trials prove that it always works.
force-support = Use a grid with 3 rows and small numbers, and keep the headings in view.
force-challenge = Show that any block of 4 by 4 dates on a calendar works. What is its total?
force-topics = Addition and subtraction, adding in any order, and proof with letters.
force-plenary = You add 1 to every number in the top row. What happens to the total?
    .answer = It goes up by 1, because exactly one ring is in that row.
force-reason =
    { $level ->
        [extension] A grid has row headings <i>a</i>, <i>b</i>, <i>c</i> and column headings <i>x</i>, <i>y</i>, <i>z</i>. Prove that every way of ringing gives the same total.
       *[other] Why is the total the same, whichever numbers are ringed?
    }
    .answer =
        { $level ->
            [extension] Each ring is a row’s letter plus a column’s letter, and each letter is used once. In any order, the sum is <i>a</i> + <i>b</i> + <i>c</i> + <i>x</i> + <i>y</i> + <i>z</i>.
           *[other] There is one ring in each row and each column, so every hidden heading is added exactly once.
        }

## Slides. A heading is plain text.

force-slide-hunt = Try to beat the grid
force-slide-hunt-text = Try it three times. Then compare two rows, column by column. What do you notice?
force-slide-table = A hidden table
force-slide-table-text = Add each row’s heading to each column’s heading.
force-slide-total = Every heading, once
force-slide-total-text = Which headings made each ringed number?
force-slide-gaps = Find what is hidden
force-slide-gaps-text = Two rows differ by the same amount in every column. What number is missing?
force-slide-headings = To find headings, give the top row 0. Its numbers are then the headings of the columns.
force-slide-make = Make your own
force-slide-make-text = Choose six numbers that add up to your total. Use them as headings, fill in the table, and copy it without them.
force-slide-ways = How many ways?
force-slide-ways-text = With 3 rows, the top row’s ring has 3 places. That leaves 2 for the next row, and 1 for the last.
force-slide-letters = With letters

## Questions

force-ask-ring = Ring one number in each row, with no two in the same column. What is their total?
force-ask-fill = Fill in the addition table.
force-ask-total = A grid’s row headings are { $rows }. Its column headings are { $columns }. What total will it give?
force-ask-missing = This grid always gives the same total. What number is missing?
force-ask-headings = Find the hidden headings.
force-ask-make = Make a table that always gives { $target }.
force-any-headings = Any six headings that add up to { $target }, with the table filled in.
force-ask-ways = In how many ways can a grid with { $count } rows and { $count } columns be ringed?

## The game. Plain text. The page fills in $number and $other, so no message may select on them.

force-play-ring = My prediction is sealed. Press any number that is left.
force-play-open = Open the prediction
force-play-add = Add up your numbers.
force-play-foretold = My prediction: { $number }.
force-play-practise = Here is a new grid. What total would you foretell?
force-play-hint = Add one number from each row and each column.
force-play-right = Well done: it is always { $number }.
force-play-wrong = It is always { $number }.

## Problems. Plain text.

force-too-small = a grid with { $side } rows cannot give { $total }: its least total is { $least }
force-too-few = too few different grids give { $total } to make { $count } sets
force-larger-total = choose a larger total, or fewer sets
