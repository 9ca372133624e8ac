### What only the command says. $name is a file.

disk-error = error: { $text }
disk-warning = warning: { $text }
disk-hint = hint: { $text }
disk-takes-no-options = 'cardgen { $command }' takes no options

## Files that cannot be written. $why is in the system's words.

disk-no-folder = cannot write { $name }: its folder does not exist
disk-make-folder = make the folder first
disk-is-a-folder = cannot write { $name }: it is a folder
disk-file-in-the-way = cannot write { $name }: a file is in the way of its folder
disk-read-only = cannot write { $name }: it is read-only, or not yours to write
disk-elsewhere = choose another name, or another folder
disk-full = cannot write { $name }: the disk is full
disk-free-space = free some space, or write to another disk
disk-unwritable = cannot write { $name }: { $why }
disk-close-program = close any program that has it open, or choose another place
disk-is-an-input = { $name } is one of the files that this run reads
disk-not-ours = { $name } is some other kind of file, so it was not replaced
disk-another-name = give { $field } another file's name
disk-in-the-way = { $name } is in the way, and was not replaced: cardgen did not make it, or it has been edited
disk-move-it = move or rename it, or give { $field } another folder
disk-needs-a-zip = a plain project file could not find these files again
disk-gibberish = this file would be gibberish on a terminal
disk-no-standard-output = cannot write to standard output: { $why }
disk-send-elsewhere = send it somewhere else

## Files of an earlier run. $names is a list, which may end with disk-more.

disk-more = { GROUPED($count) } more
disk-rewritten =
    { $count ->
        [one] replaced { $count } file in { $folder } with the same again
       *[other] replaced { GROUPED($count) } files in { $folder } with the same again
    }
disk-replaced =
    { $count ->
        [one] replaced { $count } file in { $folder } with a different one: { $names }
       *[other] replaced { GROUPED($count) } files in { $folder } with different ones: { $names }
    }
disk-moved = the files of an earlier run were moved to { $folder }: { $names }
disk-left-over =
    { $count ->
        [one] { $folder } still holds { $count } file from an earlier run, which may not match this one: { $names }
       *[other] { $folder } still holds { GROUPED($count) } files from an earlier run, which may not match this one: { $names }
    }
disk-remove-left-over = delete what you no longer need, so that old and new are not mixed up
