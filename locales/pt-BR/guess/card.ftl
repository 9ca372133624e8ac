card-trick-name =
    { $subject ->
        [day] Adivinhe meu aniversário
       *[other] Adivinhe { noun.my }
    }
card-invitation = { think-of }

card-is-it-here =
    { $subject ->
        [day] O dia do seu aniversário está aqui?
       *[other] { CAPITAL(noun.your) } está aqui?
    }
card-here-and-how =
    { $ink ->
       *[colour] { CAPITAL(noun.your) } está aqui? Diga a cor ou a forma.
        [black] { CAPITAL(noun.your) } está aqui? Diga a forma.
    }
card-how =
    { $ink ->
       *[colour] Está aqui? Qual a cor ou forma?
        [black] Está aqui? Qual a forma?
    }
card-here-and-beside = { CAPITAL(noun.your) } está aqui? Qual a forma ao lado?
card-beside = Qual a forma ao lado?

card-menu = Menu
card-choose-one =
    { $subject ->
        [sign] Ache o seu e guarde segredo.
       *[other] Escolha { noun.a } e guarde segredo.
    }

card-windows = Janelas para recortar
card-boxes = Quadros em branco para preencher
