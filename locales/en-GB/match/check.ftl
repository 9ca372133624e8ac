### Reports on a phrase for "last two cards match". $pairs is from 2 to 26.

## A table, with a row for each step of the phrase

check-pile = Pile
check-step = Step
check-letters = Letters
check-works = Works?
check-counts = Counts that work
check-missing = (missing)
check-yes = yes
check-no = NO
check-too-many = none: one step too many

check-passed = This phrase works for { $pairs } pairs.
check-failed = This phrase does not work for { $pairs } pairs.

## When a text has been searched for a phrase in vain

check-nothing-fits = Nothing in this text works for { $pairs } pairs.
# The run manages $done steps and needs $steps. If it manages any, they follow the colon.
check-nearest =
    { $done ->
        [0]
            { $steps ->
                [one] The nearest run, from line { $line }, manages 0 of the { $steps } step.
               *[other] The nearest run, from line { $line }, manages 0 of the { $steps } steps.
            }
       *[other] The nearest run, from line { $line }, manages { $done } of the { $steps } steps:
    }
# $counts is such as "3, 7, 11, 15, …".
check-text-ends = The next step needs { $counts } letters, but the text ends there.
check-text-goes-on = The next step needs { $counts } letters, but the text goes on: “{ $text }”
