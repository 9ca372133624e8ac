answers-lead =
    { $level ->
        [starter]
            Zu den Arbeitsblättern (Einstieg) mit { $deck }, 1 bis { $max }, Mischnummer { $seed }.
       *[core]
            Zu den Arbeitsblättern (Standard) mit { $deck }, 1 bis { $max }, Mischnummer { $seed }.
        [extension]
            Zu den Arbeitsblättern (Vertiefung) mit { $deck }, 1 bis { $max }, Mischnummer
            { $seed }.
        [mixed] Zu den Arbeitsblättern mit { $deck }, 1 bis { $max }, Mischnummer { $seed }.
    }
answers-ticket-lead = Zu den Tickets mit { $deck }, Mischnummer { $seed }.
