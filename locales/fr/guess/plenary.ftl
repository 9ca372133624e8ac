plenary-reach = Comment faire pour que le tour aille jusqu’à { $next } ?
plenary-reach-known =
    { $new ->
       *[yes] Il faut une nouvelle carte : { $next } va { $where }.
        [no] Pas besoin de nouvelle carte : { $next } va { $where }.
    }
plenary-reach-any =
    On décompose { $next } en clés, en créant une carte si nécessaire, et on l’écrit sur chacune.
plenary-reach-window =
    { $full ->
       *[yes]
            La grille n’a pas de case pour { $next }. Il faut la doubler, ajouter une carte et
            redécouper toutes les fenêtres.
        [no]
            On écrit { $next } dans sa case sur la carte sans fenêtres, et on l’ajoute à la liste de
            chaque carte qui le laisse voir.
    }
plenary-reach-lie =
    { $needs ->
       *[nothing]
            On écrit { $next } sur les cartes de ses clés, et sur la carte de contrôle de chaque
            symbole alors impair.
        [card]
            Une carte de clé { $next } ne suffit pas. Il lui faut une combinaison d’au moins deux
            symboles qu’aucune autre n’a, et { $next } doit aussi aller sur les cartes de contrôle
            de ces symboles.
        [suit]
            Une carte de clé { $next } ne suffit pas, car toutes les combinaisons de nos symboles
            sont prises. Il lui faut un nouveau symbole à côté d’un ancien, et { $next } doit aller
            sur les cartes de contrôle des deux : il en faut donc une pour le nouveau.
    }

plenary-tonight = À qui ferez-vous ce tour ce soir ? Par quoi commencerez-vous ?
    .answer = On lui demande de penser à { noun.a }, et de garder le secret !
plenary-million = Combien de questions oui/non faut-il pour trouver un nombre jusqu’à un million ?
    .answer = Vingt. Chacune divise par deux ce qui reste, et 2<sup>20</sup> = { GROUPED(1048576) }.
plenary-fibonacci = Combien de cartes comme les nôtres faut-il pour trouver un nombre jusqu’à mille ?
    .answer = Quinze. Les clés continuent ainsi : 34, 55, 89, 144, 233, 377, 610 et 987.
plenary-shapes =
    Combien de cartes comme les nôtres faut-il pour trouver un nombre jusqu’à un million ?
    .answer =
        { CAPITAL(WORDS($needed)) }. Chacune a { WORDS($base) } réponses possibles, et
        { $base }<sup>{ $needed }</sup> − 1 = { GROUPED($reach) }.
plenary-primes =
    Des cartes comme les nôtres seraient-elles pratiques pour aller jusqu’à un million ?
    .answer =
        Non. Il faut une carte par nombre premier. Vingt cartes dont les clés doublent suffiraient.
plenary-two-lies = Nos cartes détectent un mensonge. Et si l’on ment deux fois ?
    .answer = Il reste au moins un symbole impair, mais on accuse une carte innocente, ou aucune.
