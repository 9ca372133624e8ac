### What a form calls the choices of each field.
### A number system’s .about says what it is good for. It must be short enough for a small tile.

value-make-pack-match = The matching trick
value-make-match-check = A check of a phrase
value-make-match-suggest = Phrases that work
value-make-match-fit = Phrases from a text of your own
value-trick-match = Last two cards match
    .about = They spell a phrase, choosing a pile for each letter. Every pair matches.
