group-forcing = O total da sorte
