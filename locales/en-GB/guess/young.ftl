### For readers of about eight: their one-page handout, and the top of their worksheet.
### Keep the sentences short and the words common.

## Keys

young-what-a-key-is =
    { $subject ->
        [number] The number in the top-left corner of a card is called its <b>key</b>.
        [day] The number in the top-left corner of a card is called its <b>key</b>.
       *[other]
            Every { noun } has a number. The number of a card’s top-left { noun } is called its
            <b>key</b>.
    }
young-one-suit = A card with just one suit has no key.
# Under a card. Plain text, and short.
young-key = Key { $key }
young-no-key = No key

## The worksheet

young-done-for-you = <b>Here is one done for you.</b> My { noun } is { $where }.
young-then-check = Use the keys to work out each answer. Then look at the cards to check it.

## The handout: numbered steps

young-ask = Show your friend each card. Ask: <i>“Is your { noun } here?”</i>
young-ask-shape = If it is, ask for its shape.
young-stack =
    Start with the card that has no holes. Put each other card on top: the right way up for
    <i>yes</i>, and spun upside down, still face up, for <i>no</i>.
young-look-through = Look through the one hole that is left. There is their { noun }!
young-add = Add up the keys of the <i>yes</i> cards. Now you know the secret!
young-multiply = Multiply the keys of the <i>yes</i> cards. Now you know the secret! If no card gets a <i>yes</i>, it is 1.
young-look-up = Find that number in the list.
young-then-month = Then do the same for the month.

## The rest of the handout

young-example = <b>Try it.</b> Your friend’s { noun } is { $where }.
young-example-windows = See how the white spaces shrink as each card goes on:
young-why-keys =
    Each number is made from some of the keys, and it is printed on just those cards. So every
    <i>yes</i> gives you a piece of the secret.
young-why-windows = Each card hides half of what you can still see. At the end, only the secret is left.
young-fib =
    You can even catch a fib! Count each suit on the <i>yes</i> cards. If some come an odd number of
    times, your friend fibbed about the card with just those suits.
