worksheet-title = { $pupil }  ·  { $code }
worksheet-marks = [{ $marks }]
worksheet-total = Razem:
worksheet-namesake = { $name } ({ $count })
worksheet-version = Wersja { $letters }
worksheet-name = Imię i nazwisko:

worksheet-blank = miejsce na odpowiedź
