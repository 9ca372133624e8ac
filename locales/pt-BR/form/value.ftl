value-make-pack-classroom = Uma aula completa
value-make-pack-magician = Kit de mágico
value-make-cards = Cartelas
value-make-handout = Folheto
value-make-worksheet = Folhas de atividades
value-make-worksheets = Folhas de atividades
value-make-answers = Gabarito
value-make-lesson = Plano de aula
value-make-to-print = Tudo para imprimir
value-make-display = Cartelas grandes
value-make-blank-cards = Cartelas em branco
value-make-numbered-list = Lista numerada
value-make-crib = Cola
value-make-script = Roteiro
value-make-envelope = Envelope ou caixinha
value-make-menu = Menu de escolha
value-make-giveaway = Cartão de brinde
value-make-calibration = Folha de calibração
value-make-slides = Slides
value-make-exit-ticket = Bilhetes de saída
value-make-exit-ticket-key = Gabarito dos bilhetes de saída
value-make-marking-grid = Grade de correção
value-make-take-home = Folha para casa
value-make-poster = Cartaz
value-make-stacking-order = Ordem das cartas
value-make-mat = Tapete
value-make-show = O jogo em texto
value-make-read = O conteúdo de uma lista
value-make-list = Os nomes das opções

value-captions-names = O nome do arquivo
value-captions-none = Nada

value-card-size-auto = Automático
value-card-size-poker = Pôquer (63,5 × 88,9 mm)
value-card-size-bridge = Bridge (57,2 × 88,9 mm)
value-card-size-tarot = Tarô (69,9 × 120,7 mm)
value-card-size-jumbo = Jumbo (88,9 × 139,7 mm)
value-card-size-business = Cartão de visita (88,9 × 50,8 mm)
value-card-size-index = Ficha (127 × 76,2 mm)
value-card-size-a7 = A7 (74 × 105 mm)
value-card-size-a6 = A6 (105 × 148 mm)

value-order-sorted = Em ordem
value-order-shuffled = Embaralhada

value-key-top-left = Em cima, à esquerda
value-key-top-right = Em cima, à direita
value-key-bottom-left = Embaixo, à esquerda
value-key-bottom-right = Embaixo, à direita
value-key-hidden = Escondida no meio

value-back-none = Nenhum
value-back-pattern = Estampado
value-back-marked = Estampado, com marcas secretas

value-look-classic = Clássico
    .about = Azul-marinho sobre branco.
value-look-victorian = Vitoriano
    .about = Creme e vinho, como gravura.
value-look-midnight = Meia-noite
    .about = Art déco, dourado sobre preto.
value-look-party = Festa
    .about = Colorido e alegre, para crianças.
value-look-plain = Simples
    .about = O que gasta menos toner.

value-ink-colour = Colorida
value-ink-black = Só preta

value-text-font-readable = Feita para baixa visão

value-paper-a4 = A4
value-paper-letter = Carta
value-paper-legal = Ofício (Legal)
value-paper-a3 = A3
value-paper-a5 = A5
value-paper-tabloid = Tabloide

value-layout-sheet = Quantas couberem na folha
value-layout-single = Uma por página
value-layout-fold = Ao lado do verso, para dobrar

value-marks-crop = Marcas nos cantos
value-marks-lines = Linhas
value-marks-none = Nenhuma

value-duplex-long-edge = Virar na borda longa
value-duplex-short-edge = Virar na borda curta

value-stock-avery-5371 = Avery 5371 (dez cartões de visita)
value-stock-avery-5388 = Avery 5388 (três fichas)
value-stock-avery-c32011 = Avery C32011 (dez cartões de visita)

value-shop-mpc = MakePlayingCards
value-shop-tgc = The Game Crafter
value-shop-drivethru = DriveThruCards

value-level-starter = 2º ao 4º ano
value-level-core = 5º ao 8º ano
value-level-extension = 9º ano e Ensino Médio
value-top-level-1 = 1
value-top-level-3 = 3

value-as-roster = Lista da turma
value-as-words = Lista de palavras

value-format-pdf = PDF
value-format-svg = SVG
value-format-png = PNG
value-format-html = Página web
value-format-docx = Word
value-format-pptx = PowerPoint
value-theme-birthday = Aniversários
value-theme-months = Meses
value-theme-alphabet = Alfabeto
value-theme-zodiac = Signos
value-theme-animals = Animais
value-theme-fruit = Frutas
value-theme-animals-and-fruit = Animais e frutas
value-theme-playing-cards = Cartas de baralho
value-make-prediction = Previsão
value-make-phrase-card = Cartão com a frase
