marks-how-to-read =
    { $look ->
       *[classic] With either end up, read the top-left rosette as a clock, and find its hollow petal.
        [midnight]
            With either end up, read the top-left ring of moons as a clock, and find the fattest moon.
        [party]
            With either end up, read the top-left firework as a clock, and find the spark that ends in a
            ring.
        [victorian]
            With either end up, number the top-left flowers like a phone’s keys, three across and four
            down, and find the one with a hollow center.
        [plain]
            With either end up, number the top-left rings like a phone’s keys, three across and four
            down, and find the one with no dot.
    }
