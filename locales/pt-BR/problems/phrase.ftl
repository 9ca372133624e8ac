phrase-not-two-columns =
    há mais de duas colunas, então cada palavra faz par com ela mesma: para pares diferentes, deixe só duas
phrase-no-mate = “{ $text }” não tem par ao lado
phrase-fill-both = preencha as duas colunas de todas as linhas
