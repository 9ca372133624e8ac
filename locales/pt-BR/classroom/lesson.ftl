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
lesson-core = A aula principal: { $minutes } minutos
lesson-second = Uma segunda aula, se houver: { $minutes } minutos
lesson-second-start =
    Devolva os jogos e as folhas de atividades, e peça a uma dupla que faça a mágica de novo.
lesson-activity = { $name }: { $minutes } minutos
lesson-perform = Fazer a mágica
lesson-hunt = Descobrir o padrão
lesson-cutting = Reserve cinco desses minutos para recortar as cartelas, se você não tiver feito isso antes.
lesson-give-list = Dê a lista numerada a cada dupla. Sem ela, não há padrão a descobrir.
lesson-should-find = <b>O que eles devem descobrir.</b>

lesson-explain = Explicar
lesson-all-try = Peça que todos anotem as respostas de cada slide antes de você mostrar o próximo.
lesson-practise = Praticar
lesson-finish = Terminar a folha de atividades
lesson-questions =
    { $count ->
        [1] Passe a questão { $first }.
       *[other] Passe as questões { $first } a { $last }.
    }
lesson-rest-wait = As outras exigem o conteúdo da segunda aula, ou mais tempo do que resta.
lesson-last-minutes = Reserve os últimos cinco minutos para isto:
lesson-further = Ir além
lesson-tickets = Encerre com os bilhetes de saída, dando letras diferentes a quem senta lado a lado.

lesson-misconceptions = Erros comuns
lesson-support = Para quem precisa de mais tempo
lesson-challenge = Para quem termina antes
