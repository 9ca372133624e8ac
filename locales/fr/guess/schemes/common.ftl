common-example =
    { $key-count ->
        [0] Par exemple, on laisse { entry.the } { $where }.
        [1] Par exemple, on trouve { entry.the } { $where }.
       *[other] Par exemple, on trouve { entry.the } { $where } : <b>{ $sum }</b>.
    }
common-old-trick =
    Les tables de nombres qui devinent un âge ou un nombre secret sont un vieux tour de salon, dont
    nous ne connaissons pas l’inventeur.
common-menu-apart = Le menu ne compte pas.

common-to-base = De l’écriture décimale à la base { $base }
common-divide = Divise par { $base } encore et encore, jusqu’à un quotient nul, et note les restes :
common-read-up = Lis les restes de bas en haut : tu obtiens { $numeral }.
common-back-again = Et dans l’autre sens
common-multiply-out = Multiplie chaque chiffre par la valeur de son rang, puis additionne :

common-take-cards =
    { $cards ->
        [one] Prends une carte. Écris la clé en haut à gauche : { $keys }.
       *[other] Prends { cards }. Écris une clé en haut à gauche de chacune : { $keys }.
    }
common-write-number = Écris le nombre sur la carte de chaque clé utilisée. Tu dois obtenir :

common-one-more-card =
    Si tu fabriquais une carte de plus, quelle serait sa clé ? Jusqu’où ton ami pourrait-il alors
    aller ?
    .answer = Sa clé serait { $key }. En complétant toutes les cartes, tu irais jusqu’à { $reach }.
