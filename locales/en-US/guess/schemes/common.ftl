common-old-trick =
    Tables of numbers for telling someone’s age or secret number are an old parlor trick, and we
    know of no one inventor.
