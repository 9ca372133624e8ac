summary-phrase-from = desde la línea { $line }: { $phrase }
