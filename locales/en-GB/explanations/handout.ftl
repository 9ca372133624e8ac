### What every trick shares.

handout-effect = The effect
handout-perform = How to perform it
handout-why = Why it works
handout-try = Things to try
handout-wrong = If it goes wrong
handout-credit = Where it comes from
handout-answers = Answers
