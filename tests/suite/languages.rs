//! Every language's catalogue, and what is printed from it.
