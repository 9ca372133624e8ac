### What a form calls the choices of each field.
### A number system’s .about says what it is good for. It must be short enough for a small tile.

value-make-pack-classroom = A whole lesson
value-make-pack-magician = A magician’s set
value-make-cards = Cards
value-make-handout = Handout
value-make-worksheet = Worksheets
value-make-worksheets = Worksheets
value-make-answers = Answers
value-make-lesson = Lesson plan
# One PDF with all the paper that a class needs.
value-make-to-print = Everything to print
value-make-display = Big cards
value-make-blank-cards = Blank cards
value-make-numbered-list = Numbered list
value-make-crib = Crib
value-make-script = Script
value-make-envelope = Wallet or box
value-make-menu = Menu to choose from
value-make-giveaway = Giveaway card
value-make-prediction = Prediction
value-make-phrase-card = Card with the phrase
value-make-calibration = Calibration sheet
value-make-slides = Slides
value-make-exit-ticket = Exit tickets
value-make-exit-ticket-key = Answers to the exit tickets
value-make-marking-grid = Marking grid
value-make-take-home = Sheet to take home
value-make-poster = Poster
value-make-stacking-order = Stacking order
value-make-mat = Mat
value-make-show = The deck as text
value-make-read = What a list gives
value-make-list = The names of things

value-captions-names = Its file’s name
value-captions-none = Nothing

value-card-size-auto = Automatic
value-card-size-poker = Poker (63.5 × 88.9 mm)
value-card-size-bridge = Bridge (57.2 × 88.9 mm)
value-card-size-tarot = Tarot (69.9 × 120.7 mm)
value-card-size-jumbo = Jumbo (88.9 × 139.7 mm)
value-card-size-business = Business card (88.9 × 50.8 mm)
value-card-size-index = Index card (127 × 76.2 mm)
value-card-size-a7 = A7 (74 × 105 mm)
value-card-size-a6 = A6 (105 × 148 mm)

value-order-sorted = In order
value-order-shuffled = Shuffled

value-key-top-left = Top left
value-key-top-right = Top right
value-key-bottom-left = Bottom left
value-key-bottom-right = Bottom right
value-key-hidden = Hidden among the rest

value-back-none = None
value-back-pattern = A pattern
value-back-marked = A pattern with secret marks

value-look-classic = Classic
    .about = Navy on white.
value-look-victorian = Victorian
    .about = Cream and oxblood, engraved.
value-look-midnight = Midnight
    .about = Art Deco gold on black.
value-look-party = Party
    .about = Bright and round, for children.
value-look-plain = Plain
    .about = Uses the least toner.

value-ink-colour = Colour
value-ink-black = Black only

value-text-font-readable = Made for low vision

value-paper-a4 = A4
value-paper-letter = Letter
value-paper-legal = Legal
value-paper-a3 = A3
value-paper-a5 = A5
value-paper-tabloid = Tabloid

value-layout-sheet = As many as fit on a sheet
value-layout-single = One card to a page
value-layout-fold = Beside their backs, to fold

value-marks-crop = Marks at the corners
value-marks-lines = Lines
value-marks-none = None

value-duplex-long-edge = Flip on the long edge
value-duplex-short-edge = Flip on the short edge

value-stock-avery-5371 = Avery 5371 (ten business cards)
value-stock-avery-5388 = Avery 5388 (three index cards)
value-stock-avery-c32011 = Avery C32011 (ten business cards)

value-shop-mpc = MakePlayingCards
value-shop-tgc = The Game Crafter
value-shop-drivethru = DriveThruCards

value-level-starter = Ages 7 to 9
value-level-core = Ages 10 to 13
value-level-extension = Ages 14 and over
value-top-level-1 = 1
value-top-level-3 = 3

value-as-roster = A class list
value-as-words = A list of words

value-format-pdf = PDF
value-format-svg = SVG
value-format-png = PNG
value-format-html = Web page
value-format-docx = Word
value-format-pptx = PowerPoint
value-theme-birthday = Birthdays
value-theme-months = Months
value-theme-alphabet = The alphabet
value-theme-zodiac = Star signs
value-theme-animals = Animals
value-theme-fruit = Fruit
value-theme-animals-and-fruit = Animals and fruit
value-theme-playing-cards = Playing cards
