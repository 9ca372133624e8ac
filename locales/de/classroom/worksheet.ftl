worksheet-title = { $pupil }  ·  { $code }
worksheet-marks = [{ $marks }]
worksheet-total = Punkte:
worksheet-namesake = { $name } ({ $count })
worksheet-version = Version { $letters }
worksheet-name = Name:

worksheet-blank = Platz für deine Antwort
