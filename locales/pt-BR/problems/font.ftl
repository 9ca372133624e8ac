font-damaged = isto não é uma fonte, ou ela está danificada
font-no-outlines = esta fonte não tem contornos TrueType ou CFF para imprimir
font-hint-kinds = use um arquivo de fonte TrueType ou OpenType (.ttf, .otf, .woff, .woff2 ou .ttc)
font-colour = esta é uma fonte colorida, e seus desenhos coloridos não podem ser impressos
font-hint-plain = use uma fonte de contornos simples; os emojis já vêm embutidos e dispensam fonte

font-too-many = { $count } fontes são demais
font-hint-fewer = informe no máximo { $most }

font-embedding-forbidden =
    quem criou esta fonte proíbe incorporá-la, e as letras dela estarão nos arquivos
font-subsetting-forbidden =
    quem criou esta fonte só permite incorporá-la inteira, e só as letras usadas serão incorporadas
font-hint-licence = confira a licença antes de compartilhar os arquivos ou escolha outra fonte

font-lacks-character = nenhuma fonte tem o caractere '{ $character }' (U+{ $code })
font-hint-add = instale neste computador uma fonte que o tenha, ou indique uma com { $field }
font-borrowed = as letras que faltam nas nossas fontes estão em { $fonts }, deste computador
font-draws-nothing = a fonte { $font } não desenha nada para '{ $text }'
font-only-in-colour =
    a fonte colorida { $font } só tem '{ $text }' como desenho colorido, que não pode ser impresso
font-not-embeddable = a fonte { $font } está danificada e não pode ir em um PDF
font-hint-replace = ela pode estar danificada: baixe-a de novo ou escolha outra com { $field }

font-or-a-file = ou indique um arquivo TrueType ou OpenType
font-no-bold = esta fonte tem um só peso, então nada no texto ficará em negrito
font-hint-variable = uma fonte variável tem os dois pesos em um só arquivo
font-size-out-of-range = o texto pode ter de { $least } a { $most } pontos
