spelling-stacked =
    Le paquet est prêt, face cachée. Coupez autant que vous voulez, puis partagez-le en deux tas.
spelling-cuts = Nombre de coupes : { $count }.
spelling-cut = Couper
spelling-split = Partager le paquet
spelling-choose = À chaque lettre, choisissez un tas
spelling-progress =
    Lettre suivante : { $letter }. Cartes par tas : { $count }. Paires de côté : { $aside }.
spelling-one-left = Il reste une carte dans chaque tas
spelling-reveal = Retourner les cartes
spelling-match = Les deux dernières cartes sont jumelles !
spelling-miss = Elles ne sont pas jumelles.
spelling-others = Et voici les paires mises de côté :
