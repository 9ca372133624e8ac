matchplan-lead =
    { $level ->
        [starter]
            Aula sobre restos, com { WORDS($pairs) } pares de cartas, para turmas do 2º ao 4º ano.
       *[core]
            Aula sobre restos, com { WORDS($pairs) } pares de cartas, para turmas do 5º ao 8º ano.
        [extension]
            Aula sobre restos, com { WORDS($pairs) } pares de cartas, para o 9º ano e o Ensino
            Médio.
        [mixed]
            Aula sobre restos, com { WORDS($pairs) } pares de cartas, para uma turma com vários
            níveis.
    }

matchplan-handling =
    Empilhe uma carta de cada tipo, com a face para baixo, e depois as parceiras na mesma ordem.
    Peça que cortem o maço. Tire a metade de cima (o monte fechado) e vire a outra para cima, ao
    lado (o aberto). A cada letra da frase, um aluno escolhe um dos montes e passa a carta do topo
    para baixo dele. Ao fim de cada etapa, cujas letras estão contadas abaixo, ponha de lado as duas
    cartas do topo.
matchplan-rule =
    As duas últimas cartas combinam, assim como todos os pares postos de lado. Cada total de letras
    é o antecessor de um múltiplo do tamanho do monte, e nada mais importa.

matchplan-aim-most =
    { $level ->
        [starter] A maioria consegue contar letras em grupos e dizer quantas sobram.
       *[other]
            A maioria consegue usar o resto para saber se uma palavra funciona e escrever uma frase
            que funcione.
    }
matchplan-aim-some =
    { $level ->
        [starter] Alguns conseguem escrever uma frase que funcione.
       *[core] Alguns conseguem explicar por que a escolha do monte não faz diferença.
        [extension]
            Alguns conseguem demonstrar a regra e achar totais que sirvam para vários tamanhos de
            monte.
    }

matchplan-perform =
    Arrume as cartas antes de a turma entrar. Deixe um aluno cortar e chame um aluno diferente para
    cada letra.
    .said =
        “Vocês fazem todas as escolhas, e eu não mexo na ordem. Qual monte: o aberto ou o fechado?”
matchplan-page-performs =
    A página web dos slides tem cartas que todos conseguem ver. Clique no monte que a turma pedir.
matchplan-fewer-pairs = Cinco pares bastam para a investigação; peça que guardem os outros.
matchplan-give-out =
    Distribua as cartas pequenas. Os alunos recortam, arrumam as cartas e fazem a mágica uma vez,
    seguindo os slides. Pergunte, nesta ordem e só se for preciso:
matchplan-any-word =
    Qualquer palavra serve? Comece pelo seu nome. Se der errado, arrume as cartas de novo.
matchplan-record = Quais números de letras funcionam com montes de { $pile }? E com menos cartas?
matchplan-face-up = Espalhe os dois montes para ver as cartas. Em que um se parece com o outro?
matchplan-pattern =
    Só o número de letras importa. Funciona o antecessor do tamanho do monte, e também o antecessor
    de qualquer múltiplo dele.
matchplan-how-many-moves = “Então, quantos movimentos zeram a distância? E se a gente continuar?”
matchplan-remainder =
    { $level ->
        [starter]
            Conte as letras de uma palavra comprida em grupos de { $pile }. Cada grupo completo dá
            uma volta e não muda nada. A palavra funciona se a sobra for { $left }.
       *[core]
            Voltas completas não mudam nada, então só o resto importa. Com montes de { $pile },
            divida o número de letras por { $pile }: o resto deve ser { $left }.
        [extension]
            Voltas completas não mudam nada, então só o resto importa. Com montes de { $pile }, ele
            deve ser { $left }. Formalize: o total é congruente a −1 módulo o tamanho do monte.
    }
matchplan-write-how =
    { $words ->
        [1] Cada dupla acha uma palavra para { WORDS($pairs) } pares de cartas e a testa.
       *[other]
            Cada dupla escreve uma frase de { WORDS($words, form: "feminine") } palavras para
            { WORDS($pairs) } pares de cartas e a testa com outra dupla. Acentos, hífens e pontuação
            não contam.
    }
matchplan-bug =
    “Se a mágica der errado, ótimo: vocês têm um erro para caçar. Qual palavra é a culpada?”
matchplan-hand-out =
    Distribua as folhas de atividades. Cada uma tem suas próprias palavras e números, então os
    alunos podem trocar ideias à vontade.

matchplan-mistake-choice =
    <b>“Depende do monte que eu escolho.”</b> Peça que soletrem uma palavra inteira em um monte e
    depois no outro.
matchplan-mistake-pile =
    <b>Usar o mesmo tamanho de monte para todas as palavras.</b> Os montes perdem uma carta depois
    de cada uma.
matchplan-mistake-deal =
    <b>Tirar a metade de cima carta por carta.</b> Isso inverte a ordem. Ela deve sair em bloco.

matchplan-support-few = Use só dois ou três pares e deixe todas as cartas à vista.
matchplan-support-ring =
    Disponha um monte em círculo e conte as letras com o dedo, dando a volta, como em um relógio.
matchplan-challenge-name = Escreva uma frase que tenha o seu nome. Onde ele pode entrar?
matchplan-challenge-word =
    Que tamanho de palavra, até doze letras, funciona com mais tamanhos de monte? (Onze, com montes
    de 2, 3, 4, 6 e 12.)
matchplan-topics = Divisão com resto; múltiplos e divisores; conjecturar e explicar
