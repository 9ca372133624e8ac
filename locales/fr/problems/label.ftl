label-none = la liste est vide
label-hint-give-one = donnez au moins un élément

label-repeated = « { $text } » est à la fois l’élément { $first } et l’élément { $second }
label-alike =
    « { $earlier } » et « { $text } », les éléments { $first } et { $second }, s’impriment de la
    même façon
label-hint-repeated = retirez ou renommez l’un des deux : le tour ne peut pas les distinguer
label-same-picture = « { $earlier } » et « { $text } » sont la même image
label-hint-same-picture = retirez-en une : sans légendes, le tour ne peut pas les distinguer
label-invisible = l’élément { $first } est invisible à l’impression
label-hint-invisible = retirez-le, ou saisissez-le à nouveau
