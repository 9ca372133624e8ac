table-whole-part = Quotient

table-leaves = Left over
