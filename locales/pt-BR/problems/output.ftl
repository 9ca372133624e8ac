output-shop-format = esta gráfica não aceita arquivos { $format }
output-wrong-ending = { $name } não serve de nome para um arquivo { $format }
output-not-text =
    { $part } tem desenho em medidas exatas, e um arquivo do Word só aceita as partes feitas de
    texto
output-not-slides =
    { $part } não é uma apresentação de slides, então não pode ser um arquivo do PowerPoint
output-not-a-file = '{ $name }' não é um nome de arquivo
output-too-many-files = isso daria { GROUPED($count) } arquivos
output-one-name = { $omit } dá nome a um só: retire essa opção, e eles serão numerados
output-too-many-sheets = { GROUPED($count) } folhas são demais para uma página web
output-pdf-holds-more =
    o limite é { GROUPED($most) }; um PDF comporta muito mais páginas em um só arquivo
output-no-such-page = não há página { $page }
output-pages-run-to = as páginas são contadas de 0 a { $last }
