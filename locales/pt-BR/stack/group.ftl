group-stacking = O baralho telepático
