envelope-box = Étui
envelope-wallet = Pochette

envelope-cut =
    <b>Découpez</b> le trait plein. <b>Marquez</b> les pointillés et pliez vers l’arrière.
envelope-glue-box =
    <b>Collez</b> la languette grise sous le côté opposé. Rabattez les petits volets et rentrez les
    deux bouts.
envelope-glue-wallet =
    <b>Collez</b> les deux languettes grises derrière le volet à encoche. Rentrez le rabat pour
    fermer.

envelope-net = Le patron à découper et à plier. On y lit : { $words }
