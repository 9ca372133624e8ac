
## The cards go to children and to adults, so they say neither "tu" nor "vous".

card-back = Le dos d’une carte
