summary-phrase-from = od wiersza { $line }: { $phrase }
