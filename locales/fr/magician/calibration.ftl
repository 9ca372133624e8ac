calibration-title = Aligner les faces et les dos
calibration-print =
    { $flip ->
       *[long-edge]
            Imprimez cette page et la suivante en recto verso, en taille réelle, avec retournement
            sur le bord long. Lisez ensuite le verso.
        [short-edge]
            Imprimez cette page et la suivante en recto verso, en taille réelle, avec retournement
            sur le bord court. Lisez ensuite le verso.
    }
calibration-upright = Cette feuille sert aux cartes imprimées en mode <b>portrait</b>.
calibration-sideways = Cette feuille sert aux cartes imprimées en mode <b>paysage</b>.

calibration-hold = Tenez ce côté vers vous, face à la lumière
calibration-read =
    La croix du recto se voit par transparence. Lisez <b>X</b> là où son trait vertical coupe
    l’échelle du haut, et <b>Y</b> là où son trait horizontal coupe celle du côté, à un demi près.
calibration-already =
    Cette feuille a déjà un décalage de { $across } mm et { $down } mm : ajoutez-y vos mesures.
calibration-example = Si X vaut 1,5 et Y vaut −2, le décalage des dos s’écrit :

calibration-cross = Une croix, au centre de la page
calibration-scales = Deux échelles, X et Y, graduées de −5 à 5
