disk-error = erro: { $text }
disk-warning = aviso: { $text }
disk-hint = dica: { $text }
disk-takes-no-options = 'cardgen { $command }' não aceita opções

disk-no-folder = não foi possível gravar { $name }: a pasta não existe
disk-make-folder = crie a pasta antes
disk-is-a-folder = não foi possível gravar { $name }: é uma pasta
disk-file-in-the-way = não foi possível gravar { $name }: há um arquivo no lugar da pasta
disk-read-only = não foi possível gravar { $name }: é somente leitura, ou você não tem permissão
disk-elsewhere = escolha outro nome ou outra pasta
disk-full = não foi possível gravar { $name }: o disco está cheio
disk-free-space = libere espaço ou grave em outro disco
disk-unwritable = não foi possível gravar { $name }: { $why }
disk-close-program = feche qualquer programa que o esteja usando ou escolha outro lugar
disk-is-an-input = { $name } é um dos arquivos que esta execução lê
disk-not-ours = { $name } é um arquivo de outro tipo, então não foi substituído
disk-another-name = informe outro nome de arquivo em { $field }
disk-in-the-way = { $name } já existe e não foi substituído: não foi feito pelo cardgen, ou foi editado
disk-move-it = mova-o, renomeie-o ou informe outra pasta em { $field }
disk-needs-a-zip = um arquivo de projeto simples não acharia estes arquivos de novo
disk-gibberish = este arquivo ficaria ilegível em um terminal
disk-no-standard-output = não foi possível escrever na saída padrão: { $why }
disk-send-elsewhere = envie para outro lugar

disk-more = mais { GROUPED($count) }
disk-rewritten =
    { $count ->
        [1] { $count } arquivo em { $folder } foi substituído por outro igual
       *[other] { GROUPED($count) } arquivos em { $folder } foram substituídos por outros iguais
    }
disk-replaced =
    { $count ->
        [1] { $count } arquivo em { $folder } foi substituído por outro diferente: { $names }
       *[other]
            { GROUPED($count) } arquivos em { $folder } foram substituídos por outros diferentes:
            { $names }
    }
disk-moved = os arquivos de uma execução anterior foram movidos para { $folder }: { $names }
disk-left-over =
    { $count ->
        [1]
            { $folder } ainda tem { $count } arquivo de uma execução anterior, que pode não combinar
            com esta: { $names }
       *[other]
            { $folder } ainda tem { GROUPED($count) } arquivos de uma execução anterior, que podem
            não combinar com esta: { $names }
    }
disk-remove-left-over = apague o que não for mais usar, para não misturar o antigo com o novo
