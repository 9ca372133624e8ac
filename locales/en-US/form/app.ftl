app-private-in-full =
    Students’ names and your files stay in this tab. They are not sent anywhere or put in the
    address. They outlast a reload, and are gone when you close it.

app-start-lesson-about = A plan, cards, a different worksheet for every student, and the answers.
app-start-magician-about = Cards with backs, a crib, a script, and a wallet.
app-size-example = Such as 4x6in or 63x88mm

app-rows-all-kept = { $kept } read. Uncheck or correct any that are wrong.
app-rows-kept = { $kept } kept, { $others } skipped. Check, uncheck, or correct any row.

app-licences = Credits and licenses
app-credits =
    The binary cards are traditional. The color cards are after Fatin Sezin, and the other bases
    and the charts follow Guglielmo Vesco’s paper “Guess my number! From binary magic to general
    bases” (arXiv:2510.01844). The Fibonacci cards rest on Édouard Zeckendorf’s theorem, and the
    cards that catch a lie on Richard Hamming’s code. Howard Adams invented “last two cards match.”
app-licence = cardgen is free software, under the MIT or the Apache 2.0 license. This page also holds the fonts and libraries below.
app-saved-with-names = { $name } is in your downloads. It holds your students’ names, so be careful where you keep it.
