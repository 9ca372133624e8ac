group-matching = Der Paartrick
