answers-title = Soluciones: { $title }
answers-heading = Soluciones
answers-of-trick = { $trick }, con la semilla { $seed }.
answers-how-to-mark =
    La respuesta que se puntúa va en negrita, seguida de los cálculos. Cuando se pida una
    explicación, acepta cualquier redacción con la misma idea.
answers-part-marks =
    Los puntos van entre corchetes. Si son varios, una respuesta incompleta puede llevarse alguno.
answers-codes = El código al pie de cada ficha indica su semilla y su nivel:
answers-level =
    { $level ->
        [starter] Iniciación ({ $code })
       *[core] Intermedio ({ $code })
        [extension] Ampliación ({ $code })
    }

answers-grid-title = Plantilla de corrección: { $title }
answers-grid-heading = Plantilla de corrección
answers-column = P{ $number }{"\u00A0"}[{ $marks }]
answers-out-of = /{"\u00A0"}{ $total }

answers-ticket-heading = Soluciones de los tiques de salida
answers-ticket-use =
    Ordena los tiques por su letra. Quien falla la primera pregunta aún no sabe hacer el truco;
    quien falla las otras aún no sabe hacerlo al revés o ponerlo por escrito.
