lesson-lead =
    { $level ->
        [starter] Une séance avec des { $deck }, de 1 à { $max }, du CE1 au CM1 (7 à 9 ans).
       *[core] Une séance avec des { $deck }, de 1 à { $max }, du CM2 à la quatrième (10 à 13 ans).
        [extension]
            Une séance avec des { $deck }, de 1 à { $max }, en troisième et au lycée (14 ans et
            plus).
        [mixed] Une séance avec des { $deck }, de 1 à { $max }, pour une classe hétérogène.
    }

lesson-day-first = Commencez par le jour, puis passez au mois.
lesson-stands-for = Chaque { noun } représente un nombre :

lesson-aim-most =
    { $level ->
        [starter] La plupart savent trouver les cartes d’un nombre en le décomposant en clés.
       *[core] La plupart savent décomposer tout nombre en clés et fabriquer leurs propres cartes.
        [extension]
            La plupart savent expliquer pourquoi chaque secret a sa propre suite de réponses.
    }
lesson-aim-some =
    { $level ->
        [starter] Certains savent décrire une régularité sur une carte et s’en servir pour prévoir.
       *[core] Certains savent expliquer pourquoi le tour réussit toujours.
        [extension] Certains savent le démontrer, et calculer jusqu’où va un nombre donné de cartes.
    }
lesson-aim-parity =
    { $level ->
        [starter]
            La plupart savent compter les symboles de quelques cartes et dire lesquels sont en
            nombre pair ou impair.
       *[other]
            La plupart savent utiliser la parité du compte de chaque symbole pour trouver un
            mensonge.
    }
lesson-aim-some-lies =
    { $level ->
        [starter] Certains savent démasquer un mensonge grâce aux symboles impairs.
       *[core]
            Certains savent expliquer le rôle des cartes de contrôle, et pourquoi les symboles
            impairs désignent le mensonge.
        [extension]
            Certains savent démontrer que les contrôles de parité corrigent toujours une erreur,
            mais pas deux.
    }
lesson-aim-some-primes =
    Certains savent expliquer pourquoi le tour réussit toujours : la décomposition en facteurs
    premiers est unique.
lesson-skills =
    { $level ->
        [extension] Calcul mental ; recherche de régularités ; conjecturer et démontrer
       *[other] Calcul mental ; recherche de régularités ; conjecturer et expliquer
    }

lesson-turn-back = Tournez le dos pendant qu’un élève montre { noun.a } à la classe.
lesson-stack =
    Posez la carte sans fenêtres contre le tableau. Montrez les autres une à une et laissez toute la
    classe répondre. Placez chacune sur la première : à l’endroit pour un oui, tête en bas pour un
    non.
lesson-pin-up =
    Affichez les grandes cartes dans la salle, et laissez la classe désigner celles où figure le
    secret. Les diapositives les montrent aussi, une à une.
lesson-hold-up =
    Projetez chaque carte, ou montrez les grandes cartes, et laissez la classe répondre.
lesson-invite = { think-of }. Montrez votre choix à tous, sauf à moi.
lesson-which-cards = Alors, sur quelles cartes est votre { noun } ?
lesson-this-card = Alors, votre { noun } est-{ noun.it } sur cette carte ?
lesson-which-shape =
    { $ink ->
       *[colour] De quelle couleur ?
        [black] Dans quelle forme ?
    }
lesson-may-lie = Vous pouvez me mentir une fois : mettez-vous d’accord sur une carte.
lesson-repeat-stack =
    Faites le tour trois fois. La dernière, laissez voir les cases qui disparaissent à chaque carte.
lesson-repeat =
    Faites le tour trois fois. La dernière, demandez à la classe de retenir les cartes qui ont reçu
    un <i>oui</i>.
lesson-promise =
    « Je ne lis pas dans les pensées, et je n’ai pas appris les cartes par cœur. À la fin de la
    séance, vous saurez tous faire ce tour. »
lesson-page-performs =
    La page web du diaporama peut aussi jouer le magicien. Cliquez sur la réponse de la classe sous
    chaque carte : elle annonce le secret sans dévoiler la méthode.

lesson-give-out =
    Distribuez les petites cartes. En binômes, les élèves choisissent { noun.a }, sortent les cartes
    où { noun.it } figure et cherchent un lien. Posez ces questions dans l’ordre, et seulement si
    nécessaire :
lesson-notice =
    Que remarquez-vous sur chaque carte ? Qu’est-ce qui est pareil, qu’est-ce qui change ?
lesson-swap =
    Voici ma liste numérotée. Que se passe-t-il si l’on remplace chaque { noun } par son numéro ?
lesson-one-window =
    Posez une carte à fenêtres sur la carte sans fenêtres. Que voit-on, par rapport à sa liste ? Et
    après un demi-tour ?
lesson-places-open = Combien de cases restent visibles après une carte ? Après deux ?
lesson-follow-colours =
    { $ink ->
       *[colour]
            Suivez les couleurs sur chaque carte. Dans quel ordre viennent-elles ? Combien de fois
            de suite ?
        [black]
            Suivez les formes sur chaque carte. Dans quel ordre viennent-elles ? Combien de fois de
            suite ?
    }
lesson-one-card-shapes =
    { $ink ->
       *[colour]
            Quels nombres sont sur une seule carte ? Comparez chacun au premier nombre de sa carte.
            Que peut signifier sa couleur ?
        [black]
            Quels nombres sont sur une seule carte ? Comparez chacun au premier nombre de sa carte.
            Que peut signifier sa forme ?
    }
lesson-one-card = Quels nombres sont sur une seule carte ? Où sont-ils placés ?
lesson-one-key-card =
    Quels nombres sont sur une seule des cartes à plusieurs symboles ? Où sont-ils placés ?
lesson-find-cards = Cherchez les cartes où figure { $secret }.
lesson-count-suits = Comptez leurs symboles. Ne gardez ensuite que celles qui en ont au moins deux.
lesson-corners = Regardez en haut à gauche de chacune. Comment obtenir { $secret } ?
lesson-corners-shapes =
    { $ink ->
       *[colour]
            Sur chacune, regardez le coin supérieur gauche et la couleur du nombre. Comment obtenir
            { $secret } ?
        [black]
            Sur chacune, regardez le coin supérieur gauche et la forme du nombre. Comment obtenir
            { $secret } ?
    }
lesson-test-idea =
    Votre idée marche-t-elle pour { $secret } ? Trouvez-vous un nombre qui la met en défaut ?
lesson-turn-round =
    Laissez un binôme qui a trouvé la règle vous faire le tour. Reprenez le calcul sur les
    diapositives. Puis procédez à l’envers, et décomposez un nombre en clés.
lesson-rule-of-keys =
    Demandez comment passer d’une clé à la suivante avant que la diapositive ne le dise.
lesson-biggest-key =
    « Je veux placer { $secret } sur les cartes. Quelle est la plus grande clé possible ? Que
    reste-t-il ? »
lesson-biggest-key-times =
    « Je veux placer { $secret } sur les cartes. Quelle est la plus grande clé possible, et combien
    de fois ? Que reste-t-il ? »
lesson-biggest-factor =
    « Je veux placer { $secret } sur les cartes. Quelle est la plus grande clé qui le divise ?
    Qu’obtient-on en divisant ? »
lesson-which-primes =
    « Je veux placer { $secret } sur les cartes. Quels nombres premiers le divisent, et combien de
    fois ? »
lesson-pieces =
    Chaque nombre premier fournit un morceau, qui est une clé : { $secret } va donc { $where }.
lesson-record =
    Notez combien de fois chaque rang a servi, et nommez le résultat : { $secret } s’écrit
    { $numeral } en base { $base }.
lesson-notation =
    Passez des clés à une écriture des nombres. Traitez un exemple dans chaque sens avec la classe,
    puis laissez-lui le tableau à compléter.
lesson-try-keys = Les élèves complètent le tableau, puis vérifient chaque réponse sur leurs cartes.
lesson-check-cards =
    Comptez maintenant chaque symbole sur ces cartes. Quand un compte est impair, { $secret } va sur
    la carte de contrôle de ce symbole, pour le rendre pair.
lesson-take-card-away =
    Enfin, montrez toutes les cartes de { $secret } sauf celle marquée { $suits }, comme le ferait
    un menteur.
lesson-add-card =
    Enfin, montrez toutes les cartes de { $secret } et ajoutez celle marquée { $suits }, comme le
    ferait un menteur.
lesson-count-again = Faites recompter la classe : seuls ces symboles deviennent impairs.
lesson-windows-add =
    Montrez qu’additionner les clés des <i>oui</i> donne le même résultat que les fenêtres. Les
    cartes que les élèves vont fabriquer fonctionnent par addition.
lesson-same-answers =
    Demandez : deux nombres pourraient-ils avoir les mêmes réponses ? Quel problème cela
    poserait-il ?

lesson-collect = Ramassez les petites cartes, ou faites-les poser face cachée.
lesson-fill-in =
    Chaque binôme complète les cartes vierges de 1 à { $last }, en prenant les nombres dans l’ordre.
lesson-fill-in-shapes =
    Chaque binôme complète les cartes vierges de 1 à { $last }, en prenant les nombres dans l’ordre
    et en entourant chacun de sa forme.
lesson-fill-in-checks = Il commence par les cartes à clé, puis passe aux cartes de contrôle.
lesson-spare-boxes = Des cases peuvent rester vides.
lesson-test-set = Il teste son jeu avec un autre binôme.
lesson-bug =
    « Si le tour rate, tant mieux : vous avez un bug à trouver. Quelle carte est coupable ? »

lesson-hand-out =
    Distribuez les fiches d’exercices. Chacune a ses propres nombres : les élèves peuvent donc
    échanger librement leurs méthodes. Avec peu de nombres, certaines questions reviendront, et
    certains nombres sont un peu plus faciles que d’autres.
lesson-always-works =
    <b>« Ça a marché trois fois, donc ça marche toujours. »</b> Demandez comment en être sûr sans
    essayer tous les nombres.

lesson-fewer-numbers =
    Limitez-vous aux nombres jusqu’à { $max }. Les cartes de clés { $keys } suffisent : rangez les
    autres.
lesson-no-windows = Posez les cartes à fenêtres côte à côte, et ne lisez que leurs listes.
lesson-no-lies = Interdisez d’abord le mensonge, et ne gardez que les cartes à plusieurs symboles.
lesson-apparatus =
    { $level ->
        [starter]
            Représentez chaque clé par une tour de cubes, et formez les nombres en assemblant des
            tours entières.
       *[core]
            Écrivez chaque clé sur une étiquette, et formez les nombres en choisissant des
            étiquettes, la plus grande d’abord.
        [extension]
            Tracez une colonne par clé, et remplissez le tableau pour les premiers nombres avant de
            généraliser.
    }
lesson-coins =
    { $level ->
        [extension] Tracez une colonne par clé, et inscrivez-y le chiffre de chaque forme.
       *[other]
            Les clés deviennent des pièces : faites payer chaque nombre avec le moins de pièces
            possible. Les formes les comptent.
    }
lesson-factor-trees = Donnez-leur une table de Pythagore, et tracez ensemble des arbres de facteurs.
lesson-keep-cards =
    Laissez-leur les cartes à côté de la fiche, pour vérifier chaque réponse après avoir cherché.

lesson-double-range =
    Prolongez les cartes pour aller deux fois plus loin. Faut-il déplacer un nombre déjà placé ?
    (Non : on ne fait qu’en ajouter.)
lesson-design-windows =
    Concevez sur papier quadrillé des cartes à fenêtres de 0 à 7. Où placer les trous ? (On écrit
    les nombres sur deux lignes de quatre, puis on découpe ceux de la liste de chaque carte.)
lesson-five-suits =
    Avec cinq symboles, combien de cartes pourrait-on distinguer, et combien auraient une clé ? (31
    cartes : cinq de contrôle et 26 à clé.)
lesson-most-cards =
    Sur combien de cartes un même nombre figure-t-il, au maximum ?
    ({ CAPITAL(WORDS($key-count, form: "feminine")) }, et le premier à y parvenir est { $sum }.)
lesson-invent-keys =
    Inventez vos propres clés. À quelle condition tout nombre est-il une somme de clés différentes ?
    (Chacune dépasse d’au plus un la somme des précédentes.)
lesson-more-answers =
    Et si chaque question avait { WORDS($answers) } réponses possibles ? Jusqu’où iraient quatre
    cartes ? (Jusqu’à { $answers }<sup>4</sup> − 1 = { GROUPED($reach) }.)
