young-why = Dlaczego to działa?
