ticket-title = Tickets de sortie : { $title }
ticket-heading = Tickets de sortie
ticket-name = Ticket { $letters }
