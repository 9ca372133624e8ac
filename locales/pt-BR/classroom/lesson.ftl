lesson-title = Plano de aula: { $title }
lesson-slides =
    { $count ->
        [1] (slide { $first })
       *[other] (slides { $first } a { $last })
    }

lesson-secret = O segredo, em um minuto
lesson-rehearse = Ensaie duas vezes com um colega, e pronto.
lesson-aims = Objetivos
lesson-aim-all = Todos conseguem fazer a mágica.
lesson-topics = Conteúdos e habilidades
lesson-perform = Fazer a mágica
lesson-hunt = Descobrir o padrão
lesson-should-find = <b>O que eles devem descobrir.</b>

lesson-explain = Explicar
lesson-further = Ir além
lesson-tickets = Encerre com os bilhetes de saída, dando letras diferentes a quem senta lado a lado.

lesson-misconceptions = Erros comuns
lesson-support = Para quem precisa de mais tempo
lesson-challenge = Para quem termina antes
