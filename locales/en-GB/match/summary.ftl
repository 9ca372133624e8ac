### What was read and made. $size is a card's size, and $paper a name or a size.

summary-phrase-from = from line { $line }: { $phrase }
