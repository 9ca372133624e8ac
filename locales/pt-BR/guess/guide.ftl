guide-heading = Só para o mágico
guide-note = <b>Só para o mágico.</b>
guide-invite = <i>“{ think-of }. Não me diga qual é.”</i>

guide-ask = Mostre cada cartela e pergunte se o número está nela.
guide-may-lie = A pessoa pode mentir uma vez.
guide-name-it = Faça uma pausa, olhe nos olhos dela e revele.

guide-ask-shape =
    { $ink ->
       *[colour] Mostre cada cartela. Se o número estiver nela, pergunte a cor ou a forma.
        [black] Mostre cada cartela. Se o número estiver nela, pergunte a forma.
    }
guide-count =
    { $corner ->
        [hidden] Conte a chave da cartela:
       *[other] Veja o número do { corner } e conte-o:
    }
guide-add = Some tudo. Esse é o número pensado.
