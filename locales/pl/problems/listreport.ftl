listreport-entries = Pozycje
listreport-passed-over = Pominięte
listreport-columns = Kolumny
listreport-sheets = Arkusze

listreport-row = „{ $text }”: { $reason }
listreport-choice =
    { $used ->
        [yes] { $text } (wczytano)
       *[no] { $text }
    }
listreport-source = { $file } ({ $headings })
