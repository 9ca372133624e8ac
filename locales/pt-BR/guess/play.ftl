play-invite = { think-of }, e esta página vai adivinhar. Ou troque de lugar e faça você a mágica.
play-may-lie = Quem estiver pensando pode mentir uma vez.
play-choices = A lista de opções
play-start = Leia minha mente
play-question =
    { $subject ->
        [day] Cartela { $number } de { $count }. O dia do seu aniversário está aqui?
       *[other] Cartela { $number } de { $count }. { CAPITAL(noun.your) } está aqui?
    }
play-yes = Sim
    .said = sim
play-yes-in-shape = Sim: { hue }
play-no = Não
    .said = não
play-given = Suas respostas até agora
play-reply = Cartela { $number }: { $reply }
play-unanswered = Falta responder a esta cartela.

play-challenge =
    { $subject ->
        [day] Estas são as minhas respostas. Quando é o meu aniversário?
       *[other] Estas são as minhas respostas. Em que { noun } estou pensando?
    }
play-may-have-lied = Posso ter mentido uma vez.
play-no-others = Respondi não para todas as outras cartelas.
play-all-noes = Respondi não para todas as cartelas.
play-crib = Lista numerada
play-your-answer = Sua resposta
play-day = Dia
play-month = Mês
play-check = Conferir
play-type-a-number = Digite um número de 1 a { $count }.
play-not-listed = Isso não está na lista. Confira se digitou certo, ou toque na lista numerada.
play-not-in-month = Esse mês não tem esse dia.

play-articles = o,a,os,as,um,uma
play-ordinal-endings = o,a
play-synonyms = rainha=dama,primeiro=1

play-found =
    { $subject ->
        [word] Você está pensando na palavra “{ $entry }”.
        [picture] Você está pensando na figura “{ $entry }”.
       *[other] Você está pensando { entry.in }.
    }
play-right =
    { $subject ->
        [word] Isso, era “{ $entry }”. Parabéns!
        [picture] Isso, era “{ $entry }”. Parabéns!
       *[other] Isso, era { entry.the }. Parabéns!
    }
play-wrong =
    { $subject ->
        [word] Não foi desta vez. Era “{ $entry }”.
        [picture] Não foi desta vez. Era “{ $entry }”.
       *[other] Não foi desta vez. Era { entry.the }.
    }
play-found-date = Você faz aniversário em { $date }.
play-right-date = Isso, faço aniversário em { $date }. Você acertou!
play-wrong-date = Não foi desta vez. Faço aniversário em { $date }.
play-first-day = 1º
play-nothing-fits = Essas respostas não batem com nada. Será que houve um engano?
play-no-such-date = Essas respostas dão uma data que não existe. Será que houve um engano?

play-lie = A mentira foi na cartela marcada com { $suits }.
play-odd-suits =
    Nas cartelas que receberam sim, cada naipe aparece um número par de vezes, exceto { $suits }.
play-no-lie = Não houve mentira.

play-how = Mostrar a conta
play-false-no = Esse “não” era a mentira, então a cartela conta como um “sim”.
play-false-yes = Esse “sim” era a mentira, então a cartela conta como um “não”.
play-check-cards = As cartelas com um só naipe servem apenas para achar a mentira, e não têm chave.
play-working = As chaves das cartelas em que o segredo aparece dão a resposta:
play-one-key = Só uma chave vale, então ela é a resposta: { $key }.
play-on-no-card = Só uma opção não está em nenhuma cartela, então ela é a resposta: { $entry }.
