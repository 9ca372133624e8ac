home-why = <b>Por que funciona.</b>
home-cut-out = Recorte as cartelas desta folha.
