label-none = die Liste ist leer
label-hint-give-one = geben Sie mindestens einen Eintrag an

label-repeated = „{ $text }“ ist sowohl Eintrag { $first } als auch Eintrag { $second }
label-alike =
    „{ $earlier }“ und „{ $text }“ sehen gedruckt gleich aus (Einträge { $first } und { $second })
label-hint-repeated = entfernen oder ändern Sie einen: der Trick kann sie nicht unterscheiden
label-same-picture = „{ $earlier }“ und „{ $text }“ sind dasselbe Bild
label-hint-same-picture =
    entfernen Sie eins: ohne Beschriftung kann der Trick sie nicht unterscheiden
label-invisible = Eintrag { $first } ist gedruckt unsichtbar
label-hint-invisible = entfernen Sie ihn oder geben Sie ihn neu ein
