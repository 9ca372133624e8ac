### What a form calls the choices of each field.
### A number system’s .about says what it is good for. It must be short enough for a small tile.

value-make-pack-classroom = A whole lesson
value-make-pack-magician = A magician’s set
value-make-pack-match = The matching trick
value-make-cards = Cards
value-make-handout = Handout
value-make-chart = Charts of how many cards
value-make-worksheet = Worksheets
value-make-worksheets = Worksheets
value-make-answers = Answers
value-make-lesson = Lesson plan
value-make-display = Big cards
value-make-blank-cards = Blank cards
value-make-crib = Crib
value-make-script = Script
value-make-envelope = Wallet or box
value-make-menu = Menu to choose from
value-make-giveaway = Giveaway card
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
value-make-explain = The working for one secret
value-make-play = The trick, in words
value-make-compare = A table of how many cards
value-make-match-check = A check of a phrase
value-make-match-suggest = Phrases that work
value-make-match-fit = Phrases from a text of your own
value-make-read = What a list gives
value-make-list = The names of things

value-trick-guess = Guess my number
value-trick-match = Last two cards match

value-scheme-binary = Binary
    .about = The classic. Yes or no, then add.
value-scheme-base3 = Base 3
    .about = Any base, for place value.
value-scheme-base4 = Base 4
value-scheme-base5 = Base 5
value-scheme-base6 = Base 6
value-scheme-base7 = Base 7
value-scheme-base8 = Base 8
value-scheme-base9 = Base 9
value-scheme-base10 = Base 10
value-scheme-base11 = Base 11
value-scheme-base12 = Base 12
value-scheme-base13 = Base 13
value-scheme-base14 = Base 14
value-scheme-base15 = Base 15
value-scheme-base16 = Base 16
value-scheme-base3-colour = Colours, base 3
value-scheme-base4-colour = Colours, base 4
    .about = Only three cards, and well disguised.
value-scheme-base5-colour = Colours, base 5
value-scheme-base6-colour = Colours, base 6
value-scheme-base7-colour = Colours, base 7
value-scheme-fibonacci = Fibonacci
    .about = Fools those who know binary.
value-scheme-prime = Primes
    .about = Multiply, to practise factors.
value-scheme-hamming = Lie detector
    .about = They may lie once. You catch it.
value-scheme-window = Windows
    .about = No sums: look through the holes.

value-theme-birthday = Birthdays
value-theme-months = Months
value-theme-alphabet = The alphabet
value-theme-zodiac = Star signs
value-theme-animals = Animals
value-theme-fruit = Fruit
value-theme-playing-cards = Playing cards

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
