project-example = write a key, an equal sign, and one value, with text in quotes: scheme = "base4"
