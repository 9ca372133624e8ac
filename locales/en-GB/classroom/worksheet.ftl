### A pupil's worksheet, and the answers in the teacher's key. At the starter $level the reader is
### about eight years old. Write other numbers in words, so that the digits are the question's own.

# The foot of the page. $pupil is a name or a version, and $code is such as 1K. It must not name
# the level, which a child need not be told.
worksheet-title = { $pupil }  ·  { $code }
# What a question is worth. There is room for three characters. Plain text.
worksheet-marks = [{ $marks }]
# A line to write on follows, and then the marks available.
worksheet-total = Total:
# The second or later pupil of one name. Plain text.
worksheet-namesake = { $name } ({ $count })
# For a sheet with no name on it. $letters is A, B and so on. Plain text.
worksheet-version = Version { $letters }
worksheet-name = Name:

## For a screen reader. Plain text.

worksheet-blank = a space for your answer
