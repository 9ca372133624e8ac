home-why = <b>Warum es klappt.</b>
home-cut-out = Schneide die Karten auf diesem Blatt aus.
