home-why = <b>Perché funziona.</b>
home-cut-out = Ritaglia le carte di questo foglio.
