### Faults and warnings about the matching trick. A step is the word or words spelt for one pair.

phrase-too-long = the phrase is over { $most } characters
# $search is how to ask for a search.
phrase-search-instead = to find a phrase inside a long text, use { $search }
phrase-no-letters = the phrase has no letters to spell
phrase-write-words = write it in words, one for each pair but the last
phrase-empty-step = step { $step } of the phrase has no letters
phrase-fill-step = put a word between each two slashes, and write numbers as words
phrase-too-many-steps = the phrase has { $count } steps, and a whole deck takes only 25
phrase-use-slashes = to spell several words as one step, put / between the steps
phrase-control-character = there is a control character in it, { $code }
# $counts is a list, such as "4, 9 or 14".
phrase-wrong-length =
    { $letters ->
        [one] the phrase does not work for { $pairs } pairs: '{ $step }' has { $letters } letter, and piles of { $pile } need { $counts }
       *[other] the phrase does not work for { $pairs } pairs: '{ $step }' has { $letters } letters, and piles of { $pile } need { $counts }
    }
phrase-wrong-steps =
    { $count ->
        [one] the phrase does not work for { $pairs } pairs: it has { $count } step, and needs { $needed }
       *[other] the phrase does not work for { $pairs } pairs: it has { $count } steps, and needs { $needed }
    }
phrase-use-ours =
    { $sets ->
        [yes] for a phrase that works, use { $change } and leave out { $omit }
       *[no] for a phrase that works, leave out { $omit }
    }
phrase-digits = digits count for nothing: skip them when spelling, or write them as words

## Composing and searching

phrase-none = this language has no phrase for so many pairs
phrase-give-one = give one of your own as { $field }
phrase-only =
    { $count ->
        [one] we can compose only { $count } phrase
       *[other] we can compose only { $count } phrases
    }
phrase-text-has-no-letters = the text has no letters to spell
phrase-give-a-text = give a poem, a speech or a story as plain text

## A name or an occasion to work into a phrase

phrase-guest-too-long = the word to work in is over { $most } characters
phrase-guest-has-a-slash = the word to work in has a slash, which would end a step
phrase-guest-has-no-letters = the word to work in has no letters to spell
phrase-guest-is-punctuated = the word to work in ends in punctuation, which the phrase supplies for itself
phrase-guest-example = give a name or an occasion, such as Zoë, "Ms Patel" or birthday
phrase-guest-has-no-capital = "{ $word }" has no capital, so it was taken for an occasion
phrase-guest-fits-only-as-a-name =
    "{ $word }" has no capital, so it is taken for an occasion, and no phrase for { $pairs } pairs
    has a place for it as one
phrase-guest-give-a-capital = if it is a name, use { $change }
phrase-guest-fits-no-sentence =
    { $letters ->
        [one] cannot work "{ $word }" into a phrase for { $pairs } pairs: it must be a step by itself, and no sentence has a place for { $letters } letter
       *[other] cannot work "{ $word }" into a phrase for { $pairs } pairs: it must be a step by itself, and no sentence has a place for { $letters } letters
    }
phrase-guest-fits-no-verse =
    { $letters ->
        [one] cannot work "{ $word }" into a phrase for { $pairs } pairs: no opening line has room for exactly { $letters } letter
       *[other] cannot work "{ $word }" into a phrase for { $pairs } pairs: no opening line has room for exactly { $letters } letters
    }
# $pairs is a list, such as "3, 5 or 7 to 26".
phrase-guest-fits-with = it fits with { $pairs } pairs
phrase-span = { $first } to { $last }
phrase-guest-fits-nowhere = no number of pairs takes it, so try a shorter word or another one

## The user's own pairs. The file's name is put before each.

phrase-list-of-pairs =
    { $count ->
        [one] this makes one pair
       *[other] this makes { GROUPED($count) } pairs
    }
phrase-list-length = the trick needs from { $least } to { $most }
phrase-first-row-is-a-pair = “{ $first }” and “{ $second }” were read as the first pair: if they are headings, delete that row
