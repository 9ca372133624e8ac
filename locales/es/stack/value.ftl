value-trick-stack = La baraja telepática
    .about = Cortan la baraja y toman una carta cada uno. Tú las adivinas todas.
