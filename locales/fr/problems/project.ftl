project-line = ligne { $line }
project-syntax = cette ligne est illisible ({ $why })
project-example =
    écrivez une clé, un signe égal et une seule valeur, avec le texte entre guillemets droits :
    scheme = "base4"
project-straight-quotes =
    utilisez des guillemets droits ("), et non typographiques ; un éditeur de texte brut les produit
project-forward-slashes =
    écrivez le chemin avec / au lieu de \, ou placez-le entre apostrophes droites
project-path-has-escape =
    le chemin donné pour « { $key } » contient un \ qui a été lu comme un caractère spécial
project-unknown-key = « { $key } » n’est pas une clé connue
project-keys-are-options =
    les clés sont les options longues de la commande, comme scheme et card-size
project-key-twice = la clé « { $key } » est donnée deux fois
project-not-one-value = « { $key } » n’accepte qu’une valeur
project-cannot-save = « { $key } » ne sert qu’en ligne de commande
project-remove-line = retirez cette ligne
project-makes-nothing = il ne dit pas quoi créer
project-add-make = ajoutez une ligne comme make = "pdf cards" ou make = "pack classroom"
project-newer =
    ce projet vient d’un cardgen plus récent : il est en version { $version }, et celui-ci lit la
    version { $known }
project-update = mettez cardgen à jour, puis rouvrez le projet
project-bad-version = il n’y a pas de version « { $version } »
project-write-version = écrivez version = { $known }
