### Faults in project files and links. Their keys, and the examples, are not translated.

project-line = line { $line }
# Of a line that is not TOML.
project-syntax = this line cannot be read
project-example = write a key, an equals sign and one value, with text in quotes: scheme = "base4"
project-straight-quotes = use straight quotes ("), not curly ones; a plain text editor types those
project-forward-slashes = write the path with / in place of \, or put it in single quotes
project-path-has-escape = the path for '{ $key }' holds a \ that was read as a special character
project-unknown-key = '{ $key }' is not a known key
project-keys-are-options = the keys are the command's long options, such as scheme and card-size
project-key-twice = '{ $key }' is given twice
project-not-one-value = '{ $key }' takes one value
project-cannot-save = '{ $key }' is only for the command line
project-remove-line = take it out
project-makes-nothing = it does not say what to make
project-add-make = add a line such as make = "pdf cards" or make = "pack classroom"
project-newer = this was saved by a newer cardgen: it is version { $version }, and this one reads version { $known }
project-update = update cardgen, and open it again
project-bad-version = there is no version '{ $version }'
project-write-version = write version = { $known }
project-damaged = the zip is damaged, or has a password
# $count is 0, or more than 1.
project-not-one-inside =
    { $count ->
        [0] this zip holds no project file (.toml)
       *[other] this zip holds several project files (.toml)
    }
project-not-inside = the project needs { $name }, which is not in the zip
project-save-again = use the zip that cardgen saved as the project, or save the project again
project-too-large = a project can hold at most { $megabytes } MB, in { GROUPED($count) } files
project-smaller-files = use fewer pictures and fonts, or smaller ones
