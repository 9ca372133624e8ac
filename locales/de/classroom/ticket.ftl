ticket-title = Exit-Tickets: { $title }
ticket-heading = Exit-Tickets
ticket-name = Ticket { $letters }
