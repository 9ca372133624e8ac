hamming-code =
    This is an <b>error-correcting code</b>. Any two secrets differ on at least three cards, so
    after one lie the answers are still nearer to the true secret than to any other. Computer
    memories and space probes use such codes to fix messages that arrive damaged.

hamming-slip-two =
    <b>They lied and also made a mistake.</b> That makes two wrong answers, and the cards can fix
    only one.

hamming-credit =
    Richard Hamming invented this code at Bell Laboratories, fed up with a computer that could
    notice its mistakes but not fix them. He published it in 1950. Guessing a number from someone
    who may lie is known as the Rényi–Ulam game, after Alfréd Rényi and Stanisław Ulam.

hamming-fingers =
    You don’t have to count at the end. Give each suit a finger, and start with them all straight.
    At every yes, bend or straighten the finger of each suit on that card. When the cards run out,
    the bent fingers are the suits of the lie.
