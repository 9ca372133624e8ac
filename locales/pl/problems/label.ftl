label-none = lista jest pusta
label-hint-give-one = podaj co najmniej jedną pozycję

label-repeated = „{ $text }” to zarówno pozycja { $first }, jak i { $second }
label-alike =
    „{ $earlier }” i „{ $text }” (pozycje { $first } i { $second }) wyglądają w druku tak samo
label-hint-repeated = usuń lub zmień jedną z nich: sztuczka ich nie rozróżni
label-same-picture = „{ $earlier }” i „{ $text }” to ten sam obrazek
label-hint-same-picture = usuń jeden: bez podpisów sztuczka ich nie rozróżni
label-invisible = pozycji { $first } nie widać w druku
label-hint-invisible = usuń ją albo wpisz ponownie
