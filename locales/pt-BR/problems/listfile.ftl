listfile-unreadable =
    { $kind ->
        [pdf] isto é um PDF, que não pode ser lido como lista
        [document] isto é um documento RTF ou do Word antigo (.doc), que não pode ser lido como lista
        [office] este arquivo tem senha, ou não é uma planilha nem um documento
       *[other] este tipo de arquivo não pode ser lido como lista
    }
listfile-binary = este é um arquivo binário, e não de texto
listfile-save-as = salve-o como CSV, DOCX ou XLSX, ou como texto simples com um item por linha
listfile-not-plain = isto não é texto simples
listfile-save-as-text = salve como arquivo de texto (.txt)
listfile-damaged = o arquivo está danificado ou incompleto
listfile-export-again = baixe-o ou exporte-o de novo, ou abra-o e salve uma nova cópia
listfile-open-quote = um campo começa com aspas que não se fecham no final dele
listfile-close-quote = feche as aspas ou remova as de abertura

listfile-unknown-encoding = não há codificação chamada “{ $name }”
listfile-encodings =
    use um nome como utf-8, utf-16le, windows-1252 (ocidental) ou macintosh (Mac antigo)
listfile-malformed = o texto não é { $encoding } válido
listfile-guessed =
    o arquivo não está em Unicode e foi lido como { $encoding }, então confira se “{ $word }” está
    certo
listfile-name-encoding =
    salve o arquivo em UTF-8 ou indique a codificação em { $field }, como windows-1252
listfile-if-utf-16 = se for texto em UTF-16, use { $change }

listfile-sheet = aba “{ $name }”
listfile-which-sheet = não foi possível saber qual aba ou tabela contém a lista
listfile-no-sheet = não há aba chamada “{ $name }”
listfile-one-sheet = a aba “{ $name }” foi lida, e as outras foram ignoradas
listfile-hidden-sheet = a aba oculta “{ $name }” foi ignorada
listfile-has-no-sheets = isto não é uma planilha, então não há abas para escolher
