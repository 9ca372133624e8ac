### The piles trick. Every message may use $piles, $deals, $cards (in the pack), $each (in a pile) and $level.

# Plain text.
piles-name = Any card, any place
piles-lead = A card that is only thought of arrives at the place that the spectator names.
piles-effect =
    A spectator thinks of one of { $cards } cards, and names a number from 1 to { $cards }. You deal
    the cards into piles { $deals } times, and they only point to a pile. Then they count down to
    their number, and find their card.
piles-invite = Think of a card, and choose where it will end up.
piles-rule =
    There are { $cards } cards, { $piles } piles and { $deals } deals. Each pile put above theirs
    moves the card down: by 1 place at the first deal, and by { $piles } times as many at each deal after.
piles-why =
    Each deal shares out the cards that could be theirs, so fewer are left, until there is only one.
    The gathers are the digits, in base { $piles }, of the number of cards above it.
piles-credit = Joseph Gergonne worked out this form of a much older trick in 1813.

## The method

piles-step-ask = Let them look through the cards and think of one. Ask for a number from 1 to { $cards }.
piles-step-work =
    Take 1 from their number. Divide by { $piles }, then divide the answer by { $piles }, and go on
    until you have { $deals } remainders. These are your gathers, in order.
piles-step-deal =
    Hold the cards face down. Deal them face up, from left to right, into { $piles } piles. Ask
    which pile has their card.
piles-step-turn = Turn each pile face down, as one block.
piles-step-gather = Stack the piles face down. Your first gather says how many go <b>above</b> theirs.
piles-step-repeat =
    Deal and stack again for each of the other gathers. Then count down from the top to their
    number, and turn that card over.
# $gathers is a list such as "1, 0, 2".
piles-example = For place { $place }, take 1 to get { $less }. The gathers are { $gathers }.
# Captions of pictures, and their descriptions. Plain text.
piles-figure-deal = Deal face up, in this order.
piles-figure-turn = Turn each pile over, as you would turn a page.
piles-figure-gather = Seen from the side: the number of piles above theirs, which is shaded.
piles-crib = Deal face up. Turn the piles face down. At each deal, put this many piles <b>above</b> theirs.
# Headings of columns.
piles-place = Place
piles-gathers = Gathers
piles-home = Use any { $cards } different cards, or number some slips of paper.

## The script

piles-patter-open = “Think of any one of these. Don’t touch it, and don’t tell me. Now give me a number.”
piles-patter-glance = Look at the crib while they choose, or work out the gathers as you deal.
piles-patter-deal = “Watch for your card, and keep a straight face. Just point to its pile.”
piles-patter-gather =
    Pick up the piles while you talk, as though their order did not matter. Before the end, hand
    over the pack.
piles-patter-end = “You chose the card and you chose the number. Name your card, and count down.”
piles-again = It bears one repeat, since a new number gives new gathers. The cards need no order, so let them shuffle.
piles-mishap-face-up = If the card is as far from the bottom as it should be from the top, you stacked the piles face up.
piles-mishap-lost = If they miss their card, spread each pile without changing its order, and ask again.
piles-mishap-misdeal = If the piles are unequal, you misdealt. Gather them anyhow, and begin again from the first gather.

## The lesson plan

piles-aim-most = Most pupils can work out where a card ends up from the gathers.
piles-aim-some = Some can send a card to any place, and explain it with base { $piles }.
piles-perform = Let the class agree on a card while you look away, and take a number from one pupil. Perform with the crib beside you.
piles-hunt = Pairs cut out a set, and learn the deal from the slides. They follow one card that they both know, and record where each way of stacking leaves it.
piles-found = Where the card ends depends only on the gathers, and the last gather matters most.
piles-explain = Show how each deal leaves fewer cards that could be theirs. Then build the place from the gathers.
piles-deepen = Work backwards from a place by dividing. If the class has met the base 3 cards, ask where they have seen such digits.
piles-build = Pairs plan a trick of another size, and test it with some of their cards.
piles-further = Ask why the card’s first place makes no difference.
piles-mistake = Pupils forget that the top card is at place 1, with no cards above it. They also stack the piles face up.
piles-support = Start with 9 cards, 3 piles and 2 deals, and mark the back of the chosen card.
piles-challenge = Use 12 cards. Deal 3 piles and then 4. What is each pile above theirs worth now?
piles-topics = Division with remainders, powers, and place value in other bases.
piles-plenary = Which gathers bring the card to the very bottom, and why?
    .answer = Put all the other piles above theirs every time. Every digit is then as large as it can be.
piles-reason =
    { $level ->
        [starter] Why does the magician need more than one deal to find the card?
       *[other] Explain why { $deals } deals are enough to find one card among { $cards }.
    }
    .answer = After one deal it could be any of { $each } cards. Each deal divides that number by { $piles }, so { $deals } deals leave one.

## Slides. A heading is plain text.

piles-slide-handling = How to deal
piles-slide-hunt = Follow one card
piles-slide-hunt-top = Choose a card together. Deal { $deals } times, and always put its pile on top. Where does it end up?
piles-slide-hunt-change = Now put one pile above it at just one of the deals. Try each deal in turn. How far does it move?
piles-slide-narrow = Fewer and fewer
piles-slide-narrow-text = Each deal shares the cards that could be theirs among { $piles } piles. How many are left each time?
piles-slide-worth = What a gather is worth
piles-slide-worth-text = Multiply the piles above theirs by what each is worth. Add up, then add 1 for the card itself.
piles-row-deal = Deal
piles-row-worth = Each pile is worth
piles-row-above = Piles above theirs
piles-slide-any = Any place you like
piles-slide-base = Read backwards, the gathers are the digits of { $less } in base { $piles }.
piles-slide-sizes = Other sizes
piles-slide-sizes-text = Each extra deal multiplies the number of cards by the number of piles.

## Questions. $gathers is a list.

piles-ask-place = At the deals, in order, you put this many piles above theirs: { $gathers }. At what place does the card end up?
piles-ask-gathers = The card must end up at place { $place }. How many piles go above theirs at each deal?
piles-ask-narrow = You deal { $count } cards into { $across } equal piles, and they point to one. How many cards could be theirs?
piles-ask-base = Write { $number } in base { $piles }.
piles-ask-size = How many cards can you use with { $across } piles and { $times } deals?
piles-ask-deals = With { $across } piles, how many deals would find one card among { $count }?

## The game. Plain text. The page fills in $number and $other, so no message may select on them.

piles-play-think = Think of a card. Then choose its place.
piles-play-point = Deal { $number }: which pile has your card?
piles-play-pile = Pile { $number }
piles-play-found = Here is the card at place { $number }: { $other }.
piles-play-gather = They want place { $number }, and point to the marked pile. How many piles go above it?
piles-play-deal = Deal { $number } of { $other }
piles-play-right = Well done: their card is at place { $number }.
piles-play-wrong = Their card is at place { $number }. The gathers that you needed: { $other }.

## Problems. Plain text.

piles-too-many = { $piles } piles and { $deals } deals need { $cards } cards, and the most is { $most }
piles-wrong-length = the list has { $count } entries, which cannot be dealt in this way
# $lengths is a list of numbers.
piles-lengths = these lengths work: { $lengths }
