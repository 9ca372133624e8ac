//! Users' own fonts.
