summary-phrase-from = ab Zeile { $line }: { $phrase }
