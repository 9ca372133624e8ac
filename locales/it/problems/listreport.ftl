listreport-entries = Voci
listreport-passed-over = Righe saltate
listreport-columns = Colonne
listreport-sheets = Fogli

listreport-row = «{ $text }»: { $reason }
listreport-choice =
    { $used ->
        [yes] { $text } (in uso)
       *[no] { $text }
    }
listreport-source = { $file } ({ $headings })
