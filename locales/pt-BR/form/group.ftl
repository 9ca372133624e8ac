group-deck = O que vai nas cartelas
group-card = Tamanho, ordem e verso
group-brand = Seu nome e logotipo
group-style = Título, tinta e fontes
group-sheet = Papel e corte
group-quantity = Quantidade
group-list = Leitura da sua lista
group-output = Arquivos
