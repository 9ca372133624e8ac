group-dealing = Stosy i rozdania
