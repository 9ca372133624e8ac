young-why = Warum klappt das?
