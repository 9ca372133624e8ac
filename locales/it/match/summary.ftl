summary-phrase-from = dalla riga { $line }: { $phrase }
