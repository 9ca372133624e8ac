home-why = <b>Dlaczego to działa.</b>
home-cut-out = Wytnij karty z tego arkusza.
