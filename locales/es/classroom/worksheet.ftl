worksheet-title = { $pupil }  ·  { $code }
worksheet-marks = [{ $marks }]
worksheet-total = Total:
worksheet-namesake = { $name } ({ $count })
worksheet-version = Modelo { $letters }
worksheet-name = Nombre:

worksheet-blank = un espacio para tu respuesta
