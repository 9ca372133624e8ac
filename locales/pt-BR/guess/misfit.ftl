misfit-numbers =
    { $count ->
        [1] { $count } número não cabe em { a-card } com { $points } pt ou mais
       *[other] { GROUPED($count) } números não cabem em { a-card } com { $points } pt ou mais
    }
misfit-words =
    { $count ->
        [1] { $count } palavra não cabe em { a-card } com { $points } pt ou mais
       *[other] { GROUPED($count) } palavras não cabem em { a-card } com { $points } pt ou mais
    }
misfit-pictures =
    { $count ->
        [1] { $count } figura não cabe em { a-card } com { $points } pt ou mais
       *[other] { GROUPED($count) } figuras não cabem em { a-card } com { $points } pt ou mais
    }
misfit-any-card =
    { GROUPED($count) } itens deste tamanho não cabem em uma cartela com { $points } pt
misfit-shorter-list = use uma lista menor ou itens mais curtos
misfit-smaller-range = diminua { $max }
misfit-far-larger = use um papel bem maior

misfit-small-type = letra de { $points } pt é difícil de ler: cartelas maiores ajudariam
