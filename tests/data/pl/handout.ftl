handout-show = Pokazujesz { cards.accusative }.
handout-thinks-of = Myślisz o { entry.locative }
handout-it-is = Jest { $where }.
