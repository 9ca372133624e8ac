### Exit tickets: slips with three questions, which pupils hand in as they leave.

# $title is the user's own, or the name of the trick.
ticket-title = Exit tickets: { $title }
ticket-heading = Exit tickets
# $letters is A, B and so on. Plain text.
ticket-name = Ticket { $letters }
