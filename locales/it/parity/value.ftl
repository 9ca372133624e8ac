value-trick-parity = La tessera girata
    .about = Mentre non guardi, lo spettatore gira una tessera di un quadrato. Tu la trovi.
