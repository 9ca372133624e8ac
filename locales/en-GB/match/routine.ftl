### A performer's crib and script for "last two cards match". $pairs is from 2 to 26. Text in quotation
### marks, and every .said, is spoken to the spectator.

## The crib, under the phrase. Be brief.

routine-crib = Crib
# $cards and $mates are lists of what the cards show.
routine-crib-stack = Stack { $cards }; then the same again. They may cut.
routine-crib-stack-mates = Stack { $cards }; then { $mates }. They may cut.
routine-crib-split = Slide off { WORDS($pairs) }, unreversed. Turn the rest face up.
routine-crib-spell = For each letter, move either pile’s top card to its bottom.
routine-crib-after-word = After each word, set both top cards aside together.
routine-crib-after-line = After each line, set both top cards aside together.

## The script. $title is the user's own, or the name of the trick.

routine-title = Script: { $title }
routine-lead = A routine with { WORDS($pairs) } pairs of cards.

routine-effect = The effect
routine-what-they-see =
    A spectator cuts the cards and mixes two piles, making every choice. Cards are put aside two at
    a time, until only two are left. They belong together, and so does every other pair.

routine-method = The method
routine-how =
    There is no sleight of hand. One pile is the other in reverse, and the phrase has just the right
    number of letters to bring two mates to the top, whichever pile each letter goes to. Never
    change a letter of it:

routine-set-up = Set-up
# $cards is a list of what the cards show.
routine-top-half = Stack the cards face down. From the top, they run: { $cards }.
routine-same-again = Under those put their mates, in the same order.
routine-bottom-half = Under those put their mates, in the same order: { $cards }.
routine-write-it-out =
    Stand the card with the phrase where they can see it, so that nobody misspells it.

routine-handling = Handling and patter
routine-show = Spread the cards face up, too briefly for anyone to study the order.
    .said = “Every card here has a partner, and every one of them is lost. You are going to find them.”
routine-cut = Square the cards, and put them face down. Allow any number of cuts, but no shuffle.
    .said = “Cut them wherever you like. Again, if you don’t trust me.”
routine-split =
    Push the top { WORDS($pairs) } cards into your other hand, each under the last, so that their
    order stays the same. Lay them face down, and lay the rest face up beside them.
    .said =
        “One pile is awake and one is asleep. We’ll spell some magic words, and for every letter you
        choose a pile. I’ll move its top card to the bottom.”
routine-spell-words =
    Spell aloud, and move one card for each letter. At the end of each word, put the two top cards
    aside together, with the face-down one still hidden. Now and then, stop before the last letter:
routine-spell-lines =
    Spell aloud, and move one card for each letter. At the end of each line, put the two top cards
    aside together, with the face-down one still hidden. Now and then, stop before the last letter:
routine-offer = “This one decides it. Are you sure? You can still change your mind.”
routine-last-two = When one card is left in each pile, wait. Then let them turn over the hidden one.
    .said = “One different choice, and two other cards would be lying there. Look.”
routine-the-rest = Let the applause start, as if that were the end. Then turn over the others, one by one.
    .said = “That could be luck. But what about the ones that you threw away?”
# The ending for the user’s own list. $first and $second are its first pair, such as a bride and groom.
routine-watch-for =
    Put the last two cards aside like the rest. Each pair has one card face up, and one of those is
    { $alike ->
        [yes] <b><bdi>{ $first }</bdi></b>.
       *[no] <b><bdi>{ $first }</bdi></b> or <b><bdi>{ $second }</bdi></b>.
    } Slide that pair to the middle, as if it had caught your eye.
routine-others-first = Turn over the hidden card of each of the other pairs, faster and faster.
    .said = “You made every choice. And these found each other. So did these. And these.”
routine-theirs-last =
    Stop at the pair in the middle. Wait, and let them turn over its hidden card. You always end on
    { $alike ->
        [yes] <b><bdi>{ $first }</bdi></b>.
       *[no] <b><bdi>{ $first }</bdi></b> and <b><bdi>{ $second }</bdi></b>.
    }
    .said = “But there is only one pair that matters today.”

routine-again = Doing it again
routine-reset =
    As you gather the pairs, deal one card of each to the left and its mate to the right. Put either
    pile on the other, and you are ready for the next table. Do not repeat it for the same people:
    they will start to count.

routine-wrong = When it goes wrong
routine-miscount =
    The only danger is a letter missed or spelt twice, so touch each letter as you say it. If you
    lose your place, do not guess. Spread the piles, pair the cards up as if to show how mixed they
    were, and start again.
    .said = “They are fighting you. Let’s calm them down, and give you a fair chance.”
