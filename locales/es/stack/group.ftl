group-stacking = La baraja telepática
