curriculum-powers = <b>Key stage 3 mathematics:</b> integer powers, and the powers of 2, 3, 4, and 5

curriculum-primes = <b>Key stage 3 mathematics:</b> primes, factors, multiples, and common multiples

curriculum-reasoning = <b>The aims for mathematics:</b> following a line of inquiry, and conjecturing

curriculum-us-factors = <b>4.OA.B.4:</b> factor pairs, multiples, and primes within 100
