field-total = Total à prédire
    .about = Un âge, une année ou un numéro de salle, de 15 à 1{"\u00A0"}000{"\u00A0"}000.
