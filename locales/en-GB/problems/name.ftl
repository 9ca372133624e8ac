### A name, such as that of a paper or a scheme, that is not known.

name-unknown = '{ $name }' is not one of the choices
name-did-you-mean = did you mean '{ $value }'?
# $more is yes if $names is only the start of the list.
name-choose-from =
    { $more ->
        [yes] choose from { $names }, …
       *[no] choose from { $names }
    }
name-or-picture = or name a picture file
