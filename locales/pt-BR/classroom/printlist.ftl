printlist-heading =
    { $pupils ->
        [1] O que imprimir para { $pupils } aluno
       *[other] O que imprimir para { $pupils } alunos
    }

printlist-file = Arquivo
printlist-pages = Páginas
printlist-copies = Cópias
printlist-sheets = Folhas
printlist-thrifty = Mínimo
printlist-what = O que é
printlist-total = Total

printlist-slides = Para projetar, como página web ou PDF.
printlist-display =
    { $paper ->
        [A4] Cartelas grandes, para mostrar. Em sala grande, amplie para A3.
        [Letter] Cartelas grandes, para mostrar. Em sala grande, amplie para Tabloide.
       *[other] Cartelas grandes, para mostrar. Em sala grande, amplie.
    }
printlist-cards =
    { $sharing ->
        [1] Um jogo, com letra própria, por aluno.
        [2] Um jogo, com letra própria, por dupla.
       *[other] Um jogo, com letra própria, por grupo de { WORDS($sharing) }.
    }
printlist-blank-cards = Para preencher, um jogo por dupla.
printlist-numbered-list = Para descobrir o padrão, uma por dupla.
printlist-worksheets = Os números mudam para cada aluno.
printlist-answers = Seu gabarito, com a resolução.
printlist-grid = As respostas curtas, uma linha por aluno.
printlist-tickets = Bilhetes de três questões. Recorte-os.
printlist-tickets-by-level = Para recortar. Copie a página de cada nível para quem precisar.
printlist-ticket-key = O gabarito dos bilhetes.
printlist-take-home = O método, para experimentar em casa.
printlist-handout = A explicação completa, para emprestar.
printlist-young-handout = Uma página para leitores iniciantes.
printlist-poster = Para a porta ou um estande.

printlist-thrift =
    { $sheets ->
        [1]
            <b>Imprima só o arquivo to-print</b>, uma vez. É o mínimo: gasta uma folha e não traz
            gabarito.
       *[other]
            <b>Imprima só o arquivo to-print</b>, uma vez. É o mínimo: { $sheets } folhas, com as
            cópias certas, na ordem de uso e sem gabarito.
    }
printlist-on-one-side = Imprima-o de um lado só.
printlist-on-both-sides = Imprima-o em frente e verso: o que é para recortar tem o verso em branco.
printlist-leaves-out =
    O arquivo pula os itens com traço e traz um jogo para cada dois ou mais alunos.
printlist-actual-size =
    Imprima em tamanho real; pode ser em preto e branco. Imprima os jogos de um lado só. O que vai
    para casa revela o segredo, então entregue só no final.
printlist-panels = As partes cinza das cartelas pedem estilete, então recorte-as você.
printlist-equipment = Você também vai precisar de tesouras e lápis.
printlist-mixed =
    <b>Uma só aula atende a todos os níveis.</b> Nenhuma folha diz seu nível, mas há um código no
    rodapé:
printlist-choose =
    Há atividades para todos em cada nível, então imprima só as necessárias. A tabela supõe grupos
    do mesmo tamanho.
printlist-all-levels =
    Há atividades para todos em cada nível. Para imprimir menos, indique o nível de cada aluno.
printlist-run =
    { $level ->
        [starter] O nível inicial está nas páginas { $first } a { $last }.
       *[core] O intermediário está nas páginas { $first } a { $last }.
        [extension] O avançado está nas páginas { $first } a { $last }.
    }
