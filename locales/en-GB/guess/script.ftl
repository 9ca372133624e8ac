### Handling and patter for a performer. Text in quotation marks is said to the spectator, and
### should sound natural when spoken.

# $deck is the name of the cards, such as "binary cards".
script-lead = A routine with { $deck }.

## The effect. $amount is few or many, and $marked is yes if the backs are marked.

script-only-thinks =
    { $subject ->
        [day] A spectator only thinks of their birthday. Nothing is written down.
        [sign] A spectator only thinks of their { noun }. Nothing is written down.
       *[other] A spectator only thinks of { noun.a }. Nothing is written down.
    }
# The next three refer to this.
script-some-cards =
    { $marked ->
        [yes]
            { $amount ->
               *[few] a few cards, whose faces you never see
                [many] some cards, whose faces you never see
            }
       *[no]
            { $amount ->
               *[few] a few cards
                [many] some cards
            }
    }
script-effect-lie =
    They look through { script-some-cards }, and may even lie to you. You catch the lie, and name
    the thought.
script-effect-stack =
    They look through { script-some-cards }, and when you drop the cards in a pile, the thought
    shows through a hole.
script-effect-plain = They look through { script-some-cards }, and you name the thought.

script-backs = Reading the backs
script-at-a-glance =
    { $look ->
       *[classic] Look at the gap in the ring, not at each petal, and you can read it at arm’s length.
        [midnight]
            Look for the one heavy spot in the ring, not at each moon, and you can read it at arm’s
            length.
        [party]
            Look for the gap in the circle of dots, not at each spark, and you can read it at arm’s
            length.
        [victorian]
            Start from the corner inside the frame. Look for the gap among the solid centres, and you
            can read it at arm’s length.
        [plain]
            Start from the corner inside the frame. Look for the gap among the dots, and you can
            read it at arm’s length.
    }
script-riffle =
    The marks jump if someone riffles the cards, so keep them spread or in a loose pile, and put
    them away before you take your bow.

## Set-up: a list

script-cut-panels =
    Cut out the grey panels with a craft knife and a steel rule, before you cut out the cards.
script-two-packets =
    Keep the day cards and the month cards in separate packets. Each has its own card with no
    windows.
script-right-way-up =
    Have all the cards the right way up, with the one that has no windows kept apart.
script-count =
    { $subject ->
        [day]
            Count the cards: there should be { WORDS($cards) } for the day, and the rest are for the
            month.
       *[other] Count the cards: there should be { WORDS($cards) }.
    }
script-keep-order = While you are learning, keep them in the order in which they were printed.
script-crib = Keep the crib in your wallet.
script-crib-for-list = Keep the crib in your wallet until you know the list by heart.
script-rehearse = Rehearse until you can do the secret work while talking.
script-no-glance = Any glance at your hands tells them that your hands matter.
script-no-pause = Any pause to calculate tells them that there is something to calculate.

## Handling and patter

script-stranger = Choose someone whom you have never met.
script-invite-birthday =
    “There is one date that you could never forget and I could never know. Think of your birthday.
    Just the day of the month, for now.”
script-menu = Show them the menu to choose from, and put it aside before the cards come out.
script-out-of-sight = Keep the cards out of sight until the thought is chosen.
# Someone who cannot read yet may be choosing an animal, a fruit or a picture.
script-invite =
    { $subject ->
        [sign]
            “You were born under one of twelve signs, and I have no way of knowing which. Think of
            yours, and keep it to yourself.”
        [animal]
            “One of these animals wants to hide inside your head. Choose it, but don’t tell me, and
            don’t point. Is it in there? Good. Keep it very quiet.”
        [fruit]
            “Choose one of these to eat in secret. Don’t tell me, and don’t point. Have you got one?
            Good. Hide it inside your head.”
        [picture]
            “Choose one of these pictures, but don’t tell me, and don’t point. Have you got one? Now
            shut your eyes, and make sure that you can still see it.”
        [playing-card]
            “Imagine a whole deck spread out in front of you, and take one card. Not the ace of
            spades: everybody takes that. Look at it, and show nobody.”
       *[other]
            “{ think-of }. Not your favourite, because I might guess that. Have you got one? Now
            change your mind. Good. Even you didn’t know that you would choose that.”
    }
script-reason = Give the cards a reason to be there.
# The next five are sentences of one speech, which the program puts in quotation marks.
script-faint =
    { $subject ->
        [sign] Your sign pulls at you whenever you see it. So I’ll show you some cards.
        [animal] Your animal gets excited when it sees its own picture. So I’ll show you some cards.
        [fruit] It’s hard to look at a treat without showing it. So I’ll show you some cards.
        [picture] A picture in your head grows brighter when you see it. So I’ll show you some cards.
        [playing-card] Nobody can keep a straight face when their card is dealt. So I’ll show you some hands.
       *[other] A thought is faint until you see it in print. So I’ll show you some cards.
    }
script-spot = When you spot yours, stare at it, and tell me only that it’s there.
script-spot-beside =
    When you spot yours, stare at it, and tell me only that it’s there, and which shape is beside
    it.
script-spot-shape =
    { $ink ->
       *[colour]
            When you spot yours, stare at it, and tell me only that it’s there, and what colour it
            is printed in.
        [black]
            When you spot yours, stare at it, and tell me only that it’s there, and what shape it is
            printed in.
    }
script-may-lie = And to make it hard, you may lie to me once. Or not at all.
script-read-mark =
    Hold each card up with its face to them and its back to you. Read the mark as you raise the
    card, then look at their eyes.
script-drop = Show each card, and drop it on the pile as they answer, turning it if they say no.
script-glimpse =
    Glimpse each card’s { corner } as you pass it over, not after they answer. Then look at their
    eyes.
script-two-piles = Keep two piles. Find the lie first, move that card across, and only then add.
script-total = Keep a running total, so that you know the answer the moment they finish.
script-product = Keep a running product, so that you know the answer the moment they finish.
script-never-hurry =
    Never hurry them. Nearly every failure is a spectator who missed their { noun }.

## The ending

script-second-pile =
    Cover that pile. Ask them to think of the month, and make a second pile from the month cards.
script-square =
    { $subject ->
        [day] Square each pile under your hand, and wait before you lift it.
       *[other] Square the pile under your hand, and wait before you lift it.
    }
script-now-look = “For the first time, tell everyone what you were thinking of. Now look.”
script-then-month = Remember the day, and go through the month cards in the same way.
    .said = “That is half of it. Now think of the month, and look for that.”
script-leave-piles = Leave the piles where they are, and wait.
script-put-away = Put the cards away, and wait.
script-in-pieces =
    The longer the gap, the less they connect the cards with the ending. Then arrive at it in
    pieces.
# $entry is a month late in the year, and $day is a number.
script-reveal-birthday =
    “I can see the cake. It’s late in the year, isn’t it? { $entry }. And the day is… { $day }. Many
    happy returns.”
script-reveal-entry =
    { $subject ->
        [letter]
            “Draw it in your mind, slowly. I can see the first stroke… no, don’t help. It’s
            { $entry }.”
        [sign]
            “You notice more than you let on, and you make up your own mind. That can only be one
            sign. You were born under { $entry }.”
        [month] “Think of the weather then. I can almost feel it… no, don’t help. It’s { $entry }.”
        [animal]
            “Let it move about in your head. Shh! I can hear it… I can nearly see it… It’s
            { entry.the }!”
        [fruit] “Take a big pretend bite. Oh, I can taste it too! It’s { entry.the }!”
        [picture]
            “Shut your eyes and look at it. I’m getting the colours… now the shape… It’s
            { entry.the }!”
        [playing-card]
            { FORM($forms, "colour", "black") ->
                [red] “It’s a red card, isn’t it? No, don’t help. It’s { entry.the }.”
               *[black] “It’s a black card, isn’t it? No, don’t help. It’s { entry.the }.”
            }
       *[other]
            “Say it over in your head. I’m getting the first letter… no, don’t help. It’s
            { entry.the }.”
    }
# The next four are sentences of one speech, which the program puts in quotation marks.
script-reveal-even = Picture it on a front door. It’s even, isn’t it?
script-reveal-odd = Picture it on a front door. It’s odd, isn’t it?
script-reveal-digit = I can see the last digit… { $digit }.
script-reveal-number = You’re thinking of { $secret }.

script-flourish = Making the most of these cards

## Doing it again

script-twice = Twice is a treat; three times is a lesson. Make the second time look different:
script-shuffle-windows =
    Let them shuffle the window cards first, since the order does not matter. Check afterwards that
    none has been turned.
script-no-questions =
    Ask no questions. Let them sort the cards in secret, and lay those that hold their { noun } face
    down on the table.
script-only-colour = Ask only for the colour as they lay each one.
script-only-shape = Ask only for the shape as they lay each one.
script-across-room = Let them shuffle the cards and hold them up themselves, across the room.
script-other-looks = Have someone else look through the hole and read it out.
script-write-down = Write your answer down before they name it, and have someone else read it out.

## When it goes wrong

script-peek =
    Peek under your hand as they name their { noun }. If it differs, a card was answered wrongly,
    and it is nearly always a no that should have been a yes.
script-offer-piece =
    Never announce the answer flatly if you have doubts. Offer a piece of it first. If they say no,
    a card was answered wrongly, and it is nearly always a no that should have been a yes.
script-blocked =
    “Something is blocking it. I think that you looked straight past it on one of these. Would you
    check?”
script-hand-back =
    Hand back the <i>no</i> cards. When they find it, you have caught their mistake, which is a
    trick in itself.
script-mend-stack =
    Put that card back the other way round, and the window moves to the right place.
script-mend-lie =
    A slip on top of a lie is one error too many to mend, so ask them which card they lied about and
    count again.
script-mend-sum =
    If you have already named the wrong one, ask for theirs. The difference between the two numbers
    tells you which card it was: pull it out and show them.
script-mend-product =
    If you have already named the wrong one, ask for theirs. Dividing one number by the other tells
    you which card it was: pull it out and show them.
