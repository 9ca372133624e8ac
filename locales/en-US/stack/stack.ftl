stack-name = The mind-reading deck
stack-lead = The deck is cut, { $spectators } people take a card each, and you name every card.
stack-effect =
    Spectators cut a deck of { $cards } cards as often as they like, and { $spectators } of them
    take a card each. You ask some of them to stand, to help you to concentrate. Then you name all their cards.
stack-invite = Cut the deck and take some cards. Can the magician name them all?
stack-why =
    Each of { $spectators } people stands or sits, which makes { $cards } patterns. The deck is in
    an order that has each pattern once, so the pattern tells you where it was cut.
stack-step-cut = Let anyone cut the deck, by moving the top part to the bottom, as often as they like.
stack-order-lead = Read along each row. The first card is the top one when the deck is face down.
stack-ordinary = For an ordinary deck, take out these cards and put the others away.
stack-patter-open = “Cut the deck, and pass it on. Cut it again. Nobody could know what is on top now.”
stack-again = Take the cards back from your right to your left, each face down on top of the deck. It is then in order again.
stack-mishap-dropped = If the deck is dropped or shuffled, do not go on with it. Change to a spare deck or another trick, and put it in order afterward.
stack-aim-most = Most students can list the patterns of three, and use a circle of eight to name cards.
stack-perform = Put the deck in order before the lesson. Perform for { $spectators } students in a row, with the crib inside a book.
stack-found = There are eight patterns, and cutting never changes the order around the circle.
stack-explain = Read each run of three around the circle, and check it off the list. Then work back from a pattern to its place.
stack-further = Older students see the circle as a walk along every arrow of a graph.
stack-mistake = Students forget the patterns that run on past the last card, or read the circle backwards.
stack-plenary = Could three people’s standing and sitting tell you the cards in a deck of nine?
    .answer = No. There are only eight patterns, so two places in the deck would share one.
stack-slide-window = Read around the circle
stack-ask-people = How many people would you need for a deck of { $count } cards?
stack-play-cut = Cut the deck as often as you like.
