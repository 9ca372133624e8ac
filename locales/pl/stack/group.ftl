group-stacking = Talia telepaty
