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
# Headings. $minutes is from 30 to 90.
lesson-core = The core lesson: { $minutes } minutes
lesson-second = A second lesson, if you have one: { $minutes } minutes
lesson-second-start =
    Give back the cards and the worksheets, and have a pair perform the trick again.
# The heading of an activity. $name is such as lesson-perform. $minutes is from 2 to 40.
lesson-activity = { $name }: { $minutes } minutes

## Perform

lesson-perform = Perform

## Hunt the pattern. $secret is a number.

lesson-hunt = Hunt the pattern
# Follows the sentences that give out the small cards.
lesson-cutting =
    Allow five minutes of this for cutting out the cards, unless you have done that beforehand.
lesson-give-list = Give each pair the numbered list. Without it there is no pattern to find.
# The scheme's pattern follows.
lesson-should-find = <b>What they should find.</b>

## Explain. $secret is a number.

lesson-explain = Explain
lesson-all-try = Have everyone write down their answers to each slide before you show the next.
# The names of two activities, both on the worksheet.
lesson-practise = Practise
lesson-finish = Finish the worksheet
# $count questions of the worksheet, numbered from $first to $last.
lesson-questions =
    { $count ->
        [one] Set question { $first }.
       *[other] Set questions { $first } to { $last }.
    }
lesson-rest-wait = The other questions need more time, or what the second lesson teaches.
# One or two questions for the class follow.
lesson-last-minutes = Keep the last five minutes for this:

## Go further

lesson-further = Go further
lesson-tickets = End with the exit tickets, giving neighbours different letters.

lesson-misconceptions = Misconceptions to listen for
lesson-support = For pupils who need more time
lesson-challenge = For pupils who race ahead
