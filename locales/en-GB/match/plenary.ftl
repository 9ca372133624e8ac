### The questions that end a lesson, with their answers. Some are also shown on a slide.

## The last question

plenary-matching =
    { $level ->
        [starter] There are two cards in each pile. Which words will work?
       *[other] Is there a number of letters that works for piles of two, three, four and five?
    }
    .answer =
        { $level ->
            [starter] Any word with an odd number of letters.
           *[other] Yes: 59. One more is 60, which is a multiple of all four.
        }
