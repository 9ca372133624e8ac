spelling-stacked =
    As cartas estão arrumadas, com a face para baixo. Corte quantas vezes quiser e depois divida-as
    em dois montes.
spelling-cuts = Cortes até agora: { $count }.
spelling-cut = Cortar as cartas
spelling-split = Dividir o maço
spelling-choose = A cada letra, escolha um monte
spelling-progress =
    Próxima letra: { $letter }. Cartas em cada monte: { $count }. Pares de lado: { $aside }.
spelling-one-left = Sobrou uma carta em cada monte
spelling-reveal = Virar as cartas
spelling-match = As duas últimas cartas combinam!
spelling-miss = Elas não combinam.
spelling-others = E aqui estão os pares que você pôs de lado:
