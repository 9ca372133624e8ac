### Exit tickets: slips with three questions, which pupils hand in as they leave.

# $keys is a list of $key-count numbers.
ticket-keys =
    { $key-count ->
        [one] The key is { $keys }.
       *[other] The keys are { $keys }.
    }
