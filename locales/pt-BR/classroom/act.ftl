act-ages =
    { $level ->
        [starter] De 7 a 9 anos.
       *[core] De 10 a 13 anos.
        [extension] A partir de 14 anos.
        [mixed] Para uma turma com vários níveis.
    }
act-page-performs = A página web dos slides também pode fazer o papel de mágico, no segundo slide.
act-hand-out =
    Distribua as folhas. Cada uma tem seus números, então os alunos podem trocar estratégias.
act-watch-closely = Preste atenção
act-test-idea = Teste sua ideia. O segredo está no próximo slide.
act-show-me = Quero ver a mágica
