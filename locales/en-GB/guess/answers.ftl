### The teacher's keys: the full one, the marking grid, and that of the exit tickets.
### Here $level may also be "mixed", for a class that has several.

# $deck is the name of the cards, such as "binary cards". $seed is a number that the user chose.
answers-lead =
    { $level ->
        [starter] For the starter worksheets on { $deck }, 1 to { $max }, with seed { $seed }.
       *[core] For the core worksheets on { $deck }, 1 to { $max }, with seed { $seed }.
        [extension] For the extension worksheets on { $deck }, 1 to { $max }, with seed { $seed }.
        [mixed] For the worksheets on { $deck }, 1 to { $max }, with seed { $seed }.
    }

## The key to the exit tickets

answers-ticket-lead = For the tickets on { $deck }, with seed { $seed }.
