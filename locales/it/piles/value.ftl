value-trick-piles = La carta al posto scelto
    .about = Distribuisci dei mazzetti, e la carta pensata arriva al posto indicato.
