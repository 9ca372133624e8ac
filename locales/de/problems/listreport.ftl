listreport-entries = Einträge
listreport-passed-over = Übergangen
listreport-columns = Spalten
listreport-sheets = Blätter

listreport-row = „{ $text }“: { $reason }
listreport-choice =
    { $used ->
        [yes] { $text } (gelesen)
       *[no] { $text }
    }
listreport-source = { $file } ({ $headings })
