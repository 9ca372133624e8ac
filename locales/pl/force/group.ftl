group-forcing = Szczęśliwa suma
