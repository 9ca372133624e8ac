value-make-pack-classroom = Une séance complète
value-make-pack-magician = Un kit de magicien
value-make-cards = Cartes
value-make-handout = Notice
value-make-worksheet = Fiches d’exercices
value-make-worksheets = Fiches d’exercices
value-make-answers = Corrigé
value-make-lesson = Fiche de préparation
value-make-to-print = Tous les documents à imprimer
value-make-display = Grandes cartes
value-make-blank-cards = Cartes vierges
value-make-numbered-list = Liste numérotée
value-make-crib = Mémo
value-make-script = Scénario
value-make-envelope = Pochette ou étui
value-make-menu = Menu des choix
value-make-giveaway = Carte souvenir
value-make-calibration = Feuille de calage
value-make-slides = Diaporama
value-make-exit-ticket = Tickets de sortie
value-make-exit-ticket-key = Corrigé des tickets de sortie
value-make-marking-grid = Grille de correction
value-make-take-home = Feuille pour la maison
value-make-poster = Affiche
value-make-stacking-order = Ordre des cartes
value-make-mat = Tapis
value-make-show = Le jeu en texte
value-make-read = Le contenu d’une liste
value-make-list = Les noms disponibles

value-captions-names = Le nom du fichier
value-captions-none = Rien

value-card-size-auto = Automatique
value-card-size-poker = Poker (63,5 × 88,9 mm)
value-card-size-bridge = Bridge (57,2 × 88,9 mm)
value-card-size-tarot = Tarot (69,9 × 120,7 mm)
value-card-size-jumbo = Géant (88,9 × 139,7 mm)
value-card-size-business = Carte de visite (88,9 × 50,8 mm)
value-card-size-index = Fiche bristol (127 × 76,2 mm)
value-card-size-a7 = A7 (74 × 105 mm)
value-card-size-a6 = A6 (105 × 148 mm)

value-order-sorted = Dans l’ordre
value-order-shuffled = Dans le désordre

value-key-top-left = En haut à gauche
value-key-top-right = En haut à droite
value-key-bottom-left = En bas à gauche
value-key-bottom-right = En bas à droite
value-key-hidden = Cachée parmi les autres

value-back-none = Aucun
value-back-pattern = Un motif
value-back-marked = Un motif à marques secrètes

value-look-classic = Classique
    .about = Bleu marine sur blanc.
value-look-victorian = Victorien
    .about = Crème et bordeaux, façon gravure.
value-look-midnight = Minuit
    .about = Art déco, or sur noir.
value-look-party = Fête
    .about = Vif et rond, pour les enfants.
value-look-plain = Sobre
    .about = Le plus économe en encre.

value-ink-colour = Couleur
value-ink-black = Noir seul

value-text-font-readable = Adaptée aux malvoyants

value-paper-a4 = A4
value-paper-letter = Letter
value-paper-legal = Legal
value-paper-a3 = A3
value-paper-a5 = A5
value-paper-tabloid = Tabloid

value-layout-sheet = Le plus possible par feuille
value-layout-single = Une carte par page
value-layout-fold = À côté de leur dos, à plier

value-marks-crop = Traits aux coins
value-marks-lines = Lignes
value-marks-none = Aucun

value-duplex-long-edge = Retourner sur le bord long
value-duplex-short-edge = Retourner sur le bord court

value-stock-avery-5371 = Avery 5371 (dix cartes de visite)
value-stock-avery-5388 = Avery 5388 (trois fiches bristol)
value-stock-avery-c32011 = Avery C32011 (dix cartes de visite)

value-shop-mpc = MakePlayingCards
value-shop-tgc = The Game Crafter
value-shop-drivethru = DriveThruCards

value-level-starter = 7 à 9 ans
value-level-core = 10 à 13 ans
value-level-extension = 14 ans et plus
value-top-level-1 = 1
value-top-level-3 = 3

value-as-roster = Une liste de classe
value-as-words = Une liste de mots

value-format-pdf = PDF
value-format-svg = SVG
value-format-png = PNG
value-format-html = Page web
value-format-docx = Word
value-format-pptx = PowerPoint
value-theme-birthday = Anniversaires
value-theme-months = Mois
value-theme-alphabet = L’alphabet
value-theme-zodiac = Signes du zodiaque
value-theme-animals = Animaux
value-theme-fruit = Fruits
value-theme-animals-and-fruit = Animaux et fruits
value-theme-playing-cards = Cartes à jouer
value-make-prediction = Prédiction
value-make-phrase-card = Carte de la formule
