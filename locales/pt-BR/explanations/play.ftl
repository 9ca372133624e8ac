play-heading = Jogue aqui
play-invite = { think-of }, e esta página vai adivinhar. Ou troque de lugar e faça você a mágica.
play-may-lie = Quem estiver pensando pode mentir uma vez.
play-start = Leia minha mente
play-practise = Quero fazer a mágica

play-question = Cartela { $number } de { $count }. { CAPITAL(noun.your) } está aqui?
play-question-heading = Está aqui?
play-yes = Sim
    .said = sim
play-yes-in-shape = Sim: { hue }
play-no = Não
    .said = não
play-undo = Voltar

play-challenge = Estou pensando em { noun.a }. Estas são as minhas respostas.
play-challenge-heading = Minhas respostas
play-no-others = Não está em nenhuma das outras cartelas.
play-your-answer = Sua resposta
play-check = Conferir

play-result-heading = A resposta
play-found =
    { $subject ->
        [day] Você está pensando em { $secret } de { $month }.
        [number] Você está pensando no { $secret }.
        [picture] Você está pensando na figura { $secret }.
       *[other] Você está pensando em… { $secret }.
    }
play-nothing-fits = Essas respostas não batem com nada. Será que houve um engano?
play-right = Isso, era { $secret }. Parabéns!
play-wrong = Não foi desta vez. Era { $secret }.
play-lie = A mentira foi na cartela { $number }.
play-no-lie = Não houve mentira.
play-working = Veja a conta, com as chaves das cartelas que têm o segredo:
play-on-no-card = Não está em nenhuma cartela, então é o 1.
play-again = Jogar de novo
