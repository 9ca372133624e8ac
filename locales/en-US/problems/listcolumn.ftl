listcolumn-not-pupils = the list is headed “{ $text }”, not with students' names
