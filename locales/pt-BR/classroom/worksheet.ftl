worksheet-title = { $pupil }  ·  { $code }
worksheet-marks = [{ $marks }]
worksheet-total = Total:
worksheet-namesake = { $name } ({ $count })
worksheet-version = Versão { $letters }
worksheet-name = Nome:

worksheet-blank = espaço para a sua resposta
