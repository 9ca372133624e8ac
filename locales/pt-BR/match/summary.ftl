summary-phrase-from = a partir da linha { $line }: { $phrase }
