worksheet-title = { $pupil }  ·  { $code }
worksheet-marks = /{ $marks }
worksheet-total = Total :
worksheet-namesake = { $name } ({ $count })
worksheet-version = Sujet { $letters }
worksheet-name = Nom :

worksheet-blank = un espace pour ta réponse
