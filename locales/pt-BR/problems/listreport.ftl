listreport-entries = Itens
listreport-passed-over = Linhas ignoradas
listreport-columns = Colunas
listreport-sheets = Abas

listreport-row = “{ $text }”: { $reason }
listreport-choice =
    { $used ->
        [yes] { $text } (lida)
       *[no] { $text }
    }
listreport-source = { $file } ({ $headings })
