answers-title = Answer key: { $title }

answers-heading = Answer key

answers-how-to-mark =
    Each worksheet gives its seed and level at the bottom. The answer to grade is in bold, and the
    work follows it. Where a question asks for an explanation, accept any wording that has the same
    idea.
