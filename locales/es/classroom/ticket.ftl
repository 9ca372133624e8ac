ticket-title = Tiques de salida: { $title }
ticket-heading = Tiques de salida
ticket-name = Tique { $letters }
