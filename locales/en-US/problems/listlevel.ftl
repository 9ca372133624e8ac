listlevel-names =
    write starter, core, or extension, or 1, 2, or 3; below, on level, and advanced are known too

listlevel-read = levels: { $starter } starter, { $core } core, and { $extension } extension
listlevel-one-is-top = if 1 is your top group, use { $change }
