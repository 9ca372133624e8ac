group-dealing = Montes e rodadas
