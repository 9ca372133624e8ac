handout-thinks-of = Ton ami pense { entry.to }
