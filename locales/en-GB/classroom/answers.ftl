### The heading of the teacher's marking key.

# $title is the user's own, or the name of the trick.
answers-title = Answers: { $title }
answers-heading = Answers
# $deck is the name of the cards, such as "binary cards". $seed is a number that the user chose.
answers-lead =
    { $level ->
        [starter] For the starter worksheets on { $deck }, 1 to { $max }, with seed { $seed }.
       *[core] For the core worksheets on { $deck }, 1 to { $max }, with seed { $seed }.
        [extension] For the extension worksheets on { $deck }, 1 to { $max }, with seed { $seed }.
    }
answers-how-to-mark =
    Each worksheet gives its seed and level at the foot. The answer to mark is in bold, and the
    working follows it. Where a question asks for an explanation, accept any wording that has the
    same idea.
