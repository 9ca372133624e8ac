### The words on a "guess my number" card, and the names of the trick. Plain text.

# The title of most documents, unless the user gives one.
card-trick-name =
    { $subject ->
        [day] Guess my birthday
       *[other] Guess my { noun }
    }
# At the foot of a sheet and the head of a crib. It has no full stop.
card-invitation = { think-of }

## The question in a card's border. There is room for about 45 characters on a poker card, and a
## question that does not fit is left off.

card-is-it-here =
    { $subject ->
        [day] Is the day of your birthday here?
       *[other] Is your { noun } here?
    }
# For numbers that are printed inside shapes.
card-here-and-how =
    { $ink ->
       *[colour] Is your { noun } here? Tell me its colour or shape.
        [black] Is your { noun } here? Tell me its shape.
    }
# The same, for a smaller card.
card-how =
    { $ink ->
       *[colour] Is it here? Which colour or shape?
        [black] Is it here? Which shape?
    }
# Words and pictures have a colour and a shape of their own, so these cards ask for the mark.
card-here-and-beside = Is your { noun } here? Which shape is beside it?
# The same, for a smaller card.
card-beside = Which shape is beside it?

## The card that lists every entry, for the spectator to choose from

card-menu = Menu
card-choose-one =
    { $subject ->
        [sign] Find your own, and keep it secret.
       *[other] Choose one, and keep it secret.
    }

## What a screen reader says of things that have no words

card-windows = Windows, to be cut out
card-boxes = Empty boxes to write in
