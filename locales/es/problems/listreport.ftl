listreport-entries = Elementos
listreport-passed-over = Filas omitidas
listreport-columns = Columnas
listreport-sheets = Hojas

listreport-row = «{ $text }»: { $reason }
listreport-choice =
    { $used ->
        [yes] { $text } (leída)
       *[no] { $text }
    }
listreport-source = { $file } ({ $headings })
