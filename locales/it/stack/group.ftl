group-stacking = Il mazzo telepatico
