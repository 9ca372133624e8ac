group-dealing = Tas et donnes
