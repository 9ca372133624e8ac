app-title = cardgen : des tours de cartes mathématiques, prêts à imprimer
app-tagline = Des tours de cartes mathématiques, prêts à imprimer
app-private = Rien ne quitte cet ordinateur
app-private-in-full =
    Les noms des élèves et vos fichiers restent dans cet onglet. Ils ne sont ni envoyés, ni mis dans
    l’adresse. Ils restent si vous rechargez la page, et disparaissent quand vous fermez l’onglet.
app-language = Langue de cette page
app-open-project = Ouvrir un projet
app-save-project = Enregistrer le projet
app-skip = Aller au téléchargement
app-close = Fermer
app-cancel = Annuler

app-needs-script = Cette page a besoin de JavaScript.
app-cannot-start = Démarrage impossible. Il faut un navigateur récent (2023), avec WebAssembly.

app-start-again = Recommencer
app-start-cards = Cartes express
app-start-lesson = Une séance
app-start-lesson-about = Un déroulement, des cartes, une fiche différente par élève et le corrigé.
app-start-magician = Un kit de magicien
app-start-magician-about = Des cartes avec leur dos, un mémo, un scénario et une pochette.
app-more = Plus d’options
app-changed = Modif. : { $count }
app-none = Aucun
app-automatic = Automatique
app-every-row = Toutes
app-other-size = Autre format…
app-other-picture = Mon image…
app-other-file = Mon fichier…
app-size-of = { $label } : largeur et hauteur
app-size-example = Par exemple 63x88mm ou 4x6in
app-kind-of-file = Type de fichier
app-shuffle-again = Nouveau tirage
app-command = L’équivalent en ligne de commande
app-command-files =
    Lancez-la dans le dossier de vos fichiers. Si vous avez collé ou corrigé une liste,
    enregistrez-la d’abord.
app-copy = Copier
app-copied = Copié

app-choose-file = Choisir un fichier
app-choose-files = Choisir des fichiers
app-choose-folder = Choisir un dossier
app-or-drop = ou glisser-déposer ici
app-remove = Retirer { $name }
app-pictures = Images : { $count }
app-remove-all = Tout retirer
app-file-needed = Il manque { $name }. Choisissez ce fichier ou déposez-le ici.
app-file-not-in-address =
    L’adresse ne conserve jamais les fichiers. Choisissez celui-ci à nouveau, ou déposez-le ici.
app-file-unwanted =
    Rien ici n’utilise { $name }. Choisissez un point de départ qui s’en sert, puis déposez-le à
    nouveau.
app-file-unreadable =
    Impossible de lire { $name }. Si c’est un dossier, ouvrez-le et choisissez ses fichiers.
app-files-too-large = Ces fichiers dépassent { $megabytes } Mo. Prenez-en moins, ou de plus petits.
app-do-without = S’en passer
app-use-it = Utiliser « { $name } » ici
app-paste = Saisissez ou collez ici
app-add-rows = Ajoutez-en ici, un par ligne
app-rows-all-kept = Lignes lues : { $kept }. Décochez ou corrigez celles qui sont fausses.
app-rows-kept =
    Lignes gardées : { $kept } ; ignorées : { $others }. Vous pouvez les cocher, les décocher ou les
    corriger.
app-keep-row = Garder { $text }
app-row-level = Niveau pour { $text }
app-row-size = Taille du texte pour { $text }
app-level = Niveau
app-size = Taille
app-row = Ligne { $line }
app-added-row = Ligne ajoutée : { $text }
app-only-row = Réimprimer seulement pour { $text }
app-more-rows = Afficher plus de lignes
app-save-list = Enregistrer cette liste

app-result = Ce que vous obtiendrez
app-preview = Aperçu
app-parts = Documents
app-part-at-level = { $part } ({ $level })
app-page = Page { $page } sur { $pages }
app-page-of-part = { $part }. { $place }
app-previous-page = Page précédente
app-next-page = Page suivante
app-zoom-in = Agrandir
app-zoom-out = Réduire
app-working = Création de l’aperçu…
app-out-of-date = Cet aperçu n’est plus à jour
app-see-preview = Voir l’aperçu
app-show-me = Voir où
app-try-again = Réessayer

app-download = Télécharger
app-print = Imprimer
app-print-all = Imprimer pour la classe
app-try = Essayer
app-present = Projeter
app-present-keys = → ou Espace : suite. ← : retour. B : masquer l’écran. Échap : quitter.
app-making = Création de vos fichiers
app-zip = { $name } ({ $count } fichiers)
app-downloaded = { $name } est dans vos téléchargements.
app-saved-with-names = { $name } est dans vos téléchargements. Il contient les noms de vos élèves : gardez-le en lieu sûr.
app-print-part = Imprimer : { $part }
app-print-the-download =
    { $name } est dans vos téléchargements. Ouvrez-le et imprimez-le en taille réelle.
app-the-pdf = Le PDF à imprimer
app-print-advice =
    Choisissez « Taille réelle » ou 100 %, et non « Ajuster à la page ». Si aucune fenêtre
    d’impression ne s’ouvre, utilisez le bouton d’impression ci-dessous.
app-open-pdf = Ouvrir le PDF dans un nouvel onglet
app-help = Aide
app-help-size = Imprimer en taille réelle
app-help-size-how =
    Dans la fenêtre d’impression, choisissez « Taille réelle » ou 100 %, et vérifiez que le format
    correspond au papier de l’imprimante. Une planche de cartes porte une petite règle sur son bord.
    Si elle concorde avec une vraie règle, les cartes sont à la bonne taille.
app-help-sides = Imprimer recto verso
app-help-sides-how =
    Les cartes avec un dos utilisent les deux faces du papier. La planche indique s’il faut
    retourner sur le bord long ou le bord court : choisissez de même dans la fenêtre d’impression.
    Si les dos sont décalés, choisissez « { $calibration } » sous « { $make } », imprimez-la et
    saisissez le résultat dans « { $shift } ». Si votre imprimante n’imprime qu’une face, choisissez
    la disposition « { $fold } » sous « { $more } ».
app-help-cutting = Découper
app-help-cutting-how =
    Les petits repères montrent où couper : alignez un massicot ou une règle sur deux repères qui se
    font face. Pour des ciseaux, réglez « { $guides } » sur « { $lines } », sous « { $more } ». Un
    papier épais dure plus longtemps et ne laisse rien voir par transparence.
app-help-privacy = Confidentialité
app-help-privacy-how =
    Pour reprendre un autre jour, appuyez sur « { $save } ». Ce fichier contient les noms que vous
    avez donnés : rangez-le avec soin.

app-bad-link = Ce lien n’a pas pu être ouvert.
app-bad-project = Impossible d’ouvrir ce projet.
app-link-too-long = Il est trop long pour venir de cette page.
app-only-in-the-command = Seule la ligne de commande le permet. Choisissez autre chose à créer.
app-too-large-to-play = Ce jeu est trop grand pour y jouer à l’écran.
app-crashed =
    cardgen a manqué de mémoire ou rencontré une erreur interne. Vos choix et vos fichiers sont
    intacts : réessayez, ou demandez-en moins. ({ $why })

app-licences = Crédits et licences
app-credits =
    Les cartes binaires sont traditionnelles. Les cartes à couleurs s’inspirent de Fatin Sezin ; les
    autres bases et les graphiques suivent l’article de Guglielmo Vesco, « Guess my number! From
    binary magic to general bases » (arXiv:2510.01844). Les cartes de Fibonacci reposent sur le
    théorème d’Édouard Zeckendorf, et les cartes détectrices de mensonge sur le code de Richard
    Hamming. Howard Adams a inventé le tour des cartes jumelles (« Last two cards match »).
app-licence =
    cardgen est un logiciel libre, sous licence MIT ou Apache 2.0. Cette page contient aussi les
    polices et les bibliothèques ci-dessous.
