typed-not-a-number = « { $text } » n’est pas un nombre entier
typed-digits-only = écrivez-le en chiffres, sans signe
typed-absurd = { $text } est démesurément grand
typed-smaller = choisissez un nombre plus petit
typed-out-of-range = { $field } ne peut pas valoir { GROUPED($number) }
typed-choose-between =
    choisissez de { GROUPED($least) } à { GROUPED($most) }, par exemple { $change }
typed-not-a-switch = « { $text } » n’est ni true ni false
typed-true-or-false = écrivez true ou false
typed-not-an-address = « { $text } » n’est pas une adresse web
typed-address-example = copiez-la depuis votre navigateur, par exemple https://example.com/magie
typed-not-unicode = « { $text } » n’est pas de l’Unicode valide
typed-set-terminal = réglez votre terminal en UTF-8

typed-what =
    { $what ->
        [title] le titre
        [byline] la signature
        [link] le lien
        [name] un nom
        [step] une étape de la formule
        [secret] le secret
       *[entry] un élément
    }
typed-unprintable = { typed-what } contient le caractère non imprimable { $code }
typed-type-again = saisissez le texte sans ce caractère, au lieu de le coller
typed-empty = { typed-what } est vide
typed-fill-or-omit = donnez un texte, ou n’en mettez pas du tout
typed-too-long = { typed-what } compte { $count } caractères
typed-keep-to = limitez-vous à { $most }
