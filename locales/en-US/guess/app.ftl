app-start-words = Words, pictures, or birthdays
