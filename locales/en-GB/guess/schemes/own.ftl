### A programmer's own scheme, of which we know only the cards. $adds is yes if its keys are added,
### and no if they are multiplied.

# Becomes $deck in other messages, in which it follows "with". $scheme is the programmer's name for it.
own-name = { $scheme } cards

## The handout. $secret is a number.

own-split =
    { $adds ->
       *[yes]
            Every number has been split into keys that add up to it, and printed on the cards for
            those keys and on no others.
        [no]
            Every number has been split into keys that multiply to make it, and printed on the cards
            for those keys and on no others.
    }
own-example = For example, { $secret } is { $where }:
own-code =
    No two numbers get the same answers, so the answers are a code that spells out the secret.
own-by-hand =
    Copy each row on to a card, with its smallest number in the top-left corner. This set goes up to
    { $max }:
# $sum is such as 1 + 2 + 4 = 7, and $key-count is how many terms it has.
own-try-most =
    What is the greatest number of keys that you ever have to use? Find the smallest number that
    needs so many.
    .answer = { CAPITAL(WORDS($key-count)) }. The smallest is { $sum }.
own-slip = <b>You counted a no.</b> Put the <i>yes</i> cards in a pile of their own.
own-credit = This set is its maker’s own variation.

## The performer's script

own-flourish = Nobody has seen these cards before, so you can afford to let them be examined.

## The lesson and the worksheet

own-pattern =
    { $adds ->
       *[yes] The keys of the <i>yes</i> cards add up to the secret.
        [no] The keys of the <i>yes</i> cards multiply to make the secret.
    }
own-mistake =
    <b>“The magician has learnt the cards by heart.”</b> Let a pupil who knows the rule perform at
    once.
own-topics = Ways of representing numbers
own-reason = Explain why no two numbers may be on exactly the same cards.
    .answer = They would get the same answers, so the magician could not tell them apart.
