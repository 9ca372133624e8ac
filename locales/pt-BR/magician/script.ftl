script-title = Roteiro: { $title }
script-effect = O efeito
script-method = O método
script-set-up = Preparação
script-handling = Manuseio e falas
script-again = Para repetir
script-wrong = Quando dá errado
script-twemoji =
    As figuras são do Twemoji, do Twitter e de outros colaboradores, sob a licença CC BY 4.0.
