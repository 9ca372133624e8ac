force-lead = They choose numbers freely, and the total is the one that you predicted.
force-effect =
    You put a folded prediction on the table. A spectator circles { $side } numbers in a grid, choosing
    freely each time, and adds them up. The total is { $total }, and so is your prediction.
force-invite = Choose any numbers you like. The total has already been predicted.
force-rule = Each number in the grid is a hidden number for its row plus a hidden number for its column. The circles take one number from each row and each column.
force-why =
    The grid is an addition table with its headings erased. The circles use every row and every
    column once, so they always add up to the sum of the hidden headings.
force-step-ring = Ask them to circle any number, and to cross out the other numbers in its row and its column.
force-step-repeat = They do the same with any number that is not circled or crossed out, until there are { $side } circles.
force-step-add = They add up the circled numbers. Then they open your prediction.
force-on-card =
    Circle any number. Cross out the rest of its row and column. Go on until no number is free, then
    add up your circles.
force-home = Copy this grid each time that you perform, or use counters in place of circles.
force-patter-choose = “Circle any number. Are you sure? You may change your mind. Then its row and column are gone forever.”
force-patter-last = Only one number is left for the last circle. Call it the one that fate has left them. Let a second person check the sum.
force-again = Do not repeat it with the same total, and take the grid back afterward. A second try gives it away.
force-mishap-sum = If the total is wrong, add the circles again together before the prediction is opened.
force-mishap-line = If two circles share a row or a column, one was on a number that should have been crossed out. Ask them to choose that one again.
force-aim-most = Most students can find the hidden addition table, and use it to predict the total.
force-perform = Write { $total } on a folded paper. Show the grid on the slide, and let a different student choose each circle.
force-hunt = Each pair has a different grid. They circle it in pencil in several ways, then compare one row with another.
force-explain = Fill in an addition table together, then erase its headings. Trace each circle back to its two headings.
force-build = Students make a grid for a total of their own, such as a relative’s age, and test it on a partner.
force-further = Count the ways of circling. Older students prove the trick with letters for the headings.
force-mistake = Students take two numbers from one row, or think that a few trials prove that it always works.
force-plenary = You add 1 to every number in the top row. What happens to the total?
    .answer = It goes up by 1, because exactly one circle is in that row.
force-reason =
    { $level ->
        [extension] A grid has row headings <i>a</i>, <i>b</i>, <i>c</i> and column headings <i>x</i>, <i>y</i>, <i>z</i>. Prove that every way of circling gives the same total.
       *[other] Why is the total the same, whichever numbers are circled?
    }
    .answer =
        { $level ->
            [extension] Each circle is a row’s letter plus a column’s letter, and each letter is used once. In any order, the sum is <i>a</i> + <i>b</i> + <i>c</i> + <i>x</i> + <i>y</i> + <i>z</i>.
           *[other] There is one circle in each row and each column, so every hidden heading is added exactly once.
        }
force-slide-total-text = Which headings made each circled number?
force-slide-ways-text = With 3 rows, the top row’s circle has 3 places. That leaves 2 for the next row, and 1 for the last.
force-ask-ring = Circle one number in each row, with no two in the same column. What is their total?
force-ask-ways = In how many ways can a grid with { $count } rows and { $count } columns be circled?
force-play-practise = Here is a new grid. What total would you predict?
