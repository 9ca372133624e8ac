measure-not-a-length = '{ $text }' não é uma medida
measure-length-example = escreva um número e uma unidade (mm, cm, in ou pt), como 3mm ou 0.125in
measure-no-unit = a medida '{ $text }' não tem unidade
measure-add-unit = acrescente mm, cm, in ou pt, como em { $text }mm
measure-too-long = '{ $text }' é maior que qualquer página
measure-longest = as medidas vão até 200in (5080mm)
measure-negative = { $field } não pode ser { $length }
measure-zero-or-more = use uma medida maior ou igual a zero, como { $change }
measure-not-a-size = '{ $text }' não é um tamanho
measure-size-example = informe largura e altura com uma unidade, como 63x88mm ou 4x6in
measure-or-size-example = ou informe largura e altura com uma unidade, como 63x88mm ou 4x6in
measure-too-small = { $size } é pequeno demais
measure-least-side = cada lado deve ter pelo menos 10mm
measure-not-two-lengths = '{ $text }' não é um par de medidas
measure-offset-example =
    informe quanto para a direita e quanto para baixo, com ponto decimal, como 1mm,-0.5mm
