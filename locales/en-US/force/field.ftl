field-total = Total to predict
    .about = An age, a year or a room number, from 15 to 1,000,000.
