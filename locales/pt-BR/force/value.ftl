value-trick-force = O total da sorte
    .about = A pessoa circula números em uma grade. O total é a idade ou o ano que você previu.
value-giveaway-force = O total da sorte
