### The questions that end a lesson, with their answers. Some are also shown on a slide.

## $next is one more than the largest secret. One of the four answers follows the question.

plenary-reach = How could we make the trick reach { $next }?
# $new is yes if that takes a card that the deck lacks.
plenary-reach-known =
    { $new ->
       *[yes] It takes a new card: { $next } goes { $where }.
        [no] It takes no new card: { $next } goes { $where }.
    }
plenary-reach-any = Split { $next } into keys, making a new card if it needs one, and write it on each.
# $full is yes if the grid has no place left.
plenary-reach-window =
    { $full ->
       *[yes]
            The grid has no place for { $next }. It must double in size, with one more card, and all
            the windows must be cut afresh.
        [no]
            Write { $next } in its place on the card with no windows, and add it to the list of each
            card that shows it.
    }
# $needs is what the deck lacks: nothing, a card, or a card and a suit.
plenary-reach-lie =
    { $needs ->
       *[nothing]
            Write { $next } on the cards of its keys, and on the check card of each suit that is
            then odd.
        [card]
            A card with the key { $next } is not enough. It needs a mix of two or more suits that no
            other card has, and { $next } must go on those suits’ check cards too.
        [suit]
            A card with the key { $next } is not enough, as every mix of our suits is taken. It
            needs a new suit beside an old one, and { $next } must go on the check cards of both:
            so the new suit needs one too.
    }

## The last question

plenary-tonight = Who will you show this trick to tonight? What will you do first?
    .answer = Ask them to think of { noun.a }, and to keep it secret!
plenary-million = How few yes/no questions could find any number up to a million?
    .answer = Twenty. Each one halves what is left, and 2<sup>20</sup> = { GROUPED(1048576) }.
plenary-fibonacci = How many cards like ours would it take to find any number up to a thousand?
    .answer = Fifteen. The keys go on 34, 55, 89, 144, 233, 377, 610 and 987.
# $needed is a number of cards, and $reach is the result of the sum.
plenary-shapes = How many cards like ours would it take to find any number up to a million?
    .answer =
        { CAPITAL(WORDS($needed)) }. Each has { WORDS($base) } possible answers, and
        { $base }<sup>{ $needed }</sup> − 1 = { GROUPED($reach) }.
plenary-primes = Would cards like ours be a good way to find any number up to a million?
    .answer = No. Every prime needs a card of its own. Twenty cards with keys that double would do.
plenary-two-lies = Our cards catch one lie. What happens if someone tells two?
    .answer = Some suit is still odd, but the odd suits point to an innocent card, or to none.
