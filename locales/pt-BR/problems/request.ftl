request-does-not-apply = { $field } não se aplica a { $make }
request-is-for = retire { $omit }; essa opção é para { $uses }
request-missing = falta { $field }
request-give-it = dê um valor a { $field }
request-no-such-pupil = “{ $name }” não está na lista da turma

request-clash = { $field } não combina com { $cause }
request-trick-has = as partes dessa mágica são { $parts }
request-not-for-this-trick = essa mágica não usa isso aqui: retire { $omit }
request-one-kind-of-entry = um jogo mostra um só tipo de coisa: retire { $omit }
request-roster-says = a lista da turma define a quantidade: retire { $omit }
request-shop-settles = o modelo da gráfica define isso: retire { $omit }
request-stock-settles = o picote define isso: retire { $omit }
request-no-sheet = cada página é só uma cartela, sem folha em volta: retire { $omit }
request-fold-is-one-sided = cartelas dobradas são impressas de um lado só: retire { $omit }
request-pupils-cards-are-plain =
    as cartelas dos alunos são impressas de um lado só, em folhas comuns: retire { $omit }
request-whole-path = o nome do arquivo já indica a pasta: retire { $omit }

request-needs-list = { $field } não tem efeito sem uma lista
request-needs-roster = { $field } não tem efeito sem uma lista da turma
request-needs-levels = { $field } não tem efeito sem uma coluna dos níveis
request-needs-pictures = { $field } não tem efeito sem figuras suas
request-needs-backs = { $field } não tem efeito sem verso
request-needs-shuffling = { $field } não tem efeito sem embaralhar
request-needs-pixels = { $field } não tem efeito sem arquivos PNG

request-no-such-file = esse arquivo ou pasta não existe
request-check-the-name = confira o nome e a pasta em que você está
request-is-a-folder = isto é uma pasta, e não um arquivo
request-name-a-file = indique um arquivo dentro dela
request-not-a-folder = isto não é uma pasta
request-name-the-folder = indique a pasta que contém os arquivos
request-unreadable = não foi possível ler: { $why }
request-check-access =
    confira se você tem permissão para abri-lo e se nenhum outro programa o bloqueou
request-file-too-large = o arquivo tem mais de { $megabytes } MB
request-check-the-file = confira se é o arquivo certo ou use um menor
request-picture-count = a pasta contém { GROUPED($count) } imagens PNG, JPEG, GIF, BMP, SVG ou WebP
request-picture-limit = um jogo aceita de 1 a { GROUPED($most) }
request-needs-trick = { $field } é para outra mágica
