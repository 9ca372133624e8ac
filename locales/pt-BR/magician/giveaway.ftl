giveaway-secret = <b>O segredo.</b> Não mostre este lado.
giveaway-fold = Dobre no tracejado, com este lado para dentro
