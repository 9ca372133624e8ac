dialogue-welcome = { think-of }. Não conte para ninguém.
dialogue-may-lie = Você pode mentir uma vez.
dialogue-card = Cartela { $number } de { $cards }
dialogue-question = { CAPITAL(noun.your) } está aqui? (sim ou não)
dialogue-question-colours = { CAPITAL(noun.your) } está aqui? Digite { $colours } ou não:

dialogue-yes-words = sim,s
dialogue-no-words = não,nao,n,nenhum,nenhuma

dialogue-not-understood = Desculpe, não entendi.
dialogue-lie = Você mentiu na cartela { $number }.
dialogue-truth = Você disse a verdade.
dialogue-found = Você está pensando em… { $entry }.
dialogue-found-birthday = Você está pensando em { $day } de { $entry }.
dialogue-no-number = Não há { noun } de 1 a { $max } com essas respostas. Será que houve um engano?
dialogue-no-entry = Não há { noun } com essas respostas. Será que houve um engano?
