slide-pause = Matou a charada?
slide-worksheet = Sua folha de atividades
slide-share-methods = Cada um tem suas questões: compare estratégias, não respostas.
slide-plenary = Antes de sair
slide-together = Vamos resolver juntos
slide-your-turn = Sua vez: complete as lacunas

slide-controls = Slides
slide-previous = Voltar
slide-next = Avançar
slide-full-screen = Tela cheia
slide-place = { $number } de { $count }
