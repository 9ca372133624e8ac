answers-title = Answer key: { $title }

answers-heading = Answer key

answers-how-to-mark =
    The answer to grade is in bold, and the work follows it. Where a question asks for an
    explanation, accept any wording that has the same idea.

answers-part-marks = Points are in brackets. If there are several, give partial credit.

answers-codes = The code at the bottom of each worksheet gives its seed and its level:

answers-grid-title = Grading grid: { $title }

answers-grid-heading = Grading grid

answers-ticket-use =
    Sort the tickets by their letters. A mistake in the first question shows who cannot yet do the
    trick, and one in the others who cannot yet work it backward or write it down.
