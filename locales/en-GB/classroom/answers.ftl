### The teacher's keys: the full one, the marking grid, and that of the exit tickets.
### Here $level may also be "mixed", for a class that has several.

# $title is the user's own, or the name of the trick.
answers-title = Answers: { $title }
answers-heading = Answers
# $trick is the trick's name. $seed is a number that the user chose.
answers-of-trick = { $trick }, with seed { $seed }.
answers-how-to-mark =
    The answer to mark is in bold, and the working follows it. Where a question asks for an
    explanation, accept any wording that has the same idea.
answers-part-marks = Marks are in brackets. If there are several, give some for a partly right answer.
# One or more of answers-level follow.
answers-codes = The code at the foot of each worksheet gives its seed and its level:
# $code is such as 1K. Plain text.
answers-level =
    { $level ->
        [starter] Starter ({ $code })
       *[core] Core ({ $code })
        [extension] Extension ({ $code })
    }

## The marking grid. Plain text.

answers-grid-title = Marking grid: { $title }
answers-grid-heading = Marking grid
# Heads a column: a question's number, and what it is worth. Its space does not break.
answers-column = Q{ $number }{"\u00A0"}[{ $marks }]
# Follows a space for a pupil's score, or heads a column of scores.
answers-out-of = /{"\u00A0"}{ $total }

## The key to the exit tickets

answers-ticket-heading = Answers to the exit tickets
answers-ticket-use =
    Sort the tickets by their letters. A slip in the first question shows who cannot yet do the
    trick, and one in the others who cannot yet work it backwards or write it down.
