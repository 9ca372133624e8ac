request-roster-says = the class roster says how many: leave out { $omit }

request-no-sheet = each page is just a card, with no sheet around it: leave out { $omit }

request-pupils-cards-are-plain =
    students' cards are printed on one side of plain sheets: leave out { $omit }

request-picture-count = the folder holds { GROUPED($count) } PNG, JPEG, or WebP pictures
request-no-such-pupil = there is no “{ $name }” on the roster
