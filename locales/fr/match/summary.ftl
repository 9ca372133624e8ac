summary-phrase-from = à partir de la ligne { $line } : { $phrase }
