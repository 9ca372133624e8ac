### Faults and warnings about the matching trick. A step is the word or words spelt for one pair.

## The user's own pairs. The file's name is put before each.

phrase-not-two-columns =
    there are more than two columns, so each word is its own mate: for mates that differ, keep only two
phrase-no-mate = “{ $text }” has no mate beside it
phrase-fill-both = fill both columns of every row
