lesson-aims = Objectives

lesson-topics = Standards

lesson-hunt = Find the pattern

lesson-support = For students who need more time

lesson-challenge = For students who finish early

lesson-tickets = End with the exit tickets, giving neighbors different letters.
lesson-practise = Practice
