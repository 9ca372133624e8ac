### "Last two cards match", played on a web page. Plain text.
### The page's script fills in the variables, so nothing can be chosen by them: put each after a label.

spelling-stacked =
    The cards are stacked, face down. Cut them as often as you like, then split them into two piles.
spelling-cuts = Cuts so far: { $count }.
spelling-cut = Cut the cards
spelling-split = Split the packet
spelling-choose = For each letter, choose a pile
spelling-progress =
    Next letter: { $letter }. Cards in each pile: { $count }. Pairs set aside: { $aside }.
spelling-one-left = One card is left in each pile
spelling-reveal = Turn the cards over
spelling-match = The last two cards match!
spelling-miss = They do not match.
spelling-others = And here are the pairs that you set aside:
