show-heading =
    { $cards ->
        [1] { $scheme }, de 1 a { $max }: { $cards } cartela
       *[other] { $scheme }, de 1 a { $max }: { $cards } cartelas
    }
show-key = Chave { $key }
show-check-card = Cartela de verificação
