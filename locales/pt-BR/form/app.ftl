app-title = cardgen: mágicas matemáticas com cartas, prontas para imprimir
app-tagline = Mágicas matemáticas com cartas, prontas para imprimir
app-private = Nada sai deste computador
app-private-in-full =
    Os nomes dos alunos e os seus arquivos ficam nesta aba. Eles não são enviados nem colocados no
    endereço. Continuam aqui se você recarregar a página e somem quando você fecha a aba.
app-language = Idioma desta página
app-open-project = Abrir projeto
app-save-project = Salvar projeto
app-skip = Ir para Baixar
app-close = Fechar
app-cancel = Cancelar

app-needs-script = Esta página precisa de JavaScript.
app-cannot-start = Não foi possível iniciar esta página. Ela precisa de um navegador de 2023 ou mais recente, com WebAssembly ativado.

app-start-again = Recomeçar
app-start-cards = Cartelas rápidas
app-start-lesson = Uma aula
app-start-lesson-about = Plano, cartelas, atividades diferentes para cada aluno e gabarito.
app-start-magician = Kit de mágico
app-start-magician-about = Cartelas com verso, cola, roteiro e envelope.
app-more = Mais opções
app-changed = Alterações: { $count }
app-none = Nenhum
app-automatic = Automático
app-every-row = Todas
app-other-size = Outro tamanho…
app-other-picture = Uma imagem minha…
app-other-file = Um arquivo meu…
app-size-of = { $label }: largura e altura
app-size-example = Por exemplo, 63x88mm ou 4x6in
app-kind-of-file = Tipo de arquivo
app-shuffle-again = Sortear de novo
app-command = O mesmo na linha de comando
app-command-files =
    Execute em uma pasta que tenha os seus arquivos. Se você colou ou corrigiu uma lista, salve-a
    antes.
app-copy = Copiar
app-copied = Copiado

app-choose-file = Escolher arquivo
app-choose-files = Escolher arquivos
app-choose-folder = Escolher uma pasta
app-or-drop = ou solte aqui
app-remove = Remover { $name }
app-pictures = Figuras: { $count }
app-remove-all = Remover tudo
app-file-needed = Falta o arquivo { $name }. Escolha-o ou solte-o aqui.
app-file-not-in-address = Os arquivos nunca ficam no endereço. Escolha este de novo ou solte-o aqui.
app-file-unwanted =
    Nada aqui usa { $name }. Escolha um ponto de partida que use esse arquivo e solte-o de novo.
app-file-unreadable =
    Não foi possível ler { $name }. Se for uma pasta, abra-a e escolha os arquivos dela.
app-files-too-large =
    Esses arquivos somam mais de { $megabytes } MB. Escolha menos arquivos ou arquivos menores.
app-do-without = Continuar sem ele
app-use-it = Usar “{ $name }” aqui
app-paste = Digite ou cole aqui
app-add-rows = Acrescente mais aqui, um por linha
app-rows-all-kept = Linhas lidas: { $kept }. Desmarque ou corrija as erradas.
app-rows-kept =
    Mantidas: { $kept }. Ignoradas: { $others }. Marque, desmarque ou corrija qualquer linha.
app-keep-row = Manter { $text }
app-row-level = Nível para { $text }
app-row-size = Tamanho do texto para { $text }
app-level = Nível
app-size = Tamanho
app-row = Linha { $line }
app-added-row = Linha acrescentada: { $text }
app-only-row = Reimprimir só para { $text }
app-more-rows = Mostrar mais linhas
app-save-list = Salvar esta lista

app-result = O que você vai receber
app-preview = Prévia
app-parts = Partes
app-part-at-level = { $part } ({ $level })
app-page = Página { $page } de { $pages }
app-page-of-part = { $part }. { $place }
app-previous-page = Página anterior
app-next-page = Próxima página
app-zoom-in = Ampliar
app-zoom-out = Reduzir
app-working = Gerando a prévia…
app-out-of-date = Esta prévia está desatualizada
app-see-preview = Ver a prévia
app-show-me = Mostrar onde
app-try-again = Tentar de novo

app-download = Baixar
app-print = Imprimir
app-print-all = Imprimir para a turma
app-try = Experimentar
app-present = Apresentar
app-present-keys = → ou Espaço: avançar. ←: voltar. B: ocultar a tela. Esc: sair.
app-making = Gerando seus arquivos
app-zip = { $name } ({ $count } arquivos)
app-downloaded = { $name } está nos seus downloads.
app-saved-with-names = { $name } está nos seus downloads. Ele contém os nomes dos alunos: cuidado com onde o guarda.
app-print-part = Imprimir: { $part }
app-print-the-download = { $name } está nos seus downloads. Abra-o e imprima em tamanho real.
app-the-pdf = O PDF para imprimir
app-print-advice =
    Escolha “Tamanho real” ou 100%, e não “Ajustar à página”. Se a janela de impressão não abrir,
    use o botão de impressora abaixo.
app-open-pdf = Abrir o PDF em uma nova aba
app-help = Ajuda
app-help-size = Imprimir em tamanho real
app-help-size-how =
    Na janela de impressão, escolha “Tamanho real” ou 100% e confira se o tamanho do papel é o mesmo
    que está na impressora. Cada folha de cartas tem uma pequena régua na borda. Se ela coincidir
    com uma régua de verdade, as cartas estão no tamanho certo.
app-help-sides = Imprimir frente e verso
app-help-sides-how =
    Cartas com verso usam os dois lados do papel. A folha diz se é para virar na borda longa ou na
    curta; escolha o mesmo na janela de impressão. Se os versos saírem deslocados, escolha
    “{ $calibration }” em “{ $make }”, imprima e digite o resultado em “{ $shift }”. Se a impressora
    só imprime um lado, escolha a disposição “{ $fold }” em “{ $more }”.
app-help-cutting = Recortar
app-help-cutting-how =
    As pequenas marcas mostram onde cortar: alinhe a guilhotina ou uma régua com duas marcas
    opostas. Para tesoura, mude “{ $guides }” para “{ $lines }” em “{ $more }”. Papel grosso dura
    mais e não deixa ver o outro lado.
app-help-privacy = Privacidade
app-help-privacy-how =
    Para continuar outro dia, clique em “{ $save }”. Esse arquivo contém os nomes que você informou,
    então guarde-o com cuidado.

app-bad-link = Não foi possível abrir este link.
app-bad-project = Não foi possível abrir esse projeto.
app-link-too-long = Ele é longo demais para ser do cardgen.
app-only-in-the-command = Só a linha de comando faz isso. Escolha outra coisa para criar.
app-too-large-to-play = Este jogo é grande demais para jogar na tela.
app-crashed =
    O cardgen ficou sem memória ou teve uma falha interna. Suas escolhas e seus arquivos estão a
    salvo: tente de novo ou peça menos. ({ $why })

app-licences = Créditos e licenças
app-credits =
    As cartelas binárias são tradicionais. As coloridas seguem a ideia de Fatin Sezin, e as outras
    bases e os gráficos, o artigo de Guglielmo Vesco “Guess my number! From binary magic to general
    bases” (arXiv:2510.01844). As cartelas de Fibonacci se apoiam no teorema de Édouard Zeckendorf,
    e as que pegam mentiras, no código de Richard Hamming. Howard Adams inventou “As últimas cartas
    combinam” (“last two cards match”).
app-licence =
    O cardgen é software livre, sob a licença MIT ou a Apache 2.0. Esta página também contém as
    fontes e bibliotecas abaixo.
