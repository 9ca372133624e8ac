home-why = <b>Pourquoi ça marche.</b>
home-cut-out = Découpe les cartes de cette feuille.
