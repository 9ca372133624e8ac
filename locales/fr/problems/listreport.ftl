listreport-entries = Éléments
listreport-passed-over = Lignes ignorées
listreport-columns = Colonnes
listreport-sheets = Feuilles

listreport-row = « { $text } » : { $reason }
listreport-choice =
    { $used ->
        [yes] { $text } (lue)
       *[no] { $text }
    }
listreport-source = { $file } ({ $headings })
