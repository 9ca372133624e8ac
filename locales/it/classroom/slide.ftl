slide-pause = Avete scoperto il trucco?
slide-worksheet = La vostra scheda
slide-share-methods = Ognuno ha domande diverse: confrontate i metodi, non i risultati.
slide-plenary = Per concludere
slide-together = Proviamo insieme
slide-your-turn = Tocca a voi: completate la tabella

slide-controls = Diapositive
slide-previous = Indietro
slide-next = Avanti
slide-full-screen = Schermo intero
slide-place = { $number } di { $count }
