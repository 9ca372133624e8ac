ticket-title = Biglietti d’uscita: { $title }
ticket-heading = Biglietti d’uscita
ticket-name = Biglietto { $letters }
