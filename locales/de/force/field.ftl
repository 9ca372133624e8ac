field-total = Vorhergesagte Summe
    .about = Ein Alter, ein Jahr oder eine Raumnummer, von 15 bis 1{"\u00A0"}000{"\u00A0"}000.
