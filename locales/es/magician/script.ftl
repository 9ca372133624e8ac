script-title = Guion: { $title }
script-effect = El efecto
script-method = El método
script-set-up = Preparación
script-handling = Manejo y charla
script-again = Para repetirlo
script-wrong = Si algo falla
script-twemoji =
    Las imágenes son de Twemoji, de Twitter y otros colaboradores, con licencia CC BY 4.0.
