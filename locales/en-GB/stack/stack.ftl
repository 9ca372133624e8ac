### The stacked deck. Every message may use $spectators, $cards, $level, $kind (red, animal or own)
### and $heading (the user's name for their own kind). To cut is to move the top part of a pack to the bottom.

# Plain text.
stack-name = The mind-reading pack
stack-lead = The pack is cut, { $spectators } people take a card each, and you name every card.
stack-effect =
    Spectators cut a pack of { $cards } cards as often as they like, and { $spectators } of them
    take a card each. You ask some of them to stand, to help you to concentrate. Then you name all their cards.
stack-invite = Cut the pack and take some cards. Can the magician name them all?
stack-rule = The cards are in a circle, and a cut only changes where it starts. Write 1 for standing and 0 for sitting. Read clockwise, each pattern is in the circle just once.
stack-why =
    Each of { $spectators } people stands or sits, which makes { $cards } patterns. The pack is in
    an order that has each pattern once, so the pattern tells you where it was cut.
stack-credit = Charles Jordan invented the trick. Such circles are named after Nicolaas de Bruijn, and this form follows Persi Diaconis and Ron Graham.

## The method

stack-step-order = Put the cards in the stacking order, face down, with the first on top. Never shuffle them.
stack-step-cut = Let anyone cut the pack, by moving the top part to the bottom, as often as they like.
stack-step-take = Have { $spectators } people each take the top card, in turn from your left to your right. Number them from 1 in that order.
stack-step-read = See who stands, and find their numbers on the crib. It lists everyone’s cards, from your left.
# What the performer says.
stack-say-stand =
    { $kind ->
        [red] “Please stand if you hold a heart or a diamond.”
        [animal] “Please stand if you hold an animal.”
       *[own] “Please stand if your card is of this kind: { $heading }.”
    }
# Stands for $heading if the user's list has none. Plain text.
stack-like = the same as { $first }
stack-crib = Number them from your left, in the order in which they took cards.
# Headings of columns.
stack-standing = Standing
stack-their-cards = Their cards
# A heading. Plain text.
stack-order = The stacking order
stack-order-lead = Read along each row. The first card is the top one when the pack is face down.
stack-ordinary = For an ordinary pack, take out these cards and put the others away.
# Descriptions of pictures. $marks is a row of 0s and 1s. Plain text.
stack-figure-people = A row of people, with 1 for standing and 0 for sitting: { $marks }
stack-figure-circle = A circle that reads clockwise from the top: { $marks }
stack-figure-graph = Four points, 00, 01, 10 and 11, joined by eight arrows.
stack-home = Cut out these eight cards, and keep them in this order. They work for three people.

## The script

stack-patter-open = “Cut the pack, and pass it on. Cut it again. Nobody could know what is on top now.”
stack-patter-muddle = “Look at your card and think of it hard. No, there are too many thoughts at once.”
stack-patter-read = Keep the crib inside a notebook, and read it as you pretend to jot down your impressions. Name the seated people’s cards first, and slow down for the last card.
stack-again = Take the cards back from your right to your left, each face down on top of the pack. It is then in order again.
stack-mishap-dropped = If the pack is dropped or shuffled, do not go on with it. Change to a spare pack or another trick, and put it in order afterwards.
stack-mishap-stander =
    If someone stands or sits by mistake, the crib gives the wrong cards. So ask “Is everyone sure?”
    first. If you name a wrong card, ask that person to show theirs. Find the line of the crib
    that has it in their place, and name the rest from that line.
stack-mishap-reversed = If the cards are wrong though nobody slipped, check that you numbered the people from the one who took the first card.

## The lesson plan

stack-aim-most = Most pupils can list the patterns of three, and use a circle of eight to name cards.
stack-aim-some = Some can build such a circle, and explain how large it can be.
stack-perform = Put the pack in order before the lesson. Perform for { $spectators } pupils in a row, with the crib inside a book.
stack-hunt = Each pair cuts out eight cards and sorts them into two kinds. They list the patterns that three people can make, and see what a cut does to a circle of cards.
stack-found = There are eight patterns, and cutting never changes the order round the circle.
stack-explain = Read each run of three round the circle, and tick it off the list. Then work back from a pattern to its place.
stack-deepen = Count the patterns for two, three, four and five people.
stack-build = Pairs build their own circle of eight, write a crib for it, and perform for three others.
stack-further = Older pupils see the circle as a walk along every arrow of a graph.
stack-mistake = Pupils forget the patterns that run on past the last card, or read the circle backwards.
stack-support = Begin with four cards and two people: 0, 0, 1, 1.
stack-challenge = Build a circle of sixteen for four people.
stack-topics = Listing every case, powers of 2, binary patterns and graphs.
stack-plenary = Could three people’s standing and sitting tell you the cards in a pack of nine?
    .answer = No. There are only eight patterns, so two places in the pack would share one.
stack-reason = Why must each pattern be in the circle only once?
    .answer = A pattern that was there twice would fit two places, so the magician could not tell which cards were taken.

## Slides. A heading is plain text.

stack-slide-hunt = Standing and sitting
stack-slide-hunt-list = Write 1 for standing and 0 for sitting. List every pattern that three people can make.
stack-slide-hunt-cut = Lay your eight cards in a circle. Pick them up in order, cut, and lay them out again. What has changed?
stack-slide-window = Read round the circle
stack-slide-window-text = Start at any place, and read three marks clockwise. Does any pattern come twice?
stack-slide-patterns = More people, more cards
stack-slide-patterns-text = Each extra person doubles the number of patterns.
stack-people = People
stack-patterns = Patterns
stack-slide-circle = Build a circle of eight
stack-slide-circle-text = Start with 0, 0, 0. Add a 1 if the last three marks then make a new pattern, and otherwise add a 0. Stop at eight marks.
stack-slide-graph = A walk on a graph
stack-slide-graph-text = Each pattern is an arrow from its first two marks to its last two. A walk that uses every arrow once gives a circle.

## Questions. $marks is a row of 0s and 1s.

stack-ask-read = Start at place { $place }, and read three marks clockwise. What is the pattern?
stack-ask-locate = Three people make the pattern { $marks }. At which place does it start?
stack-ask-patterns = How many patterns can { $count } people make by standing or sitting?
stack-ask-people = How many people would you need for a pack of { $count } cards?
stack-ask-finish = Fill in the gaps, so that each pattern of three is in the circle once.
stack-ask-follow = In the graph, which two arrows can come straight after { $marks }?

## The game. Plain text. The page fills in $number and $other, so no message may select on them.

stack-play-cut = Cut the pack as often as you like.
stack-play-cut-button = Cut
stack-play-cuts = Cuts so far: { $number }
stack-play-take = Take the cards
stack-play-stand = Press the cards of those who stand.
stack-play-ready = Read our minds
stack-play-named = From who stands, I name: { $number }.
stack-play-slip = Someone stood or sat by mistake. You held: { $number }.
stack-play-practise = Standing: { $number }. Use your crib. Which card does person { $other } hold?
stack-play-right = Well done. They hold: { $number }.
stack-play-wrong = Not that one. They hold: { $number }.

## Problems. Plain text.

stack-needs-kinds = this trick needs two kinds of card, such as animals and fruit
stack-two-columns = give a list with two columns, one for each kind
stack-two-folders = put the pictures in two subfolders, one for each kind
stack-wrong-shape = there are { $first } of one kind and { $second } of the other
stack-shapes = give 4 of each kind for 3 spectators, 8 of each for 4, or 16 of each for 5
