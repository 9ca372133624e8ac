### Faults in numbers and text that the user typed.

typed-not-a-number = '{ $text }' is not a whole number
typed-digits-only = write it in digits, with no sign
typed-absurd = { $text } is absurdly large
typed-smaller = choose a smaller number
typed-out-of-range = { $field } cannot be { GROUPED($number) }
typed-choose-between = choose from { GROUPED($least) } to { GROUPED($most) }, such as { $change }
# The words true and false are not translated.
typed-not-a-switch = '{ $text }' is neither true nor false
typed-true-or-false = write true or false
typed-not-an-address = '{ $text }' is not a web address
typed-address-example = copy it from your browser, as in https://example.com/magic
typed-not-unicode = '{ $text }' is not valid Unicode
typed-set-terminal = set your terminal to UTF-8

## $what says whose text it is. $code is a character's number, such as U+0007.

typed-unprintable =
    { $what ->
        [title] the title holds the unprintable character { $code }
        [byline] the byline holds the unprintable character { $code }
        [link] the link holds the unprintable character { $code }
        [name] a name holds the unprintable character { $code }
        [step] a step of the phrase holds the unprintable character { $code }
        [secret] the secret holds the unprintable character { $code }
       *[entry] an entry holds the unprintable character { $code }
    }
typed-type-again = type it again without that character, instead of pasting it
typed-empty =
    { $what ->
        [title] the title is empty
        [byline] the byline is empty
        [link] the link is empty
        [name] a name is empty
        [secret] the secret is empty
       *[entry] an entry is empty
    }
typed-fill-or-omit = give it some text, or leave it out
# $count is always over 200.
typed-too-long =
    { $what ->
        [title] the title is { $count } characters long
        [byline] the byline is { $count } characters long
        [link] the link is { $count } characters long
        [name] a name is { $count } characters long
        [step] a step of the phrase is { $count } characters long
        [secret] the secret is { $count } characters long
       *[entry] an entry is { $count } characters long
    }
typed-keep-to = keep it to { $most }
