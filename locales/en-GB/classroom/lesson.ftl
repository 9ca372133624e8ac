### The teacher's guide. Text in quotation marks is for the teacher to say to the class.

# $title is the user's own, or the name of the trick.
lesson-title = Lesson: { $title }
# Follows the heading of a stage of the plan. $first and $last number its $count slides.
lesson-slides =
    { $count ->
        [one] (slide { $first })
       *[other] (slides { $first } to { $last })
    }

## The secret

lesson-secret = The secret, in one minute
lesson-rehearse = Try it twice on a colleague, and you are ready.

## Aims

lesson-aims = Aims
lesson-aim-all = Everyone can perform the trick.
lesson-topics = Curriculum links

## Perform

lesson-plan = The plan
lesson-perform = 0 to 5 minutes: perform

## Hunt the pattern. $secret is a number.

lesson-hunt = 5 to 15 minutes: hunt the pattern
# The scheme's pattern follows.
lesson-should-find = <b>What they should find.</b>

## Explain. $secret is a number.

lesson-explain = 15 to 25 minutes: explain

## Go further

lesson-further = 35 to 50 minutes: go further
lesson-tickets = End with the exit tickets, giving neighbours different letters.

lesson-misconceptions = Misconceptions to listen for
lesson-support = For pupils who need more time
lesson-challenge = For pupils who race ahead
