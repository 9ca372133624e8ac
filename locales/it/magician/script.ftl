script-title = Copione: { $title }
script-effect = L’effetto
script-method = Il metodo
script-set-up = Preparazione
script-handling = Esecuzione e presentazione
script-again = Il bis
script-wrong = Se qualcosa va storto
script-twemoji = Le immagini vengono da Twemoji, di Twitter e altri autori, con licenza CC BY 4.0.
