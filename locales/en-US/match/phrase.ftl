phrase-give-a-text = give a poem, a speech, or a story as plain text

phrase-guest-example = give a name or an occasion, such as Zoë, "Ms. Patel" or birthday
