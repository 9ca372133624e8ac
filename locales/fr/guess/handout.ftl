handout-title = { $trick }, avec des { $deck }
handout-lead = Lis dans les pensées d’un ami avec des { $deck }, puis découvre comment tu as fait.

handout-secret =
    { $subject ->
        [number] Un ami pense à un nombre entier de 1 à { $max } et le garde secret.
        [day] Un ami pense à sa date d’anniversaire et la garde secrète.
       *[other] Un ami choisit en secret { noun.a } dans une liste de { $max }.
    }
handout-show =
    { $subject ->
        [day] Tu lui montres { cards } pour le jour, et il te dit seulement si son jour y est.
       *[other] Tu lui montres { cards }, et il te dit seulement si { noun.their } y est.
    }
handout-show-colours =
    { $subject ->
        [day]
            Tu lui montres { cards } pour le jour, et il te dit seulement si son jour y est et, si
            oui, de quelle couleur.
       *[other]
            Tu lui montres { cards }, et il te dit seulement si { noun.their } y est et, si oui, de
            quelle couleur.
    }
handout-show-shapes =
    { $subject ->
        [day]
            Tu lui montres { cards } pour le jour, et il te dit seulement si son jour y est et, si
            oui, dans quelle forme.
       *[other]
            Tu lui montres { cards }, et il te dit seulement si { noun.their } y est et, si oui,
            avec quelle forme.
    }
handout-catch-lie =
    Il a même le droit de mentir une fois. Tu annonces { noun.the }, et tu désignes la carte pour
    laquelle il a menti.
handout-drop-cards = Tu empiles les cartes, et voilà { noun.their } qui apparaît à la fenêtre.
handout-name-it =
    { $cards ->
        [one] Tu regardes à peine la carte, et pourtant tu trouves aussitôt.
       *[other] Tu regardes à peine les cartes, et pourtant tu trouves aussitôt.
    }
handout-then-month = Puis tu fais de même pour le mois.

handout-show-pictures = Laisse ton ami regarder les images des cartes.
handout-show-menu = Laisse ton ami choisir sur le menu, puis mets-le de côté.
handout-read-out-or-show =
    Lis la liste des { noun.plural } à voix haute, ou laisse ton ami regarder les cartes.
handout-invite = Dis : <i>« { think-of.familiar }. Ne me dis rien. »</i>
handout-ask =
    Montre chaque carte et demande : <i>« { CAPITAL(noun.your) } est-{ noun.it } ici ? »</i>
    Laisse-lui le temps de chercher.
handout-ask-beside = Si oui, demande quelle forme se trouve à côté.
handout-ask-shape =
    { $ink ->
       *[colour] Si oui, demande sa couleur ou sa forme.
        [black] Si oui, demande sa forme.
    }
handout-allow-lie = Préviens-le d’abord qu’il peut mentir pour une carte, ou pour aucune.
handout-cover =
    Cache la pile sous ta main pendant qu’il révèle { noun.their }. Puis laisse-le regarder.
handout-pause = Marque une pause, comme si tu écoutais ses pensées. Puis annonce la réponse.

handout-list = La liste numérotée
handout-disguise =
    Chaque { noun } est un nombre déguisé : son numéro dans cette liste. Garde la liste bien cachée.
handout-read-as-entries =
    Quand la suite de cette notice parle d’un nombre, les cartes montrent { noun.the } qui porte ce
    numéro.
handout-months-alike =
    La suite de cette notice parle des cartes des jours ; celles des mois fonctionnent de la même
    façon.
handout-month-example =
    { $key-count ->
        [0] Par exemple, { $entry } reste { $where }.
        [1] Par exemple, { $entry } est { $where }.
       *[other] Par exemple, { $entry } est { $where }, car { $sum }.
    }

handout-cards = Les cartes
handout-base-card = La carte du dessous, où figure chaque { noun }.
handout-panels = Les zones grises sont à évider. La carte qui n’en a pas se place sous la pile.
handout-keys =
    { $key-count ->
        [one] La clé est { $keys }.
       *[other] Les clés sont { $keys }.
    }
handout-no-key = Les cartes à un seul symbole n’ont pas de clé.
handout-taste =
    Ce jeu est trop grand pour être dessiné ici : le tableau ne donne qu’un aperçu de chaque carte.
handout-taste-of-first =
    Ce jeu est trop grand pour être dessiné ici : le tableau ne donne qu’un aperçu des { $count }
    premières cartes.
handout-fullest = La plus remplie porte { GROUPED($count) } { noun.plural }.

handout-examples = Exemples détaillés
handout-thinks-of = Ton ami pense { entry.to }
handout-lie = Il décide de mentir pour la carte marquée { $suits }, et tu entends :
handout-count-suits =
    Dans le tas des <i>oui</i>, tu comptes { $counts }. En nombre impair : { $odd }. Il a donc menti
    pour la carte marquée { $suits }.
handout-move-in = Mets-la dans le tas des <i>oui</i>, dont les clés donnent alors :
handout-move-out = Retire-la du tas des <i>oui</i>, dont les clés donnent alors :
handout-it-is = { CAPITAL(noun.their) } est { $where }.
handout-upright =
    { $key-count ->
        [one] Seule cette carte se pose à l’endroit.
       *[other] Seules ces cartes se posent à l’endroit.
    }
handout-none-turned = Aucune carte ne pivote donc.
handout-halves = Chaque carte cache la moitié des cases encore visibles :
handout-open-places = Les cases encore visibles après { cards }.
handout-white-places = Les cases blanches sont celles que tu vois encore après chaque carte.
handout-add-instead = Sans les fenêtres, tu pourrais additionner les clés :
handout-only-yeses = La plupart des cartes reçoivent un non. Celles-ci reçoivent un oui :
handout-you-hear = Voici ce que tu entends :
handout-sum-is-entry = <b>{ $sum }</b>, c’est-à-dire { entry.the }
handout-truth = Cette fois, il dit la vérité : chaque symbole est donc en nombre pair.
handout-so-answer =
    { $subject ->
        [number] La réponse est donc { $sum }.
        [day] La réponse est donc { $sum }.
       *[other] La réponse est donc { $sum }, c’est-à-dire { entry.the }.
    }
handout-nothing-to-do =
    { $subject ->
        [number] Il n’y a rien à calculer : la réponse est { $secret }.
        [day] Il n’y a rien à calculer : la réponse est { $secret }.
       *[other] Il n’y a rien à calculer : la réponse est { $secret }, c’est-à-dire { entry.the }.
    }

handout-by-hand = Fabrique un petit jeu

handout-quiz =
    { CAPITAL(noun.the) } de ton ami est { $where }, et nulle part ailleurs. { noun.which }
handout-quiz-truthful =
    Ton ami dit la vérité. { CAPITAL(noun.their) } est { $where }, et n’est sur aucune autre carte à
    clé. { noun.which }
handout-quiz-answer =
    { $subject ->
        [number] { $sum }.
        [day] { $sum }.
       *[other] { $sum }, c’est-à-dire { entry.the }.
    }
handout-puzzle = Sans regarder, prévois sur quelles cartes on trouve { entry.the }. Puis vérifie.
handout-puzzle-answer =
    { $key-count ->
        [0] { CAPITAL($where) }.
        [1] { CAPITAL($where) }.
       *[other] { $secret } = { $terms }, donc { $where }.
    }
handout-puzzle-answer-with-suits =
    { $key-count ->
        [1]
            { CAPITAL($where) }, et sur les cartes à un seul symbole qui rendent tous les comptes
            pairs.
       *[other]
            { $secret } = { $terms }, donc { $where }, et sur les cartes à un seul symbole qui
            rendent tous les comptes pairs.
    }

handout-missed =
    <b>Ton ami a mal regardé.</b> C’est le cas le plus fréquent. Demande-lui de revoir les cartes
    pour lesquelles il a dit non.
handout-outside-list =
    <b>Il a choisi hors de la liste.</b> Ce qui n’y est pas n’est sur aucune carte.
handout-outside-range =
    <b>Son nombre est hors limites.</b> Les cartes ne connaissent ni les fractions, ni les nombres
    plus grands que { $max }.
handout-missing =
    <b>Il manque une carte.</b> Compte-les : tu dois en avoir { WORDS($cards, form: "feminine") }.
handout-missing-window =
    <b>Il manque une carte.</b> Compte-les : tu dois en avoir { WORDS($cards, form: "feminine") }
    avec des fenêtres, et une sans.
