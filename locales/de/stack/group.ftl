group-stacking = Die Gedankenlesekarten
