chart-turned-round =
    Turned around, <i>N</i> cards fill <i>k</i> places, where <i>k</i> is <i>N</i> ÷ (<i>b</i> − 1)
    rounded down:

chart-credit =
    The formulas, the theorems, and the choice of charts are from Guglielmo Vesco’s paper
    <i>Guess my number! From binary magic to general bases</i> (arXiv:2510.01844).
