### American English. Its files hold only the messages that differ from those of en-GB.

language-name = English (US)
language-units = in
