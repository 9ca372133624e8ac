listlevel-names =
    write starter, core, or extension, or 1, 2, or 3; below, on level, and advanced are known too

listlevel-sets = 1 is read as starter and 3 as extension: if 1 is your top group, write the names

listlevel-read = levels: { $starter } starter, { $core } core, and { $extension } extension
