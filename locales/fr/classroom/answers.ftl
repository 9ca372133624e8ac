answers-title = Corrigé : { $title }
answers-heading = Corrigé
answers-of-trick = { $trick }, tirage { $seed }.
answers-how-to-mark =
    La réponse attendue est en gras, suivie du calcul. Quand une question demande une explication,
    acceptez toute formulation qui exprime la même idée.
answers-part-marks =
    Le barème accompagne chaque question. Si elle vaut plusieurs points, accordez-en une partie à
    une réponse incomplète.
answers-codes = Le code au bas de chaque fiche indique son tirage et son niveau :
answers-level =
    { $level ->
        [starter] Découverte ({ $code })
       *[core] Standard ({ $code })
        [extension] Approfondi ({ $code })
    }

answers-grid-title = Grille de correction : { $title }
answers-grid-heading = Grille de correction
answers-column = Q{ $number } /{ $marks }
answers-out-of = / { $total }

answers-ticket-heading = Corrigé des tickets de sortie
answers-ticket-use =
    Triez les tickets par lettre. Une erreur à la première question montre qui ne sait pas encore
    faire le tour ; aux suivantes, qui ne sait pas encore le faire à l’envers ou le mettre par
    écrit.
