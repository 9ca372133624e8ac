project-line = línea { $line }
project-syntax = no se puede leer esta línea
project-example =
    escribe una opción, un signo igual y un valor, con el texto entre comillas: scheme = "base4"
project-straight-quotes =
    usa comillas rectas ("), no tipográficas; un editor de texto sin formato las escribe así
project-forward-slashes = escribe la ruta con / en lugar de \, o ponla entre comillas simples
project-path-has-escape =
    la ruta de «{ $key }» contiene una \ que se ha leído como carácter especial
project-unknown-key = «{ $key }» no es una opción conocida
project-keys-are-options = se usan las opciones largas del comando, como scheme y card-size
project-key-twice = «{ $key }» aparece dos veces
project-not-one-value = «{ $key }» admite un solo valor
project-cannot-save = «{ $key }» es solo para la línea de comandos
project-remove-line = quita esa línea
project-makes-nothing = no dice qué hay que crear
project-add-make = añade una línea como make = "pdf cards" o make = "pack classroom"
project-newer =
    se guardó con un cardgen más reciente: es de la versión { $version }, y este lee la versión
    { $known }
project-update = actualiza cardgen y vuelve a abrirlo
project-bad-version = no existe la versión «{ $version }»
project-write-version = escribe version = { $known }
project-damaged = el zip está dañado o tiene contraseña
project-not-one-inside =
    { $count ->
        [0] este zip no contiene ningún archivo de proyecto (.toml)
       *[other] este zip contiene varios archivos de proyecto (.toml)
    }
project-not-inside = el proyecto necesita { $name }, que no está en el zip
project-save-again = usa el zip que cardgen guardó como proyecto, o vuelve a guardar el proyecto
project-too-large = un proyecto admite como máximo { $megabytes } MB, en { GROUPED($count) } archivos
project-smaller-files = usa menos imágenes y fuentes, o más pequeñas
