field-colour = Colors stand for digits
    .about = Fewer cards, and a better disguise.
