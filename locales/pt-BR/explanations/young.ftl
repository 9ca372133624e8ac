young-why = Por que funciona?
