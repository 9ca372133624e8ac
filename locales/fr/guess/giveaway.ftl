giveaway-question = { think-of }. Sur quelles cartes est votre { noun } ?
giveaway-question-and-lie =
    { think-of }. Sur quelles cartes est votre { noun } ? Un mensonge est permis.
giveaway-question-and-shape = { think-of }. Sur quelles cartes, et avec quelle forme ?
giveaway-catch-the-lie =
    Comptez chaque symbole sur les <i>oui</i>. S’il y a des comptes impairs, le mensonge porte sur
    la carte qui a juste ces symboles : inversez sa réponse. Additionnez ensuite les clés des
    <i>oui</i> à plusieurs symboles.
