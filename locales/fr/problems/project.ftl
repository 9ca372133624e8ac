project-line = ligne { $line }
project-syntax = cette ligne est illisible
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
project-damaged = le zip est endommagé ou protégé par un mot de passe
project-not-one-inside =
    { $count ->
        [0] ce zip ne contient aucun fichier de projet (.toml)
       *[other] ce zip contient plusieurs fichiers de projet (.toml)
    }
project-not-inside = le projet a besoin de { $name }, qui n’est pas dans le zip
project-save-again = prenez le zip que cardgen a enregistré comme projet, ou enregistrez de nouveau le projet
project-too-large = un projet contient au plus { $megabytes } Mo, en { GROUPED($count) } fichiers
project-smaller-files = utilisez moins d’images et de polices, ou de plus petites
