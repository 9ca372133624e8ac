sheet-all-margin = uma margem de { $margin } não deixa nada do papel { $paper }
sheet-card-too-large =
    { $folded ->
        [yes]
            { a-card }, antes de dobrar, não cabe no papel { $paper } com { $edge } de folga em cada
            borda
       *[no] { a-card } não cabe no papel { $paper } com { $edge } de folga em cada borda
    }
sheet-largest-card = há espaço para { $change }
sheet-use-larger-paper = use um papel maior
sheet-too-small-for-text = o papel { $paper } é pequeno demais para páginas de texto
sheet-too-small-to-calibrate = o papel { $paper } é pequeno demais para a calibração
sheet-envelope-too-large =
    { $box ->
        [yes] a caixinha aberta mede { $size } e não cabe no papel { $paper }
       *[no] o envelope aberto mede { $size } e não cabe no papel { $paper }
    }
sheet-no-envelope = não há envelope: { $why }
sheet-no-menu = não há menu: { $why }
sheet-no-giveaway = não há cartão de brinde: { $why }
sheet-stock-is-fixed = folhas picotadas não têm espaço para sangria e só aceitam uma disposição
sheet-no-footer = as cartelas não deixam espaço para o rodapé e sua régua
sheet-near-edge = a tinta chega a { $distance } da borda, aonde a maioria das impressoras não chega

sheet-too-many-pages = isso daria { GROUPED($count) } páginas
sheet-too-many-entries = isso imprimiria { GROUPED($count) } itens
sheet-ask-for-fewer = o limite é { GROUPED($most) }: peça menos cópias ou versões

sheet-fold-needs-back = cartelas dobradas precisam de verso
sheet-cards-need-backs = estas cartelas precisam de verso, pois ficam viradas para baixo
sheet-no-keys-to-mark = estas cartas não têm chaves para marcar
sheet-one-sided-printer = se a impressora não faz frente e verso, use { $change }
sheet-too-many-to-mark = versos marcados distinguem { $most } cartelas, e este jogo tem { $count }
sheet-coarse-back =
    a imagem do verso tem resolução baixa demais, { $dpi } dpi: ela precisa de cerca de { $width } ×
    { $height } pixels
sheet-cropped-back = a imagem do verso perde { $percent }% no corte, para preencher { $size }
sheet-use-as-logo = para mantê-la inteira, informe-a em { $field }
sheet-offset-too-large = o deslocamento do verso passa de { $most }
sheet-calibrate = meça-o com a folha de { $sheet }

sheet-no-template = a gráfica não tem modelo para { a-card }
sheet-past-cricut = isso ocupa { $size }, e a Cricut só imprime e corta até { $area }
sheet-smaller-for-cricut = para a Cricut, escolha cartelas menores
sheet-pictures-for-cricut = há imagens aqui, e o programa da Cricut recusa arquivos SVG com imagens
sheet-print-then-cut = para a Cricut, gere arquivos PNG e deixe que ela trace o contorno das cartelas
sheet-shop-needs-back = a gráfica sempre imprime os dois lados
