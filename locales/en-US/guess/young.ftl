young-stack =
    Start with the card that has no holes. Put each other card on top: right side up for <i>yes</i>,
    and spun upside down, still face up, for <i>no</i>.
