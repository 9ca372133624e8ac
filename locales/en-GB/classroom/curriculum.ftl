### Where a lesson meets the curriculum. Each link gives the gist of a statement, not its words.
### Leave the codes as they are. Another country's links would be new messages.

## England's national curriculum has no codes, so its statements go by year or key stage

curriculum-england = England: the national curriculum
curriculum-missing-numbers =
    <b>Year 3 mathematics:</b> solving missing number problems with number facts and addition
curriculum-factor-pairs = <b>Year 4 mathematics:</b> using factor pairs in mental calculations
curriculum-remainders = <b>Year 5 mathematics:</b> dividing, and interpreting remainders in context
curriculum-negatives =
    <b>Year 6 mathematics:</b> using negative numbers in context, and calculating across zero
curriculum-algebra = <b>Key stage 4 mathematics:</b> using algebra to construct arguments and proofs
curriculum-powers = <b>Key stage 3 mathematics:</b> integer powers, and the powers of 2, 3, 4 and 5
curriculum-primes = <b>Key stage 3 mathematics:</b> primes, factors, multiples and common multiples
curriculum-sequences = <b>Key stage 3 mathematics:</b> generating a sequence from a term-to-term rule
curriculum-binary = <b>Key stage 3 computing:</b> representing numbers in binary, and converting them
curriculum-reasoning = <b>The aims for mathematics:</b> following a line of enquiry, and conjecturing
curriculum-conjectures =
    <b>Key stage 3 mathematics:</b> making and testing conjectures; proofs and counter-examples

## The Common Core for mathematics, and the Computer Science Teachers Association's standards of 2017

curriculum-united-states = United States: Common Core and CSTA
curriculum-us-adding = <b>2.NBT.B.5:</b> adding and subtracting fluently within 100
curriculum-us-parity = <b>2.OA.C.3:</b> telling whether a group has an odd or even number of members
curriculum-us-patterns = <b>3.OA.D.9:</b> identifying arithmetic patterns, and explaining them
curriculum-us-remainders = <b>4.OA.A.3:</b> solving problems in which remainders must be interpreted
curriculum-us-factors = <b>4.OA.B.4:</b> factor pairs, multiples and primes within 100
curriculum-us-rule = <b>4.OA.C.5:</b> generating a pattern from a rule, and finding its features
curriculum-us-place-value = <b>5.NBT.A.1:</b> how the value of a digit depends on its place
curriculum-us-exponents = <b>6.EE.A.1:</b> writing and evaluating whole-number exponents
curriculum-us-multiples = <b>6.NS.B.4:</b> common factors, and the least common multiple
curriculum-us-negatives = <b>7.NS.A.1:</b> adding and subtracting positive and negative numbers
curriculum-us-algebra = <b>HSA-SSE.A.2:</b> using the structure of an expression to rewrite it
curriculum-us-recursion = <b>HSF-IF.A.3:</b> sequences that are defined recursively
curriculum-us-encoding = <b>CSTA 2-DA-07:</b> representing data with more than one encoding
curriculum-us-bits = <b>CSTA 3A-DA-09:</b> translating between bit representations
curriculum-us-practices = <b>MP3, MP7:</b> constructing arguments; looking for structure and using it
