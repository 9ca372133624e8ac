picture-unknown-format = isto não é uma imagem PNG, JPEG, GIF, BMP, SVG ou WebP
picture-foreign-format = esta imagem está no formato { $format }, que não pode ser lido
picture-hint-convert = abra-a em um programa que a mostre e exporte ou salve como JPEG ou PNG
picture-hint-take-out = se ela não for para as cartelas, tire-a da pasta
picture-hint-others = o mesmo vale para { $names }
picture-cut-short = não foi possível ler esta imagem, pois o arquivo está incompleto
picture-damaged = não foi possível ler esta imagem ({ $why })
picture-hint-save-again = abra-a em um editor de imagens e salve de novo como PNG, JPEG, GIF, BMP, SVG ou WebP
picture-too-large =
    uma imagem de { GROUPED($width) } × { GROUPED($height) } pixels é grande demais para a memória
picture-hint-scale-down = reduza-a: 2.000 pixels de largura são de sobra para uma cartela

picture-blank = este desenho não tem nada na página
picture-hint-export = abra-o em um programa de desenho e exporte como PNG
picture-hint-outline-text =
    converta o texto em curvas no seu programa de desenho ou exporte como PNG
picture-stand-in = o texto deste desenho pede { $fonts }, e foi desenhado em { $font }
picture-links-out =
    este desenho precisa de outro arquivo, “{ $name }”, e nada é carregado de fora dele
picture-hint-embed = incorpore as imagens e os estilos no programa de desenho, ou exporte como PNG
picture-unsupported = este desenho usa { $what }, que não pode ser desenhado
picture-embeds-unreadable = faltaria uma imagem deste desenho: { $why }
picture-too-deep =
    este desenho aninha grupos, recortes ou máscaras em mais de { GROUPED($most) } níveis
picture-too-intricate =
    com tudo o que repete, este desenho passa de { GROUPED($most) } elementos ou { $megabytes } MB
picture-too-many-styles =
    aplicar a folha de estilos deste desenho leva mais de { GROUPED($most) } passos
picture-too-much-memory =
    os padrões, máscaras, filtros ou imagens deste desenho exigiriam mais de { $megabytes } MB
picture-too-much-work =
    as camadas deste desenho somam mais de { GROUPED($most) } pixels, demais para desenhar

picture-profile-unusable =
    o perfil de cor desta imagem não pode ser usado, então as cores podem sair diferentes
picture-inks-without-profile =
    esta imagem CMYK não tem perfil de cor, então as cores podem sair diferentes
picture-hint-save-as-srgb = abra-a em um editor de imagens e salve de novo em sRGB

picture-bulky =
    estes arquivos vão ocupar cerca de { GROUPED($megabytes) } MB, pois cada página tem sua própria
    cópia das imagens
picture-hint-pdf = use { $change }: um PDF guarda cada imagem uma só vez

# Sentences put "a figura" before it.
picture-by-number = nº { $number }
picture-device-name =
    não há legendas, pois { $name } parece um nome dado por uma câmera ou um aplicativo
picture-hint-rename = para ter legendas, dê a cada arquivo o nome a imprimir

picture-png-no-pixels = com { $dpi } dpi a página fica sem pixels
picture-png-too-large =
    um PNG de { GROUPED($width) } × { GROUPED($height) } pixels é grande demais para a memória
picture-hint-lower-dpi = use { $change } ou menos, ou um PDF, que fica nítido em qualquer tamanho
