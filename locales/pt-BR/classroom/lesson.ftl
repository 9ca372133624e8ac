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
lesson-plan = Desenvolvimento
lesson-perform = De 0 a 5 minutos: fazer a mágica
lesson-hunt = De 5 a 15 minutos: descobrir o padrão
lesson-should-find = <b>O que eles devem descobrir.</b>

lesson-explain = De 15 a 25 minutos: explicar
lesson-further = De 35 a 50 minutos: ir além
lesson-tickets = Encerre com os bilhetes de saída, dando letras diferentes a quem senta lado a lado.

lesson-misconceptions = Erros comuns
lesson-support = Para quem precisa de mais tempo
lesson-challenge = Para quem termina antes
