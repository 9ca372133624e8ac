worksheet-title = { $pupil }  ·  { $code }
worksheet-marks = [{ $marks }]
worksheet-total = Totale:
worksheet-namesake = { $name } ({ $count })
worksheet-version = Versione { $letters }
worksheet-name = Nome:

worksheet-blank = uno spazio per la risposta
