ticket-title = Wyjściówki: { $title }
ticket-heading = Wyjściówki
ticket-name = Wyjściówka { $letters }
