name-unknown = „{ $name }” nie jest jedną z dostępnych wartości
name-did-you-mean = czy chodziło o „{ $value }”?
name-choose-from =
    { $more ->
        [yes] do wyboru: { $names }, …
       *[no] do wyboru: { $names }
    }
name-or-picture = albo wskaż plik z obrazkiem
