//! Lists as people really save them.
