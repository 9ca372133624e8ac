ticket-title = Bilhetes de saída: { $title }
ticket-heading = Bilhetes de saída
ticket-name = Bilhete { $letters }
